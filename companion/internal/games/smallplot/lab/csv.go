package lab

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// column is one cell of the CSV, with its heading.
type column struct{ name, value string }

// WriteCSV writes a heading and a line for each row. Scripts depend on the
// columns' names and order: add new ones only at the end.
func (r Report) WriteCSV(w io.Writer) error {
	lines := make([][]string, 1+len(r.Rows))
	for _, c := range r.columns(Row{}) {
		lines[0] = append(lines[0], c.name)
	}
	for i, row := range r.Rows {
		for _, c := range r.columns(row) {
			lines[1+i] = append(lines[1+i], c.value)
		}
	}
	return csv.NewWriter(w).WriteAll(lines)
}

func (r Report) columns(row Row) []column {
	columns := []column{
		{"games", strconv.Itoa(r.Games)},
		{"seed", strconv.FormatUint(r.Seed, 10)},
		{"rules", string(row.Rules)},
		{"board", strconv.Itoa(row.Board)},
		{"hand", strconv.Itoa(row.Hand)},
		{"first_partner", string(row.Partners[0])},
		{"second_partner", string(row.Partners[1])},
		{"unplayable", row.Unplayable},
	}
	result, betrayal := cmp.Or(row.Result, &Result{}), cmp.Or(row.Betrayal, &Betrayal{})
	return slices.Concat(columns,
		blankUnless(row.Result != nil, append(columnsOf(result.measures()), histogramColumn(result.Histogram))),
		[]column{{"ace", string(row.Ace)}, {"house", row.House}},
		blankUnless(row.Betrayal != nil, columnsOf(betrayal.measures())),
		[]column{{"model", modelOf([]Row{row})}})
}

func blankUnless(exists bool, columns []column) []column {
	for i := 0; i < len(columns) && !exists; i++ {
		columns[i].value = ""
	}
	return columns
}

func columnsOf(measures []measure) []column {
	var columns []column
	for _, m := range measures {
		var value, low, high string
		e := m.estimate
		if e != nil {
			value, low, high = decimal(e.Value), decimal(e.Low), decimal(e.High)
		}
		columns = append(columns, column{m.field, value}, column{m.field + "_low", low}, column{m.field + "_high", high})
		if m.unit == ofGames {
			columns = append(columns, column{m.field + "_count", strconv.Itoa(m.count)})
		}
	}
	return columns
}

func histogramColumn(histogram []Bin) column {
	var bins []string
	for _, bin := range histogram {
		bins = append(bins, fmt.Sprintf("(%d %d %d)", bin.Score, bin.First, bin.Second))
	}
	// The brackets keep a spreadsheet from taking a leading minus for a formula.
	return column{"histogram", strings.Join(bins, " ")}
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
