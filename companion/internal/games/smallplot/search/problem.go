// Package search proves what a player can make sure of in the rest of a round, by
// trying every line of play on the engine. It takes the usual grid and the standard rules.
package search

import (
	"math"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Aim is what the player on turn wants from the round.
type Aim string

// The aims.
const (
	Gain  Aim = "gain"  // points, whatever the other does
	Force Aim = "force" // to cost the other points, whatever the other does
	Both  Aim = "both"  // points for each, with the other's help
)

// Ruin is the outcome of a round that leaves the next no room. Any other is better.
const Ruin = -cards.SuitSize - 1

// Problem is a position as the player on turn knows it. Nothing is turned up during a
// round, so whatever is in doubt counts at its worst, and the answers hold however it lies.
type Problem struct {
	Game smallplot.Game // with no hidden cards
	Aim  Aim
	Hand cards.Set
	// Cards is the suits that each card on the grid may have, and Suits those that
	// each player may turn out to score.
	Cards map[grid.Cell]Suits
	Suits [2]Suits
}

// Suits is a set of suits.
type Suits uint8

// AnySuit is all that is known of a card that was never seen.
const AnySuit Suits = 1<<cards.Clubs | 1<<cards.Diamonds | 1<<cards.Hearts | 1<<cards.Spades

// Only is the set of one suit.
func Only(suit cards.Suit) Suits { return 1 << suit }

// List is the suits in their usual order.
func (s Suits) List() []cards.Suit {
	all := cards.Suits()
	return slices.DeleteFunc(all[:], func(suit cards.Suit) bool { return s&Only(suit) == 0 })
}

// Worth is the least that a card does for the aim, if it goes to that seat's pile.
func (p *Problem) Worth(seat engine.Seat, card Suits) int {
	least := math.MaxInt
	for _, own := range p.Suits[seat].List() {
		least = min(least, p.worth(own, card))
	}
	return least
}

func (p *Problem) worth(own cards.Suit, card Suits) int {
	least := math.MaxInt
	for _, suit := range card.List() {
		points := p.Game.Worth(own, suit)
		if p.Aim == Force {
			points = -points
		}
		least = min(least, points)
	}
	return least
}
