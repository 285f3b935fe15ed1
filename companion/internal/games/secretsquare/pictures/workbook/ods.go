package workbook

import (
	"cmp"
	"slices"
	"strings"
)

const odsContent = "content.xml"

// odsReader is the place that has been reached in an .ods file.
type odsReader struct {
	*book
	isSpreadsheet bool
	style         string          // the one being defined
	hiddenStyles  map[string]bool // those that hide a sheet
	rowNumber     int
	column        int
	paragraphs    int // how many are open
	shown         []byte
}

func (b *book) readODS() error {
	r := odsReader{book: b, hiddenStyles: map[string]bool{}}
	err := b.walk(odsContent, visitor{skip: r.skip, open: r.open, text: r.text, close: r.close})
	if err == nil && !r.isSpreadsheet {
		return ErrOtherKind
	}
	return err
}

// skip picks what is not shown in a cell: hidden sheets, comments, readings, and whatever floats over it.
func (r *odsReader) skip(e element) bool {
	switch e.Name.Local {
	case "annotation", "note", "ruby-text", "shapes", "tracked-changes", "content-validations", "dde-links":
		return true
	case "table":
		return r.hiddenStyles[e.attr("style-name")]
	}
	return e.Name.Space == "draw" || strings.Contains(e.Name.Space, ":drawing:")
}

func (r *odsReader) open(e element) error {
	switch e.Name.Local {
	case "spreadsheet":
		r.isSpreadsheet = true
	case "style":
		r.style = e.attr("name")
	case "table-properties":
		if e.attr("display") == "false" {
			r.hiddenStyles[r.style] = true
		}
	case "table":
		r.sheet, r.rowNumber = Sheet{Name: e.attr("name")}, 1
	case "table-row":
		r.row, r.column = Row{}, 0
	case "table-cell", "covered-table-cell":
		r.shown = r.shown[:0]
	case "p", "h":
		r.paragraphs++
		r.shown = append(r.shown, '\n')
	case "s", "tab", "line-break":
		r.shown = append(r.shown, ' ')
	}
	return nil
}

func (r *odsReader) text(_ string, text []byte) error {
	if r.paragraphs == 0 {
		return nil
	}
	return gather(&r.shown, text)
}

func (r *odsReader) close(e element) error {
	switch e.Name.Local {
	case "p", "h":
		r.paragraphs--
	case "covered-table-cell": // a merged cell lies over it
		return r.endCell(e, "")
	case "table-cell":
		return r.endCell(e, r.value(e))
	case "table-row":
		return r.endRow(e)
	case "table":
		r.endSheet()
	}
	return nil
}

// value is what a cell shows.
func (r *odsReader) value(cell element) string {
	if cell.has("value-type", "error") {
		r.row.Failed = true
		return ""
	}
	// A tick box is shown in the language of the program that saved it.
	value := cmp.Or(cell.attr("boolean-value"), strings.TrimSpace(string(r.shown)),
		cell.attr("string-value"), cell.attr("value"), cell.attr("date-value"))
	return strings.TrimSpace(value)
}

// endCell fills as many columns as the cell is repeated. A row ends with thousands of empty ones.
func (r *odsReader) endCell(cell element, value string) error {
	start := min(r.column, MaxColumns)
	r.column = min(r.column+positive(cell.attr("number-columns-repeated"), 1), MaxColumns+1)
	for at := start; at < r.column && value != ""; at++ {
		err := r.setCell(at, value)
		if err != nil {
			return err
		}
	}
	return nil
}

// endRow adds the row as often as it is repeated. A sheet ends with a million empty ones.
func (r *odsReader) endRow(e element) error {
	first, repeats := r.rowNumber, positive(e.attr("number-rows-repeated"), 1)
	r.rowNumber += repeats
	row := r.row
	row.Hidden = e.has("visibility", "collapse") || e.has("visibility", "filter")
	r.row = Row{}
	size := len(strings.Join(row.Cells, ""))
	for i := 0; i < repeats && !row.empty(); i++ {
		row.Number, row.Cells = first+i, slices.Clone(row.Cells)
		err := r.addRow(row)
		if err == nil && i > 0 {
			err = r.spend(size)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
