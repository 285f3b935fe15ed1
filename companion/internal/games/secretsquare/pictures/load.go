package pictures

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

// The limits of a user's file.
const (
	MaxFileSize = 1 << 20 // bytes
	MaxPictures = 2000
	MaxName     = text.MaxName
)

// entry is a picture and the line that gave it.
type entry struct {
	Picture
	line int
}

// Load reads a user's set: a plain list of names, or a table with a column
// headed "name". An error names the file and, where there is one, the line.
func Load(path string) (*Set, error) {
	raw, err := readFile(path)
	if err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		return nil, fmt.Errorf("can't read the pictures in %s: %w", text.Clean(path), err)
	}
	set, err := parse(raw, filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", text.Clean(path), err)
	}
	return set, nil
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}

// parse reads a file's contents. Its image paths start from dir.
func parse(raw []byte, dir string) (*Set, error) {
	if len(raw) > MaxFileSize {
		return nil, fmt.Errorf("the file is over the limit of %d MiB: give a list or CSV of at most %d pictures", MaxFileSize>>20, MaxPictures)
	}
	// Some programs pad a file with zeros, or end it with Ctrl-Z.
	content := strings.TrimRight(text.Decode(raw), "\x00\x1a")
	if !isText(content) {
		return nil, errors.New("this is not a plain text file: save it as CSV, or as text with one name on each line")
	}
	entries, own, err := readEntries(content, dir)
	if err != nil {
		return nil, err
	}
	return setOf(entries, own)
}

func setOf(entries []entry, own []Trait) (*Set, error) {
	if err := check(entries); err != nil {
		return nil, err
	}
	all := make([]Picture, len(entries))
	for i, e := range entries {
		all[i] = inherit(e.Picture)
	}
	return newSet(all, own), nil
}

func isText(content string) bool {
	for _, signature := range [...]string{"PK\x03\x04", "%PDF-", `{\rtf`, "<?xml", "<!DOCTYPE", "<html"} {
		if strings.HasPrefix(content, signature) {
			return false
		}
	}
	return !strings.Contains(content, "\x00")
}

func readEntries(content, dir string) ([]entry, []Trait, error) {
	content, separators := declaredSeparator(content)
	t, found, err := findTable(content, separators)
	switch {
	case err != nil:
		return nil, nil, err
	case found:
		return t.entries(dir)
	}
	entries, err := readList(content, separators)
	return entries, nil, err
}

// check refuses a set in which a name would not pick out one picture.
func check(entries []entry) error {
	if len(entries) == 0 {
		return errors.New(`there are no pictures in it: write one name on each line, or rows under a "name" heading`)
	}
	if len(entries) > MaxPictures {
		return fmt.Errorf("line %d: a set holds at most %d pictures: split the file", entries[MaxPictures].line, MaxPictures)
	}
	owner := make(map[string]int, len(entries))
	for i, e := range entries {
		for _, name := range append([]string{e.Name}, e.Synonyms...) {
			if n := utf8.RuneCountInString(name); n > MaxName {
				return fmt.Errorf("line %d: %s has %d characters and a name may have %d: shorten it, put commas between names, or start a title with #",
					e.line, quote(name), n, MaxName)
			}
			if first, taken := owner[key(name)]; taken && first != i {
				return fmt.Errorf("line %d: %s already names a picture on line %d: remove one, or give it another name",
					e.line, quote(name), entries[first].line)
			}
			owner[key(name)] = i
		}
	}
	return nil
}

func quote(s string) string { return `"` + text.Clip(s, MaxName) + `"` }
