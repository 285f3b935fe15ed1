// Package store keeps saved games: one record for each, in one folder.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/text"
)

const (
	extension   = ".txt"
	privateFile = 0o600
	privateDir  = 0o700
)

// Store is the folder of saved games.
type Store struct{ Dir string }

// Default is $TABLESIDE_HOME, or else the platform's data folder.
func Default() Store {
	if dir := os.Getenv("TABLESIDE_HOME"); dir != "" {
		return Store{dir}
	}
	return Store{filepath.Join(dataDir(), "tableside")}
}

// dataDir is what adrg/xdg would say. That library is not linked because it
// parses the desktop's settings at the start of every command.
func dataDir() string {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir
	}
	home, _ := os.UserHomeDir() // without one, games go under the current folder
	switch runtime.GOOS {
	case "windows":
		return cmp.Or(os.Getenv("LocalAppData"), filepath.Join(home, "AppData", "Local"))
	case "darwin":
		return filepath.Join(home, "Library", "Application Support")
	}
	return filepath.Join(home, ".local", "share")
}

// File is a saved game that has not been read yet.
type File struct {
	Path    string
	Changed time.Time
}

// ID is the short name by which commands take a saved game.
func ID(path string) string { return strings.TrimSuffix(filepath.Base(path), extension) }

// Files lists the saved games, the one changed last first.
func (s Store) Files() ([]File, error) {
	entries, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("can't list the saved games in %s: %w", s.Dir, Cause(err))
	}
	var files []File
	for _, entry := range slices.Backward(entries) {
		if entry.IsDir() || filepath.Ext(entry.Name()) != extension {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, File{filepath.Join(s.Dir, entry.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return b.Changed.Compare(a.Changed) })
	return files, nil
}

// Exact turns a path or a saved game's whole name into a path.
func (s Store) Exact(name string) (string, error) {
	inside := filepath.Join(s.Dir, name)
	for _, path := range []string{name, inside + extension, inside} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path, nil
		}
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a folder: name a record in it", name)
	}
	return "", fmt.Errorf(`there is no file or saved game called %q: "tableside games" lists them`, name)
}

// Find is Exact, but also takes a unique part of a name. No name at all is the
// saved game that changed last.
func (s Store) Find(name string) (string, error) {
	path, missing := s.Exact(name)
	if missing == nil {
		return path, nil
	}
	files, err := s.Files()
	if err != nil {
		return "", err
	}
	if name == "" {
		if len(files) == 0 {
			return "", errors.New(`there is no saved game yet: "tableside play" starts one`)
		}
		return files[0].Path, nil
	}
	files = slices.DeleteFunc(files, func(f File) bool { return !strings.Contains(text.Fold(ID(f.Path)), text.Fold(name)) })
	switch len(files) {
	case 0:
		return "", missing
	case 1:
		return files[0].Path, nil
	}
	return "", fmt.Errorf("%q fits %d saved games: give a whole name, such as %s", name, len(files), ID(files[0].Path))
}

// Holds reports whether a path is one of the store's own games.
func (s Store) Holds(path string) bool {
	return filepath.Ext(path) == extension && sameFile(filepath.Dir(path), s.Dir)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// ReadFile reads a record's bytes, within the limit.
func ReadFile(path string) ([]byte, error) {
	// os.Open would first start the runtime's poller and offer it the file: several
	// system calls that are a measurable part of check, and of listing many games.
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil, fmt.Errorf("can't open %s: %w", path, err)
	}
	f := os.NewFile(uintptr(fd), path)
	defer func() { _ = f.Close() }()
	raw, err := record.Slurp(f)
	if err != nil {
		return nil, fmt.Errorf("can't read %s: %w", path, Cause(err))
	}
	return raw, nil
}

// Cause is a file error without its system call and path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
