package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
)

// RuleSet picks one of the three versions of the game.
type RuleSet string

// The rule sets.
const (
	Standard RuleSet = "standard"  // the final game
	FirstDay RuleSet = "first-day" // the designer's first draft
	Family   RuleSet = "family"    // the draft, as changed with family and friends
)

// RuleSets lists the rule sets, the default first.
func RuleSets() []RuleSet { return []RuleSet{Standard, FirstDay, Family} }

// ending is the way that a round's token phase comes to a close.
type ending uint8

const (
	endWhenLevel ending = iota // sp-end-round, sp-blocked
	stopForRound               // fd-stop
	stopForTurn                // fm-stop, fm-blocked
)

// traits is everything in which the rule sets differ.
type traits struct {
	scope     engine.Scope
	board     int
	ending    ending
	secrets   bool // a secret card each; otherwise open colours and turned-up cards
	switches  bool
	requests  bool
	crossPair bool // partner suits differ in colour
	penalty   int
	scoreRule engine.RuleID
}

var (
	standardTraits = traits{scope: engine.InStandard, board: 5, ending: endWhenLevel,
		secrets: true, switches: true, crossPair: true, penalty: 1, scoreRule: engine.SPScore}
	firstDayTraits = traits{scope: engine.InFirstDay, board: 5, ending: stopForRound,
		penalty: 1, scoreRule: engine.FDScore}
	familyTraits = traits{scope: engine.InFamily, board: 4, ending: stopForTurn,
		secrets: true, requests: true, penalty: 2, scoreRule: engine.FMScore}
)

func (r RuleSet) traits() *traits {
	switch r {
	case Standard:
		return &standardTraits
	case FirstDay:
		return &firstDayTraits
	case Family:
		return &familyTraits
	}
	return nil
}

// Scope tells which rules are in force.
func (r RuleSet) Scope() engine.Scope { return r.traits().scope }

// HasSecrets reports whether each player draws a secret card.
func (r RuleSet) HasSecrets() bool { return r.traits().secrets }

// Switches reports whether a player may have to switch suit.
func (r RuleSet) Switches() bool { return r.traits().switches }

// Partner is the suit that counts against a player of the given suit.
func (r RuleSet) Partner(own cards.Suit) cards.Suit { return r.traits().partner(own) }

func (t *traits) partner(own cards.Suit) cards.Suit {
	if !t.crossPair {
		return own.Twin()
	}
	return [...]cards.Suit{0, cards.Diamonds, cards.Clubs, cards.Spades, cards.Hearts}[own]
}

// Worth is what one card scores for a player of the given suit, with no house rules.
func (r RuleSet) Worth(own, card cards.Suit) int {
	return r.traits().worth(own, card, r.traits().penalty)
}

func (t *traits) worth(own, card cards.Suit, penalty int) int {
	switch card {
	case own:
		return 1
	case t.partner(own):
		return -penalty
	}
	return 0
}
