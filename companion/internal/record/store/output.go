package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/tableside.git/companion/internal/record/notation"
)

// Output is a kind of file that a user can ask for with -o.
type Output struct {
	Name string // such as "a PDF"
	Is   func(content []byte) bool
}

// Write writes a file whole or not at all. It replaces an earlier one of its kind,
// but nothing else unless forced, and never a saved game: a slip after -o must
// not cost someone their word list.
func (s Store) Write(kind Output, path string, data []byte, force bool) error {
	path = expandHome(path)
	target, _ := filepath.EvalSymlinks(path)
	old, err := os.Stat(path)
	link, _ := os.Readlink(path)
	switch {
	case s.Holds(path) || s.Holds(target):
		return fmt.Errorf("%s is among the saved games: choose another folder", path)
	case err == nil && !old.Mode().IsRegular(), link != "" && target == "":
		err = os.WriteFile(path, data, 0o666) // a device, pipe or dangling link has nothing to lose
	case err == nil && old.Size() > 0 && !force && !kind.Is(start(path)):
		return fmt.Errorf("%s is there already and is not %s: choose another name, or add --force to replace it",
			path, kind.Name)
	case err == nil && old.Mode()&0o200 == 0:
		return fmt.Errorf("%s is read-only: choose another name", path)
	default:
		err = replace(cmp.Or(target, path), data, 0o666)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("its folder does not exist")
	}
	if err != nil {
		return fmt.Errorf("can't write %s: %w", path, Cause(err))
	}
	return nil
}

// start is enough of a file to tell its kind.
func start(path string) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	content, _ := io.ReadAll(io.LimitReader(f, notation.MaxRecord))
	return content
}
