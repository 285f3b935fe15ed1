package kit

import (
	"slices"

	"example.com/tableside.git/engine"
)

const rulingsExplained = "A ruling is this kit's own decision, where the published rules are silent or unclear."

// line is one line of a rule sheet, ready to set.
type line struct {
	text   string
	weight Weight
	indent float64
}

// Rules sets rules in two columns from top down, in the largest type that fits.
// It leaves out those that only a referee needs.
func (d *Document) Rules(rules []engine.Rule, top float64) {
	rules = slices.DeleteFunc(slices.Clone(rules), func(r engine.Rule) bool {
		return r.ID == engine.Turn || r.ID == engine.Phase || r.ID == engine.GameOver
	})
	const gutter, leading, largest, smallest = 7.0, 1.25, 11.5, 6.0
	width := (d.Body.W - gutter) / 2
	for points := largest; points >= smallest; points -= 0.25 {
		step := points * mmPerPoint * leading
		columns := balance(d.wrapRules(rules, points, width))
		if max(depth(columns[0]), depth(columns[1]))*step > d.Body.Bottom()-top {
			continue
		}
		for i, column := range columns {
			y := top
			for _, rule := range column {
				for _, l := range rule {
					y += step
					d.Style(l.weight, points, Black)
					d.PDF.Text(d.Body.X+float64(i)*(width+gutter)+l.indent, y, l.text)
				}
				y += ruleGap * step
			}
		}
		d.Footnote(d.Language.T(rulingsExplained))
		return
	}
	d.PDF.SetErrorf("the rules do not fit on one page")
}

func (d *Document) wrapRules(rules []engine.Rule, points, width float64) [][]line {
	const rulingIndent = 3.0
	wrapped := make([][]line, len(rules))
	for i, rule := range rules {
		add := func(s string, w Weight, indent float64) {
			d.Style(w, points, Black)
			for _, part := range d.PDF.SplitText(s, width-indent) {
				wrapped[i] = append(wrapped[i], line{part, w, indent})
			}
		}
		add(rule.Title, Bold, 0)
		add(rule.Text, Regular, 0)
		for _, ruling := range rule.Rulings {
			add(d.Language.T("Ruling: %s", string(ruling)), Regular, rulingIndent)
		}
	}
	return wrapped
}

// ruleGap is the space after a rule, in lines.
const ruleGap = 0.5

func depth(rules [][]line) float64 {
	var lines float64
	for _, rule := range rules {
		lines += float64(len(rule)) + ruleGap
	}
	return lines
}

// balance splits whole rules into two columns that are as level as can be.
func balance(rules [][]line) [2][][]line {
	deeper := func(split int) float64 { return max(depth(rules[:split]), depth(rules[split:])) }
	best := 0
	for split := range len(rules) + 1 {
		if deeper(split) <= deeper(best) {
			best = split
		}
	}
	return [2][][]line{rules[:best], rules[best:]}
}

// Table draws a table across the page from y down, and returns where it ends.
// Its first row and column are headings.
func (d *Document) Table(title string, rows [][]string, y float64) float64 {
	const rowHeight = 5.0
	d.Style(Bold, 10, Black)
	d.PDF.Text(d.Body.X, y+3, title)
	y += rowHeight
	width := d.Body.W / float64(len(rows[0]))
	d.Pen(Grey, Thin)
	for r, row := range rows {
		for c, content := range row {
			paper, face := White, Regular
			if r == 0 || c == 0 {
				paper, face = Shade, Bold
			}
			cell := Box{d.Body.X + float64(c)*width, y, width, rowHeight}
			d.Fill(paper)
			d.Rect(cell, FilledAndOutlined)
			d.Style(face, 9, Black)
			d.Centred(cell, content)
		}
		y += rowHeight
	}
	return y
}
