// Package escape looks for a way for both players together to play a game to its end
// without losing on the grid. It needs no card's face.
package escape

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// MostStates bounds one search, so that advice or a review takes well under a second.
const MostStates = 20_000

// Verdict is what a search found.
type Verdict int

// The verdicts.
const (
	Unsure Verdict = iota // there were too many ways to play on
	Found
	None
)

// Search remembers the dead ends of one game from one look to the next.
type Search struct {
	most int
	dead map[smallplot.Game]bool
	// left is how many more states may be tried. Below zero, finding nothing proves nothing.
	left int
}

// New is a search that tries at most so many states for each position.
func New(states int) *Search { return &Search{most: states, dead: map[smallplot.Game]bool{}} }

// From is legal moves that take a game past its last round, if they are Found.
func (s *Search) From(g smallplot.Game) ([]engine.Move, Verdict) {
	s.left = s.most
	line, found := s.escape(g)
	switch {
	case found:
		return line, Found
	case s.left < 0:
		return nil, Unsure
	}
	return nil, None
}

func (s *Search) escape(g smallplot.Game) (line []engine.Move, found bool) {
	for g.Phase() == smallplot.FlipPhase {
		// What is turned up has no bearing on the grid, so the report is waved through empty.
		_, err := g.Apply(engine.Action{By: engine.Anyone, Move: smallplot.Flip{}, Allowed: true})
		if err != nil {
			s.left = -1
			return nil, false
		}
	}
	switch {
	case g.Status() != engine.Playing:
		return nil, !g.Lost()
	case g.Shortfall() > clearable(&g) || s.dead[g]:
		return nil, false
	}
	s.left--
	for _, move := range promising(&g) {
		if s.left < 0 {
			break
		}
		next := g
		next.Try(move)
		line, found = s.escape(next)
		if found {
			return slices.Insert(line, 0, move), true
		}
	}
	s.dead[g] = s.left >= 0
	return nil, false
}

// clearable is the most cards that tokens could still take in this round.
func clearable(g *smallplot.Game) int {
	if g.Phase() != smallplot.TokenPhase {
		return 0
	}
	free := g.Cards().Minus(g.Tokens(0)).Minus(g.Tokens(1))
	var reached grid.Set
	for more := g.Reach(0).Union(g.Reach(1)); !more.Empty(); more = more.Touching(free.Minus(reached)) {
		reached = reached.Union(more)
	}
	return reached.Len()
}

// promising is the legal moves, the likeliest to keep the game going first: closing the
// round once the next one fits, and otherwise a cell with many free cards beside it.
func promising(g *smallplot.Game) []engine.Move {
	moves, cells := g.Legal(), g.Choices().Cells.Cells()
	free := g.Cards().Minus(g.Tokens(0)).Minus(g.Tokens(1))
	beside := func(c grid.Cell) int { return grid.Of(c).Touching(free).Len() }
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return beside(b) - beside(a) })
	for i, cell := range cells {
		moves[i] = g.Piece(cell)
	}
	if g.Shortfall() == 0 {
		return slices.Concat(moves[len(cells):], moves[:len(cells)])
	}
	return moves
}
