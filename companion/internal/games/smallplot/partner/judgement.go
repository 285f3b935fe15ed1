package partner

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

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
