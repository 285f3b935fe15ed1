package partner

import (
	"math/rand/v2"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// randomMove gives each legal move the same chance. It counts through the
// choices, as listing them would allocate for every move that is not made.
func randomMove(choices smallplot.Choices, hand cards.Set, rng *rand.Rand) engine.Move {
	holds := holdsIn(choices, make([]engine.Move, 0, 3))
	pick := rng.IntN(len(holds) + choices.Cells.Len())
	if pick < len(holds) {
		return holds[pick]
	}
	var cell grid.Cell
	for cell = range choices.Cells.All() {
		if pick--; pick < len(holds) {
			break
		}
	}
	if hand != 0 {
		return smallplot.Card{Cell: cell, Face: anyCard(hand, rng)}
	}
	return smallplot.Token{Cell: cell}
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
