// Package partner plays The Small Plot from one seat, knowing only what a
// person in that seat could know. It asks the engine about every rule.
package partner

import (
	"math/rand/v2"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Choose is the move that a style makes, or nil when the view's seat has none to
// choose. Only Random draws on rng. What a style forgets is up to the view's memory.
func Choose(style Style, v View, rng *rand.Rand) engine.Move {
	switch {
	case !v.onTurn():
		return nil
	case style == Random:
		return drawLot(v.game.Choices(), v.hand, rng).move()
	}
	return style.temper().choose(&v)
}

func (t temper) choose(v *View) engine.Move {
	j := judge(v, t)
	if v.game.Phase() == smallplot.CardPhase {
		return j.bestCard()
	}
	return j.token()
}

// Lied reports whether a hint was false. Free text is never held to be.
func Lied(h smallplot.Hint, face cards.Card) bool {
	return h.Suit != 0 && h.Suit != face.Suit || h.Color != 0 && h.Color != face.Suit.Color()
}

// Shuffle is a shuffled deck, for smallplot.Options.
func Shuffle(rng *rand.Rand) []cards.Card {
	deck := cards.Deck()
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}
