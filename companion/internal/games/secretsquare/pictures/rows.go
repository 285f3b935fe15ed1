package pictures

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// row is a line that is not blank, cut into clean cells with no empty ones at
// the end.
type row struct {
	line  int
	cells []string
	// unclosed is set when a quote is still open at the end of the file.
	unclosed bool
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) quoteError() error {
	return fmt.Errorf(`line %d: a quotation mark (") opens here and is not closed: close it, or take it out`, r.line)
}

// declaredSeparator takes off Excel's "sep=" line, and returns the separators
// that the file may be using.
func declaredSeparator(content string) (string, []rune) {
	first, rest, _ := strings.Cut(content, "\n")
	declared, found := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep=")
	if found && declared != "" && strings.ContainsRune(",;\t|", rune(declared[0])) {
		return "\n" + rest, []rune{rune(declared[0])}
	}
	return content, []rune{',', ';', '\t', '|'}
}

// withoutComments empties the lines that start with "#", and the fences around
// pasted text, keeping the line numbers. A bare "#" before a separator is the
// heading of a column of row numbers.
func withoutComments(content string) string {
	var kept strings.Builder
	for line := range strings.Lines(content) {
		rest, comment := strings.CutPrefix(strings.TrimLeft(line, " "), "#")
		if comment && strings.IndexAny(strings.TrimLeft(rest, " "), ",;\t|") != 0 || strings.HasPrefix(line, "```") {
			line = "\n"
		}
		kept.WriteString(line)
	}
	return kept.String()
}

func readRows(content string, separator rune) []row {
	// A lenient reader lets an open quote swallow the rest of the file. This
	// last line shows whether it did.
	const end = "\x00"
	reader := csv.NewReader(strings.NewReader(content + "\n" + end))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if err != nil {
			return rows
		}
		line, _ := reader.FieldPos(0)
		r := row{line: line, cells: cells, unclosed: strings.HasSuffix(cells[len(cells)-1], "\n"+end)}
		for i, cell := range cells {
			cells[i] = text.Squeeze(text.Clean(cell))
		}
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
}
