package partner

import (
	"math"

	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// These weights were tuned by simulation.
const (
	// snugness is the worth of each card that a new one touches. Tokens spread only
	// from card to card, so a tight cluster is the easiest to clear.
	snugness = 0.05
	// worthALie is the least gain that a liar will lie for.
	worthALie = 0.1
)

// cardOption is a card that could be played, and why it is any good.
type cardOption struct {
	move  smallplot.Card
	mine  bool     // it is better in this seat's pile than in the other's
	alike grid.Set // the cards it would touch that suit the same player
	near  grid.Set // all the cards it would touch
}

// bestCard lays cards that suit one player next to each other, so that each
// player's tokens can run along cards that they want.
func (j *judgement) bestCard() cardOption {
	var faces [cards.Spades + 1]cards.Card
	for hand := j.hand; hand != 0; hand = hand.Without(hand.First()) {
		faces[hand.First().Suit] = hand.First()
	}
	claims := j.wants[j.me].minus(j.wants[other(j.me)])
	var best cardOption
	top := math.Inf(-1)
	for cell := range j.game.Choices().Cells.All() {
		near, pull := grid.Of(cell).Touching(j.game.Cards()), 0.0
		for neighbour := range near.All() {
			pull += j.claim(j.me, neighbour)
		}
		fit := snugness * (float64(near.Len()) - j.offCentre(cell))
		for _, face := range faces {
			if value := fit + pull*claims.of(face.Suit); face.Suit != 0 && value > top {
				top, best = value, cardOption{move: smallplot.Card{Cell: cell, Face: face}, near: near}
			}
		}
	}
	best.mine = claims.of(best.move.Face.Suit) > 0
	for neighbour := range best.near.All() {
		if j.claim(j.me, neighbour) > 0 == best.mine {
			best.alike = best.alike.With(neighbour)
		}
	}
	best.move.Hint.Suit = j.hintFor(best.move.Face.Suit)
	return best
}

// offCentre runs from 0 in the middle of the grid to just under 1 in a corner.
func (j *judgement) offCentre(cell grid.Cell) float64 {
	side := float64(j.game.Options().Board)
	middle := (side - 1) / 2
	return (math.Abs(float64(cell.Col)-middle) + math.Abs(float64(cell.Row)-middle)) / side
}

// hintFor is the suit to hint for a card. A liar passes a card that it wants off
// as whatever the other player wants least, unless the truth puts them off about
// as well. It does not talk up its bad cards: simulated, that costs it points.
func (j *judgement) hintFor(suit cards.Suit) cards.Suit {
	if !j.lies {
		return suit
	}
	stake, appeal := j.wants[j.me].shareOfLargest().of(suit), j.wants[other(j.me)].shareOfLargest()
	hint, top := suit, worthALie
	for _, lie := range cards.Suits() {
		if gain := stake * (appeal.of(suit) - appeal.of(lie)); stake > 0 && gain > top {
			hint, top = lie, gain
		}
	}
	return hint
}
