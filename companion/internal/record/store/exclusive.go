package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// Exclusively runs change while no other tableside is changing the files of a folder,
// so that what it reads there is still so when it writes.
func Exclusively(dir string, change func() error) error {
	const patience, pause = 10 * time.Second, 2 * time.Millisecond
	err := makeDir(dir)
	if err != nil {
		return err
	}
	// The file stays: if it were removed, two processes could each lock one of that name.
	f, err := os.OpenFile(filepath.Join(dir, ".lock"), os.O_RDWR|os.O_CREATE, privateFile)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	deadline := time.Now().Add(patience)
	for {
		busy := lock(f)
		if !busy {
			return change()
		}
		if time.Now().After(deadline) {
			return errors.New("another tableside has been changing it for a long time: quit that one, and try again")
		}
		time.Sleep(pause)
	}
}
