package partner

import (
	"math/rand/v2"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// anyMove gives each legal move the same chance. It counts through Choices, as
// listing Legal would allocate for every move that is not made.
func (v *View) anyMove(rng *rand.Rand) engine.Move {
	choices := v.game.Choices()
	holds := holdsIn(choices, make([]engine.Move, 0, 3))
	pick := rng.IntN(len(holds) + choices.Cells.Len())
	if pick < len(holds) {
		return holds[pick]
	}
	pick -= len(holds)
	for cell := range choices.Cells.All() {
		switch {
		case pick > 0:
			pick--
		case v.game.Phase() == smallplot.CardPhase:
			return smallplot.Card{Cell: cell, Face: anyCard(v.hand, rng)}
		default:
			return smallplot.Token{Cell: cell}
		}
	}
	return nil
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
