package workbook

import (
	"errors"
	"path"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

func (b *book) readXLSX() error {
	parts, shared := map[string]string{}, []string(nil)
	err := b.walk("xl/_rels/workbook.xml.rels", visitor{close: func(_ string, e element, _ []byte) (err error) {
		target, whole := strings.CutPrefix(e.attr("Target"), "/")
		if !whole {
			target = path.Join("xl", target)
		}
		switch path.Base(e.attr("Type")) {
		case "worksheet":
			parts[e.attr("Id")] = target
		case "sharedStrings":
			shared, err = b.sharedStrings(target)
		}
		return err
	}})
	if err != nil {
		return err
	}
	return b.walk("xl/workbook.xml", visitor{close: func(name string, e element, _ []byte) error {
		if state := e.attr("state"); name != "sheet" || parts[e.attr("id")] == "" || state != "" && state != "visible" {
			return nil
		}
		b.sheets = append(b.sheets, Sheet{Name: e.attr("name")})
		return b.readSheet(parts[e.attr("id")], shared)
	}})
}

// phonetic is the reading that Excel keeps beside Japanese text.
const phonetic = "rPh"

func (b *book) sharedStrings(part string) (shared []string, err error) {
	var runs []byte
	err = b.walk(part, visitor{skip: []string{phonetic}, close: func(name string, _ element, text []byte) error {
		switch name {
		case "t":
			runs = append(runs, text...)
		case "si":
			shared, runs = append(shared, unescape(string(runs))), runs[:0]
		}
		return nil
	}})
	return shared, err
}

func (b *book) readSheet(part string, shared []string) error {
	var cells []string
	var value []byte
	row, column := 0, -1
	return b.walk(part, visitor{skip: []string{phonetic, "extLst"}, close: func(name string, e element, text []byte) (err error) {
		switch name {
		case "v", "t":
			value = append(value, text...)
		case "c":
			var shown string
			if shown, err = show(e.attr("t"), string(value), shared); err == nil {
				column, value = columnOf(e.attr("r"), column+1), value[:0]
				cells, err = set(cells, column, shown)
			}
		case "row":
			row = positive(e.attr("r"), row+1)
			err, cells, column = b.add(row, cells), nil, -1
		}
		return err
	}})
}

// show is a cell's value as text.
func show(kind, value string, shared []string) (string, error) {
	switch {
	case value == "" || kind == "e": // an error such as #REF!
		return "", nil
	case kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(shared) {
			return "", errors.New("no such string")
		}
		return shared[i], nil
	case kind == "b":
		return strconv.FormatBool(value == "1" || value == "true"), nil
	case kind == "" || kind == "n":
		const shownDigits = 15
		if n, err := strconv.ParseFloat(value, 64); err == nil {
			return strconv.FormatFloat(n, 'g', shownDigits, 64), nil
		}
	}
	return unescape(value), nil
}

var escaped = text.Pattern(`_x00[0-9A-Fa-f]{2}_`)

// unescape reads the _x000D_ that stands for a character which XML can't hold.
func unescape(s string) string {
	if !strings.Contains(s, "_x00") {
		return s
	}
	return escaped().ReplaceAllStringFunc(s, func(code string) string {
		n, _ := strconv.ParseUint(code[2:6], 16, 8)
		return string(rune(n))
	})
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
	if n, err := strconv.ParseInt(number, 10, 32); err == nil && n > 0 {
		return int(n)
	}
	return otherwise
}
