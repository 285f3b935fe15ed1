package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// ErrBusy refuses a game that another process is playing.
var ErrBusy = errors.New("this game is open in another tableside: go on there, or quit it first")

// claim opens a file for this process alone, until it closes it or dies. A file
// system without locks does not stand in the way of a game.
func claim(path string) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil && lock(f) {
		_ = f.Close()
		return nil, ErrBusy
	}
	return f, err
}

// InUse reports whether a living process has claimed a file.
func InUse(path string) bool {
	f, err := claim(path)
	if err == nil {
		_ = f.Close()
	}
	return errors.Is(err, ErrBusy)
}

// Earlier releases gave drafts a shorter name, which is ours only inside the store.
var (
	anyDraft   = text.Pattern(`^\.draft-\d+\.tableside$`)
	storeDraft = text.Pattern(`^\.draft-\d+(\.tableside)?$`)
)

// sweep removes the drafts that killed processes have left in a folder.
func sweep(dir string, drafts *regexp.Regexp) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if drafts.MatchString(entry.Name()) && entry.Type().IsRegular() && !InUse(path) {
			_ = os.Remove(path)
		}
	}
}

// writeWhole syncs data to a hidden draft in dir, for publish to name. A crash
// leaves either the whole file or none.
func writeWhole(dir string, data []byte, mode fs.FileMode, publish func(draft string) error) (err error) {
	// Another process's sweep can take a draft just before or after it is locked.
	for range 3 {
		var f *os.File
		draft := filepath.Join(dir, fmt.Sprintf(".draft-%d.tableside", rand.Uint64()))
		f, err = os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		lock(f)
		_, err = f.Write(data)
		err = cmp.Or(err, f.Sync(), f.Close())
		if err == nil {
			err = publish(draft)
		}
		_ = os.Remove(draft)
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	syncDir(dir)
	return err
}

// moveBeside moves a record to path or, if that is taken, to the first free name like it.
func moveBeside(from, path string) (string, error) {
	for n, to := 2, path; ; n++ {
		err := os.Link(from, to) // unlike a rename, it never replaces a file
		if err == nil {
			err = os.Remove(from)
			if err == nil || errors.Is(err, fs.ErrNotExist) {
				return to, nil
			}
			_ = os.Remove(to)
			return "", err
		}
		_, err = os.Lstat(to)
		if err != nil {
			return to, os.Rename(from, to) // some file systems have no hard links
		}
		to = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}

// syncDir makes a new name last. Not every system can sync a folder.
func syncDir(path string) {
	dir, err := os.Open(path)
	if err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// makeDir makes a private folder, or says what is in the way.
func makeDir(dir string) error {
	err := os.MkdirAll(dir, privateDir)
	if err != nil {
		return cmp.Or(obstacle(dir), err)
	}
	return nil
}

// obstacle names the link or file that stands where a folder should be, if any.
func obstacle(dir string) error {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		info, err := os.Stat(dir)
		target, _ := os.Readlink(dir)
		if err != nil && target != "" {
			return fmt.Errorf("%s is a link to %s, which is missing or out of reach", dir, target)
		}
		if err == nil && !info.IsDir() {
			return fmt.Errorf("%s is a file, not a folder", dir)
		}
	}
	return nil
}

// Replace writes a private file whole or not at all.
func Replace(path string, data []byte) error {
	err := makeDir(filepath.Dir(path))
	if err != nil {
		return err
	}
	return replace(path, data, privateFile)
}

// replace keeps the mode of a file that is there, and gives mode to a new one.
func replace(path string, data []byte, mode fs.FileMode) error {
	old, err := os.Stat(path)
	if err == nil {
		mode = old.Mode().Perm()
	}
	sweep(filepath.Dir(path), anyDraft())
	return writeWhole(filepath.Dir(path), data, mode, func(draft string) error {
		if old != nil {
			_ = os.Chmod(draft, mode) // past the umask, where the file system has modes
		}
		return os.Rename(draft, path)
	})
}
