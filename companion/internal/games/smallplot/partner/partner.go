// Package partner plays The Small Plot from one seat, knowing only what a
// person in that seat could know. It asks the engine about every rule.
package partner

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Style is a way of playing.
type Style string

// The styles.
const (
	Friendly Style = "friendly" // hints truthfully and plays for both to win
	Sly      Style = "sly"      // plays for itself, and lies when that pays
	Random   Style = "random"   // makes any legal move, and never hints
)

// Styles lists the styles, the default first.
func Styles() []Style { return []Style{Friendly, Sly, Random} }

// ParseStyle reads a style's name.
func ParseStyle(name string) (Style, error) {
	if style := Style(text.Fold(name)); slices.Contains(Styles(), style) {
		return style, nil
	}
	return "", fmt.Errorf("there is no partner %q: choose friendly, sly or random", name)
}

// temper is all that differs between the styles that think.
type temper struct {
	care float64 // what the other player's gain is worth, against 1 for its own
	lies bool
}

func (s Style) temper() temper {
	if s == Sly {
		return temper{lies: true}
	}
	return temper{care: 1}
}

// Choose is the move that a style makes, or nil when the view's seat has none to
// choose. Only Random draws on rng.
func Choose(style Style, v View, rng *rand.Rand) engine.Move {
	switch {
	case !v.onTurn():
		return nil
	case style == Random:
		return randomMove(v.game.Choices(), v.hand, rng)
	}
	return style.temper().choose(&v)
}

func (t temper) choose(v *View) engine.Move {
	var j judgement
	j.form(v, t)
	if v.game.Phase() == smallplot.CardPhase {
		return j.bestCard().move
	}
	best, _ := j.bestToken()
	return j.withRequest(best)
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
