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

// outlook is what a seat makes of its memory. Suits are weighed once a round,
// and each card is priced once, so the memory keeps it from move to move.
type outlook struct {
	weighed bool
	goals   [2]perSuit
	wants   [2]perSuit
	priced  grid.Set
	// worth is what the card on each cell is worth to each seat. The other player
	// is taken to go by the hints, true or not.
	worth [grid.MaxSide][grid.MaxSide][2]float64
	// around sums up the cards that touch each cell. It has a border, to save checking for edges.
	around [grid.MaxSide + 2][grid.MaxSide + 2]struct{ cards, claim float64 }
}

// judgement is what a thinking partner makes of a view.
type judgement struct {
	*View
	*outlook
	temper
	me engine.Seat
}

func judge(v *View, t temper) judgement {
	m := v.memory
	j := judgement{v, &m.outlook, t, m.seat}
	if !m.known {
		m.learn(&v.game, v.secret)
	}
	if !j.weighed {
		j.weighed, j.goals, j.priced = true, v.weighGoals(), grid.Set{}
		for seat, goal := range j.goals {
			j.wants[seat] = v.weighWants(engine.Seat(seat), goal)
		}
	}
	if j.priced.Empty() {
		clear(j.around[:])
	}
	them := other(j.me)
	for cell := range v.game.Cards().Minus(j.priced).All() {
		worth := &j.worth[cell.Row][cell.Col]
		worth[j.me] = j.wants[j.me].dot(m.likely(cell))
		worth[them] = j.wants[them].dot(m.at(cell).said())
		for _, step := range [...]grid.Cell{{Col: 1}, {Row: 1}, {Col: 2, Row: 1}, {Col: 1, Row: 2}} {
			around := &j.around[cell.Row+step.Row][cell.Col+step.Col]
			around.cards++
			around.claim += worth[j.me] - worth[them]
		}
	}
	j.priced = v.game.Cards()
	return j
}

func (j *judgement) worthTo(seat engine.Seat, cell grid.Cell) float64 {
	return j.worth[cell.Row][cell.Col][seat]
}

// claim is how much better a card is in one seat's pile than in the other's.
func (j *judgement) claim(seat engine.Seat, cell grid.Cell) float64 {
	return j.worthTo(seat, cell) - j.worthTo(other(seat), cell)
}
