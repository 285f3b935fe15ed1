package question

import "example.com/tableside.git/engine/grid"

// direction reads a word for one end of the board.
func (p *parser) direction() (way, bool) {
	const most pattern = " most|hand?"
	switch {
	case p.take("very? top|upper|topmost|uppermost|highest" + most):
		return way{rows, false}, true
	case p.take("very? bottom|lower|bottommost|lowest" + most):
		return way{rows, true}, true
	case p.take("very|far|farthest|furthest* left|leftmost|lefthand" + most):
		return way{columns, false}, true
	case p.take("very|far|farthest|furthest* right|rightmost|righthand" + most):
		return way{columns, true}, true
	}
	return way{}, false
}

// placed reports whether the words from start on were led up to as a place. "On
// the right" is one, and so is "right?" alone; "is it right" and "is it a top" are not.
func (p *parser) placed(start int) bool {
	before := *p
	before.at = start
	if before.peek(-1) == "the" {
		return true
	}
	return oneOf(before.peek(-1), prepositions+"|of|above|below") || !p.framed && !oneOf(before.peek(-1), "a|an")
}

// compass reads the places named by a direction: "the top", "the left half",
// "the top left corner".
func (p *parser) compass() (claim, bool) {
	start := p.at
	utmost := p.sees("very|far|farthest|furthest")
	p.take("two?")
	w, ok := p.direction()
	if !ok {
		return p.midEdge(start)
	}
	line := p.endLine(w)
	c, ok := p.longest(func(p *parser) (claim, bool) { return p.quarter(w, start) })
	if ok {
		return c, true
	}
	before := p.at
	if p.take("or|and|nor the?") {
		// "The top or bottom edge" shares its noun.
		v, ok := p.direction()
		if ok && !p.atBreak() {
			edges := line.or(p.endLine(v))
			switch {
			case p.take("edge|edges|border|borders"):
				return edges, true
			case p.take("side|sides"):
				return edges.orElse(p.half(w).or(p.half(v))), true
			}
			return claim{}, false
		}
		p.at = before
	}
	switch {
	case p.take("two? corner|corners " + tiles + "?"):
		return readings(line.sure.Intersect(p.corners())), true
	case p.words[start].text == "two":
		return claim{}, false
	case p.take("edge|border"), utmost && p.take("side?"):
		return line, true
	case p.take("half"):
		return p.half(w), true
	case p.take("side|part|section|area|bit|portion"):
		return p.half(w).orElse(line), true
	case p.take("squares|pictures|cards|tiles|ones"):
		return readings(line.sure, p.half(w).sure).along(w.axis), true
	case w.axis == rows:
		return readings(line.sure, p.half(w).sure).along(rows), p.placed(start)
	}
	return readings(p.half(w).sure, line.sure).along(columns), p.placed(start)
}

// quarter reads the rest of "top left" or "top middle".
func (p *parser) quarter(w way, start int) (claim, bool) {
	if p.take(middleWords) {
		return p.middleOfEdge(w, start), true
	}
	v, ok := p.direction()
	if !ok || v.axis == w.axis {
		return claim{}, false
	}
	corner, quarter := p.endLine(w).and(p.endLine(v)), p.half(w).and(p.half(v))
	if p.take("quarter|quadrant|part|area|section|side") {
		quarter.names = false
		return quarter, true
	}
	if p.take("corner "+tiles+"?") || p.sees("or|and the? top|bottom left|right hand? corner|corners") {
		return corner, true
	}
	if p.sees("or|and the? left|right corner|corners") {
		return claim{}, false
	}
	return p.oneOrArea(corner, quarter, start), true
}

// midEdge reads "middle left" and "centre top".
func (p *parser) midEdge(start int) (claim, bool) {
	if p.at != start || !p.take(middleWords) {
		return claim{}, false
	}
	w, ok := p.direction()
	return p.middleOfEdge(w, start), ok
}

func (p *parser) middleOfEdge(w way, start int) claim {
	across := w.axis.across()
	return p.oneOrArea(p.endLine(w).and(p.middleLine(across)), p.half(w).and(readings(p.inner(across))), start)
}

// oneOrArea tells "the top left one" from "in the top left".
func (p *parser) oneOrArea(one, area claim, start int) claim {
	isThe := start >= 2 && p.words[start-1].text == "the" && !oneOf(p.words[start-2].text, prepositions+"|near|of")
	if p.take("square|picture|card|tile|cell|one|spot|space|box") || isThe {
		return one
	}
	return one.orElse(area)
}

// rim reads the corners, the edge and what is not the edge.
func (p *parser) rim() (claim, bool) {
	start := p.at
	switch {
	case p.take("four|4? corner|corners " + tiles + "?"):
		return readings(p.corners()), true
	case p.take("four|4? very|outer|outside|outermost* edge|edges|border|borders|rim|perimeter|boundary " + tiles + "?"),
		p.take("outer|outside|outermost ring|" + tiles):
		return readings(p.edge()), true
	case p.take("inner|inside|interior " + tiles + "|part"):
		return readings(p.inside()), true
	case p.take("side|sides"):
		return readings(p.edge(), p.ends(columns)), start > 1 && oneOf(p.words[start-2].text, "on|at|along|of")
	case p.take("outside"):
		return readings(p.edge()), p.peek(-2) == "the"
	case p.take("inside|interior"):
		return readings(p.inside()), p.peek(-2) == "the"
	}
	return claim{}, false
}

// middle is the centre cell, or everything off the edge.
func (p *parser) middle() (claim, bool) {
	start := p.at
	if p.take("very|exact|dead middle|centre|center " + tiles + "?") {
		return readings(p.centre()).naming(), true
	}
	count := p.number(cardinal)
	if !p.take("middle|centre|center|central") {
		return claim{}, false
	}
	if count == 0 && p.peek(0) != "one" {
		count = p.number(cardinal)
	}
	switch {
	case count > 0:
		p.take(tiles + "?")
		for ring := range min(p.height, p.width) / 2 {
			block := p.block(grid.Cell{Col: ring, Row: ring}, grid.Cell{Col: p.width - 1 - ring, Row: p.height - 1 - ring})
			if block.Len() == count {
				return readings(block), true
			}
		}
		return claim{}, false
	case p.take("squares|pictures|cards|tiles|cells|ones|part|area|section|bit"), p.peek(-2) == "a" && p.take(tiles):
		return readings(p.inside(), p.centre()), true
	case p.take(tiles):
		return readings(p.centre()).naming(), true
	}
	return readings(p.centre(), p.inside()).naming(), p.placed(start)
}

// veryPlace reads what follows "right in" or "right at", which has one reading.
func (p *parser) veryPlace() (claim, bool) {
	if p.take("the? middle|centre|center") {
		return readings(p.centre()).naming(), true
	}
	p.take("the?")
	w, ok := p.direction()
	return p.endLine(w), ok
}

// diagonal reads one or both of the lines from corner to corner.
func (p *parser) diagonal() (claim, bool) {
	if p.height != p.Side || p.width != p.Side {
		return claim{}, false
	}
	falling := grid.Where(p.Side, func(c grid.Cell) bool { return c.Col == c.Row })
	rising := grid.Where(p.Side, func(c grid.Cell) bool { return c.Col+c.Row == p.Side-1 })
	cross, before := falling.Union(rising), p.peek(-1)
	main := p.sees("main|leading")
	if !p.take("two? main|leading|long|big? diagonal|diagonals line|lines?") {
		return claim{}, false
	}
	both := oneOf(before, "a|either|any") || p.peek(-1) == "diagonals" || p.peek(-1) == "lines"
	if p.take("that? going|running|goes|runs? from the?") {
		from, ok := p.longest((*parser).cell, (*parser).compass)
		ends := from.likely
		if p.take("down|up? to the?") {
			to, known := p.longest((*parser).cell, (*parser).compass)
			ends, ok = ends.Union(to.likely), ok && known && to.likely != from.likely
		}
		for _, line := range []grid.Set{falling, rising} {
			if ok && !ends.Empty() && ends.Minus(line.Intersect(p.corners())).Empty() {
				return readings(line), true
			}
		}
		return claim{}, false
	}
	switch {
	case both:
		return readings(cross), true
	case main:
		return readings(falling), true
	}
	return readings(cross, falling, rising), before == "the" || !p.framed
}
