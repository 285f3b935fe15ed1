package question

import (
	"example.com/tableside.git/companion/internal/pictures"
	"example.com/tableside.git/engine/grid"
)

// board is a Table with what has been worked out about it so far.
type board struct {
	Table
	full    grid.Set
	squares []square

	hasPictures, hasSynonyms bool
}

// square is a cell that has a name.
type square struct {
	cell     grid.Cell
	name     string
	words    []word
	picture  pictures.Picture // zero when the set lacks it
	synonyms [][]word
}

func newBoard(t Table) *board {
	b := &board{Table: t}
	if t.Side < grid.MinSide || t.Side > grid.MaxSide {
		return b
	}
	b.full = grid.Full(t.Side)
	for i, name := range t.Names[:min(len(t.Names), t.Side*t.Side)] {
		if name != "" {
			b.squares = append(b.squares, square{cell: grid.At(i, t.Side), name: name, words: split(name)})
		}
	}
	return b
}

// pictured is the named squares with their pictures. It is the only way to the
// set, so a table without names never loads the catalogue.
func (b *board) pictured() []square {
	if !b.hasPictures {
		for i := range b.squares {
			b.squares[i].picture, _ = b.Set.Find(b.squares[i].name)
		}
		b.hasPictures = true
	}
	return b.squares
}

func (b *board) withSynonyms() []square {
	if !b.hasSynonyms {
		for i, s := range b.pictured() {
			// The table may itself have used a synonym, so the set's name is one too.
			b.squares[i].synonyms = [][]word{split(s.picture.Name)}
			for _, synonym := range s.picture.Synonyms {
				b.squares[i].synonyms = append(b.squares[i].synonyms, split(synonym))
			}
		}
		b.hasSynonyms = true
	}
	return b.squares
}

// scope is the cells that a claim can speak of: a gap has a place, but no
// spelling and no traits.
func (b *board) scope(t topic) grid.Set {
	if t&ofPlace != 0 {
		return b.full
	}
	all := b.Squares.Intersect(b.full)
	for _, s := range b.squares {
		all = all.With(s.cell)
	}
	return all
}

// judge puts a test to every named square. One without a name is unknown.
func (b *board) judge(t topic, gloss string, test func(square) pictures.Truth) claim {
	c := claim{topic: t, gloss: gloss, unknown: b.scope(t)}
	for _, s := range b.squares {
		truth := test(s)
		if truth != pictures.Unknown {
			c.unknown = c.unknown.Without(s.cell)
		}
		if truth == pictures.Yes {
			c.sure = c.sure.With(s.cell)
		}
		if truth != pictures.No {
			c.possible = c.possible.With(s.cell)
		}
	}
	c.possible, c.likely = c.possible.Union(c.unknown), c.sure
	return c
}

// span is the lines from one to another, both included and counted from zero.
func (b *board) span(a axis, from, to int) grid.Set {
	return grid.Where(b.Side, func(c grid.Cell) bool { return from <= a.of(c) && a.of(c) <= to })
}

// way is one of the four directions, and the end of the board that lies that way.
type way struct {
	axis axis
	far  bool // down or right
}

// outermost is the n lines at one end of the board.
func (b *board) outermost(w way, n int) grid.Set {
	if w.far {
		return b.span(w.axis, b.Side-n, b.Side-1)
	}
	return b.span(w.axis, 0, n-1)
}

// half has two readings on an odd board: without the middle line, and with it.
func (b *board) half(w way) claim {
	return readings(b.outermost(w, b.Side/2), b.outermost(w, (b.Side+1)/2)).along(w.axis)
}

// central is the middle line, or the middle two of an even board.
func (b *board) central(a axis) grid.Set { return b.span(a, (b.Side-1)/2, b.Side/2) }

// middleLine could be either of two on an even board.
func (b *board) middleLine(a axis) claim {
	low, high := (b.Side-1)/2, b.Side/2
	return readings(b.central(a), b.span(a, low, low), b.span(a, high, high)).along(a)
}

func (b *board) inner(a axis) grid.Set { return b.span(a, 1, b.Side-2) }
func (b *board) ends(a axis) grid.Set  { return b.full.Minus(b.inner(a)) }
func (b *board) centre() grid.Set      { return b.central(rows).Intersect(b.central(columns)) }
func (b *board) corners() grid.Set     { return b.ends(rows).Intersect(b.ends(columns)) }
func (b *board) edge() grid.Set        { return b.ends(rows).Union(b.ends(columns)) }
func (b *board) inside() grid.Set      { return b.full.Minus(b.edge()) }

// through is every line that has one of the cells.
func (b *board) through(a axis, cells grid.Set) grid.Set {
	var lines grid.Set
	for c := range cells.All() {
		if !lines.Has(c) {
			lines = lines.Union(b.span(a, a.of(c), a.of(c)))
		}
	}
	return lines
}

// near is the cells that pass a test of their offset from any of the given cells.
func (b *board) near(cells grid.Set, test func(across, down int) bool) grid.Set {
	return grid.Where(b.Side, func(c grid.Cell) bool {
		for from := range cells.All() {
			if test(c.Col-from.Col, c.Row-from.Row) {
				return true
			}
		}
		return false
	}).Minus(cells)
}
