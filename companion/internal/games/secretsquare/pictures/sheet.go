package pictures

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/workbook"
	"example.com/tableside.git/companion/internal/text"
)

// fromWorkbook reads the sheet that is named, or else the first that has words
// on it and is not a cover or a page of instructions.
func (r *reader) fromWorkbook(raw []byte, wanted string) (*Set, error) {
	sheets, err := workbook.Read(raw)
	if errors.Is(err, workbook.ErrOtherKind) {
		err = fmt.Errorf("%w: %s", err, saveAs)
	}
	if err != nil || len(sheets) == 0 {
		return nil, r.orEmpty(err)
	}
	r.unit = "Row"
	var names []string
	for _, sheet := range sheets {
		names = append(names, quote(clean(sheet.Name)))
	}
	at := slices.IndexFunc(sheets, func(s workbook.Sheet) bool { return text.Fold(clean(s.Name)) == text.Fold(wanted) })
	if wanted == "" {
		at = max(0, slices.IndexFunc(sheets, func(s workbook.Sheet) bool { return holdsWords(rowsOf(s)) }))
	}
	switch {
	case at < 0:
		return nil, fmt.Errorf("there is no sheet %s with anything on it: choose %s", quote(wanted), text.Or(few(names)))
	case len(sheets) > 1 && wanted == "":
		r.note(fmt.Sprintf("Only the sheet %s is read, of %s. For another, put # and its name after the file's.",
			names[at], text.And(few(names))))
	}
	r.noteUnshown(sheets[at])
	rows := rowsOf(sheets[at])
	if r.Column == EveryCell {
		return r.fromList(rows)
	}
	t, found := findHeader(rows, r.Column)
	if !found {
		t = headless(rows)
		found = r.Column != "" || isTable(t.rows, false)
	}
	t.exact = true
	if found {
		return r.fromTable(t)
	}
	return r.fromList(rows)
}

// noteUnshown reports the rows that are hidden, and those in which a formula gave nothing.
func (r *reader) noteUnshown(sheet workbook.Sheet) {
	for _, row := range sheet.Rows {
		switch {
		case row.Hidden:
			r.skip(row.Number, "it is hidden or filtered out")
		case row.Failed:
			r.trouble(row.Number, "a cell is left out, as its formula gave an error or was saved with no value")
		}
	}
}

// rowsOf is the rows that a sheet shows.
func rowsOf(sheet workbook.Sheet) []row {
	var rows []row
	for _, one := range sheet.Rows {
		// A hidden row leaves no gap on the screen.
		if one.Hidden && len(rows) > 0 {
			last := &rows[len(rows)-1]
			last.breaks++
		}
		r := newRow(one.Number, one.Cells)
		if len(r.cells) > 0 && !one.Hidden {
			r.hash = strings.HasPrefix(r.cells[0], "# ")
			rows = append(rows, r)
		}
	}
	return rows
}

func holdsWords(rows []row) bool {
	const fewest = 4
	_, headed := findHeader(rows, "")
	isShort := func(cell string) bool { return length(cell) < 3 }
	short := count(rows, func(r row) bool { return r.count(isShort) > 0 && !isForm(r) })
	return headed || short >= fewest && 2*short > len(rows)
}
