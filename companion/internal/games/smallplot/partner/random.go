package partner

import (
	"math/rand/v2"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// PlayAtRandom makes Random's move for whoever is on turn in a dealt game, and reports
// whether there was one to choose. It is quicker than Choose, which needs a copy of
// the game to look at and has to put its move on the heap.
func PlayAtRandom(g *smallplot.Game, rng *rand.Rand) bool {
	if g.Phase() != smallplot.CardPhase && g.Phase() != smallplot.TokenPhase {
		return false
	}
	hand, _ := g.Held(g.Turn())
	return g.Try(drawLot(g.Choices(), hand, rng).move())
}

// lot is a legal move drawn at random: one that places nothing, a card, or else a token.
type lot struct {
	hold engine.Move
	face cards.Card
	cell grid.Cell
}

func (l lot) move() engine.Move {
	switch {
	case l.hold != nil:
		return l.hold
	case l.face.Suit != 0:
		return smallplot.Card{Cell: l.cell, Face: l.face}
	}
	return smallplot.Token{Cell: l.cell}
}

// drawLot gives each legal move the same chance. It counts through the choices, as
// listing them would allocate for every move that is not made.
func drawLot(choices smallplot.Choices, hand cards.Set, rng *rand.Rand) lot {
	holds := holdsIn(choices, make([]engine.Move, 0, 3))
	pick := rng.IntN(len(holds) + choices.Cells.Len())
	if pick < len(holds) {
		return lot{hold: holds[pick]}
	}
	var l lot
	for l.cell = range choices.Cells.All() {
		if pick == len(holds) {
			break
		}
		pick--
	}
	if hand != 0 {
		l.face = anyCard(hand, rng)
	}
	return l
}

func anyCard(hand cards.Set, rng *rand.Rand) cards.Card {
	for range rng.IntN(hand.Len()) {
		hand = hand.Without(hand.First())
	}
	return hand.First()
}

// holdsIn appends the choices that place nothing.
func holdsIn(c smallplot.Choices, holds []engine.Move) []engine.Move {
	if c.End {
		holds = append(holds, smallplot.End{})
	}
	if c.Pass {
		holds = append(holds, smallplot.Pass{})
	}
	if c.Stop {
		holds = append(holds, smallplot.Stop{})
	}
	return holds
}
