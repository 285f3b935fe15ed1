package partner

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

func TestAdviceIsOneOrTwoSentencesThatPraiseNoSuitThatCannotScore(t *testing.T) {
	advised := func(v View) engine.Move {
		m, why := Advise(v)
		card, _ := m.(smallplot.Card)
		scores := func(theirs cards.Card) bool { return v.suitsWith(theirs)[v.memory.seat] == card.Face.Suit }
		if strings.Contains(why, "suit you better") && !slices.ContainsFunc(cards.Deck(), scores) {
			t.Fatalf("holding %v: %q", v.secret, why)
		}
		n := strings.Count(why, ".")
		if n < 1 || n > 2 || !strings.HasSuffix(why, ".") || strings.ContainsAny(why, "{%") {
			t.Fatalf("%v: %q", m, why)
		}
		return m
	}
	for _, rules := range smallplot.RuleSets() {
		for seed := range 30 {
			rng := seeded(seed)
			deal(t, smallplot.Options{Rules: rules}, Shuffle(rng)).finish(advised, playing(Styles()[seed%3], rng))
		}
	}
}

func TestAdviceGivesTheReasonThatApplies(t *testing.T) {
	diamonds := suitHints(cards.Diamonds, cards.Diamonds, cards.Diamonds, cards.Diamonds, cards.Diamonds)
	const allDiamonds, laid = "2c 9c 2d 3d 4d 5d 6d", "a1 a2 b1 b2 c1 c2 d1 d2 a3 b3 "
	for _, c := range []struct {
		opts         smallplot.Options
		deck, script string
		hints        []smallplot.Hint
		want         string
	}{
		{smallplot.Options{}, "", "", nil, "middle of the grid"},
		{smallplot.Options{}, "", "a1", nil, "no move to choose"},
		{smallplot.Options{Hand: 1}, "2c 9h 5d", "a1 e5", suitHints(cards.Clubs), "Your partner hinted clubs for e5, which scores for you."},
		{smallplot.Options{Hand: 1}, "Kc 9h 5s", "a1 e5", diamonds, "You played a spade on a1, which scores for you only if you switch to spades."},
		{smallplot.Options{Hand: 1}, "2c 9h 5d", "a1 e5", nil, "gamble"},
		{smallplot.Options{}, allDiamonds, laid + "a1 a2", diamonds, "No card in your reach is likely to score"},
		{smallplot.Options{Board: 4}, allDiamonds, laid + "b1 a3", diamonds, "both lose on the grid"},
	} {
		game := deal(t, c.opts, stacked(c.deck))
		game.script(c.script, c.hints...)
		m, why := Advise(game.view(0))
		if !strings.Contains(why, c.want) {
			t.Errorf("after %q: advised %v with %q, want %q", c.script, m, why, c.want)
		}
	}
}
