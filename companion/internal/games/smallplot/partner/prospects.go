package partner

import (
	"slices"
	"sync"

	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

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
