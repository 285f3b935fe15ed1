package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/engine"
)

// Block is one piece of a text report: a table if it has rows, and otherwise a
// paragraph. The zero Block is a blank line.
type Block struct {
	Text string
	Rows [][]string
}

// page is a report being laid out. Each character on it takes one column.
type page struct {
	blocks []Block
	width  int
	bar    string
}

// Blocks is a full report for one row, or a comparison of several. The width
// decides how many measures stand abreast and how long the bars are.
func (r Report) Blocks(width int, ascii bool) []Block {
	p := page{width: width, bar: "█"}
	if ascii {
		p.bar = "#"
	}
	if len(r.Rows) == 1 && r.Rows[0].Result != nil && r.Rows[0].Betrayal == nil {
		p.single(r)
	} else {
		p.comparison(r)
	}
	p.say("", r.Model)
	return p.blocks
}

func (p *page) say(paragraphs ...string) {
	for _, s := range paragraphs {
		p.blocks = append(p.blocks, Block{Text: strings.TrimRight(s, " ")})
	}
}

// table adds a column of labels, and columns of figures that line up on the right.
func (p *page) table(labels []string, figures ...[]string) {
	rows := make([][]string, len(labels))
	for i, label := range labels {
		rows[i] = []string{label}
		for _, column := range figures {
			rows[i] = append(rows[i], fmt.Sprintf("%*s", widthOf(column), column[i]))
		}
	}
	p.blocks = append(p.blocks, Block{Rows: rows})
}

func widthOf(column []string) int {
	width := 0
	for _, cell := range column {
		width = max(width, utf8.RuneCountInString(cell))
	}
	return width
}

func (p *page) single(r Report) {
	row := r.Rows[0]
	p.say(title(row.describe()), fmt.Sprintf("%s, seed %d", games(r.Games), r.Seed), "")
	p.figures(row)
	p.say("")
	p.histogram(row.Histogram)
	p.notes(row)
}

func title(parts []string) string {
	return joined(slices.Concat([]string{"The Small Plot"}, parts))
}

func joined(parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func games(n int) string {
	if n == 1 {
		return "1 game"
	}
	return thousands(n) + " games"
}

// thousands writes a count with commas: "10,000".
func thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// describe names each part of a set-up, always in the same place. One that is not set is empty.
func (s Setup) describe() []string {
	ace, partners := "", fmt.Sprintf("%s/%s", s.Partners[0], s.Partners[1])
	if s.Ace != "" {
		ace = "ace " + string(s.Ace)
	}
	if s.Partners[0] == s.Partners[1] {
		partners = "both " + string(s.Partners[0])
	}
	table := []string{string(s.Rules), fmt.Sprintf("%[1]d×%[1]d", s.Board), fmt.Sprintf("hand %d", s.Hand), ace}
	return slices.Concat(table, syntax.HouseParts(s.options().House), []string{partners})
}

// figures is a row's measures, one to a line.
func (p *page) figures(row Row) {
	labels, values, intervals := []string{""}, []string{""}, []string{"95% interval"}
	for _, m := range row.measures() {
		if m.field != blockedField || canBlock(row) {
			value, interval := m.text()
			labels, values, intervals = append(labels, m.label), append(values, value), append(intervals, interval)
		}
	}
	p.table(labels, values, intervals)
}

// canBlock reports whether a row's games can be lost by being blocked.
func canBlock(row Row) bool {
	rule, _ := engine.Lookup(engine.FMBlocked)
	return rule.Scope&row.Rules.Scope() != 0
}

// text is a measure's value and its interval.
func (m measure) text() (value, interval string) {
	if m.estimate == nil {
		return "-", ""
	}
	scale, format, suffix := 1.0, "%.1f", ""
	switch m.unit {
	case ofGames:
		scale, suffix = 100, "%"
	case gapOfTwo:
		scale, format = 100, "%+.1f"
	case scorePoints:
		format = "%+.1f"
	case perGame:
	}
	number := func(x float64) string {
		return fmt.Sprintf(format, math.Round(x*scale*10)/10+0) // adding 0 turns -0 into 0
	}
	return number(m.estimate.Value) + suffix, number(m.estimate.Low) + " to " + number(m.estimate.High)
}

// histogram draws the two seats' scores side by side, to one scale.
func (p *page) histogram(bins []Bin) {
	scored, tallest := 0, 0
	for _, bin := range bins {
		scored, tallest = scored+bin.First, max(tallest, bin.First, bin.Second)
	}
	if scored == 0 {
		p.say("No game reached the scoring.")
		return
	}
	const scoreWidth, shareWidth = len("score"), len(" 100.0% ")
	room := max(1, (p.width-scoreWidth)/2-shareWidth)
	half := func(count int) string {
		bar := strings.Repeat(p.bar, (count*room+tallest/2)/tallest)
		return fmt.Sprintf(" %5.1f%% %-*s", 100*float64(count)/float64(scored), room, bar)
	}
	p.say(fmt.Sprintf("Scores in the %s played to the end:", games(scored)))
	p.say(fmt.Sprintf("score %6s %*s %6s", "first", room, "", "second"))
	for _, bin := range bins {
		p.say(fmt.Sprintf("%*d", scoreWidth, bin.Score) + half(bin.First) + half(bin.Second))
	}
}

func (p *page) notes(row Row) {
	note := `"Neither wins" includes games lost on the grid. The starter's edge is how much more often the first player wins, in percentage points`
	if row.Partners[0] != row.Partners[1] {
		note += "; between unlike partners it measures their styles too"
	}
	p.say("", note+".")
}
