// Package cards is the standard deck of 52.
package cards

import (
	"math/bits"
	"strconv"
)

// Suit is one of the four suits. The zero Suit is none.
type Suit uint8

// The suits, in alphabetical order.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)

// Suits lists the four suits.
func Suits() [4]Suit { return [4]Suit{Clubs, Diamonds, Hearts, Spades} }

// String is the plural name, such as "clubs".
func (s Suit) String() string {
	return [...]string{"", "clubs", "diamonds", "hearts", "spades"}[s]
}

// Symbol is the sign printed on a card, such as "♣".
func (s Suit) Symbol() string { return [...]string{"", "♣", "♦", "♥", "♠"}[s] }

// Color is the suit's colour.
func (s Suit) Color() Color { return [...]Color{0, Black, Red, Red, Black}[s] }

// Twin is the other suit of the same colour.
func (s Suit) Twin() Suit { return [...]Suit{0, Spades, Hearts, Diamonds, Clubs}[s] }

// Color is red or black. The zero Color is none.
type Color uint8

// The two colours.
const (
	Red Color = iota + 1
	Black
)

func (c Color) String() string { return [...]string{"", "red", "black"}[c] }

// Rank runs from Ace to King; 2 to 10 are themselves. The zero Rank is unknown.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// The sizes of a suit and of the deck.
const (
	SuitSize = 13
	DeckSize = 52
)

func (r Rank) String() string {
	switch r {
	case 0:
		return ""
	case Ace:
		return "A"
	case Jack, Queen, King:
		return string("JQK"[r-Jack])
	}
	return strconv.Itoa(int(r))
}

// Card is a playing card. Its Rank is zero when only the suit is known.
type Card struct {
	Rank Rank
	Suit Suit
}

// String is the card as typed: "10h", or "h" when only the suit is known.
func (c Card) String() string {
	if c.Suit == 0 {
		return ""
	}
	return c.Rank.String() + c.Suit.String()[:1]
}

// Deck is a new deck, in order.
func Deck() []Card {
	deck := make([]Card, 0, DeckSize)
	for _, suit := range Suits() {
		for rank := Ace; rank <= King; rank++ {
			deck = append(deck, Card{rank, suit})
		}
	}
	return deck
}

// Set is an immutable set of cards of known rank. The zero Set is empty.
type Set uint64

func single(c Card) Set {
	if c.Rank < Ace || c.Rank > King || c.Suit < Clubs || c.Suit > Spades {
		return 0
	}
	return 1 << (int(c.Suit-Clubs)*SuitSize + int(c.Rank-Ace))
}

// Has reports whether the card is in the set.
func (s Set) Has(c Card) bool { return s&single(c) != 0 }

// With adds a card. A card of unknown rank adds nothing.
func (s Set) With(c Card) Set { return s | single(c) }

// Without takes a card out.
func (s Set) Without(c Card) Set { return s &^ single(c) }

// Len counts the cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest card of the earliest suit, or the zero Card.
func (s Set) First() Card {
	if s == 0 {
		return Card{}
	}
	bit := bits.TrailingZeros64(uint64(s))
	return Card{Rank: Ace + Rank(bit%SuitSize), Suit: Clubs + Suit(bit/SuitSize)}
}

// Cards lists the cards by suit, then rank.
func (s Set) Cards() []Card {
	list := make([]Card, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		list = append(list, s.First())
	}
	return list
}
