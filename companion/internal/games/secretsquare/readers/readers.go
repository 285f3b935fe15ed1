// Package readers remembers which players can read. No game depends on it.
package readers

import (
	"path/filepath"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// format rises when an earlier release would misread the file.
const format = 1

// kept is the file.
type kept struct {
	Format int      `json:"format"`
	Names  []string `json:"names"`
}

// List is the readers of one data folder. It is read when it is first needed.
type List struct {
	file   store.Versioned
	names  []string
	loaded bool
}

// In is the list of a data folder. With no folder it starts empty and is never written.
func In(home string) *List {
	if home == "" {
		return &List{loaded: true}
	}
	path := filepath.Join(home, "pictures", "readers.json")
	return &List{file: store.Versioned{Path: path, Format: format}}
}

// Has reports whether a player is known to read.
func (l *List) Has(name string) bool {
	if !l.loaded {
		l.load()
	}
	return slices.Contains(l.names, text.Caseless(name))
}

func (l *List) load() {
	var k kept
	err := l.file.Read(&k)
	if err == nil { // Set tells of a file that can't be read
		l.names = k.Names
	}
	l.loaded = true
}

// Set says whether a player reads. A file that can't be read is left alone.
func (l *List) Set(name string, reads bool) error {
	if l.file.Path == "" {
		l.names = changed(l.names, name, reads)
		return nil
	}
	k := kept{Format: format}
	err := l.file.Change(&k, func() error {
		k.Names = changed(k.Names, name, reads)
		return nil
	})
	if err != nil {
		return err
	}
	l.names = k.Names
	l.loaded = true
	return nil
}

func changed(names []string, name string, reads bool) []string {
	name = text.Caseless(name)
	names = slices.DeleteFunc(names, func(other string) bool { return other == name })
	if reads {
		names = append(names, name)
	}
	return names
}
