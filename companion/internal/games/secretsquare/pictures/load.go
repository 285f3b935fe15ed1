package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/workbook"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/companion/internal/text/codepage"
)

// The limits of a user's file.
const (
	MaxFileSize     = 1 << 20  // bytes of text
	MaxWorkbookSize = 32 << 20 // bytes, which may be mostly pasted images
	MaxLines        = 50_000
	MaxPictures     = 2000
	MaxColumns      = workbook.MaxColumns
	MaxName         = text.MaxName
)

// EveryCell is the Column that reads a table as a list.
const EveryCell = "all"

// Options is how to read a file. Whatever is empty is worked out.
type Options struct {
	Column   string // the heading or number of the column of names, or EveryCell
	Encoding string
}

// Reading is a set, and how it was read.
type Reading struct {
	Set *Set
	// Notes is sentences on what was guessed, and on what was left out.
	Notes []string
	// Choices is set if the column of names was a guess. The first is the one taken.
	Choices []Choice
}

// Choice is one way to read a table.
type Choice struct {
	Column, Label string
	Sample        []string
}

// Exists reports whether there is something for Read at a path.
func Exists(path string) bool {
	file, _ := splitSheet(path)
	_, err := os.Stat(file)
	return err == nil || errors.Is(err, fs.ErrPermission)
}

// splitSheet reads "words.xlsx#Week 2".
func splitSheet(path string) (file, sheet string) {
	_, err := os.Stat(path)
	if err != nil {
		for _, extension := range []string{".xlsx#", ".xlsm#", ".ods#"} {
			file, sheet, found := strings.Cut(path, extension)
			if found {
				return file + strings.TrimSuffix(extension, "#"), sheet
			}
		}
	}
	return path, ""
}

// Read reads a user's set: a list, a table, flash cards, a workbook or a folder
// of photos. An error names the file and, where there is one, the line.
func Read(path string, o Options) (Reading, error) {
	file, sheet := splitSheet(path)
	r := newReader(o, filepath.Dir(file))
	set, err := r.fromPath(file, sheet)
	return r.reading(path, set, err)
}

// ReadFrom is Read for what comes down a pipe.
func ReadFrom(in io.Reader, o Options) (Reading, error) {
	r := newReader(o, ".")
	set, err := r.fromStream(in, "")
	return r.reading("the input", set, err)
}

func newReader(o Options, dir string) *reader {
	o.Column = clean(o.Column)
	if strings.EqualFold(o.Column, EveryCell) {
		o.Column = EveryCell
	}
	return &reader{Options: o, dir: dir, unit: "Line"}
}

func (r *reader) reading(path string, set *Set, err error) (Reading, error) {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return Reading{}, fmt.Errorf("can't read the pictures in %s: %w", text.Clean(path), failure.Err)
	}
	if err != nil {
		return Reading{}, fmt.Errorf("%s: %w", text.Clean(path), err)
	}
	return Reading{set, r.report(), r.Choices}, nil
}

func (r *reader) fromPath(path, sheet string) (*Set, error) {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		if r.Options != (Options{}) {
			return nil, errors.New("--column and --encoding are for a file, and this is a folder: leave them out")
		}
		return r.fromFolder(path)
	}
	return r.fromStream(file, sheet)
}

func (r *reader) fromStream(file io.Reader, sheet string) (*Set, error) {
	raw, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err == nil && isZip(raw) {
		var rest []byte
		rest, err = io.ReadAll(io.LimitReader(file, MaxWorkbookSize))
		raw = append(raw, rest...)
	}
	if err != nil {
		return nil, err
	}
	return r.fromBytes(raw, sheet)
}

func isZip(raw []byte) bool { return bytes.HasPrefix(raw, []byte("PK\x03\x04")) }

const saveAs = "save the words as .xlsx, as CSV, or as text with one name on each line"

func (r *reader) fromBytes(raw []byte, sheet string) (*Set, error) {
	switch {
	case isZip(raw) && len(raw) > MaxWorkbookSize:
		return nil, fmt.Errorf("the workbook is over the limit of %d MiB: save the sheet of words as CSV",
			MaxWorkbookSize>>20)
	case isZip(raw):
		return r.fromWorkbook(raw, sheet)
	case otherKind(raw) != "":
		return nil, errors.New(otherKind(raw))
	case len(raw) > MaxFileSize, max(bytes.Count(raw, []byte("\n")), bytes.Count(raw, []byte("\r"))) > MaxLines:
		return nil, fmt.Errorf("the file is over the limit of %d MiB or %d lines: give a list or CSV of at most %d pictures",
			MaxFileSize>>20, MaxLines, MaxPictures)
	case bytes.HasPrefix(raw, []byte("{")) && bytes.Contains(raw, []byte(`"pictures"`)):
		stored, err := ParseStored(raw)
		if err != nil {
			return nil, err
		}
		return stored.Set(r.dir)
	}
	content, err := r.decode(raw)
	if err != nil {
		return nil, err
	}
	return r.fromText(content)
}

func (r *reader) fromText(content string) (*Set, error) {
	content, possible := declaredSeparator(withTabs(content))
	defer r.skipComments(content)
	if r.Column != EveryCell {
		t, found := ankiDeck(content)
		if !found {
			t, found = findTable(content, possible, r.Column)
		}
		if found {
			return r.fromTable(t)
		}
	}
	return r.fromList(listRows(content, possible))
}

// otherKind says what to do with a file that is plainly neither text nor a workbook.
func otherKind(raw []byte) string {
	starts := func(signatures ...string) bool {
		start := bytes.TrimLeft(raw[:min(len(raw), 64)], "\ufeff \r\n")
		return slices.ContainsFunc(signatures, func(s string) bool {
			return bytes.HasPrefix(raw, []byte(s)) || bytes.HasPrefix(start, []byte(s))
		})
	}
	switch {
	case starts("\xD0\xCF\x11\xE0"):
		return "this is an old .xls or .doc file, or has a password: " + saveAs
	case starts("\x89PNG", "\xFF\xD8\xFF"):
		return "this is one photo: name the folder that holds them all"
	case starts("%PDF-", `{\rtf`, "<?xml", "<!DOCTYPE", "<!doctype", "<html", "<table", `["`, "[{", "[\n", "[\r\n"),
		starts(`{"`, "{\n", "{\r\n") && !bytes.Contains(raw, []byte(`"format"`)),
		!text.Wide(raw) && bytes.IndexByte(bytes.TrimRight(raw, padding), 0) >= 0:
		return notText
	}
	return ""
}

const (
	padding = "\x00\x1a" // some programs pad a file with zeros, or end it with Ctrl-Z
	notText = "this is not a plain text file: " + saveAs
)

func (r *reader) decode(raw []byte) (content string, err error) {
	var guess codepage.Guess
	if r.Encoding != "" {
		content, err = codepage.Decode(raw, r.Encoding)
	} else {
		content, guess, err = codepage.Detect(raw, isPictured)
	}
	if guess.Name != "" {
		r.note(fmt.Sprintf("It is not in UTF-8, and is read as %s: %s. If that is misspelt, name another with --encoding.",
			guess.Name, guess.Sample))
	}
	content = strings.TrimRight(content, padding)
	if strings.Contains(content, "\x00") {
		return "", errors.New(notText)
	}
	return content, err
}
