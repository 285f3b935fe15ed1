package partner

import (
	"math"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// These weights were tuned by simulation.
const (
	// preferenceWeight is how strongly a card that the other chose points to their suit.
	preferenceWeight = 0.4
	// gainPerCard is the points that a player can expect for each card still to be drawn.
	gainPerCard = 0.05
	// comfort is the margin at which one more point is worth half as much.
	comfort = 2.5
)

// goals is the chance of each suit being the one that each seat scores.
func (v *View) goals() (goals [2]perSuit) {
	me := v.memory.seat
	if !v.game.Options().Rules.HasSecrets() {
		return [2]perSuit{only(v.game.Suit(0)), only(v.game.Suit(1))}
	}
	prospects, seen := v.prospects(), (v.memory.played | v.hand).With(v.secret)
	var unseen perSuit
	for _, p := range prospects {
		unseen = unseen.plus(only(p.suit).times(float64((p.cards &^ seen).Len())))
	}
	odds := forEachSuit(func(suit cards.Suit) float64 { return v.secretOdds(suit, unseen.of(suit)) })
	for _, p := range prospects {
		chance := odds.of(p.suit) * float64((p.cards &^ seen).Len())
		goals[me] = goals[me].plus(only(p.mine).times(chance))
		goals[other(me)] = goals[other(me)].plus(only(p.theirs).times(chance))
	}
	return [2]perSuit{goals[0].shares(), goals[1].shares()}
}

// secretOdds weighs each unseen card of a suit as the other's secret card, by
// how many their hints leave unaccounted for and by what they have gone after.
func (v *View) secretOdds(suit cards.Suit, unseen float64) float64 {
	// Hints may be false, so they never rule a suit out altogether.
	left := max(1-v.memory.heard.of(suit)/max(1, unseen), 1.0/cards.SuitSize)
	return left * math.Exp(preferenceWeight*v.memory.preference.dot(scoring(v.game.Options().Rules, suit)))
}

// scoring is the points that each suit gives a player of one suit.
func scoring(rules smallplot.RuleSet, own cards.Suit) perSuit {
	return forEachSuit(func(card cards.Suit) float64 { return float64(rules.Worth(own, card)) })
}

// wants is what one more card of each suit is worth to a seat. Points count for
// most in whichever of its possible suits is nearest to the edge of winning.
func (v *View) wants(seat engine.Seat, goal perSuit) perSuit {
	g := &v.game
	pile := v.memory.piles[seat]
	toDraw := 0
	for round := g.Round(); round <= g.Rounds(); round++ {
		toDraw += g.HandSize(round)
	}
	var wants perSuit
	for _, suit := range cards.Suits() {
		if chance := goal.of(suit); chance > 0 {
			points := scoring(g.Options().Rules, suit)
			margin := (pile.dot(points) + gainPerCard*float64(toDraw)) / comfort
			wants = wants.plus(points.times(chance / (1 + margin*margin)))
		}
	}
	return wants
}
