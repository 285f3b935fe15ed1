package history

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// Sheet is a table for a spreadsheet. Scripts depend on the columns' names and
// order: add new ones only at the end.
type Sheet struct {
	Columns []string
	lines   [][]string
}

// Row is values by column. One that is missing or nil leaves its cell empty.
type Row map[string]any

// Add appends a row.
func (s *Sheet) Add(row Row) {
	line := make([]string, len(s.Columns))
	for i, column := range s.Columns {
		line[i] = cell(row[column])
	}
	s.lines = append(s.lines, line)
}

// Widen adds columns at the end, which the rows so far leave empty.
func (s *Sheet) Widen(columns ...string) {
	s.Columns = append(s.Columns, columns...)
	for i := range s.lines {
		s.lines[i] = append(s.lines[i], make([]string, len(columns))...)
	}
}

// Append adds the rows of a sheet that has the same columns.
func (s *Sheet) Append(more Sheet) { s.lines = append(s.lines, more.lines...) }

// Write writes the sheet as CSV.
func (s Sheet) Write(w io.Writer) error {
	return csv.NewWriter(w).WriteAll(append([][]string{s.Columns}, s.lines...))
}

func cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return asText(v)
	case *int:
		return optional(v)
	case *float64:
		return optional(v)
	case *bool:
		return optional(v)
	}
	return fmt.Sprint(value)
}

func optional[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// asText puts an apostrophe before whatever a spreadsheet would take for a formula.
// Where the list separator is a semicolon, a cell starts after each of those too.
func asText(s string) string {
	parts := strings.Split(text.Clean(s), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(text.Narrow(part), ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
