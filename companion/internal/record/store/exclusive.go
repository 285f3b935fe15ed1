package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// Hold keeps every other tableside from holding a folder, until release is called or the
// process dies. If another holds it, the error is ErrBusy.
func Hold(dir string) (release func(), err error) {
	err = makeDir(dir)
	if err != nil {
		return nil, err
	}
	// The file stays: if it were removed, two processes could each lock one of that name.
	f, err := os.OpenFile(filepath.Join(dir, ".lock"), os.O_RDWR|os.O_CREATE, privateFile)
	if err != nil {
		return nil, err
	}
	release = func() { _ = f.Close() }
	busy := lock(f)
	if busy {
		release()
		return nil, ErrBusy
	}
	return release, nil
}

// Exclusively runs change while no other tableside is changing the files of a folder,
// so that what it reads there is still so when it writes.
func Exclusively(dir string, change func() error) error {
	const patience, pause = 10 * time.Second, 2 * time.Millisecond
	deadline := time.Now().Add(patience)
	release, err := Hold(dir)
	for errors.Is(err, ErrBusy) {
		if time.Now().After(deadline) {
			return errors.New("another tableside has been changing it for a long time: quit that one, and try again")
		}
		time.Sleep(pause)
		release, err = Hold(dir)
	}
	if err != nil {
		return err
	}
	defer release()
	return change()
}
