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
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

const (
	extension   = ".txt"
	privateFile = 0o600
	privateDir  = 0o700
)

// Store is the folder of saved games.
type Store struct {
	Dir string
	// Games is the games that its records may name.
	Games notation.Games
}

// Default is $TABLESIDE_HOME, or else the platform's data folder.
func Default() Store {
	dir := os.Getenv("TABLESIDE_HOME")
	if dir != "" {
		return Store{Dir: dir}
	}
	return Store{Dir: filepath.Join(dataDir(), "tableside")}
}

// dataDir is what adrg/xdg would say. That library is not linked because it
// parses the desktop's settings at the start of every command.
func dataDir() string {
	dir := os.Getenv("XDG_DATA_HOME")
	if filepath.IsAbs(dir) {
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

// Label is an ID that is safe to show. Commands take it too.
func Label(path string) string { return text.Clean(ID(path)) }

var shellSafe = text.Pattern(`^[\pL\pN_./:-]+$`)

// Argument names a record in a command that can be pasted into a shell.
func (s Store) Argument(path string) string {
	name := Label(path)
	found, _ := s.Exact(name)
	if !s.Holds(path) || !sameFile(found, path) || strings.HasPrefix(name, "-") {
		name = text.Clean(path)
	}
	if strings.HasPrefix(name, "-") {
		name = "./" + name // or it would be taken for a flag
	}
	return Quote(name)
}

// Quote makes one word of a name, for a command that can be pasted into a shell.
func Quote(name string) string {
	switch {
	case shellSafe().MatchString(name):
		return name
	case runtime.GOOS == "windows":
		return `"` + name + `"`
	}
	return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
}

// expandHome reads a leading ~, which neither our prompt nor a Windows shell expands.
func expandHome(path string) string {
	slashed := strings.ReplaceAll(path, `\`, "/")
	home, err := os.UserHomeDir()
	if err == nil && strings.HasPrefix(slashed+"/", "~/") {
		return filepath.Join(home, slashed[1:])
	}
	return path
}

// Files lists the saved games, the one played last first. Every command takes
// its idea of the latest game from this order.
func (s Store) Files() ([]File, error) {
	entries, err := os.ReadDir(s.Dir)
	if err != nil {
		err = cmp.Or(obstacle(s.Dir), err)
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("can't list the saved games in %s: %w", s.Dir, Cause(err))
		}
	}
	sweep(s.Dir, storeDraft())
	future := time.Now().Add(time.Minute) // a file server's clock may be a little ahead
	var files []File
	for _, entry := range slices.Backward(entries) {
		info, err := entry.Info()
		if err != nil || entry.IsDir() || filepath.Ext(entry.Name()) != extension {
			continue
		}
		f := File{Path: filepath.Join(s.Dir, entry.Name())}
		// A time in the future would keep a game on top, so its start stands in.
		if !info.ModTime().After(future) {
			f.Changed = info.ModTime()
		} else if start := s.Summarize(f).Saved; !start.After(future) {
			f.Changed = start
		}
		files = append(files, f)
	}
	slices.SortStableFunc(files, func(a, b File) int { return b.Changed.Compare(a.Changed) })
	return files, nil
}

// Exact turns a path or a saved game's whole name into a path.
func (s Store) Exact(name string) (string, error) {
	inside := filepath.Join(s.Dir, name)
	for _, path := range []string{name, inside + extension, inside, expandHome(name)} {
		info, err := os.Stat(path)
		if err == nil && !info.IsDir() {
			return path, nil
		}
	}
	files, _ := s.Files()
	i := slices.IndexFunc(files, func(f File) bool { return Label(f.Path) == name })
	if i >= 0 && name != "" {
		return files[i].Path, nil
	}
	info, err := os.Stat(name)
	if err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a folder: name a record in it", name)
	}
	return "", fmt.Errorf(`there is no file or saved game called %q: "tableside games" lists them`, name)
}

// Own is the path of one of the store's own games, by its id alone. Unlike Exact, it takes no path.
func (s Store) Own(id string) (string, error) {
	path := filepath.Join(s.Dir, id+extension)
	if id != "" && !strings.ContainsAny(id, `/\:`) {
		info, err := os.Lstat(path)
		if err == nil && info.Mode().IsRegular() {
			return path, nil
		}
	}
	return "", fmt.Errorf("there is no saved game with the id %q", text.Clip(text.Clean(id), 80))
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
	files = slices.DeleteFunc(files, func(f File) bool {
		return !strings.Contains(text.Fold(Label(f.Path)), text.Fold(name))
	})
	switch len(files) {
	case 0:
		return "", missing
	case 1:
		return files[0].Path, nil
	}
	return "", fmt.Errorf("%q fits %d saved games: give a whole name, such as %s",
		name, len(files), s.Argument(files[0].Path))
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
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("can't open %s: %w", path, Cause(err))
	}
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
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// Deleted is the folder where deleted games wait to be restored.
func (s Store) Deleted() Store { return Store{Dir: filepath.Join(s.Dir, "deleted"), Games: s.Games} }

// Move takes games to another store, and returns their new paths. Nothing moves
// unless every name is one of this store's own games, and none is open.
func (s Store) Move(names []string, to Store) (moved []string, err error) {
	var paths []string
	for _, name := range names {
		path, err := s.Find(name)
		switch {
		case name == "":
			return nil, errors.New(`a game's name can't be empty: "tableside games" lists them`)
		case err != nil:
			return nil, err
		case !s.Holds(path):
			return nil, fmt.Errorf(`%s is not a game in %s, so it is left alone: give a name from "tableside games"`,
				name, s.Dir)
		case InUse(path):
			return nil, fmt.Errorf("%s: %w", ID(path), ErrBusy)
		}
		path = filepath.Join(s.Dir, filepath.Base(path))
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	defer syncDir(s.Dir)
	defer syncDir(to.Dir)
	for _, path := range paths {
		var there string
		err = makeDir(to.Dir)
		if err == nil {
			there, err = moveBeside(path, filepath.Join(to.Dir, filepath.Base(path)))
		}
		if err != nil {
			return moved, fmt.Errorf("can't move %s to %s: %w", ID(path), to.Dir, Cause(err))
		}
		moved = append(moved, there)
	}
	return moved, nil
}
