package question

const (
	prepositions pattern = "in|on|at|along|within|among|around|round|part_of|inside|inside_of|towards|toward|to"
	theBoard     pattern = "of|on|in the|this|our? grid|board|table|game|layout|squares|picture|pictures|cards|page|sheet"
	middleWords  pattern = "middle|centre|center"
	gridWords    pattern = "row|rows|column|columns|col|grid|board|square|squares"
)

// place reads a clause about where the square lies.
func (p *parser) place() (claim, bool) {
	start := p.at
	if p.loose && !p.has(gridWords) || p.doer && !p.loose || p.there {
		return claim{}, false
	}
	if p.acts && !p.sees("touch|touches|border|borders|share|shares") {
		return claim{}, false
	}
	outside := p.take("outside|outside_of|out_of|off") || p.sees("away from the edge|edges|border") && p.take("away from")
	if outside && !p.sees("the|a|row|rows|column|columns") {
		return claim{}, false
	}
	c, ok := p.longest((*parser).located)
	for ok && !p.atBreak() {
		c, ok = p.narrowed(c)
	}
	if !ok || outside && c.offBoard != nil {
		return claim{}, false
	}
	if c.offBoard == nil {
		c.gloss = p.describe(c.likely, p.said(start))
	}
	if outside {
		c = p.not(c)
	}
	c.placed = true
	return c, true
}

// located reads one place with the small words that lead to it.
func (p *parser) located() (claim, bool) {
	p.take("somewhere|anywhere|someplace?")
	if p.sees("up|down to") {
		return claim{}, false // "up to row 2" may count from either end
	}
	if p.sees("up|down|over|way_up|way_down "+prepositions) || p.sees("up|down the top|bottom|left|right") {
		p.take("way? up|down|over")
	}
	// "Under one of the squares in row 2" is just "in row 2".
	const aSquare = "in|on|under|underneath? one_of|any_of? a|an|any|the|those|these? " + tiles + " that_is|that_are|which_is?"
	c, ok := p.longest((*parser).situated, after(aSquare, (*parser).situated))
	p.take(theBoard)
	return c, ok
}

func (p *parser) situated() (claim, bool) {
	return p.longest((*parser).relation, (*parser).sharedLine, (*parser).between, (*parser).within)
}

// within reads "in" and an area.
func (p *parser) within() (claim, bool) {
	under := p.take("under|underneath|beneath")
	led := under || p.take(prepositions) || p.sees("right|exactly|directly|bang|smack in|at|on")
	c, ok := p.area()
	if ok && under && !p.chip && c.axis != 0 {
		// Unless the chip is the subject, "under row 2" may mean lower down.
		below, valid := p.beyond(way{rows, true}, c, anyDistance)
		if valid && !below.possible.Empty() {
			c = c.orElse(below)
		}
	}
	c.led = led
	return c, ok
}

// area reads a part of the board that is named outright.
func (p *parser) area() (claim, bool) {
	if p.take("right|exactly|directly|bang|smack in|at|on") {
		return p.longest((*parser).veryPlace, (*parser).area)
	}
	p.take("either|one_of|any_of|either_of|any_one_of*")
	return p.longest((*parser).bareArea, after("the|a|an|any|those|these", (*parser).bareArea))
}

func (p *parser) bareArea() (claim, bool) {
	return p.longest((*parser).cell, (*parser).lines, (*parser).alongLine, (*parser).compass,
		(*parser).rim, (*parser).middle, (*parser).diagonal)
}

// narrowed reads a second place that cuts across the first, as in "row 2
// column c" or "a corner at the top". Any other pair may be relative to each
// other, as "the top row in the bottom half" is, and is left alone.
func (p *parser) narrowed(c claim) (claim, bool) {
	start := p.at
	if c.axis != 0 && !c.relative && p.take("in|at? the? middle|centre|center") && p.atBreak() {
		return c.and(p.middleLine(c.axis.across())), true
	}
	p.at = start
	d, ok := p.longest((*parser).located)
	crosses := c.axis != 0 && d.axis == c.axis.across()
	onRim := c.exact() && (c.sure == p.corners() || c.sure == p.edge()) && d.axis != 0 && d.led
	overlap := c.and(d)
	return overlap, ok && !c.relative && (crosses || onRim) && !overlap.possible.Empty()
}

// alongLine reads a place within one line: "the middle of the top row", "the
// second square in column b".
func (p *parser) alongLine() (claim, bool) {
	var part func(a axis) (claim, bool)
	exactly := func(cells func(axis) claim) { part = func(a axis) (claim, bool) { return cells(a), true } }
	start := p.at
	switch {
	case p.take(middleWords):
		one := p.take(tiles)
		exactly(func(a axis) claim {
			if one {
				return p.middleLine(a)
			}
			return p.middleLine(a).orElse(readings(p.inner(a)))
		})
	case p.take("ends|either_end|one_end"):
		exactly(func(a axis) claim { return readings(p.ends(a)) })
	case p.take("end"):
		exactly(func(a axis) claim { return readings(p.outermost(way{a, true}, 1), p.ends(a)) })
	case p.take("start|beginning"):
		exactly(func(a axis) claim { return p.endLine(way{a, false}) })
	default:
		n, far := p.position()
		if n > 0 && n <= p.Side && p.take(tiles+"?") {
			exactly(func(a axis) claim { return readings(p.nth(way{a, far}, n)).along(a) })
			break
		}
		p.at = start
		side, ok := p.longest((*parser).compass)
		part = func(a axis) (claim, bool) { return side, ok && side.axis == a }
	}
	if !p.take("of|in|on the?") {
		return claim{}, false
	}
	line, ok := p.lines()
	if !ok {
		return claim{}, false
	}
	c, ok := part(line.axis.across())
	return line.and(c), ok
}
