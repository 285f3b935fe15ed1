package partner

import (
	"math"
	"slices"
	"sync"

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

// prospect is some cards of one suit, any of which as the other's secret card
// leaves the players scoring the same two suits.
type prospect struct {
	cards        cards.Set
	suit         cards.Suit
	mine, theirs cards.Suit
}

// prospectTable holds the prospects for each secret card, by suit and rank.
type prospectTable [cards.Spades + 1][cards.King + 1][]prospect

// Every move weighs every card that the other might hold, so the engine's
// answers are kept, from the first time that they are needed.
var (
	withAceHigh  = sync.OnceValue(func() *prospectTable { return tabulate(smallplot.AceHigh) })
	withAceLow   = sync.OnceValue(func() *prospectTable { return tabulate(smallplot.AceLow) })
	withNoSwitch = sync.OnceValue(func() *prospectTable { return tabulate("") })
)

// prospects groups the deck by what it would mean as the other's secret card.
func (v *View) prospects() []prospect {
	table := withNoSwitch
	switch v.game.Options().Ace {
	case smallplot.AceHigh:
		table = withAceHigh
	case smallplot.AceLow:
		table = withAceLow
	}
	return table()[v.secret.Suit][v.secret.Rank]
}

// tabulate asks the engine about each pair of secret cards. A rule set with no
// switch has no place for the ace.
func tabulate(ace smallplot.Ace) *prospectTable {
	var table prospectTable
	deck := cards.Deck()
	for _, own := range deck {
		var list []prospect
		for _, card := range deck {
			after := [2]cards.Suit{own.Suit, card.Suit}
			if ace != "" {
				after = smallplot.SettleSwitch([2]cards.Card{own, card}, ace).Suits
			}
			i := slices.IndexFunc(list, func(p prospect) bool {
				return p.suit == card.Suit && [2]cards.Suit{p.mine, p.theirs} == after
			})
			if i < 0 {
				i, list = len(list), append(list, prospect{suit: card.Suit, mine: after[0], theirs: after[1]})
			}
			list[i].cards = list[i].cards.With(card)
		}
		table[own.Suit][own.Rank] = list
	}
	return &table
}
