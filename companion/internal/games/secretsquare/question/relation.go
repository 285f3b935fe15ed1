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
	// "Is it above or below the duck?" may want to be told which.
	if p.offersOpposites() {
		return claim{}, false
	}
	reach := p.reach()
	for {
		r, ok := p.relationWord(reach)
		if !ok {
			return claim{}, false
		}
		ways = append(ways, r)
		if !p.take("or") {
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

func (p *parser) offersOpposites() bool {
	if !p.has("or") || p.has("either|neither|not") {
		return false
	}
	opposites := [...][2]pattern{
		{"above|higher", "below|lower|under|underneath|beneath"}, {"left", "right"}, {"before", "after"},
	}
	for _, pair := range opposites {
		for _, order := range [2][2]pattern{pair, {pair[1], pair[0]}} {
			whole := parser{words: p.words}
			if whole.mentions(order[0]) && whole.mentions("or is_it? to|on? the? "+order[1]) {
				return true
			}
		}
	}
	return false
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
		toSide := "to|on? the? " + side
		return p.take(toSide+" hand? side? of|from") || p.sees(toSide+" or") && p.take(toSide)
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

// beyond is what lies in one direction from a cell or from whole lines.
func (b *board) beyond(w way, from claim, d distance) (claim, bool) {
	past := func(cells grid.Set, lines int) grid.Set {
		first, last := extent(w.axis, cells)
		if w.far {
			return b.span(w.axis, last+1, last+lines)
		}
		return b.span(w.axis, first-lines, first-1)
	}
	if from.likely == b.centre() && from.axis == 0 && !from.exact() {
		from = b.middleLine(w.axis) // "above the middle"
	}
	isCell := from.exact() && from.sure.Len() == 1
	first, last := extent(w.axis, from.likely)
	if !isCell && (from.axis != w.axis || from.likely != b.span(w.axis, first, last)) {
		return claim{}, false
	}
	all, next := past(from.likely, b.Side), past(from.likely, 1)
	inLine := b.through(w.axis.across(), from.likely)
	switch {
	case d == nextLine, !isCell && (d == nextCell || d == straight):
		return readings(next).along(w.axis), from.exact()
	case !from.exact() && from.sure.Empty(), d == anyDistance && from.exact(), !isCell && from.exact():
		return readings(all).along(w.axis), true
	case !isCell:
		return readings(all, past(from.sure, b.Side), past(from.possible, b.Side)).along(w.axis), true
	case d == nextCell:
		return readings(next.Intersect(inLine)), true
	case d == straight:
		return readings(next.Intersect(inLine), all.Intersect(inLine)), true
	}
	return readings(all, all.Intersect(inLine), next.Intersect(inLine)), true
}

// nextTo is sharing an edge, as the rules define adjacent.
func (b *board) nextTo(from claim) (claim, bool) {
	beside := readings(from.likely.Touching(b.full.Minus(from.likely)))
	if from.exact() && from.sure.Intersect(b.inside()).Empty() && from.sure.Len() >= max(2, min(b.height, b.width)) {
		// A square on the edge touches the edge, too.
		return beside.orElse(from), true
	}
	return beside, from.exact()
}

func (b *board) closeTo(from claim) (claim, bool) {
	around := func(steps int) grid.Set {
		return b.near(from.likely, func(across, down int) bool { return max(across, -across, down, -down) <= steps })
	}
	if from.exact() && from.sure.Len() == 1 {
		return readings(around(1), from.sure.Touching(b.full), around(2).Union(from.sure)), true
	}
	return readings(around(1).Union(from.likely), from.likely, around(1), from.possible), !from.likely.Empty()
}

func (b *board) diagonalTo(from claim) (claim, bool) {
	return readings(
		b.near(from.sure, func(across, down int) bool { return across*across == 1 && down*down == 1 }),
		b.near(from.sure, func(across, down int) bool { return across*across == down*down }),
	), from.exact() && from.sure.Len() == 1
}
