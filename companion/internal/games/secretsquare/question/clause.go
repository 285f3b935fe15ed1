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
	negate, framed := false, false
	for {
		c, ok := p.clause()
		if !ok {
			return nil, by, false
		}
		if negate {
			c = p.not(c)
		}
		c.framed = framed
		parts = append(parts, c)
		if p.done() {
			// The last clause of "wood, metal or plastic" holds the word that the commas stand for.
			if by == byComma && len(parts) > 1 && c.choices && !c.compound {
				by = byOr
			}
			return parts, by, true
		}
		p.take(",?")
		negate = p.sees("except")
		next, ok := p.takeJoiner(by)
		// With both "and" and "or", only the voice tells which binds tighter.
		if !ok || by != byComma && (by == byOr) != (next == byOr) {
			return nil, by, false
		}
		by = max(by, next)
		// A clause with its own verb is outside the reach of the first one's "not".
		denied := p.denies
		framed = p.takeFrame()
		if framed && (p.leads || denied && by == byOr) {
			return nil, by, false
		}
		if framed && p.denies {
			negate = !negate
		}
	}
}

// takeJoiner reads the word between two clauses. A comma alone goes on as before.
func (p *parser) takeJoiner(before joiner) (joiner, bool) {
	switch {
	case p.take("or|nor else?"):
		return byOr, true
	case p.take("and"):
		return byAnd, true
	case p.take("but|except|except_for"), p.sees("not"):
		return byBut, true
	}
	return before, p.peek(-1) == ","
}

func (p *parser) clause() (claim, bool) {
	negated := p.take(listed("negations"))
	c, ok := p.longest((*parser).guess, (*parser).place, (*parser).spelling, (*parser).traits)
	if ok && negated {
		return p.not(c), c.offBoard == nil
	}
	return c, ok
}

// unclear reports whether two neighbouring clauses could be put together in more than one way.
func unclear(first, second claim, by joiner, denied bool) bool {
	switch {
	case first.relative && !second.led:
		return true // "next to the owl or a corner" may mean next to a corner
	case !second.framed && (first.yours || first.object && (second.noun || second.names)):
		return true // "bigger than a cat or a dog"
	case denied && by != byBut && second.negated == (by == byOr):
		return true // "not in row 1 and in column b" does not say how far the "not" reaches
	case by == byOr && first.lacks && !second.lacks:
		return true // nor does "no wings or a tail"
	case by == byOr && first.compound != second.compound:
		return true // "a small bird or fish" does not say whether the fish is small
	case by == byAnd && (first.choices || second.choices):
		return true // "red and green or yellow"
	}
	return by == byComma && second.topic != ofPlace // "red, green" does not say whether both are wanted
}

func (p *parser) join(parts []claim, by joiner, denied bool) (claim, bool) {
	for i, part := range parts {
		if i > 0 && unclear(parts[i-1], part, by, denied) {
			return claim{}, false
		}
		if part.offBoard != nil && (denied || len(parts) > 1) {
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
