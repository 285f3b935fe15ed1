package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"example.com/tableside.git/companion/internal/text"
)

// Versioned is a small JSON file that several processes may change. It holds one object,
// whose "format" rises when an earlier release would misread the rest.
type Versioned struct {
	Path string
	// Format is the newest that this release reads.
	Format int
}

// UnreadError is a Versioned file that is there, but can't be used.
type UnreadError struct {
	Path string
	// Later is the file's format if a later release wrote it, and otherwise nil.
	Later *int
	// Err is why the system would not read the file, or nil if its content is at fault.
	Err error
}

func (e *UnreadError) Error() string {
	switch {
	case e.Err != nil:
		return e.Err.Error()
	case e.Later != nil:
		return fmt.Sprintf("%s has format %d, from a later tableside: install that release", e.Path, *e.Later)
	}
	return e.Path + " is damaged: remove it to start afresh"
}

func (e *UnreadError) Unwrap() error { return e.Err }

// Read fills in the struct that content points to, or leaves it as it is if there is no file yet.
// Any error is an UnreadError, after which content is not to be used.
func (v Versioned) Read(content any) error {
	raw, err := ReadFile(v.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return &UnreadError{Path: v.Path, Err: err}
	}
	raw = []byte(text.Decode(raw)) // an editor may have saved it in its own encoding

	// The format is read alone first, since a later one may give the other fields new types.
	var head struct{ Format int }
	err = json.Unmarshal(raw, &head)
	if head.Format > v.Format {
		return &UnreadError{Path: v.Path, Later: &head.Format}
	}
	if err == nil {
		err = json.Unmarshal(raw, content)
	}
	if err != nil || head.Format < 1 {
		return &UnreadError{Path: v.Path}
	}
	return nil
}

// Change reads the file into content, calls edit, and writes content back, while no other
// tableside can. If the file can't be read, or edit fails, the file is left as it is.
func (v Versioned) Change(content any, edit func() error) error {
	return Exclusively(filepath.Dir(v.Path), func() error {
		err := v.Read(content)
		if err != nil {
			return err
		}
		err = edit()
		if err != nil {
			return err
		}
		raw, err := json.MarshalIndent(content, "", " ")
		if err != nil {
			return err
		}
		return Replace(v.Path, append(raw, '\n'))
	})
}
