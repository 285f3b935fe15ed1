package question

import "example.com/tableside.git/engine/grid"

const (
	rowNouns    pattern = "row|rows"
	columnNouns pattern = "column|columns|col|cols|colum|collumn|coloumn"
)

// lines reads whole rows or whole columns.
func (p *parser) lines() (claim, bool) {
	return p.longest(
		func(p *parser) (claim, bool) { return p.linesOf(rows, rowNouns) },
		func(p *parser) (claim, bool) { return p.linesOf(columns, columnNouns) })
}

func (p *parser) linesOf(a axis, nouns pattern) (claim, bool) {
	start := p.at
	// A picker is read twice, since "from the bottom" comes after what it changes.
	read := func(far bool) (c claim, ok bool) {
		p.at = start
		if p.take(nouns) {
			p.take("number|numbers|no|letter|#?")
			return p.list(a, func() (claim, bool) { return p.lineLabel(way{a, far}) }, nouns)
		}
		c, ok = p.list(a, func() (claim, bool) { return p.linePicker(way{a, far}) }, "")
		if !ok {
			return c, false
		}
		// "The top line" is a row, but "the second line" could run either way.
		if p.take(nouns) || p.spoke(start, a) && p.take("line|lines") {
			return c, true
		}
		// The noun may be left out of "second from the top", and of "the top row or the bottom one".
		// The second has "row or the" before it; the first is an ordinal and at least "from top".
		again := start >= 3 && oneOf(p.words[start-3].text, nouns) && p.words[start-2].text == "or"
		counted := p.at-start > 2 && ordinal(p.words[start].text) > 0 && p.spoke(start, a)
		return c, counted || again && p.peek(-1) == "one" && p.spoke(start, a)
	}
	c, ok := read(false)
	if !ok {
		return p.linesAtEnd(start, a, nouns)
	}
	w, counted := p.countedFrom(a)
	if counted && w.far {
		end := p.at
		c, ok = read(true)
		p.at = end
	}
	p.take(tiles + "?")
	return p.orBeyond(c.along(a)), ok
}

// spoke reports whether the words since start include a direction along the axis.
func (p *parser) spoke(start int, a axis) bool {
	back := *p
	for back.at = start; back.at < p.at; back.at++ {
		w, ok := back.direction()
		if ok {
			return w.axis == a
		}
	}
	return false
}

// linesAtEnd reads "the row at the top" and "the two columns on the left".
func (p *parser) linesAtEnd(start int, a axis, nouns pattern) (claim, bool) {
	p.at = start
	n := p.number(cardinal)
	if !p.take(nouns) || n == 0 && !oneOf(p.peek(-1), "row|column") ||
		!p.take("furthest|farthest? at|on|in|along|to the? very|far?") {
		return claim{}, false
	}
	if n == 0 && p.take(middleWords) {
		return p.middleLine(a), true
	}
	w, ok := p.direction()
	c := readings(p.outermost(w, max(n, 1))).along(a)
	if n == 0 && p.words[max(start-1, 0)].text != "the" {
		c = p.half(w).orElse(c) // "a column on the left"
	}
	return c, ok && w.axis == a && n <= p.Side
}

// countedFrom reads "from the bottom" and its like.
func (p *parser) countedFrom(a axis) (way, bool) {
	start := p.at
	if p.take(",? counting? up|down|in|over|across? from|on|at|starting_at|starting_from the?") {
		w, ok := p.direction()
		if ok && w.axis == a {
			return w, true
		}
	}
	p.at = start
	if a == rows && p.take("up|down") || a == columns && p.take("across|along") {
		return way{a, p.peek(-1) == "up"}, true
	}
	return way{}, false
}

// orBeyond reads the end of "row 3 or above", which may mean higher on the
// board or higher in number.
func (p *parser) orBeyond(c claim) claim {
	start := p.at
	if c.axis == rows && p.take("or|and above|higher|below|lower") && p.atBreak() {
		down := oneOf(p.peek(-1), "below|lower")
		near, _ := p.beyond(way{rows, down}, c, anyDistance)
		other, _ := p.beyond(way{rows, !down}, c, anyDistance)
		return c.or(near.orElse(other)).along(rows)
	}
	p.at = start
	return c
}

// list reads items joined by commas, "and", "or" or "to", as all their lines.
func (p *parser) list(a axis, item func() (claim, bool), nouns pattern) (claim, bool) {
	all, ok := item()
	for last := all; ok; {
		start := p.at
		isRange := p.take("to|through|thru|up_to|down_to")
		if !isRange && !p.take(",|or|and|nor|,_or|,_and") && nouns == "" {
			break
		}
		if nouns == "" {
			p.take("the?")
		} else if isRange {
			p.take(nouns + "?")
		}
		next, more := item()
		// In "row 1 or 2 columns over", the 2 is no row.
		if !more || nouns != "" && p.at == start+1 && !p.atBreak() && cardinal(p.peek(0)) == 0 && !isLetter(p.peek(0)) {
			p.at = start
			break
		}
		// In "the top or bottom two rows", the count may be meant for both.
		if nouns == "" && last.exact() && next.exact() && last.sure.Len() != next.sure.Len() {
			return claim{}, false
		}
		all = all.or(next)
		if isRange {
			from, to := extent(a, last.possible.Union(next.possible))
			all, ok = all.or(readings(p.span(a, from, to))), last.exact() && next.exact()
		}
		last = next
	}
	return all, ok
}

// extent is the first and last line that the cells reach.
func extent(a axis, cells grid.Set) (from, to int) {
	from = grid.MaxSide
	for c := range cells.All() {
		from, to = min(from, a.of(c)), max(to, a.of(c))
	}
	return from, to
}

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
	w, ok := p.direction()
	if ok {
		if !counted() && many() {
			return p.half(w), w.axis == a
		}
		return readings(p.outermost(w, max(count, 1))), w.axis == a && count <= p.Side
	}
	n, fromEnd := p.position()
	if n > 0 {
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
		before := p.at
		if p.take("from|to? the?") {
			w, ok := p.direction()
			if ok && w.axis == a && (p.words[before].text != "to" || n == 2) {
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
	odd := p.sees("odd")
	switch {
	case p.take("odd|even numbered|number?"):
		return readings(grid.Where(p.Side, func(c grid.Cell) bool { return a.of(c)%2 == 0 == odd })), true
	case p.take("two? outer|outside|outermost|edge two?"):
		return readings(p.ends(a)), true
	case p.take("inner|inside"):
		return readings(p.inner(a)), true
	case a == columns && isLetter(p.peek(0)) && (p.peek(0) != "a" || p.peek(-1) == "the"):
		label := p.peek(0)
		if len(label) == 1 && int(label[0]-'a') < p.Side {
			p.at++
			return readings(p.nth(way{axis: a}, int(label[0]-'a')+1)), true
		}
	}
	return claim{}, false
}
