package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Journal is the record of a game being played. It holds the whole text, so a
// failed write loses nothing and can be tried again, here or elsewhere.
type Journal struct {
	store  Store
	path   string
	placed bool     // false until a file has been made, when path may yet change
	file   *os.File // the one descriptor: locked, read and written
	text   []byte
	synced int    // how much of text has been synced
	torn   []byte // the file as it was opened, if its last line is half written
	// twin is a saved game that stands in for this one until a line is appended.
	twin     string
	twinText []byte
	format   int // the highest that has been asked for
}

// Outcome is what came of saving.
type Outcome struct {
	// Err is nil only if the file at Path holds the whole game, synced.
	Err error
	// Restored means that the file had been removed or cut short, and is whole again.
	Restored bool
	// MovedFrom is the game's earlier file, left to whatever has changed it.
	MovedFrom string
}

// errChanged means that a file holds something that is not this game's to overwrite.
var errChanged = errors.New("something else has changed the file")

// Start begins a new game now, with a journal unless it is not to be kept.
func (s Store) Start(h notation.Header, keep bool) (*match.Match, *Journal, error) {
	h.Saved = time.Now().Truncate(time.Second)
	m, err := match.New(h)
	if err != nil {
		return nil, nil, err
	}
	header := h.String()
	m.Holds(len(header), strings.Count(header, "\n"))
	if !keep {
		return m, nil, nil
	}
	return m, s.Begin(h.Game.Name(), h.Saved, header), nil
}

// Begin starts a journal with the given text. Nothing is written until Sync.
func (s Store) Begin(game notation.GameName, start time.Time, text string) *Journal {
	name := start.Local().Format("2006-01-02-1504") + "-" + string(game) + extension
	return &Journal{store: s, path: filepath.Join(s.Dir, name), text: []byte(text)}
}

// Open claims a saved game and reads it. The file is not touched until the next
// line is appended, when any torn last line is cut off.
func (s Store) Open(path string) (*Journal, []byte, error) {
	sweep(s.Dir, storeDraft())
	j := &Journal{store: s, path: path, placed: true}
	raw, err := j.read()
	if err != nil && !errors.Is(err, ErrBusy) {
		j.Close()
		raw, err = ReadFile(path) // a game on a read-only disk still opens
	}
	if err != nil {
		return nil, nil, err
	}
	j.synced = bytes.LastIndexAny(raw, "\r\n") + 1
	j.text = bytes.Clone(raw[:j.synced])
	if j.synced < len(raw) {
		j.torn = raw
	}
	return j, raw, nil
}

// Path is where the game is saved.
func (j *Journal) Path() string { return cmp.Or(j.twin, j.path) }

// Name is the game as an argument of a command, quoted for the shell.
func (j *Journal) Name() string { return j.store.Argument(j.Path()) }

// Size is the bytes of text held.
func (j *Journal) Size() int { return len(j.text) }

// Needs raises the header's format, if it is lower. The next Append or Sync puts that
// on disk before any line, so no release ever meets a line that its format lacks.
func (j *Journal) Needs(format int) {
	if format > max(j.format, notation.Format1) {
		j.format, j.text = format, notation.RaiseFormat(j.text, format)
	}
}

// Append adds a line and syncs. After an error the line is still held.
func (j *Journal) Append(line string) Outcome {
	j.text, j.twin = append(append(j.text, line...), '\n'), ""
	return j.Sync()
}

// Sync compares the file's bytes with the game, and puts on disk whatever is not there.
func (j *Journal) Sync() Outcome {
	if j.twin != "" && fileIs(j.twin, j.twinText) {
		return Outcome{}
	}
	j.twin = ""
	if len(j.text) > notation.MaxRecord {
		return Outcome{Err: record.ErrTooLarge}
	}
	if !j.placed {
		return Outcome{Err: Cause(j.create())}
	}
	path, synced := j.path, j.synced
	held, err := j.held()
	switch {
	case err == nil:
		err = j.extend(held)
		return Outcome{Err: Cause(err), Restored: err == nil && held < synced}
	case synced == len(j.text) && (fileIs(path, j.text) || j.torn != nil && fileIs(path, j.torn)):
		return Outcome{} // it can't be claimed, but it lacks nothing
	case !errors.Is(err, errChanged) && !errors.Is(err, ErrBusy) && !errors.Is(err, fs.ErrNotExist):
		return Outcome{Err: Cause(err)}
	}
	err = j.create()
	if err != nil || j.path == path {
		return Outcome{Err: Cause(err), Restored: err == nil}
	}
	return Outcome{MovedFrom: path}
}

func fileIs(path string, content []byte) bool {
	raw, err := ReadFile(path)
	return err == nil && bytes.Equal(raw, content)
}

// read returns the bytes that are at the path now, having claimed their file.
func (j *Journal) read() ([]byte, error) {
	now, err := os.Stat(j.path)
	if err != nil {
		return nil, err
	}
	if !now.Mode().IsRegular() || now.Size() > notation.MaxRecord {
		return nil, errChanged
	}
	mine, err := j.file.Stat()
	if err != nil || !os.SameFile(mine, now) {
		j.Close()
		j.file, err = claim(j.path)
		if err != nil {
			return nil, err
		}
		if mine != nil { // whatever replaced the file may not have synced it
			_ = j.file.Sync()
			syncDir(filepath.Dir(j.path))
		}
	}
	raw := make([]byte, now.Size()+1)
	n, err := j.file.ReadAt(raw, 0)
	if errors.Is(err, io.EOF) {
		return raw[:n], nil
	}
	return nil, cmp.Or(err, errChanged) // it is growing
}

// held is how much of the text the file has. An older copy is a beginning of the
// text, because a record only grows.
func (j *Journal) held() (int, error) {
	raw, err := j.read()
	if err == nil && j.format > notation.Format1 && !bytes.HasPrefix(j.text, raw) {
		raw, err = j.raise(raw)
	}
	switch {
	case err != nil:
		return 0, err
	case j.torn != nil && bytes.Equal(raw, j.torn):
		return min(j.synced, bytes.LastIndexAny(raw, "\r\n")+1), nil
	case bytes.HasPrefix(j.text, raw):
		return min(j.synced, len(raw)), nil // what a failed sync left is written again
	}
	return 0, errChanged
}

// raise gives the file the text's format, if it is this game's, and returns its new bytes.
func (j *Journal) raise(raw []byte) ([]byte, error) {
	torn, raised := j.torn != nil && bytes.Equal(raw, j.torn), notation.RaiseFormat(raw, j.format)
	if bytes.Equal(raw, raised) || !torn && !bytes.HasPrefix(j.text, raised) {
		return raw, nil
	}
	var err error
	at := firstDifference(raw, raised)
	if len(raised) == len(raw) {
		_, err = j.file.WriteAt(raised[at:at+1], int64(at)) // one byte can't be half written
		err = cmp.Or(err, j.file.Sync())
	} else {
		j.Close()
		err = Replace(j.path, raised)
		if err == nil {
			j.synced += len(raised) - len(raw)
			_, err = j.read()
		}
	}
	if torn && err == nil {
		j.torn = raised
	}
	return raised, err
}

func firstDifference(a, b []byte) (at int) {
	for at < len(a) && a[at] == b[at] {
		at++
	}
	return at
}

// extend writes and syncs the text from an offset on.
func (j *Journal) extend(from int) error {
	j.synced = from
	if from == len(j.text) {
		return nil
	}
	if j.torn != nil {
		err := j.file.Truncate(int64(from))
		if err != nil {
			return err
		}
		j.torn = nil
	}
	_, err := j.file.WriteAt(j.text[from:], int64(from))
	if err != nil {
		return err
	}
	err = j.file.Sync()
	if err != nil {
		return err
	}
	j.synced = len(j.text)
	return nil
}

// create writes the whole text under the first free name.
func (j *Journal) create() error {
	j.Close()
	dir := filepath.Dir(j.path)
	err := makeDir(dir)
	if err != nil {
		return err
	}
	sweep(dir, anyDraft())
	sweep(j.store.Dir, storeDraft())
	return writeWhole(dir, j.text, privateFile, func(draft string) error {
		path, err := moveBeside(draft, j.path)
		if err == nil {
			j.path, j.placed, j.synced, j.torn = path, true, len(j.text), nil
			j.file, _ = claim(path) // failing that, the next Sync tries again
		}
		return err
	})
}

// MoveTo saves the game in another folder or file, and goes on there. It never
// overwrites a file, and after an error the journal is as it was.
func (j *Journal) MoveTo(place string) error {
	place = expandHome(place)
	if filepath.Ext(place) != extension {
		place = filepath.Join(place, filepath.Base(j.path))
	}
	moved := Journal{store: j.store, path: place, text: j.text, format: j.format}
	err := moved.Sync().Err
	if err != nil {
		return err
	}
	if j.placed {
		_, err := j.held()
		j.Close()
		if err == nil {
			_ = os.Remove(j.path) // it lacks moves, and resume must not pick it
		}
	}
	*j = moved
	return nil
}

// Close lets go of the file and its lock.
func (j *Journal) Close() {
	_ = j.file.Close() // a nil file only returns an error
	j.file = nil
}

// Copy begins a journal for the good part of a record from anywhere, and reads it
// back. If the store has that game already, its path is returned as twin, and the
// copy is written only once it differs: looking at a game must not count it again.
func (s Store) Copy(r *record.Record, now time.Time) (copied *record.Record, j *Journal, twin string, err error) {
	text, err := r.Copy(now)
	if err != nil {
		return nil, nil, "", err
	}
	copied = record.Read([]byte(text), s.Games)
	j = s.Begin(copied.Match.Rules.Name(), now, text)
	export := record.Export(copied.Match)
	files, _ := s.Files() // a store that can't be listed is reported on saving
	for _, f := range files {
		raw, _ := ReadFile(f.Path)
		other := record.Read(raw, s.Games)
		if other.Problem != nil {
			continue
		}
		sameStart := !r.Saved() || r.Match.Header.Saved.Equal(other.Match.Header.Saved)
		if sameStart && record.Export(other.Match) == export {
			j.twin, j.twinText = f.Path, raw
			break
		}
	}
	return copied, j, j.twin, nil
}
