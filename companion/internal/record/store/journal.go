package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Journal is the record of a game being played. It holds the whole text, so a
// failed write loses nothing and can be tried again, here or elsewhere.
type Journal struct {
	path   string
	text   []byte
	synced int // how much of text is on disk
	// left is the file as this journal last left it, or nil while path is only a hope.
	left  fs.FileInfo
	torn  bool // the file may have bytes after synced
	file  *os.File
	claim *flock.Flock
}

// Begin starts a journal with the given text. Nothing is written until Sync.
func (s Store) Begin(game notation.GameName, start time.Time, text string) *Journal {
	name := start.Local().Format("2006-01-02-1504") + "-" + string(game) + extension
	return &Journal{path: filepath.Join(s.Dir, name), text: []byte(text)}
}

// Open claims a saved game and reads it. The file is not touched until the next
// line is appended, when any torn last line is cut off.
func Open(path string) (*Journal, []byte, error) {
	claim, err := lock(path)
	if err != nil {
		return nil, nil, err
	}
	raw, err := ReadFile(path)
	if err != nil {
		_ = claim.Close()
		return nil, nil, err
	}
	whole := bytes.LastIndexAny(raw, "\r\n") + 1
	j := &Journal{path: path, text: bytes.Clone(raw[:whole]), synced: whole, torn: whole < len(raw), claim: claim}
	j.left, _ = os.Stat(path)
	return j, raw, nil
}

// Path is where the game is saved.
func (j *Journal) Path() string { return j.path }

// Append adds a line and syncs. After an error the line is still held.
func (j *Journal) Append(line string) error {
	j.text = append(append(j.text, line...), '\n')
	return j.Sync()
}

// Sync puts on disk whatever is not there yet.
func (j *Journal) Sync() error {
	switch {
	case j.synced == len(j.text):
		return nil
	case len(j.text) > notation.MaxRecord:
		return record.ErrTooLarge
	}
	if j.left != nil && !j.intact() {
		// Someone deleted, moved or edited the file. Theirs is left alone, and
		// the whole game is written afresh.
		j.Close()
		j.left, j.synced = nil, 0
	}
	if j.left == nil {
		return Cause(j.create())
	}
	err := j.extend()
	j.left, _ = os.Stat(j.path)
	if j.torn = err != nil; j.torn && j.file != nil {
		_ = j.file.Close()
		j.file = nil
	}
	return Cause(err)
}

// intact reports whether the file is still the one that this journal left.
func (j *Journal) intact() bool {
	info, err := os.Stat(j.path)
	return err == nil && os.SameFile(info, j.left) && info.Size() == j.left.Size() && info.ModTime().Equal(j.left.ModTime())
}

func (j *Journal) extend() (err error) {
	if j.file == nil {
		if j.file, err = os.OpenFile(j.path, os.O_WRONLY, privateFile); err != nil {
			return err
		}
	}
	if j.torn {
		if err := j.file.Truncate(int64(j.synced)); err != nil {
			return err
		}
	}
	if _, err := j.file.WriteAt(j.text[j.synced:], int64(j.synced)); err != nil {
		return err
	}
	if err := j.file.Sync(); err != nil {
		return err
	}
	j.synced = len(j.text)
	return nil
}

// create writes the whole text under the first free name.
func (j *Journal) create() error {
	temp, err := draft(j.path, j.text)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp) }()
	path := j.path
	for n := 2; ; n++ {
		if err = publish(temp, path); !errors.Is(err, fs.ErrExist) {
			break
		}
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(j.path, extension), n, extension)
	}
	if err != nil {
		return err
	}
	if j.claim, err = lock(path); err != nil {
		return err
	}
	j.path, j.torn, j.synced = path, false, len(j.text)
	j.left, err = os.Stat(path)
	return err
}

// MoveTo saves the game in another folder or file, and goes on there. It never
// overwrites a file, and after an error the journal is as it was.
func (j *Journal) MoveTo(place string) error {
	if home, err := os.UserHomeDir(); err == nil && (place == "~" || strings.HasPrefix(place, "~/")) {
		place = home + place[1:]
	}
	if filepath.Ext(place) != extension {
		place = filepath.Join(place, filepath.Base(j.path))
	}
	moved := Journal{path: place, text: j.text}
	if err := moved.Sync(); err != nil {
		return err
	}
	if j.Close(); j.left != nil && j.intact() {
		_ = os.Remove(j.path) // it lacks moves, and resume must not pick it
	}
	*j = moved
	return nil
}

// Close lets go of the file and its lock.
func (j *Journal) Close() {
	if j.file != nil {
		_ = j.file.Close()
	}
	if j.claim != nil {
		_ = j.claim.Close()
	}
	j.file, j.claim = nil, nil
}
