package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrBusy refuses a game that another process is playing.
var ErrBusy = errors.New("this game is open in another tableside: go on there, or quit it first")

// lock claims a game for this process, until it unlocks or dies.
func lock(path string) (*flock.Flock, error) {
	if runtime.GOOS == "windows" {
		path += ".lock" // there, a lock on the record itself would stop others reading it
	}
	claim := flock.New(path, flock.SetPermissions(privateFile))
	locked, err := claim.TryLock()
	if err == nil && !locked {
		return nil, ErrBusy
	}
	// A file system without locks must not stand in the way of a game.
	return claim, nil
}

// draft writes data, synced, to a new hidden file beside path.
func draft(path string, data []byte) (string, error) {
	if err := os.MkdirAll(filepath.Dir(path), privateDir); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return "", err
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(f.Name())
	}
	return f.Name(), err
}

// publish gives a draft its name, unless that is taken. A crash leaves either
// the whole file or none.
func publish(draft, path string) error {
	err := os.Link(draft, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// Some file systems have no hard links.
		if _, statErr := os.Lstat(path); statErr == nil {
			return fs.ErrExist
		}
		err = os.Rename(draft, path)
	}
	if err == nil {
		syncDir(filepath.Dir(path))
	}
	return err
}

// syncDir makes a new name last. Not every system can sync a folder.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// Replace writes a private file whole or not at all.
func Replace(path string, data []byte) error {
	temp, err := draft(path, data)
	if err != nil {
		return err
	}
	if err = os.Rename(temp, path); err != nil {
		_ = os.Remove(temp)
	}
	return err
}
