// Package readers remembers which players can read. No game depends on it.
package readers

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// format rises when an earlier release would misread the file.
const format = 1

type file struct {
	Format int      `json:"format"`
	Names  []string `json:"names"`
}

// List is the readers of one data folder. It is read when it is first needed.
type List struct {
	path   string
	names  []string
	loaded bool
}

// In is the list of a data folder. With no folder it starts empty and is never written.
func In(home string) *List {
	if home == "" {
		return &List{loaded: true}
	}
	return &List{path: filepath.Join(home, "pictures", "readers.json")}
}

// Has reports whether a player is known to read.
func (l *List) Has(name string) bool {
	if !l.loaded {
		l.names, _ = load(l.path) // Set tells of a file that can't be read
		l.loaded = true
	}
	return slices.Contains(l.names, text.Caseless(name))
}

// Set says whether a player reads. A file that can't be read is left alone.
func (l *List) Set(name string, reads bool) error {
	if l.path == "" {
		l.names = changed(l.names, name, reads)
		return nil
	}
	return store.Exclusively(filepath.Dir(l.path), func() error {
		names, err := load(l.path) // another game may have changed it
		if err != nil {
			return err
		}
		names = changed(names, name, reads)
		raw, err := json.Marshal(file{Format: format, Names: names})
		if err != nil {
			return err
		}
		err = store.Replace(l.path, raw)
		if err != nil {
			return err
		}
		l.names = names
		l.loaded = true
		return nil
	})
}

func changed(names []string, name string, reads bool) []string {
	name = text.Caseless(name)
	names = slices.DeleteFunc(names, func(other string) bool { return other == name })
	if reads {
		names = append(names, name)
	}
	return names
}

func load(path string) ([]string, error) {
	raw, err := store.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var f file
	err = json.Unmarshal(raw, &f)
	if f.Format > format {
		return nil, fmt.Errorf("%s has format %d, from a later tableside: install that release", path, f.Format)
	}
	if err != nil || f.Format < 1 {
		return nil, fmt.Errorf("%s is damaged: remove it to start afresh", path)
	}
	return f.Names, nil
}
