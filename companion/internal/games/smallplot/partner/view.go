package partner

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// View is all that one seat knows at one moment. Its game is a copy with no
// deal, so nothing in it leads to a hidden card (sp-secrecy).
type View struct {
	memory *Memory
	game   smallplot.Game
	hand   cards.Set
	secret cards.Card
}

// Look is what a memory's seat knows of a dealt game, until the next move.
func Look(g *smallplot.Game, m *Memory) View {
	hand, secret := g.Held(m.seat)
	return View{m, g.Public(), hand, secret}
}

// onTurn reports whether the seat has a card or a token to decide on.
func (v *View) onTurn() bool {
	phase := v.game.Phase()
	return v.memory != nil && v.game.Turn() == v.memory.seat &&
		(phase == smallplot.TokenPhase || phase == smallplot.CardPhase && v.hand != 0)
}

func other(seat engine.Seat) engine.Seat { return 1 - seat }
