package partner

import (
	"math"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// These weights were tuned by simulation.
var (
	// tasteWeight is how strongly a card that the other chose points to their suit.
	tasteWeight = 0.5
	// gainPerCard is the points that a player can expect for each card still to be drawn.
	gainPerCard = 0.1
	// comfort is the margin at which one more point is worth half as much.
	comfort = 2.5
)

// goals is the chance of each suit being the one that each seat scores.
func (v *View) goals() (goals [2]mix) {
	me, opts := v.memory.seat, v.game.Options()
	if !opts.Rules.HasSecrets() {
		return [2]mix{only(v.game.Suit(0)), only(v.game.Suit(1))}
	}
	theirs := v.otherSecret()
	if !opts.Rules.Switches() {
		goals[me], goals[other(me)] = only(v.secret.Suit), theirs
		return goals
	}
	seen := v.seen()
	for _, suit := range cards.Suits() {
		var outcomes [2][cards.Spades + 1]float64
		unseen := 0.0
		for rank := cards.Ace; rank <= cards.King; rank++ {
			if card := (cards.Card{Rank: rank, Suit: suit}); !seen.Has(card) {
				after := smallplot.SettleSwitch([2]cards.Card{v.secret, card}, opts.Ace).Suits
				outcomes[me][after[0]]++
				outcomes[other(me)][after[1]]++
				unseen++
			}
		}
		for seat := range goals {
			counts := bySuit(func(s cards.Suit) float64 { return outcomes[seat][s] })
			goals[seat] = goals[seat].plus(counts.times(theirs.of(suit) / max(1, unseen)))
		}
	}
	return goals
}

// seen is the cards that this seat has held.
func (v *View) seen() cards.Set { return (v.memory.played | v.hand).With(v.secret) }

// otherSecret is the chance of each suit for the other's secret card, from the
// cards not yet accounted for and the cards that they have gone after.
func (v *View) otherSecret() mix {
	m, rules := &v.memory, v.game.Options().Rules
	unseen := evenly().times(cards.DeckSize)
	for seen := v.seen(); seen != 0; seen = seen.Without(seen.First()) {
		unseen = unseen.minus(only(seen.First().Suit))
	}
	return bySuit(func(suit cards.Suit) float64 {
		// Hints may be false, so they never rule a suit out altogether.
		left := max(unseen.of(suit)-m.heard.of(suit), unseen.of(suit)/cards.SuitSize)
		return left * math.Exp(tasteWeight*m.taste.dot(scoring(rules, suit)))
	}).shares()
}

// scoring is the points that each suit gives a player of one suit.
func scoring(rules smallplot.RuleSet, own cards.Suit) mix {
	return bySuit(func(card cards.Suit) float64 { return float64(rules.Worth(own, card)) })
}

// wants is what one more card of each suit is worth to a seat. Points count for
// most in whichever of its possible suits is nearest to the edge of winning.
func (v *View) wants(seat engine.Seat, goal mix) mix {
	g := &v.game
	pile := v.memory.piles[seat]
	toDraw := 0
	for round := g.Round(); round <= g.Rounds(); round++ {
		toDraw += g.HandSize(round)
	}
	var wants mix
	for _, suit := range cards.Suits() {
		if chance := goal.of(suit); chance > 0 {
			points := scoring(g.Options().Rules, suit)
			margin := (pile.dot(points) + gainPerCard*float64(toDraw)) / comfort
			wants = wants.plus(points.times(chance / (1 + margin*margin)))
		}
	}
	return wants
}
