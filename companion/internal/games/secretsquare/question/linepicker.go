package question

import "example.com/tableside.git/engine/grid"

// nth is one line, counted from 1 at the given end.
func (b *board) nth(w way, n int) grid.Set { return b.outermost(w, n).Minus(b.outermost(w, n-1)) }

// lineLabel reads the "3" of "row 3" or the "b" of "column b".
func (p *parser) lineLabel(w way) (claim, bool) {
	label := p.peek(0)
	n := cardinal(label)
	if w.axis == columns && len(label) == 1 && isLetter(label) {
		n, w.far = int(label[0]-'a')+1, false
	}
	isArticle := oneOf(label, "a|one") && !oneOf(p.peek(-1), rowNouns+"|"+columnNouns) &&
		p.peek(1) != "" && !oneOf(p.peek(1), ",|or|and|to|from")
	if n < 1 || n > p.Side || isArticle {
		return claim{}, false
	}
	p.at++
	return readings(p.nth(w, n)), true
}

// position reads "second", "last" or "second to last", counted from 1.
func (p *parser) position() (n int, fromEnd bool) {
	if p.take("next_to_last|next_to_the_last|penultimate|last_but_one") {
		return 2, true
	}
	if p.take("very? last|final") {
		return 1, true
	}
	if p.take("very_first") {
		return 1, false
	}
	n = p.number(ordinal)
	return n, n > 0 && p.take("last|to_last|to_the_last|from_last|from_the_last|from_the_end")
}

// linePicker reads what comes before "row" or "column": "top two", "second",
// "middle", "odd". Ordinals count from the given end.
func (p *parser) linePicker(from way) (claim, bool) {
	a, start := from.axis, p.at
	count := p.number(cardinal)
	counted := func() bool {
		if count == 0 {
			count = p.number(cardinal)
		}
		return count > 0
	}
	// The plural of "the top and bottom rows" does not make each of them several.
	inList := oneOf(p.peek(-1), "or|and|to") || oneOf(p.peek(-2), "or|and|to") && p.peek(-1) == "the"
	many := func() bool { return !inList && oneOf(p.peek(0), "rows|columns|cols|lines") }
	if p.take("middle|centre|center|central") {
		if counted() {
			spare := p.size(a) - count
			return readings(p.span(a, spare/2, spare/2+count-1), p.span(a, (spare+1)/2, (spare+1)/2+count-1)), spare >= 0
		}
		if many() || p.words[max(start-1, 0)].text == "a" {
			return readings(p.inner(a), p.central(a)), true
		}
		return p.middleLine(a), true
	}
	if w, ok := p.direction(); ok {
		if !counted() && many() {
			return p.half(w), w.axis == a
		}
		return readings(p.outermost(w, max(count, 1))), w.axis == a && count <= p.Side
	}
	if n, fromEnd := p.position(); n > 0 {
		if from.far && fromEnd {
			return claim{}, false
		}
		from.far = from.far || fromEnd
		if count == 0 && many() {
			return p.half(from), n == 1
		}
		if counted() {
			return readings(p.outermost(from, count)), n == 1 && count <= p.Side
		}
		if before := p.at; p.take("from|to? the?") {
			if w, ok := p.direction(); ok && w.axis == a && (p.words[before].text != "to" || n == 2) {
				from = w
			} else {
				p.at = before
			}
		}
		return readings(p.nth(from, n)), n <= p.Side
	}
	p.at = start
	return p.lineKind(a)
}

func (p *parser) lineKind(a axis) (claim, bool) {
	switch odd := p.sees("odd"); {
	case p.take("odd|even numbered|number?"):
		return readings(grid.Where(p.Side, func(c grid.Cell) bool { return a.of(c)%2 == 0 == odd })), true
	case p.take("two? outer|outside|outermost|edge two?"):
		return readings(p.ends(a)), true
	case p.take("inner|inside"):
		return readings(p.inner(a)), true
	case a == columns && isLetter(p.peek(0)) && (p.peek(0) != "a" || p.peek(-1) == "the"):
		if label := p.peek(0); len(label) == 1 && int(label[0]-'a') < p.Side {
			p.at++
			return readings(p.nth(way{axis: a}, int(label[0]-'a')+1)), true
		}
	}
	return claim{}, false
}
