package prompts

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"

	"example.com/tableside.git/prompts/internal/layout"
)

// Tone is the kind of thing being said. It picks a colour and, where meaning
// would otherwise rest on colour alone, a mark.
type Tone uint8

// The tones.
const (
	Normal  Tone = iota
	Strong       // a heading, or whose move it is
	Good         // a win
	Right        // a right answer
	Refused      // a move or an entry that was not accepted
	Warning
	Coaching
	First  // the first player's token
	Second // the second player's token
	Faint  // what is there to be found, not to be noticed
	Picked // what has been chosen
	Paper  // black on white, for a code that a camera reads
)

// paint keeps to bold and to colours that show on light and dark terminals alike.
func (c *Console) paint(tone Tone, s string) string {
	if !c.colored || tone == Normal || s == "" {
		return s
	}
	ink := color.New([...][]color.Attribute{
		Strong: {color.Bold}, Good: {color.FgGreen, color.Bold}, Right: {color.FgGreen}, Refused: {color.FgRed},
		Warning: {color.FgMagenta, color.Bold}, Coaching: {color.FgHiBlue},
		First: {color.FgRed, color.Bold}, Second: {color.FgHiBlue, color.Bold},
		Faint: {color.Faint}, Picked: {color.ReverseVideo}, Paper: {color.FgBlack, color.BgHiWhite},
	}[tone]...)
	ink.EnableColor()
	return ink.Sprint(s)
}

// Paint is a text made safe for the terminal, in a tone's colour, for a Frame.
func (c *Console) Paint(tone Tone, s string) string { return c.paint(tone, c.clean(s)) }

// Render is the lines that something would print at a width, for a Frame.
func (c *Console) Render(width int, printing func(*Console)) []string {
	var lines strings.Builder
	page := &Console{
		opts: c.opts, colored: c.colored, errorsOn: true, fixedWidth: width, out: bufio.NewWriter(&lines),
		errs: &lines,
	}
	printing(page)
	page.flush()
	if lines.Len() == 0 {
		return nil
	}
	// A word too long for any line is printed whole, but a screen has no line to spill into.
	return strings.Split(ansi.Hardwrap(strings.TrimSuffix(lines.String(), "\n"), width, true), "\n")
}

// leads is the words that stand before a message of some tones. An empty one is in English.
type leads struct{ refused, warning, coach string }

// Lead sets the words that stand before a refusal, a warning and the coach's advice, each with its colon and space.
func (c *Console) Lead(refused, warning, coach string) { c.leads = leads{refused, warning, coach} }

// mark is a symbol on a terminal, and a word where output may be read aloud.
func (c *Console) mark(tone Tone) string {
	switch {
	case tone == Refused && c.opts.Plain:
		return cmp.Or(c.leads.refused, "Refused: ")
	case tone == Refused:
		return "✗ "
	case tone == Warning && c.opts.Plain:
		return cmp.Or(c.leads.warning, "Warning: ")
	case tone == Warning:
		return "! "
	case tone == Right && !c.opts.Plain:
		return "✓ "
	case tone == Coaching:
		return cmp.Or(c.leads.coach, "Coach: ")
	}
	return ""
}

// clean is the last gate before the terminal, whoever wrote the text.
func (c *Console) clean(s string) string {
	s = layout.Safe(s)
	if c.opts.ASCII {
		return layout.ASCII(s)
	}
	return s
}

func (c *Console) wrap(tone Tone, s string, paint bool) string {
	var b strings.Builder
	mark := c.mark(tone)
	for line := range strings.SplitSeq(s, "\n") {
		body := strings.TrimLeft(line, " ")
		indent := line[:len(line)-len(body)]
		if mark != "" || strings.HasPrefix(body, "- ") {
			indent += "  "
		}
		for _, part := range layout.Wrap(c.clean(mark+line), c.Width(), indent) {
			if paint {
				part = c.paint(tone, part)
			}
			b.WriteString(part + "\n")
		}
		mark = ""
	}
	return b.String()
}

// Say prints text, wrapped to the width. Each line's indent is kept.
func (c *Console) Say(tone Tone, s string) { c.print(c.wrap(tone, s, true)) }

// Alert is Say for errors and warnings, which go to the error stream. Sent
// anywhere but a terminal, they are not wrapped.
func (c *Console) Alert(tone Tone, s string) {
	c.flush()
	var b strings.Builder
	if c.errorsOn {
		b.WriteString(c.wrap(tone, s, true))
	} else {
		for line := range strings.SplitSeq(c.mark(tone)+s, "\n") {
			b.WriteString(c.clean(line) + "\n")
		}
	}
	_, _ = io.WriteString(c.errs, b.String())
}

// Progress keeps one line up to date on the error stream, if that is a terminal.
// An empty text clears it.
func (c *Console) Progress(s string) {
	if c.errorsOn {
		_, _ = io.WriteString(c.errs, "\r"+layout.Pad(c.clean(s), c.Width()-1)+"\r")
	}
}

// Table prints rows in columns. The last column wraps; if the others leave it no
// room, each row becomes a short paragraph, labelled by the header if there is one.
func (c *Console) Table(header []string, rows [][]string) {
	const gap, leastLast = 2, 16
	all := rows
	if header != nil {
		all = append([][]string{header}, rows...)
	}
	var widths []int
	for _, row := range all {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], layout.Width(c.clean(cell))+gap)
		}
	}
	lead := 0
	for _, w := range widths[:max(0, len(widths)-1)] {
		lead += w
	}
	if len(widths) == 0 || lead+min(widths[len(widths)-1]-gap, leastLast) > c.Width() {
		c.stack(header, rows)
		return
	}
	for n, row := range all {
		line, tone := "", Normal
		for i, cell := range row[:len(row)-1] {
			line += layout.Pad(c.clean(cell), widths[i])
		}
		if n == 0 && header != nil {
			tone = Strong
		}
		for _, part := range layout.Wrap(c.clean(row[len(row)-1]), c.Width()-lead, "") {
			c.print(c.paint(tone, strings.TrimRight(line+part, " ")) + "\n")
			line = strings.Repeat(" ", lead)
		}
	}
}

func (c *Console) stack(header []string, rows [][]string) {
	for _, row := range rows {
		var parts []string
		for i, cell := range row[1:] {
			if cell != "" && header != nil {
				cell = header[i+1] + ": " + cell
			}
			if cell != "" {
				parts = append(parts, cell)
			}
		}
		c.Say(Strong, row[0])
		c.Say(Normal, "  "+strings.Join(parts, "; "))
	}
}
