package question

import (
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
)

// board is a Layout with what has been worked out about it so far.
type board struct {
	Layout
	full    grid.Set
	squares []square

	// height and width are those of the pictures laid out, which a short list
	// makes smaller than the grid. Players see no more than that.
	height, width int
	// outlined measures corners and edges by the pictures' own outline, which for
	// a ragged layout is another reading than the rectangle around them.
	outlined bool
	// partial says that there are more pictures than these, some of a kind that was named.
	partial bool
}

// square is a cell that has a name.
type square struct {
	cell     grid.Cell
	name     string
	words    []word
	picture  pictures.Picture // zero when the set lacks it
	synonyms [][]word
}

func newBoard(t Layout) *board { return boardOf(t, newSquare) }

func boardOf(t Layout, squareAt func(grid.Cell, string, *pictures.Set) square) *board {
	b := &board{Layout: t}
	if t.Side < grid.MinSide || t.Side > grid.MaxSide {
		return b
	}
	for i, name := range t.Names[:min(len(t.Names), t.Side*t.Side)] {
		if name != "" {
			cell := grid.At(i, t.Side)
			b.squares = append(b.squares, squareAt(cell, name, t.Set))
			b.height, b.width = max(b.height, cell.Row+1), max(b.width, cell.Col+1)
		}
	}
	if b.squares == nil {
		b.height, b.width = t.Side, t.Side
	}
	b.full = b.span(rows, 0, b.height-1)
	return b
}

// plainSquare lacks the words that a question could name it by.
func plainSquare(cell grid.Cell, name string, set *pictures.Set) square {
	picture, _ := set.Find(name)
	return square{cell: cell, name: name, picture: picture}
}

func newSquare(cell grid.Cell, name string, set *pictures.Set) square {
	s := plainSquare(cell, name, set)
	s.words = split(name)
	// The table may itself have used a synonym, so the set's name is one too.
	s.synonyms = [][]word{split(s.picture.Name), split(s.picture.Second), split(s.picture.Entry)}
	for _, synonym := range s.picture.Synonyms {
		s.synonyms = append(s.synonyms, split(synonym))
	}
	return s
}

// scope is the cells that a claim can speak of: a gap has a place, but no
// spelling and no traits.
func (b *board) scope(t topic) grid.Set {
	if t&ofPlace != 0 {
		return b.full
	}
	return b.Squares.Intersect(b.full).Union(b.laid())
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

// size is how many lines of one kind are in use.
func (b *board) size(a axis) int {
	if a == rows {
		return b.height
	}
	return b.width
}

// laid is the cells that were given a picture.
func (b *board) laid() grid.Set {
	var cells grid.Set
	for _, s := range b.squares {
		cells = cells.With(s.cell)
	}
	return cells
}

// ragged reports whether the pictures leave gaps in the rectangle around them.
func (b *board) ragged() bool { return b.squares != nil && len(b.squares) < b.full.Len() }

// span is the lines from one to another, both included and counted from zero.
func (b *board) span(a axis, from, to int) grid.Set {
	return grid.Where(b.Side, func(c grid.Cell) bool {
		inUse := c.Row < b.height && c.Col < b.width
		return inUse && from <= a.of(c) && a.of(c) <= to
	})
}

// way is one of the four directions, and the end of the board that lies that way.
type way struct {
	axis axis
	far  bool // down or right
}

// outermost is the n lines at one end of the board.
func (b *board) outermost(w way, n int) grid.Set {
	if w.far {
		return b.span(w.axis, b.size(w.axis)-n, b.size(w.axis)-1)
	}
	return b.span(w.axis, 0, n-1)
}

// endLine is the one line at an end of the board.
func (b *board) endLine(w way) claim { return readings(b.outermost(w, 1)).along(w.axis) }

// half has two readings on an odd board: without the middle line, and with it.
func (b *board) half(w way) claim {
	return readings(b.outermost(w, b.size(w.axis)/2), b.outermost(w, (b.size(w.axis)+1)/2)).along(w.axis)
}

// central is the middle line, or the middle two of an even board.
func (b *board) central(a axis) grid.Set { return b.span(a, (b.size(a)-1)/2, b.size(a)/2) }

// middleLine could be either of two on an even board.
func (b *board) middleLine(a axis) claim {
	low, high := (b.size(a)-1)/2, b.size(a)/2
	return readings(b.central(a), b.span(a, low, low), b.span(a, high, high)).along(a)
}

func (b *board) inner(a axis) grid.Set { return b.span(a, 1, b.size(a)-2) }
func (b *board) centre() grid.Set      { return b.central(rows).Intersect(b.central(columns)) }
func (b *board) corners() grid.Set     { return b.ends(rows).Intersect(b.ends(columns)) }
func (b *board) edge() grid.Set        { return b.ends(rows).Union(b.ends(columns)) }
func (b *board) inside() grid.Set      { return b.full.Minus(b.edge()) }

// ends is the first and last line or, by the outline, the squares that lack a
// neighbour along the axis.
func (b *board) ends(a axis) grid.Set {
	if !b.outlined {
		return b.full.Minus(b.inner(a))
	}
	laid := b.laid()
	return grid.Where(b.Side, func(c grid.Cell) bool {
		line := b.through(a.across(), grid.Of(c))
		return laid.Has(c) && grid.Of(c).Touching(laid.Intersect(line)).Len() < 2
	})
}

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
