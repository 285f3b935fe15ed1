package partner

import (
	"reflect"
	"slices"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func TestStylesAreReadInAnyCase(t *testing.T) {
	style, err := ParseStyle("Sly")
	if style != Sly || err != nil {
		t.Errorf("got %q, %v", style, err)
	}
	_, err = ParseStyle("kind")
	if err == nil {
		t.Error("an unknown style was accepted")
	}
}

func TestOnlyAFalseSuitOrColourIsALie(t *testing.T) {
	for hint, want := range map[smallplot.Hint]bool{
		{}: false, {Text: "spades"}: false,
		{Suit: cards.Hearts}: false, {Suit: cards.Diamonds}: true,
		{Color: cards.Red}: false, {Color: cards.Black}: true,
	} {
		if Lied(hint, cards.Card{Rank: 7, Suit: cards.Hearts}) != want {
			t.Errorf("%#v about a heart: want %v", hint, want)
		}
	}
}

func TestEveryStyleFinishesEverySetUp(t *testing.T) {
	rng := seeded(1)
	for _, rules := range smallplot.RuleSets() {
		for board := grid.MinSide; board <= grid.MaxSide; board++ {
			for hand := 1; hand <= min(smallplot.MaxHand, board*board/2); hand++ {
				for _, pair := range [][2]Style{{Friendly, Sly}, {Sly, Random}, {Random, Friendly}} {
					game := deal(t, smallplot.Options{Rules: rules, Board: board, Hand: hand}, Shuffle(rng))
					game.finish(playing(pair[0], rng), playing(pair[1], rng))
					m := Choose(pair[0], game.view(0), rng)
					if m != nil {
						t.Fatalf("%s chose %v after the end", pair[0], m)
					}
				}
			}
		}
	}
}

// In one game the first seat's partner holds other cards, and the rest of the deck
// is in another order. It says and does the same, so the first seat must too.
func TestMoveIsTheSameWhenUnseenCardsAreSwapped(t *testing.T) {
	for _, rules := range []smallplot.RuleSet{smallplot.Standard, smallplot.Family} {
		for _, style := range Styles() {
			for seed := range 20 {
				deck := Shuffle(seeded(seed))
				opts := smallplot.Options{Rules: rules}
				playAlike(t, style, seed, deal(t, opts, deck), deal(t, opts, swapUnseen(deck, seed)))
			}
		}
	}
}

// swapUnseen shuffles the second seat's secret card and all of its hands together.
func swapUnseen(deck []cards.Card, seed int) []cards.Card {
	unseen := []int{1}
	for i := 2; i < len(deck); i++ {
		if (i-2)/5%2 == 1 {
			unseen = append(unseen, i)
		}
	}
	swapped := slices.Clone(deck)
	for from, to := range seeded(seed).Perm(len(unseen)) {
		swapped[unseen[to]] = deck[unseen[from]]
	}
	return swapped
}

func playAlike(t *testing.T, style Style, seed int, game, twin *table) {
	t.Helper()
	rng, twinRNG := seeded(seed), seeded(seed)
	for game.Status() == engine.Playing {
		if game.Turn() == 1 {
			m := Choose(Friendly, game.view(1), nil)
			game.move(m)
			if card, ok := m.(smallplot.Card); ok {
				hand, _ := twin.Held(1)
				card.Face = hand.First()
				m = card
			}
			twin.move(m)
			continue
		}
		m, twinMove := Choose(style, game.view(0), rng), Choose(style, twin.view(0), twinRNG)
		if m != twinMove || !reflect.DeepEqual(game.view(0), twin.view(0)) {
			t.Fatalf("%s, seed %d: hidden cards changed the view, or %v to %v", style, seed, m, twinMove)
		}
		game.move(m)
		twin.move(m)
	}
}

func TestRandomGivesEachLegalMoveTheSameChance(t *testing.T) {
	game, rng := deal(t, smallplot.Options{}, cards.Deck()), seeded(1)
	for _, c := range []struct {
		script string
		moves  int
	}{
		{"a1 e5", 4 * 4}, // four cells for each of the four cards left
		{"b1 a2 b2 c1 c2 d1 d2 a3 b1 d2", 3 + 1},
	} {
		game.script(c.script)
		const each = 1000
		counts := map[engine.Move]int{}
		for range each * c.moves {
			counts[Choose(Random, game.view(0), rng)]++
		}
		for m, n := range counts {
			if len(counts) != c.moves || n < each*0.88 || n > each*1.12 {
				t.Errorf("%v came up %d times, among %d moves", m, n, len(counts))
			}
		}
	}
}

// BenchmarkSlowestMove is a token air drop on a crowded 9×9 grid in family, which has
// the most moves to play out and the longest rounds.
func BenchmarkSlowestMove(b *testing.B) {
	game := deal(b, smallplot.Options{Rules: smallplot.Family, Board: 9, Hand: 13}, Shuffle(seeded(1)))
	for game.Round() == 1 || game.Phase() == smallplot.CardPhase {
		if game.Choices().Stop {
			game.move(smallplot.Stop{})
		} else {
			game.move(Choose(Friendly, game.view(game.Turn()), nil))
		}
	}
	for b.Loop() {
		Choose(Friendly, game.view(game.Turn()), nil)
	}
}
