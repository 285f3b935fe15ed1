package store

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// lock reports whether another has the lock. Nobody else can read a locked byte
// on Windows, so it takes one far past the end of any record.
func lock(f *os.File) (busy bool) {
	// Earlier releases lock a file beside the record, and leave it behind.
	if errors.Is(os.Remove(f.Name()+".lock"), windows.ERROR_SHARING_VIOLATION) {
		return true
	}
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, &windows.Overlapped{Offset: 1 << 30})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
