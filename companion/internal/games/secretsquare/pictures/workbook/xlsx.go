package workbook

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"example.com/tableside.git/companion/internal/text"
)

// xlsxReader is what the sheets of an .xlsx file share.
type xlsxReader struct {
	*book
	shared   []string
	formats  []numberFormat // by the number of a cell's style
	from1904 bool           // its dates count from 1904, as old Macs did
}

var errTooManyListed = limitError(fmt.Sprintf("%d strings or styles", maxListed))

func (b *book) readXLSX() error {
	main, err := b.mainPart()
	if err != nil {
		return err
	}
	r := xlsxReader{book: b}
	sheetParts := map[string]string{}
	err = b.links(main, func(id, kind, target string) error {
		switch {
		case kind == "worksheet":
			sheetParts[id] = target
		case b.part(target) == nil:
		case kind == "sharedStrings":
			return r.readStrings(target)
		case kind == "styles":
			return r.readStyles(target)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(sheetParts) == 0 {
		return ErrOtherKind
	}
	return b.walk(main, visitor{open: func(e element) error {
		part, state := sheetParts[e.attr("id")], e.attr("state")
		switch {
		case e.Name.Local == "workbookPr":
			r.from1904 = r.from1904 || e.isSet("date1904")
		case e.Name.Local == "sheet" && part != "" && (state == "" || state == "visible"):
			return r.readSheet(e.attr("name"), part)
		}
		return nil
	}})
}

// mainPart finds the part that lists the sheets, which may have any name.
func (b *book) mainPart() (string, error) {
	main := "xl/workbook.xml"
	err := b.links("", func(_, kind, target string) error {
		if kind == "officeDocument" {
			main = target
		}
		return nil
	})
	if err == nil && (b.part(main) == nil || path.Ext(main) == ".bin") {
		err = ErrOtherKind
	}
	return main, err
}

// links visits the parts that a part refers to, or those of the whole file for "".
func (b *book) links(from string, visit func(id, kind, target string) error) error {
	dir, name := path.Split(from)
	list := dir + "_rels/" + name + ".rels"
	if b.part(list) == nil {
		return nil
	}
	return b.walk(list, visitor{open: func(e element) error {
		target := e.attr("Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(dir, target)
		}
		return visit(e.attr("Id"), path.Base(e.attr("Type")), strings.TrimPrefix(target, "/"))
	}})
}

// notShown picks extensions, and the reading that Excel keeps beside Japanese text.
func notShown(e element) bool { return e.Name.Local == "rPh" || e.Name.Local == "extLst" }

func (r *xlsxReader) readStrings(part string) error {
	var runs []byte
	return r.walk(part, visitor{
		skip: notShown,
		text: func(inside string, text []byte) error {
			if inside != "t" {
				return nil
			}
			return gather(&runs, text)
		},
		close: func(e element) error {
			if e.Name.Local != "si" {
				return nil
			}
			if len(r.shared) == maxListed {
				return errTooManyListed
			}
			r.shared = append(r.shared, readString(string(runs)))
			runs = runs[:0]
			return nil
		},
	})
}

func (r *xlsxReader) readStyles(part string) error {
	own := map[string]numberFormat{}
	return r.walk(part, visitor{
		skip: func(e element) bool { return e.Name.Local == "cellStyleXfs" || e.Name.Local == "dxfs" },
		open: func(e element) error {
			if len(r.formats)+len(own) >= maxListed {
				return errTooManyListed
			}
			id := e.attr("numFmtId")
			switch e.Name.Local {
			case "numFmt":
				own[id] = numberFormat(e.attr("formatCode"))
			case "xf":
				format, found := own[id]
				if !found {
					format = builtInFormats[id]
				}
				r.formats = append(r.formats, format)
			}
			return nil
		},
	})
}

// sheetReader is the place that has been reached in one sheet.
type sheetReader struct {
	*xlsxReader
	rowNumber, column int
	value             []byte
	isFormula         bool
}

func (r *xlsxReader) readSheet(name, part string) error {
	r.sheet = Sheet{Name: name}
	s := sheetReader{xlsxReader: r, column: -1}
	err := r.walk(part, visitor{skip: notShown, text: s.text, close: s.close})
	r.endSheet()
	return err
}

func (s *sheetReader) text(inside string, text []byte) error {
	if inside != "v" && inside != "t" {
		return nil
	}
	return gather(&s.value, text)
}

func (s *sheetReader) close(e element) error {
	switch e.Name.Local {
	case "f":
		s.isFormula = true
	case "c":
		shown, err := s.show(e)
		if err != nil {
			return err
		}
		s.column = columnOf(e.attr("r"), s.column+1)
		s.value, s.isFormula = s.value[:0], false
		return s.setCell(s.column, shown)
	case "mergeCell":
		return s.cover(e.attr("ref"))
	case "row":
		s.rowNumber = positive(e.attr("r"), s.rowNumber+1)
		row := s.row
		row.Number, row.Hidden = s.rowNumber, e.isSet("hidden")
		s.row, s.column = Row{}, -1
		return s.addRow(row)
	}
	return nil
}

// cover empties the cells that lie under a merged one, whose range is like "A2:C3".
func (s *sheetReader) cover(cells string) error {
	from, to, _ := strings.Cut(cells, ":")
	top, left, right := rowOf(from), columnOf(from, 0), columnOf(to, 0)
	rows := s.sheet.Rows
	first, _ := slices.BinarySearchFunc(rows, top, func(r Row, number int) int { return r.Number - number })
	work := 0
	for _, row := range rows[first:] {
		if row.Number > rowOf(to) {
			break
		}
		work += len(row.Cells) + 1
		for at := left; at <= right && at < len(row.Cells); at++ {
			if row.Number != top || at != left {
				row.Cells[at] = ""
			}
		}
	}
	return s.spend(work) // so that many large ranges are refused
}

// rowOf is the number in a place such as "AB7".
func rowOf(place string) int { return positive(strings.TrimLeftFunc(place, unicode.IsLetter), 0) }

// show is the text that a cell shows.
func (s *sheetReader) show(cell element) (string, error) {
	kind, value := cell.attr("t"), strings.TrimSpace(string(s.value))
	switch {
	case kind == "e", value == "" && s.isFormula && kind != "str":
		s.row.Failed = true
		return "", nil
	case value == "":
		return "", nil
	case kind == "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(s.shared) {
			return "", errors.New("no such string")
		}
		return s.shared[i], nil
	case kind == "b":
		return strconv.FormatBool(value == "1" || value == "true"), nil
	case kind == "" || kind == "n":
		n, err := strconv.ParseFloat(value, 64)
		if err == nil {
			format := s.formatOf(cell)
			return format.show(n, s.from1904), s.spend(len(format)) // it is read again for each cell
		}
	}
	return readString(value), nil
}

func (r *xlsxReader) formatOf(cell element) numberFormat {
	style := positive(cell.attr("s"), 0)
	if style >= len(r.formats) {
		return ""
	}
	return r.formats[style]
}

var escapes = text.Pattern(`(?:_x[0-9A-Fa-f]{4}_)+`)

// readString trims a text, and reads the _x000D_ that stands for a unit of UTF-16.
func readString(s string) string {
	if strings.Contains(s, "_x") {
		s = escapes().ReplaceAllStringFunc(s, unescape)
	}
	return strings.TrimSpace(s)
}

func unescape(codes string) string {
	var units []uint16
	for ; codes != ""; codes = codes[len("_x0000_"):] {
		unit, _ := strconv.ParseUint(codes[2:6], 16, 16) // the pattern has checked it
		units = append(units, uint16(unit))
	}
	return string(utf16.Decode(units))
}

// columnOf counts from 0 to the column of a place such as "AB7", which a cell may leave out.
func columnOf(place string, otherwise int) int {
	n := 0
	for _, letter := range place {
		if letter >= 'A' && letter <= 'Z' && n <= MaxColumns {
			n = n*26 + int(letter-'A') + 1
		}
	}
	if n == 0 {
		return otherwise
	}
	return n - 1
}

func positive(number string, otherwise int) int {
	n, err := strconv.ParseInt(number, 10, 32)
	if err == nil && n > 0 {
		return int(n)
	}
	return otherwise
}
