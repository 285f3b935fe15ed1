package partner

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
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

// judgement is what a thinking partner makes of a view.
type judgement struct {
	View
	temper
	me    engine.Seat
	goals [2]perSuit
	wants [2]perSuit
	// worth is what the card on each cell is worth to each seat. The other player
	// is taken to go by the hints, true or not.
	worth [grid.MaxSide][grid.MaxSide][2]float64
}

func (j *judgement) form(v *View, t temper) {
	j.View, j.temper, j.me, j.goals = *v, t, v.memory.seat, v.goals()
	for seat, goal := range j.goals {
		j.wants[seat] = v.wants(engine.Seat(seat), goal)
	}
	them := other(j.me)
	for cell := range v.game.Cards().All() {
		worth := &j.worth[cell.Row][cell.Col]
		worth[j.me] = j.wants[j.me].dot(v.memory.likely(cell))
		worth[them] = j.wants[them].dot(v.memory.at(cell).said())
	}
}

func (j *judgement) worthTo(seat engine.Seat, cell grid.Cell) float64 {
	return j.worth[cell.Row][cell.Col][seat]
}

// claim is how much better a card is in one seat's pile than in the other's.
func (j *judgement) claim(seat engine.Seat, cell grid.Cell) float64 {
	return j.worthTo(seat, cell) - j.worthTo(other(seat), cell)
}
