package syntax

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// ToldPile is a pile as far as the table told of it. Often that is two suits.
type ToldPile struct {
	Pile smallplot.Pile
	// Whole means that a suit which is not named has no cards.
	Whole bool
}

// Told reads the report of a pile, in a game whose secret cards are shown.
func Told(g *smallplot.Game, report engine.Action) ToldPile {
	pile := report.Move.(smallplot.Pile)
	own := g.Suit(report.By)
	partner := g.Options().Rules.Partner(own)
	beyondAsked := slices.ContainsFunc(pile.Counts, func(c smallplot.Count) bool {
		return c.Suit != own && c.Suit != partner
	})
	// Two counts are the whole pile only if they come to a size that was known.
	sized := g.Tracked() && !report.Allowed
	complete := len(pile.Counts) == 0 || len(pile.Cards) > 0 || beyondAsked || sized
	return ToldPile{Pile: pile, Whole: complete && pile.Of(0) == 0}
}

// Count is how many cards of a suit the pile has, and whether anybody said.
func (t ToldPile) Count(suit cards.Suit) (n int, known bool) {
	named := slices.ContainsFunc(t.Pile.Counts, func(c smallplot.Count) bool { return c.Suit == suit })
	return t.Pile.Of(suit), t.Whole || named
}
