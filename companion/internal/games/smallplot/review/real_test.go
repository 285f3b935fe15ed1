package review_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func TestRoomIsCountedAsEachRoundBegins(t *testing.T) {
	round := "hand: 3\na1 b1 c1 d1 e1 e2\na1 e2\nend"
	s := storyOf(t, round)
	wantRows(t, s, "room", "[[1 25 6 19] [2 21 6 15]]")
	wantClaims(t, s, "tightest", "15")
	wantRows(t, storyOf(t, round, "table b1", "c3"), "room", "[[1 25 6 19] [2 24 6 18]]")
	wantRows(t, storyOf(t, "hand: 3", "a1", "table a1 b1 c1", "d1"), "room", "[[1 25 6 19]]")
	if s := storyOf(t, "score"); len(s.Chapters) != 0 {
		t.Errorf("a game that was only scored has no rounds: %+v", s.Chapters)
	}
}

func TestWhoEndedARoundAndWhoHadToTakeCards(t *testing.T) {
	row := "hand: 3\na1 b1 c1 d1 e1 e2"
	chosen := storyOf(t, row, "a1 e2 b1 e1", "end")
	wantRows(t, chosen, "rounds", "[[1 2 2 (1 forced) Ana]]")
	wantClaims(t, chosen, "ended", "Ana 1", "Ben 0")
	wantClaims(t, chosen, "forced", "Ana 0", "Ben 1")
	wantClaims(t, chosen, "forced-by-block")

	// Ana could end with Ben blocked, but once she is ahead she must take all the rest.
	cornered := storyOf(t, row, "b1 a1 c1 d1 e1 e2")
	wantRows(t, cornered, "rounds", "[[1 5 (3 forced) 1 a block]]")
	wantClaims(t, cornered, "ended", "Ana 0", "Ben 0")
	wantClaims(t, cornered, "forced-by-block", "Ana 3")
}

func TestTheSwitchIsPricedOnlyFromAWholePile(t *testing.T) {
	scored := func(secret, pile string) *story.Story {
		return storyOf(t, "score", "Ana: secret Kc", "Ben: secret "+secret, "Ana: pile "+pile, "Ben: pile 2 diamonds")
	}
	for pile, want := range map[string]string{
		"3 spades, 1 heart, 2 diamonds": "gave 4 points, and the win",
		"5 clubs, 1 spade":              "cost 4 points:",
		"2 clubs, 1 heart":              "cost 3 points, and the win",
		"2 clubs, 2 spades":             "no difference",
	} {
		got := claims(scored("2d", pile), "switch")
		if len(got) != 2 || !strings.Contains(got[0].Text, want) || *got[1].Value != 0 {
			t.Errorf("%s: want %q, got %+v", pile, want, got)
		}
	}
	partly := scored("2d", "3 spades, 4 other")
	wantClaims(t, partly, "switch", "Ben 0")
	wantClaims(t, partly, "unknown", "Ana")
	wantClaims(t, scored("2h", "3 spades"), "switch")
	wantClaims(t, scored("2h", "3 spades"), "no-switch", "")
}

// short is a game of two rounds on a large grid. Ana takes a1 and Ben b1, which carry the
// hints given, and then the unhinted cards on c1 and d1.
func short(first, second string, rest ...string) []string {
	return append([]string{"rules: family\nboard: 9\nhand: 13", "card a1 " + first, "card b1 " + second,
		"c1 d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 i2 a3 b3 c3 d3 e3 f3 g3 h3", "a1 b1 a2 b2", "stop", "stop",
		"a1 b1 a2 b2 i3 a4 b4 c4 d4 e4 f4 g4 h4 i4 a5 b5 c5 d5 e5 f5 g5 h5 i5 a6", "c1 d1 c2 d2", "stop", "stop",
		"Ana: secret 7h", "Ben: secret 7s"}, rest...)
}

func TestAHintMustBeFalseOnlyIfThePileCannotHoldItsCard(t *testing.T) {
	for _, c := range []struct{ first, second, ana, ben, want string }{
		{"hint hearts", "hint clubs", "1 heart, 3 spades", "4 clubs", "0"},
		{"hint hearts", "hint clubs", "4 spades", "1 heart, 3 clubs", "1"},
		{"hint red", "hint black", "1 diamond, 3 spades", "4 hearts", "1"},
		{"hint hearts", `hint "hearts"`, "4 clubs", "4 clubs", "1"},
		// For Ana other is black, and for Ben red.
		{"hint clubs", "hint hearts", "4 other", "4 other", "0"},
		{"hint diamonds", "hint black", "1 heart, 3 other", "4 other", "2"},
	} {
		wantClaims(t, storyOf(t, short(c.first, c.second, "Ana: pile "+c.ana, "Ben: pile "+c.ben)...), "false-hints", c.want)
	}
	wantClaims(t, storyOf(t, short("hint hearts", "hint clubs", "Ana: pile 4 spades", "Ben: pile 4 clubs")...), "false-hints-by", "Ana 1", "Ben 0")
}

func TestNoHintIsCalledFalseWithoutPilesThatMatchTheMoves(t *testing.T) {
	for name, lines := range map[string][]string{
		"a pile is missing":      short("hint hearts", "", "Ana: pile 4 spades"),
		"a pile was allowed":     short("hint hearts", "", "allow Ana: pile 3 spades", "Ben: pile 4 clubs"),
		"the grid was restated":  short("hint hearts", "", "table e1", "Ana: pile 4 spades", "Ben: pile 4 clubs"),
		"tracking was cut short": {"a1h", "score", "Ana: secret 7h", "Ben: secret 7c", "Ana: pile 4 spades", "Ben: pile 4 clubs"},
	} {
		got := claims(storyOf(t, lines...), "false-hints")
		if got != nil {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestMoreHintsOfASuitThanADeckHasCannotAllBeTrue(t *testing.T) {
	lines := short("", "", "Ana: pile 4 clubs", "Ben: pile 4 clubs")
	// Fourteen cards that stay on the grid are called hearts, and Ana's secret card is one more.
	lines[3] = "c1 d1 e1h f1h g1h h1h i1h a2 b2 c2 d2 e2h f2h g2h h2h i2h a3h b3h c3h d3h e3 f3 g3 h3"
	wantClaims(t, storyOf(t, lines...), "false-hints", "2")
}

func TestTheFewestFalseHintsAreThoseOfTheBestOrderOfEachFlip(t *testing.T) {
	// Each flip has two cards and at most eight are hinted, so the deck sets no limit.
	rng, suits, some := rand.New(rand.NewPCG(1, 2)), cards.Suits(), 0
	for range 40 {
		var hints [4]smallplot.Hint
		var shown [4]cards.Card
		lines := []string{"rules: first-day\nboard: 3\nhand: 4"}
		for i, cell := range []string{"a1", "a2", "b1", "b2"} {
			hints[i], shown[i].Suit = []smallplot.Hint{{Suit: suits[rng.IntN(4)]}, {Color: cards.Red}, {Color: cards.Black}}[rng.IntN(3)], suits[rng.IntN(4)]
			lines = append(lines, "card "+cell+" hint "+hints[i].String())
		}
		want := 0
		lines = append(lines, "c1 c2 a3 b3", "a1 b1 a2 b2", "stop", "stop")
		for i := 0; i < 4; i += 2 {
			lies := func(a, b cards.Card) int {
				return len(slices.DeleteFunc([]bool{partner.Lied(hints[i], a), partner.Lied(hints[i+1], b)}, func(lied bool) bool { return !lied }))
			}
			want += min(lies(shown[i], shown[i+1]), lies(shown[i+1], shown[i]))
			lines = append(lines, "flip "+shown[i].String()+" "+shown[i+1].String())
		}
		got := claims(storyOf(t, append(lines, "a1 b1 a2 b2 c3")...), "false-hints")
		if len(got) != 1 || int(*got[0].Value) != want {
			t.Fatalf("want %d, got %+v for\n%s", want, got, strings.Join(lines, "\n"))
		}
		some += want
	}
	if some == 0 {
		t.Error("no game had a false hint")
	}
}

func TestNoMoreHintsAreCalledFalseThanWere(t *testing.T) {
	caught := 0.0
	for _, options := range []string{"rules: standard", "rules: first-day", "rules: family"} {
		for seed := range uint64(8) {
			m := practice(t, options, seed, partner.Friendly, []partner.Style{partner.Friendly, partner.Sly}[seed%2])
			lies := len(claims(story.Of(m, scene.Viewer{}), "lie"))
			for _, c := range claims(story.Of(atTheTable(t, options, m), scene.Viewer{}), "false-hints") {
				caught += *c.Value
				if int(*c.Value) > lies {
					t.Errorf("%s, seed %d had %d lies: %s", options, seed, lies, c.Text)
				}
			}
		}
	}
	if caught == 0 {
		t.Error("no lie was ever caught")
	}
}

func TestHintsStayForgottenUntilTheGameIsOver(t *testing.T) {
	page, err := storyOf(t, `card a1 hint "trust me"`).HTML()
	if err != nil || strings.Contains(string(page), "trust me") {
		t.Errorf("the hint is on the page, or %v", err)
	}
}

func TestAnyRecordCanBeToldWhateverTheTableOverrode(t *testing.T) {
	rng, told := rand.New(rand.NewPCG(3, 4)), map[string]bool{}
	for i := range 90 {
		m := matchOf(t, "rules: "+string(smallplot.RuleSets()[i%3]), []string{"board: 3\nhand: 4", "board: 7\nhand: 13", "board: 4"}[i/3%3])
		for range rng.IntN(200) {
			cell := func() string { return grid.At(rng.IntN(9), 3).String() }
			lines := []string{"allow end", "allow Ben: " + cell() + "h", "allow Ana: " + cell(), "allow flip h", "Ana: secret 7h", "Ben: secret 8h",
				"allow Ana: pile 2 clubs", "allow Ben: pile 1 other", "table " + cell() + " " + cell() + " " + cell()}
			lines = append(lines, "table "+cell()+" red "+cell()+" blue "+cell(), "table "+cell()+" red blue")
			line := lines[rng.IntN(len(lines))]
			legal := m.Game().Legal()
			if len(legal) > 0 && rng.IntN(6) > 0 {
				line = m.Rules.FormatMove(legal[rng.IntN(len(legal))])
			}
			_, _ = m.EnterLine(line, match.Source{}) // a refusal changes nothing
		}
		s := story.Of(m, scene.Viewer{})
		lost := m.Game().(*smallplot.Game).Lost()
		if lost != (claims(s, "lost") != nil) {
			t.Errorf("lost is %v, and the story is %+v", lost, s)
		}
		for _, c := range s.Chapters {
			told[c.ID] = true
		}
	}
	if len(told) < 6 {
		t.Errorf("the games reached only %v", told)
	}
}
