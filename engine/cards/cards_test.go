package cards_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/engine/cards"
)

func TestDeckHoldsEachOf52CardsOnce(t *testing.T) {
	var set cards.Set
	for _, card := range cards.Deck() {
		if set.Has(card) {
			t.Errorf("%v comes twice", card)
		}
		set = set.With(card)
	}
	if set.Len() != 52 || !slices.Equal(set.Cards(), cards.Deck()) {
		t.Errorf("got %v", set.Cards())
	}
	for _, card := range cards.Deck() {
		if set.First() != card {
			t.Errorf("%v comes first, want %v", set.First(), card)
		}
		set = set.Without(card)
	}
}

func TestSetLeavesOutCardsOfUnknownRank(t *testing.T) {
	set := cards.Set(0).With(cards.Card{Suit: cards.Hearts})
	if set.Len() != 0 || set.First() != (cards.Card{}) {
		t.Errorf("got %v", set.Cards())
	}
}

func TestCardsAreWrittenAsTyped(t *testing.T) {
	for want, card := range map[string]cards.Card{
		"Ac": {Rank: cards.Ace, Suit: cards.Clubs}, "10h": {Rank: 10, Suit: cards.Hearts},
		"Js": {Rank: cards.Jack, Suit: cards.Spades}, "Kd": {Rank: cards.King, Suit: cards.Diamonds},
		"h": {Suit: cards.Hearts}, "": {},
	} {
		if card.String() != want {
			t.Errorf("got %q, want %q", card, want)
		}
	}
}

func TestEachSuitHasItsColourAndTwin(t *testing.T) {
	want := []string{"♣ clubs black spades", "♦ diamonds red hearts", "♥ hearts red diamonds", "♠ spades black clubs"}
	for i, s := range cards.Suits() {
		got := s.Symbol() + " " + s.String() + " " + s.Color().String() + " " + s.Twin().String()
		if got != want[i] {
			t.Errorf("got %q, want %q", got, want[i])
		}
	}
}
