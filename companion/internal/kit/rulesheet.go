package kit

import (
	"slices"

	"example.com/tableside.git/engine"
)

const rulingsExplained = "A ruling is this kit's own decision, where the published rules are silent or unclear."

// line is one line of a rule sheet, ready to set.
type line struct {
	text   string
	weight weight
	indent float64
}

// sheetRules leaves out the rules that only a referee needs.
func sheetRules(rules []engine.Rule) []engine.Rule {
	return slices.DeleteFunc(rules, func(r engine.Rule) bool {
		return r.ID == engine.Turn || r.ID == engine.Phase || r.ID == engine.GameOver
	})
}

// ruleColumns sets the rules in two columns, in the largest type that fits.
func (d *document) ruleColumns(rules []engine.Rule, area box) {
	const gutter, leading, largest, smallest = 7.0, 1.25, 11.5, 6.0
	width := (area.w - gutter) / 2
	for points := largest; points >= smallest; points -= 0.25 {
		step := points * mmPerPoint * leading
		columns := balance(d.wrapRules(rules, points, width))
		if max(depth(columns[0]), depth(columns[1]))*step > area.h {
			continue
		}
		for i, column := range columns {
			y := area.y
			for _, rule := range column {
				for _, l := range rule {
					y += step
					d.style(l.weight, points, black)
					d.pdf.Text(area.x+float64(i)*(width+gutter)+l.indent, y, l.text)
				}
				y += ruleGap * step
			}
		}
		d.footnote(rulingsExplained)
		return
	}
	d.pdf.SetErrorf("the rules do not fit on one page")
}

func (d *document) wrapRules(rules []engine.Rule, points, width float64) [][]line {
	const rulingIndent = 3.0
	wrapped := make([][]line, len(rules))
	for i, rule := range rules {
		add := func(s string, w weight, indent float64) {
			d.style(w, points, black)
			for _, part := range d.pdf.SplitText(s, width-indent) {
				wrapped[i] = append(wrapped[i], line{part, w, indent})
			}
		}
		add(rule.Title, bold, 0)
		add(rule.Text, regular, 0)
		for _, ruling := range rule.Rulings {
			add("Ruling: "+string(ruling), regular, rulingIndent)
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
