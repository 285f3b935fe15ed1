package workbook

import (
	"cmp"
	"slices"
)

func (b *book) readODS() error {
	var cells []string
	var paragraphs []byte
	var style string
	hidden, isSheet, row, column := map[string]bool{}, false, 1, 0
	err := b.walk("content.xml", visitor{
		skip: []string{"annotation", "frame", "shapes", "tracked-changes"},
		open: func(name string, e element) string {
			switch name {
			case "spreadsheet":
				isSheet = true
			case "style":
				style = e.attr("name")
			case "table":
				b.sheets, row = append(b.sheets, Sheet{Name: e.attr("name")}), 1
			case "table-cell", "covered-table-cell":
				paragraphs = paragraphs[:0]
			case "s", "tab", "line-break":
				return " "
			}
			return ""
		},
		close: func(name string, e element, text []byte) (err error) {
			switch name {
			case "table-properties":
				hidden[style] = e.attr("display") == "false"
			case "p":
				if len(paragraphs) > 0 {
					paragraphs = append(paragraphs, '\n')
				}
				paragraphs = append(paragraphs, text[:min(len(text), max(0, MaxText-len(paragraphs)))]...)
			case "table-cell", "covered-table-cell":
				// A tick box is shown in the language of the program that saved it.
				shown := cmp.Or(e.attr("boolean-value"), string(paragraphs), e.attr("value"))
				// A sheet ends with a million empty cells and rows, as one that is repeated.
				end := min(column+positive(e.attr("number-columns-repeated"), 1), MaxColumns+1)
				for at := min(column, MaxColumns); at < end && shown != "" && err == nil; at++ {
					cells, err = set(cells, at, shown)
				}
				column = end
			case "table-row":
				repeats := positive(e.attr("number-rows-repeated"), 1)
				for i := 0; i < repeats && len(cells) > 0 && len(b.sheets) > 0 && err == nil; i++ {
					err = b.add(row+i, slices.Clone(cells))
				}
				cells, row, column = nil, row+repeats, 0
			case "table":
				if hidden[e.attr("style-name")] && len(b.sheets) > 0 {
					b.sheets = b.sheets[:len(b.sheets)-1]
				}
			}
			return err
		},
	})
	if err == nil && !isSheet {
		return ErrOtherKind
	}
	return err
}
