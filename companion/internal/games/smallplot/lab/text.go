package lab

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"example.com/tableside.git/engine/smallplot"
)

// WriteText writes a full report for one row, or a comparison of several. It
// takes from 40 to 80 columns, as width allows; zero means that it is unknown.
func (r Report) WriteText(w io.Writer, width int, ascii bool) error {
	p := newPage(width, ascii)
	if len(r.Rows) == 1 && r.Rows[0].Result != nil {
		p.single(r)
	} else {
		p.comparison(r)
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) single(r Report) {
	row := r.Rows[0]
	p.paragraph(title(p.describe(row.Setup)))
	p.paragraph(fmt.Sprintf("%s, seed %d", games(r.Games), r.Seed))
	p.line("")
	p.figures(row)
	p.line("")
	p.histogram(row.Histogram)
	p.line("")
	p.notes(r.Rows)
}

func title(parts []string) string {
	return strings.Join(slices.Concat([]string{"The Small Plot"}, parts), ", ")
}

func games(n int) string {
	if n == 1 {
		return "1 game"
	}
	return thousands(n) + " games"
}

// describe names the rules, the board, the hand and the partners.
func (p *page) describe(s Setup) []string {
	return []string{
		string(s.Rules),
		fmt.Sprintf("%d%s%d", s.Board, p.times, s.Board),
		fmt.Sprintf("hand %d", s.Hand),
		fmt.Sprintf("%s/%s", s.Partners[0], s.Partners[1]),
	}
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

func canBlock(row Row) bool { return row.Rules == smallplot.Family }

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
		p.paragraph("No game reached the scoring.")
		return
	}
	const scoreWidth, shareWidth = len("score"), len(" 100.0% ")
	room := (p.width-scoreWidth)/2 - shareWidth
	half := func(count int) string {
		bar := strings.Repeat(p.bar, (count*room+tallest/2)/tallest)
		return fmt.Sprintf(" %5.1f%% %-*s", 100*float64(count)/float64(scored), room, bar)
	}
	p.paragraph(fmt.Sprintf("Scores in the %s played to the end:", games(scored)))
	p.line(fmt.Sprintf("score %6s %*s %6s", "first", room, "", "second"))
	for _, bin := range bins {
		p.line(fmt.Sprintf("%*d", scoreWidth, bin.Score) + half(bin.First) + half(bin.Second))
	}
}

func (p *page) notes(rows []Row) {
	note := `"Neither wins" includes games lost on the grid. The starter's edge is how much more often the first player wins, in percentage points`
	if slices.ContainsFunc(rows, func(row Row) bool { return row.Partners[0] != row.Partners[1] }) {
		note += "; between unlike partners it measures their styles too"
	}
	p.paragraph(note + ".")
}
