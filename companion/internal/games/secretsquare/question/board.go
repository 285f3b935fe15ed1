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
}

// square is a cell that has a name.
type square struct {
	cell     grid.Cell
	name     string
	words    []word
	picture  pictures.Picture // zero when the set lacks it
	synonyms [][]word
}

func newBoard(t Layout) *board {
	b := &board{Layout: t}
	if t.Side < grid.MinSide || t.Side > grid.MaxSide {
		return b
	}
	for i, name := range t.Names[:min(len(t.Names), t.Side*t.Side)] {
		if name != "" {
			cell := grid.At(i, t.Side)
			b.squares = append(b.squares, newSquare(cell, name, t.Set))
			b.height, b.width = max(b.height, cell.Row+1), max(b.width, cell.Col+1)
		}
	}
	if b.squares == nil {
		b.height, b.width = t.Side, t.Side
	}
	b.full = b.span(rows, 0, b.height-1)
	return b
}

func newSquare(cell grid.Cell, name string, set *pictures.Set) square {
	s := square{cell: cell, name: name, words: split(name)}
	s.picture, _ = set.Find(name)
	// The table may itself have used a synonym, so the set's name is one too.
	s.synonyms = [][]word{split(s.picture.Name)}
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
