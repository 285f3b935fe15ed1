// Package workbook reads the text in the cells of an .xlsx or .ods file.
//
// It stands on archive/zip and encoding/xml alone. excelize doubles the program's
// start time, and xlsxreader trusts the counts and indexes in a file, so that a
// damaged one ends the program from a goroutine.
package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The limits on what a workbook unpacks to, over all its sheets.
const (
	MaxUnpacked = 32 << 20 // bytes of XML
	MaxText     = 4 << 20  // bytes in cells, each time that they are repeated
	MaxRows     = 20_000   // that are not empty
	MaxColumns  = 200
	maxDepth    = 100
)

// Sheet is one that is not hidden.
type Sheet struct {
	Name string
	Rows []Row
}

// Row is one that is not empty. Its number counts from 1.
type Row struct {
	Number int
	Cells  []string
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
	*zip.Reader
	sheets     []Sheet
	unpacked   uint64
	text, rows int
}

// Read lists a workbook's sheets. A formula gives the value that was last shown.
func Read(raw []byte) ([]Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	b := book{Reader: archive}
	switch {
	case err != nil:
	case b.part("xl/workbook.xml") != nil:
		err = b.readXLSX()
	case b.part("content.xml") != nil:
		err = b.readODS()
	default:
		err = ErrOtherKind
	}
	if _, over := errors.AsType[limitError](err); err != nil && !over && !errors.Is(err, ErrOtherKind) {
		err = errors.New("the workbook is damaged, or has a password: open it, and save it again without one")
	}
	return b.sheets, err
}

func (b *book) part(name string) *zip.File {
	if i := slices.IndexFunc(b.File, func(f *zip.File) bool { return strings.EqualFold(f.Name, name) }); i >= 0 {
		return b.File[i]
	}
	return nil
}

// element is the start of an XML element, whatever its namespace.
type element xml.StartElement

func (e element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// visitor is told of each element as it opens, and as it closes with the text
// that it and its children hold.
type visitor struct {
	open  func(name string, e element) (stands string)
	close func(name string, e element, text []byte) error
	skip  []string // elements that are not shown in a cell
}

// walk streams one part, so that memory follows the text and not the markup.
func (b *book) walk(name string, v visitor) error {
	part := b.part(name)
	if part == nil {
		return io.ErrUnexpectedEOF
	}
	// archive/zip stops at the size that a part declares.
	if b.unpacked += min(part.UncompressedSize64, MaxUnpacked+1); b.unpacked > MaxUnpacked {
		return limitError(fmt.Sprintf("%d MiB", MaxUnpacked>>20))
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	type level struct {
		element
		from int
	}
	var open []level
	var text []byte
	for decoder, skipped := xml.NewDecoder(content), 0; err == nil && len(open) < maxDepth; {
		var token xml.Token
		token, err = decoder.Token()
		switch t := token.(type) {
		case xml.StartElement:
			open = append(open, level{element(t), len(text)})
			if skipped > 0 || slices.Contains(v.skip, t.Name.Local) {
				skipped++
			} else if v.open != nil {
				text = append(text, v.open(t.Name.Local, element(t))...)
			}
		case xml.CharData:
			if skipped == 0 {
				text = append(text, t...)
			}
		case xml.EndElement:
			last := open[len(open)-1]
			if open = open[:len(open)-1]; skipped > 0 {
				skipped--
			} else {
				err = v.close(t.Name.Local, last.element, text[last.from:])
			}
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err == nil:
		return errors.New("too deep")
	}
	return err
}

// set puts text in a row that is being read.
func set(cells []string, column int, text string) ([]string, error) {
	if strings.TrimSpace(text) == "" {
		return cells, nil
	}
	if column >= MaxColumns {
		return nil, limitError(fmt.Sprintf("%d columns", MaxColumns))
	}
	cells = append(cells, make([]string, max(0, column+1-len(cells)))...)
	cells[column] = text
	return cells, nil
}

// add puts a row on the last sheet.
func (b *book) add(number int, cells []string) error {
	if len(cells) == 0 || len(b.sheets) == 0 {
		return nil
	}
	for _, cell := range cells {
		b.text += len(cell)
	}
	if b.text > MaxText {
		return limitError(fmt.Sprintf("%d MiB of text", MaxText>>20))
	}
	if b.rows++; b.rows > MaxRows {
		return limitError(fmt.Sprintf("%d rows", MaxRows))
	}
	sheet := &b.sheets[len(b.sheets)-1]
	sheet.Rows = append(sheet.Rows, Row{number, cells})
	return nil
}
