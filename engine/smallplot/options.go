package smallplot

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// MaxHand is the largest hand that a game may be set to.
const MaxHand = 13

// Ace is where an ace ranks when secret cards are compared.
type Ace string

// The two places for an ace.
const (
	AceHigh Ace = "high"
	AceLow  Ace = "low"
)

// Options is how a game is set up. A zero field takes its default.
type Options struct {
	Rules RuleSet
	Board int // the grid's side
	Hand  int
	Ace   Ace // standard only
	// Colors is each player's colour; first-day only.
	Colors [2]cards.Color
	// Deck, from the top, makes this a game that the engine deals and whose
	// cards it knows. It is nil for a game played with real cards.
	Deck []cards.Card
	// House is the table's own changes to the rule set.
	House House
	// ByRounds means that only the end of each round is entered (sp-took).
	ByRounds bool
}

// complete fills in the defaults and refuses what can't be played.
func (o Options) complete() (Options, error) {
	o.Rules = cmp.Or(o.Rules, Standard)
	set := o.Rules.traits()
	switch {
	case set == nil:
		return o, fmt.Errorf("there is no rule set %q: choose standard, first-day or family", o.Rules)
	case o.Ace != "" && !set.switches:
		return o, fmt.Errorf("ace applies only to the standard rules, as nobody compares cards in %s: leave it out", o.Rules)
	case o.Colors != [2]cards.Color{} && set.secrets:
		return o, fmt.Errorf("colors applies only to the first-day rules, as %s has secret cards instead: leave it out",
			o.Rules)
	}
	o.Board, o.Hand = cmp.Or(o.Board, set.board), cmp.Or(o.Hand, 5)
	if set.switches {
		o.Ace = cmp.Or(o.Ace, AceHigh)
	}
	if !set.secrets {
		o.Colors = cmp.Or(o.Colors, [2]cards.Color{cards.Red, cards.Black})
	}
	return o, o.playable(set)
}

func (o Options) playable(set *traits) error {
	cells := o.Board * o.Board
	oneOfEach := o.Colors == [2]cards.Color{cards.Red, cards.Black} || o.Colors == [2]cards.Color{cards.Black, cards.Red}
	switch {
	case o.Board < grid.MinSide || o.Board > grid.MaxSide:
		return fmt.Errorf("board must be from %d to %d, not %d", grid.MinSide, grid.MaxSide, o.Board)
	case o.Hand < 1 || o.Hand > MaxHand:
		return fmt.Errorf("hand must be from 1 to %d, not %d", MaxHand, o.Hand)
	case 2*o.Hand > cells:
		return fmt.Errorf("two hands of %d are %d cards, and a board of side %d has only %d cells: use a hand of at most %d, or a larger board",
			o.Hand, 2*o.Hand, o.Board, cells, cells/2)
	case set.switches && o.Ace != AceHigh && o.Ace != AceLow:
		return fmt.Errorf("ace must be high or low, not %q", o.Ace)
	case !set.secrets && !oneOfEach:
		return errors.New("one player is red and the other black: colors must be red, black or black, red")
	case o.Deck != nil && o.ByRounds:
		return errors.New("a game that is dealt on screen is played move by move: leave track out")
	case o.Deck != nil && (len(o.Deck) != cards.DeckSize || setOf(o.Deck).Len() != cards.DeckSize):
		return errors.New("deck must list each of the 52 cards once")
	}
	return o.House.check(o.Rules)
}

func setOf(list []cards.Card) cards.Set {
	var set cards.Set
	for _, card := range list {
		set = set.With(card)
	}
	return set
}

func other(seat engine.Seat) engine.Seat { return 1 - seat }
