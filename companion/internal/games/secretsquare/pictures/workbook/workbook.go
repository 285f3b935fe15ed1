// Package workbook reads what the cells of an .xlsx or .ods file show.
//
// It stands on archive/zip and encoding/xml alone. excelize doubles the program's
// start time, and xlsxreader trusts the counts and indexes in a file, so that a
// damaged one ends the program from a goroutine.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
)

// The limits on what a workbook unpacks to, over all its sheets.
const (
	MaxUnpacked   = 32 << 20 // bytes of XML
	MaxText       = 4 << 20  // bytes in cells, each time that they are repeated
	MaxRows       = 20_000   // that are not empty
	MaxColumns    = 200
	maxListed     = 500_000 // shared strings, or styles
	maxDepth      = 100
	maxAttributes = 2000
)

// Sheet is one that is neither hidden nor empty.
type Sheet struct {
	Name string
	Rows []Row
}

// Row is one that is not empty. Its number counts from 1.
type Row struct {
	Number int
	Cells  []string
	// Hidden is set for a row that a person or a filter has hidden.
	Hidden bool
	// Failed is set if a formula in it gave an error, or was saved with no value. Its cell is empty.
	Failed bool
}

// ErrOtherKind is a ZIP file that holds no workbook.
var ErrOtherKind = errors.New("this is an archive or a document, not an .xlsx or .ods workbook")

// limitError is a limit that a sound workbook has passed.
type limitError string

func (e limitError) Error() string {
	return "the workbook unpacks to more than " + string(e) + ": copy the words to a new one, or save their sheet as CSV"
}

// book is an open workbook, and how much of it has been unpacked.
type book struct {
	parts      map[string]*zip.File // by their names in lower case
	sheets     []Sheet
	sheet      Sheet // the one being read
	row        Row   // the one being read
	unpacked   uint64
	text, rows int
}

// Read lists a workbook's sheets. A formula gives the value that was last shown.
func Read(raw []byte) ([]Sheet, error) {
	var b book
	err := b.read(raw)
	_, overLimit := errors.AsType[limitError](err)
	if err != nil && !overLimit && !errors.Is(err, ErrOtherKind) {
		err = errors.New("the workbook is damaged, or has a password: open it, and save it again without one")
	}
	return b.sheets, err
}

func (b *book) read(raw []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return err
	}
	b.parts = map[string]*zip.File{}
	for _, file := range archive.File {
		b.parts[partKey(file.Name)] = file
	}
	if b.part(odsContent) != nil {
		return b.readODS()
	}
	return b.readXLSX()
}

// partKey evens out the ways in which programs write one part's name.
func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (b *book) part(name string) *zip.File { return b.parts[partKey(name)] }

// spend counts bytes of text against their limit.
func (b *book) spend(bytes int) error {
	b.text += bytes
	if b.text > MaxText {
		return errTooMuchText
	}
	return nil
}

var errTooMuchText = limitError(fmt.Sprintf("%d MiB of text", MaxText>>20))

// gather adds a piece to the text of one cell.
func gather(text *[]byte, piece []byte) error {
	if len(*text)+len(piece) > MaxText {
		return errTooMuchText
	}
	*text = append(*text, piece...)
	return nil
}

// setCell puts text, which must have been trimmed, in the row that is being read.
func (b *book) setCell(column int, text string) error {
	if text == "" {
		return nil
	}
	if column >= MaxColumns {
		return limitError(fmt.Sprintf("%d columns", MaxColumns))
	}
	missing := max(0, column+1-len(b.row.Cells))
	b.row.Cells = append(b.row.Cells, make([]string, missing)...)
	b.row.Cells[column] = text
	return b.spend(len(text))
}

func (r Row) empty() bool { return len(r.Cells) == 0 && !r.Failed }

// addRow puts a row on the sheet that is being read.
func (b *book) addRow(row Row) error {
	if row.empty() {
		return nil
	}
	b.rows++
	if b.rows > MaxRows {
		return limitError(fmt.Sprintf("%d rows", MaxRows))
	}
	b.sheet.Rows = append(b.sheet.Rows, row)
	return nil
}

// endSheet keeps the sheet that has been read, if it has anything on it.
func (b *book) endSheet() {
	if len(b.sheet.Rows) > 0 {
		b.sheets = append(b.sheets, b.sheet)
	}
	b.sheet = Sheet{}
}
