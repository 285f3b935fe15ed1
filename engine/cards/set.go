package cards

import "math/bits"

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
