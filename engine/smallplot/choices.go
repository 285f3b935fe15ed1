package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Choices is what the player on turn may do.
type Choices struct {
	Cells           grid.Set // for a card or a token, by the phase
	End, Pass, Stop bool
}

// Choices is Legal in a form that allocates nothing.
func (g *Game) Choices() Choices {
	var c Choices
	switch g.phase {
	case CardPhase:
		c.Cells, _ = g.cardCells(g.turn)
	case TokenPhase:
		c.Cells = g.Reach(g.turn)
		switch {
		case g.dropsDue():
		case g.set.ending == endWhenLevel:
			c.End, c.Pass = g.lead(0) == 0, c.Cells.Empty()
		default:
			c.Stop = !g.owesToken(g.turn) && !g.mustCatchUp(g.turn)
		}
	}
	return c
}

// Piece is the move that puts whichever piece the phase needs on a cell.
func (g *Game) Piece(cell grid.Cell) engine.Move {
	if g.phase == TokenPhase {
		return Token{Cell: cell}
	}
	return Card{Cell: cell}
}

// Legal implements engine.Game. In a dealt game a Card still needs its Face.
func (g *Game) Legal() []engine.Move {
	c := g.Choices()
	moves := make([]engine.Move, 0, c.Cells.Len()+2)
	for cell := range c.Cells.All() {
		moves = append(moves, g.Piece(cell))
	}
	if c.End {
		moves = append(moves, End{})
	}
	if c.Pass {
		moves = append(moves, Pass{})
	}
	if c.Stop {
		moves = append(moves, Stop{})
	}
	return moves
}

// Shortfall is how many cards lack a cell (sp-no-room). While cards are being
// played it speaks of this round. After that, or where only rounds are tracked, it is how
// many more cards must be cleared, beyond those under tokens, for the next round to fit.
func (g *Game) Shortfall() int {
	switch g.phase {
	case CardPhase:
		return max(0, g.InHand(0)+g.InHand(1)-g.board.Minus(g.cards).Len())
	case TokenPhase, FlipPhase:
		return max(0, 2*g.HandSize(g.round+1)-g.board.Minus(g.free()).Len())
	case RoundPhase:
		return max(0, g.OnGrid()+2*g.HandSize(g.round+1)-g.board.Len())
	}
	return 0
}

// doomed reports whether the grid is sure to run out, whatever is played.
func (g *Game) doomed() bool {
	return (g.phase == CardPhase || g.phase == FlipPhase) && g.Shortfall() > 0
}

// Fatal reports whether a legal move makes both players lose: at once, or by
// closing a round that leaves too little room for the next.
func (g *Game) Fatal(m engine.Move) bool {
	next := g.Public()
	if card, ok := m.(Card); ok {
		m = Card{Cell: card.Cell} // the public game refuses to be shown a face
	}
	return next.Try(m) && (next.lost || next.doomed() && !g.doomed())
}
