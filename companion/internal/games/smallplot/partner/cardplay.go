package partner

import (
	"math"

	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// snugness is the worth of each card that a new one touches. Tokens spread only from
// card to card, so a tight cluster is the easiest to clear. It was tuned by simulation.
const snugness = 0.05

// bestCard lays cards that suit one player next to each other, so that each
// player's tokens can run along cards that they want.
func (j *judgement) bestCard() smallplot.Card {
	// Whatever the place, the best card is the one most for this seat or most for the other.
	var mine, theirs cards.Card
	claims, most, least := j.wants[j.me].minus(j.wants[other(j.me)]), math.Inf(-1), math.Inf(1)
	for hand := j.hand; hand != 0; hand &= hand - 1 {
		face := hand.First()
		claim := claims.of(face.Suit)
		if claim > most {
			mine, most = face, claim
		}
		if claim < least {
			theirs, least = face, claim
		}
	}
	// This picks the better of the two with no branch, which would often be mispredicted.
	mean, spread := (most+least)/2, (most-least)/2
	var best smallplot.Card
	top, side := math.Inf(-1), j.game.Options().Board
	perStep := 1 / float64(2*side) // so that a corner counts for just under one card
	for cell := range j.game.Choices().Cells.All() {
		around := &j.around[cell.Row+1][cell.Col+1]
		fit := snugness * (around.cards - perStep*offCentre(cell, side))
		value := fit + around.claim*mean + math.Abs(around.claim)*spread
		if value > top {
			top, best.Cell = value, cell
		}
	}
	best.Face = mine
	if j.around[best.Cell.Row+1][best.Cell.Col+1].claim < 0 {
		best.Face = theirs
	}
	best.Hint = j.hintFor(best.Face)
	return best
}

// offCentre is how far a cell lies from the middle of the grid, in half cells.
func offCentre(cell grid.Cell, side int) float64 {
	across, down := 2*cell.Col+1-side, 2*cell.Row+1-side
	return float64(max(across, -across) + max(down, -down))
}
