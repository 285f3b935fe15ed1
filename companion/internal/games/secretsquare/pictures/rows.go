package pictures

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
)

// row is a line that is not blank, cut into clean cells with no empty ones at
// the end.
type row struct {
	line   int
	cells  []string
	breaks int // the further lines that it stands for: those inside its cells, or hidden ones
	width  int // with those empty cells
	// hash is set for a line that starts with "#": a comment, unless it fits a table.
	hash bool
	// unclosed is set when a quote opens on the line and never closes.
	unclosed bool
}

func newRow(line int, cells []string) row {
	r := row{line: line, cells: cells, width: len(cells)}
	for i, cell := range cells {
		cells[i] = clean(cell)
	}
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	return r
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

// first is the first filled cell. A row has none once it has lost a lone bullet or tag.
func (r row) first() string { return cmp.Or(r.cells...) }

// count is how many of the filled cells pass a test.
func (r row) count(test func(cell string) bool) int {
	return count(r.cells, func(cell string) bool { return cell != "" && test(cell) })
}

func (r row) size() int { return r.count(func(string) bool { return true }) }

func count[T any](all []T, test func(T) bool) int {
	n := 0
	for _, one := range all {
		if test(one) {
			n++
		}
	}
	return n
}

func withoutComments(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.hash })
}

// separators is what may part a file's cells, the least likely to be inside one first.
const separators = "\t;|,"

// declaredSeparator takes off Excel's "sep=" line, and returns the separators
// that the file may be using.
func declaredSeparator(content string) (rest, possible string) {
	first, rest, _ := strings.Cut(content, "\n")
	declared, found := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep=")
	if found && declared != "" && strings.Contains(separators, declared[:1]) {
		return "\n" + rest, declared[:1]
	}
	return content, separators
}

// readRows cuts text at a separator. It leaves out the fences around pasted text.
func readRows(content string, separator rune) []row {
	var rows []row
	for number := 1; content != ""; {
		line, _, _ := strings.Cut(content, "\n")
		// A bare "#" before a separator is the heading of a column of row numbers.
		rest, hash := strings.CutPrefix(strings.TrimLeft(line, " "), "#")
		hash = hash && strings.IndexAny(strings.TrimLeft(rest, " "), separators) != 0
		var cells []string
		if strings.Count(line, `"`)%2 == 1 && !hash {
			cells, line = overLines(content, line, separator)
		}
		closed := true
		if cells == nil {
			cells, closed = cutLine(line, separator)
		}
		r := newRow(number, cells)
		r.hash, r.unclosed, r.breaks = hash, !closed, strings.Count(line, "\n")
		if len(r.cells) > 0 && !strings.HasPrefix(line, "```") {
			rows = append(rows, r)
		}
		number += 1 + r.breaks
		content = content[min(len(line)+1, len(content)):]
	}
	return rows
}

func csvReader(content string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	return reader
}

// overLines reads a row whose quoted cell has a line break in it, and returns all
// the text that it takes. It is strict, or a stray quote would swallow later rows.
func overLines(content, line string, separator rune) (cells []string, taken string) {
	const longestRow = 32 << 10
	reader := csvReader(content[:min(len(content), longestRow)], separator)
	cells, err := reader.Read()
	taken = strings.TrimSuffix(content[:reader.InputOffset()], "\n")
	if err != nil || len(taken) < len(line) {
		return nil, line
	}
	return cells, taken
}

func cutLine(line string, separator rune) (cells []string, closed bool) {
	if strings.Contains(line, `"`) {
		// A lenient reader lets an open quote run on. A last line shows whether it did.
		const end = "\n\x00"
		reader := csvReader(strings.TrimRight(line, " ")+end, separator)
		reader.LazyQuotes = true
		cells, err := reader.Read()
		if err == nil && !strings.HasSuffix(cells[len(cells)-1], end) {
			return cells, true
		}
	}
	// Flash-card programs write quotation marks as they were typed.
	cells = strings.Split(line, string(separator))
	for i, cell := range cells {
		inner, quoted := strings.CutPrefix(strings.TrimSpace(cell), `"`)
		if quoted && strings.Count(inner, `"`) == 1 && strings.HasSuffix(inner, `"`) {
			cells[i] = strings.TrimSuffix(inner, `"`)
		} else if quoted && !strings.Contains(inner, `"`) {
			return cells, false
		}
	}
	return cells, true
}
