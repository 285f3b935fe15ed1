package lab

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// The widths between which a page is laid out.
const (
	narrowest = 40
	widest    = 80
)

// gutter is the space between a table's columns.
const gutter = 2

// page is text being laid out. Each character on it takes one column.
type page struct {
	strings.Builder
	width      int
	times, bar string
}

func newPage(width int, ascii bool) *page {
	p := &page{width: widest, times: "×", bar: "█"}
	if width > 0 {
		p.width = min(max(width, narrowest), widest)
	}
	if ascii {
		p.times, p.bar = "x", "#"
	}
	return p
}

func (p *page) line(s string) { p.WriteString(strings.TrimRight(s, " ") + "\n") }

// paragraph wraps a text at its spaces.
func (p *page) paragraph(s string) {
	line := ""
	for word := range strings.FieldsSeq(s) {
		if line != "" && length(line+word) > p.width {
			p.line(line)
			line = ""
		}
		line += word + " "
	}
	p.line(line)
}

// table sets columns side by side: the first to the left, the rest to the right.
func (p *page) table(columns ...[]string) {
	lines := make([]string, len(columns[0]))
	for i, column := range columns {
		width := widthOf(column)
		for row, cell := range column {
			padding := strings.Repeat(" ", width-length(cell))
			if i == 0 {
				lines[row] = cell + padding
			} else {
				lines[row] += strings.Repeat(" ", gutter) + padding + cell
			}
		}
	}
	for _, line := range lines {
		p.line(line)
	}
}

func length(s string) int { return utf8.RuneCountInString(s) }

func widthOf(column []string) int {
	width := 0
	for _, cell := range column {
		width = max(width, length(cell))
	}
	return width
}

// thousands writes a count with commas: "10,000".
func thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
