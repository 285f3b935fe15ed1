package question

import "example.com/tableside.git/engine/grid"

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
