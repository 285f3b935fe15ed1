package question

const joiners pattern = ",|or|nor|and|but|except|,_or|,_nor|,_and|,_but|,_except"

// question reads all that is left as clauses joined by "and" or by "or".
func (p *parser) question() (claim, bool) {
	// A picture may be called anything, even "the coin" or "can opener".
	start := p.at
	for _, guess := range [...]rule{(*parser).guess, (*parser).foreignGuess} {
		c, ok := guess(p)
		if ok && p.done() {
			return c, true
		}
		p.at = start
	}

	p.takeFrame()
	opening := p.frame
	denied := p.denies || p.take("not|neither|in_neither|on_neither")
	p.take("either|both?")
	parts, joiner, ok := p.clauses()
	if !ok {
		return claim{}, false
	}
	if opening.leads || denied && p.tagged {
		// "Isn't it in row 2?" gets a Yes from some Hiders when it is, and from others when it is not.
		c, ok := p.join(parts, joiner, false)
		// Of a trait that leaves nothing to propose.
		return p.unsure(c), ok && c.offBoard == nil && c.topic&ofTrait == 0
	}
	return p.join(parts, joiner, denied)
}

// joiner is what holds a question's clauses together. Commas alone are byComma.
type joiner uint8

const (
	byComma joiner = iota
	byAnd
	byBut
	byOr
)

func (p *parser) clauses() (parts []claim, by joiner, ok bool) {
	for negate := false; ; {
		c, ok := p.clause()
		if !ok {
			return nil, by, false
		}
		if negate {
			c = p.not(c)
		}
		parts = append(parts, c)
		if p.done() {
			return parts, by, true
		}
		next := by
		p.take(",?")
		switch negate = p.sees("except"); {
		case p.take("or|nor else?"):
			next = byOr
		case p.take("and"):
			next = byAnd
		case p.take("but|except|except_for"), p.sees("not"):
			next = byBut
		case p.peek(-1) != ",":
			return nil, by, false
		}
		// With both "and" and "or", only the voice tells which binds tighter.
		if by != byComma && (by == byOr) != (next == byOr) {
			return nil, by, false
		}
		by = max(by, next)
		// A clause with its own verb is outside the reach of the first one's "not".
		if denied := p.denies; p.takeFrame() {
			if p.leads || denied && by == byOr {
				return nil, by, false
			}
			negate = negate != p.denies
		}
	}
}

func (p *parser) clause() (claim, bool) {
	negated := p.take(listed("negations"))
	c, ok := p.longest((*parser).guess, (*parser).place, (*parser).spelling, (*parser).traits)
	if ok && negated {
		return p.not(c), c.offBoard == nil
	}
	return c, ok
}

func (p *parser) join(parts []claim, by joiner, denied bool) (claim, bool) {
	for i, part := range parts {
		// "Next to the owl or a corner" may mean next to a corner.
		dangles := i > 0 && parts[i-1].relative && !part.led
		// "Not in row 1 and in column b" does not say how far the "not" reaches.
		unscoped := denied && i > 0 && by != byBut && part.negated == (by == byOr)
		// "A small bird or fish" does not say whether the fish is small.
		shared := by == byOr && i > 0 && part.compound != parts[i-1].compound
		// "Red and green or yellow" does not say which word binds tighter.
		mixed := len(parts) > 1 && by < byBut && part.choices
		// "Red, green" does not say whether both are wanted.
		unjoined := i > 0 && by == byComma && part.topic != ofPlace
		// "No wings or a tail" does not say how far the "no" reaches.
		halfDenied := i > 0 && by == byOr && parts[i-1].lacks && !part.lacks
		strayCell := part.offBoard != nil && (denied || len(parts) > 1)
		if dangles || unscoped || shared || mixed || unjoined || halfDenied || strayCell {
			return claim{}, false
		}
	}
	c := parts[0]
	if denied && by != byOr {
		c = p.not(c)
	}
	for _, part := range parts[1:] {
		if by == byOr {
			c = c.or(part)
		} else {
			c = both(c, part)
		}
	}
	if denied && by == byOr {
		c = p.not(c)
	}
	return c, true
}

// both reads "and", which between two places may add one to the other.
func both(c, d claim) claim {
	overlap := c.and(d)
	switch {
	case overlap.topic != ofPlace || c.negated || d.negated:
		overlap.names, overlap.negated = false, c.negated
		return overlap
	case overlap.sure.Empty() && overlap.likely.Empty():
		if overlap.relative {
			return overlap.orElse(c.or(d))
		}
		return c.or(d) // "row 1 and row 2"
	case d.led || overlap.names:
		return overlap
	}
	return c.or(d).orElse(overlap) // "the top row and the corners"
}
