package question

import "example.com/tableside.git/engine/grid"

// distance is how far "above" and its like reach.
type distance uint8

const (
	vague       distance = iota // "above the owl": the next cell, its column, or any higher row
	nextCell                    // "just above"
	straight                    // "directly above": the next cell, or its column
	nextLine                    // "in the row above"
	anyDistance                 // "higher than"
)

// relative turns a place into another that is measured from it.
type relative func(from claim) (claim, bool)

// relation reads a place that is measured from a picture or another place.
func (p *parser) relation() (claim, bool) {
	var ways []relative
	if p.take("in|on|at or") {
		ways = append(ways, func(from claim) (claim, bool) { return from, true })
	}
	reach := p.reach()
	for {
		r, ok := p.relationWord(reach)
		if !ok {
			return claim{}, false
		}
		if ways = append(ways, r); !p.take("or") {
			break
		}
	}
	return p.objects(func(from claim) (claim, bool) {
		all := readings(grid.Set{})
		for _, r := range ways {
			one, ok := r(from)
			if !ok {
				return claim{}, false
			}
			all = all.or(one).along(one.axis)
		}
		return all, true
	})
}

func (p *parser) reach() distance {
	switch {
	case p.take("in|on? the row|column"):
		if !p.sees("right of") {
			p.take("directly|just|right|immediately?")
		}
		return nextLine
	case p.take("in|on? a|any|one_of_the|the row|rows|column|columns"):
		return anyDistance
	case p.take("just|immediately|one_square|one_space"):
		return nextCell
	case p.take("in|on|under? the square|one|picture|card|tile|cell"):
		if !p.sees("right of") {
			p.take("directly|just|right|immediately?")
		}
		return nextCell
	case p.sees("right of|or"):
	case p.take("directly|right|straight|exactly"):
		return straight
	}
	return vague
}

func (p *parser) relationWord(reach distance) (relative, bool) {
	toward := func(w way, d distance) (relative, bool) {
		return func(from claim) (claim, bool) { return p.beyond(w, from, d) }, true
	}
	sideways := func(side pattern) bool {
		return p.take("to|on? the? "+side+" hand? side? of|from") || p.sees("to|on? the? "+side+" or") && p.take("to|on? the? "+side)
	}
	switch {
	case p.take("higher|further_up|farther_up up? than"):
		return toward(way{rows, false}, anyDistance)
	case p.take("lower|further_down|farther_down down? than"):
		return toward(way{rows, true}, anyDistance)
	case p.take("further|farther|more to? the? left|right than"):
		return toward(way{columns, p.peek(-2) == "right"}, anyDistance)
	case p.take("above|north_of"):
		return toward(way{rows, false}, reach)
	case p.take("below|south_of"), (reach == nextLine || reach == anyDistance) && p.take("under|underneath|beneath"):
		return toward(way{rows, true}, reach)
	case !p.chip && (reach != vague && p.take("under|underneath") || p.take("beneath")):
		// The chip lies under its own square, so that is a reading too.
		return func(from claim) (claim, bool) {
			c, ok := p.beyond(way{rows, true}, from, reach)
			return c.orElse(from), ok
		}, true
	case sideways("left"), p.take("west_of"):
		return toward(way{columns, false}, reach)
	case sideways("right"), p.take("east_of"):
		return toward(way{columns, true}, reach)
	case p.take("before|after"):
		far := p.peek(-1) == "after"
		return func(from claim) (claim, bool) {
			if from.axis == 0 {
				return claim{}, false
			}
			return p.beyond(way{from.axis, far}, from, reach)
		}, true
	case reach == nextLine || reach == anyDistance:
		return nil, false
	case p.take("diagonal|diagonally next_to|adjacent_to|touching|to|from|with"):
		return p.diagonalTo, true
	case p.take(listed("next_to")):
		return p.nextTo, true
	case p.take("near|near_to|close_to|by"):
		return p.closeTo, true
	}
	return nil, false
}

// objects reads what a relation is measured from: one thing, or several.
func (p *parser) objects(r relative) (claim, bool) {
	// The objects must be alike: "next to the owl or a corner" may not mean next to a corner.
	var first *claim
	object := func(p *parser) (claim, bool) {
		from, ok := p.longest((*parser).picture, (*parser).landmark)
		if first == nil {
			first = &from
		}
		if !ok || from.offBoard != nil || from.names != first.names {
			return claim{}, false
		}
		c, ok := r(from)
		if from.anyOne {
			c = p.unsure(c) // "higher than a house" may be about the thing
		}
		return c, ok
	}
	p.take("either|both?")
	c, ok := p.longest(object)
	for ok {
		start, all := p.at, p.sees("and")
		if !p.take("or|nor|and") {
			break
		}
		next, more := p.longest(object)
		if !more || !p.atBreak() {
			p.at = start
			break
		}
		if all {
			c = c.and(next).orElse(c.or(next))
		} else {
			c = c.or(next)
		}
	}
	c.relative, c.led, c.names = true, true, false
	return c, ok
}

func (p *parser) landmark() (claim, bool) {
	p.take("square|cell?")
	c, ok := p.longest((*parser).area)
	if ok {
		p.take(theBoard)
	}
	return c, ok
}
