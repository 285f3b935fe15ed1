package syntax

import (
	"testing"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

func TestEveryCardIsReadInEverySpelling(t *testing.T) {
	for _, card := range cards.Deck() {
		rank := card.Rank.String()
		for _, typed := range []string{card.String(), rank + card.Suit.Symbol(), card.Suit.Symbol() + rank, rank + " of " + card.Suit.String()} {
			got, err := ParseSecret(typed, smallplot.Standard)
			if got != card || err != nil {
				t.Errorf("%q is read as %v (%v)", typed, got, err)
			}
		}
	}
}

func TestOnlyAFewNumberCardsMayBeCounts(t *testing.T) {
	for typed, want := range map[string]bool{"5c 2d": true, "5c 2c": false, "5c Kd": false, "5 clubs": false, "none": false} {
		pile, err := ParsePile(typed)
		if MayBeCounts(pile) != want || err != nil {
			t.Errorf("%q: %v (%v), want %v", typed, !want, err, want)
		}
	}
}

func FuzzCard(f *testing.F) {
	for _, seed := range []string{"7c", "10H", "A♠", "♥️q", "queen of hearts", "h", "1c", "", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		card, err := ParseSecret(typed, smallplot.Family)
		again, _ := ParseSecret(card.String(), smallplot.Family)
		if err == nil && (again != card || card.Suit == 0) {
			t.Errorf("%q is read as %v, which reads back as %v", typed, card, again)
		}
	})
}

func FuzzPile(f *testing.F) {
	for _, seed := range []string{"3 clubs, 1 diamond, 9 other", "3c Kd 10h", "h h s", "none", "clubs: 3", "3clubs", "999999999 hearts", "a heart"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		pile, err := ParsePile(typed)
		written := formatPile(pile)
		if err == nil && len(written) <= notation.MaxLine {
			again, err := ParsePile(written)
			if formatPile(again) != written || again.Size() != pile.Size() {
				t.Errorf("%q is written as %q, which reads back as %q (%v)", typed, written, formatPile(again), err)
			}
		}
	})
}
