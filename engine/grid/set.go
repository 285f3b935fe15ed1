package grid

import (
	"iter"
	"math/bits"
	"strings"
)

// stride leaves one unused bit after each row, so that a sideways shift never
// wraps into the next row.
const stride = MaxSide + 1

// Set is an immutable set of cells. The zero Set is empty, and == compares sets.
type Set struct{ lo, hi uint64 }

// Of is the set of the given cells. Cells that no board has are left out.
func Of(cells ...Cell) Set {
	var s Set
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// Full is every cell of a board.
func Full(side int) Set {
	var s Set
	for range side {
		s = s.up(stride)
		s.lo |= 1<<side - 1
	}
	return s
}

// Where is the cells of a board that pass a test.
func Where(side int, test func(Cell) bool) Set {
	var s Set
	for c := range Full(side).All() {
		if test(c) {
			s = s.With(c)
		}
	}
	return s
}

func single(c Cell) Set {
	if !c.On(MaxSide) {
		return Set{}
	}
	bit := c.Index(stride)
	if bit < 64 {
		return Set{lo: 1 << bit}
	}
	return Set{hi: 1 << (bit - 64)}
}

// Has reports whether the cell is in the set.
func (s Set) Has(c Cell) bool { return !s.Intersect(single(c)).Empty() }

// With adds a cell.
func (s Set) With(c Cell) Set { return s.Union(single(c)) }

// Without takes a cell out.
func (s Set) Without(c Cell) Set { return s.Minus(single(c)) }

// Union is the cells in either set.
func (s Set) Union(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// Intersect is the cells in both sets.
func (s Set) Intersect(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Minus is the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Len counts the cells.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s == Set{} }

// Touching is the cells of among that share an edge with a cell of s.
func (s Set) Touching(among Set) Set {
	return s.up(1).Union(s.down(1)).Union(s.up(stride)).Union(s.down(stride)).Intersect(among)
}

func (s Set) up(n uint) Set   { return Set{s.lo << n, s.hi<<n | s.lo>>(64-n)} }
func (s Set) down(n uint) Set { return Set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }

// All yields the cells in reading order.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for half, word := range [2]uint64{s.lo, s.hi} {
			for ; word != 0; word &= word - 1 {
				if !yield(At(half*64+bits.TrailingZeros64(word), stride)) {
					return
				}
			}
		}
	}
}

// Cells lists the cells in reading order. It is never nil.
func (s Set) Cells() []Cell {
	cells := make([]Cell, 0, s.Len())
	for c := range s.All() {
		cells = append(cells, c)
	}
	return cells
}

// String names the cells in reading order, with spaces between.
func (s Set) String() string {
	names := make([]string, 0, s.Len())
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}
