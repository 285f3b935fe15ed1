package review

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// mostStates bounds one search, so that a review stays well under a second.
var mostStates = 20_000

// search looks for a way for both players together to play a game to its end.
type search struct {
	dead map[smallplot.Game]bool
	// left is how many more states may be tried. Below zero, finding nothing proves nothing.
	left int
}

// escape is legal moves that take a game past its last round with no loss on the grid.
func (s *search) escape(g smallplot.Game) (line []engine.Move, found bool) {
	for g.Phase() == smallplot.FlipPhase {
		// What is turned up has no bearing on the grid, so the report is waved through empty.
		if _, err := g.Apply(engine.Action{By: engine.Anyone, Move: smallplot.Flip{}, Allowed: true}); err != nil {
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
		if next := g; s.left >= 0 && next.Try(move) {
			if line, found := s.escape(next); found {
				return slices.Insert(line, 0, move), true
			}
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

// chance is what a search found out about a game that is, or is bound to be, lost on the grid.
type chance struct {
	// turn is the latest move with an escape, which is line. Without a line, it is the
	// table's restating of the grid, since when there has been none.
	turn
	line []engine.Move
	// unsure means that some later move had too many sequels to rule out.
	unsure bool
}

// lastChance is nil unless the game can't be played to its end.
func (h *history) lastChance() *chance {
	s := search{dead: map[smallplot.Game]bool{}, left: mostStates}
	if _, found := s.escape(h.game.Public()); found || s.left < 0 {
		return nil
	}
	const mostGivenUp = 6
	givenUp := 0
	for _, t := range slices.Backward(h.turns) {
		// Before that, the record was not what lay on the table.
		if _, restated := t.Action.Move.(smallplot.Table); restated {
			return &chance{turn: t, unsure: givenUp > 0}
		}
		if t.before.Phase() == smallplot.FlipPhase {
			continue // a report is no choice
		}
		s.left = mostStates
		// A way out can start with the very move that was made only if a later search was cut short.
		line, found := s.escape(t.before)
		if found && (givenUp == 0 || h.written(line[0]) != h.written(t.Action.Move)) {
			return &chance{t, line, givenUp > 0}
		}
		if found || s.left < 0 {
			if givenUp++; givenUp == mostGivenUp {
				break
			}
		}
	}
	return &chance{unsure: true}
}
