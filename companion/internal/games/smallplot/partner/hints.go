package partner

import (
	"math"

	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// worthALie is the least gain that a liar will lie for. It was tuned by simulation.
const worthALie = 0.1

// hintFor is what to say with a card. Where hints are too few to go round, they
// are kept for the cards in hand on which they do the most.
func (j *judgement) hintFor(face cards.Card) smallplot.Hint {
	left, limited := j.game.HintsLeft(j.me)
	if j.silent || limited && left == 0 {
		return smallplot.Hint{}
	}
	hint := j.told(face.Suit)
	if limited {
		for _, held := range j.hand.Cards() {
			if j.sway(j.told(held.Suit)) > j.sway(hint) {
				left--
			}
		}
	}
	if limited && left <= 0 {
		return smallplot.Hint{}
	}
	return hint
}

// sway is how far a hint would draw the other player to a card, or put them off it.
func (j *judgement) sway(h smallplot.Hint) float64 {
	return math.Abs(j.wants[other(j.me)].dot(noteOf(h).said().minus(evenly())))
}

// told is the hint for a card of a suit. A liar passes a card that it wants off
// as whatever the other player wants least, unless the truth puts them off about
// as well. It does not talk up its bad cards: simulated, that costs it points.
func (j *judgement) told(suit cards.Suit) smallplot.Hint {
	hint := j.naming(suit)
	if !j.lies {
		return hint
	}
	stake, appeal := j.wants[j.me].shareOfLargest().of(suit), j.wants[other(j.me)].shareOfLargest()
	truth, top := noteOf(hint).said(), worthALie
	for _, claimed := range cards.Suits() {
		lie := j.naming(claimed)
		gain := stake * appeal.dot(truth.minus(noteOf(lie).said()))
		if stake > 0 && gain > top {
			hint, top = lie, gain
		}
	}
	return hint
}

// naming is the most that the rules let a hint say of a suit.
func (j *judgement) naming(suit cards.Suit) smallplot.Hint {
	hint := smallplot.Hint{Suit: suit}
	if j.game.MayHint(j.me, hint) {
		return hint
	}
	return smallplot.Hint{Color: suit.Color()}
}
