package question

// sharedLine reads "the same row as the owl" and "the owl's column".
func (p *parser) sharedLine() (claim, bool) {
	var axes []axis
	nouns := func() bool {
		switch {
		case p.take("row or column"), p.take("column or row"):
			axes = []axis{rows, columns}
		case p.take(rowNouns):
			axes = []axis{rows}
		case p.take(columnNouns):
			axes = []axis{columns}
		}
		return axes != nil
	}
	lines := func(from claim) (claim, bool) {
		c := readings(p.through(axes[0], from.sure)).along(axes[0])
		if len(axes) > 1 {
			c = readings(c.sure.Union(p.through(axes[1], from.sure)))
		}
		return c, from.exact() && from.sure.Len() == 1
	}
	if p.take("in_line_with|in_the_same_line_as|on_the_same_line_as") {
		return p.objects(func(from claim) (claim, bool) {
			row, column := p.through(rows, from.sure), p.through(columns, from.sure)
			return readings(row.Union(column), row, column), from.exact() && from.sure.Len() == 1
		})
	}
	p.take("in|on|share|shares?")
	start := p.at
	if p.take("the|a|its? same?") && nouns() {
		if p.take("as|with|of|containing|that_has|that_contains") {
			c, ok := p.objects(lines)
			p.take("in_it?")
			return c, ok
		}
		p.take("that|where?")
		c, ok := p.objects(lines)
		return c, ok && p.take("is in|on?")
	}
	p.at = start
	from, ok := p.longest((*parser).picture, (*parser).cell)
	if !ok || !p.take("'s") || !nouns() {
		return claim{}, false
	}
	c, ok := lines(from)
	c.led = true
	return c, ok
}

// between reads what lies between two squares of one line, or between two
// lines, which may or may not count themselves.
func (p *parser) between() (claim, bool) {
	if !p.take("in? between") {
		return claim{}, false
	}
	ends, ok := p.longest((*parser).picture, (*parser).landmark)
	if ok && p.take("and") {
		other, known := p.longest((*parser).picture, (*parser).landmark)
		ends, ok = ends.or(other), known
	}
	if !ok || !ends.exact() {
		return claim{}, false
	}
	var c claim
	cells := ends.sure.Cells()
	switch {
	case ends.axis != 0 && len(cells) == 2*p.size(ends.axis.across()):
		from, to := extent(ends.axis, ends.sure)
		c = readings(p.span(ends.axis, from, to), p.span(ends.axis, from+1, to-1))
	case len(cells) == 2 && (cells[0].Row == cells[1].Row || cells[0].Col == cells[1].Col):
		c = readings(p.block(cells[0], cells[1]).Minus(ends.sure))
	default:
		return claim{}, false
	}
	c.relative, c.led = true, true
	return c, true
}
