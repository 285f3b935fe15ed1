package review_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// opening is the cards of a first round, in a row. Ana's secret card is the two of hearts
// and Ben's a club, so nobody switches. She plays a heart on a1, a spade on c1 and a club on e1.
func opening(secret, b1, hint string) string {
	return "board: 7\nhand: 3\n" + dealt("2h "+secret+" 5h 5s 5c "+b1+" 6d 7d") + "\ncard a1 with 5h\ncard b1 with " + b1 + " " + hint +
		"\ncard c1 with 5s\ncard d1 with 6d hint diamonds\ncard e1 with 5c\ncard f1 with 7d hint diamonds"
}

// finished is the story of such a round, once the game has been played out with no more lies.
func finished(t *testing.T, lines ...string) *story.Story {
	t.Helper()
	return story.Of(playOn(t, matchOf(t, lines...), 1, partner.Friendly, partner.Friendly), scene.Viewer{})
}

// inRoundOne leaves out the claims about the rounds that were played out.
func inRoundOne(s *story.Story) *story.Story {
	for i, c := range s.Chapters {
		s.Chapters[i].Claims = slices.DeleteFunc(c.Claims, func(c story.Claim) bool { return c.Round != 1 })
	}
	return s
}

func TestALieCostsWhatItsHearerLostByIt(t *testing.T) {
	for _, c := range []struct{ card, hint, tokens, want string }{
		{"9s", "hint hearts", "b1 f1", "Ben move 2 2"},   // she took a bad card for a good one
		{"9s", "hint red", "b1 f1", "Ben move 2 1.5"},    // which was a heart or a diamond
		{"9s", "hint hearts", "a1 b1", "Ben move 2 0"},   // he took it himself
		{"9h", "hint spades", "a1 b1", "Ben move 2 1"},   // he got a card that was good for her
		{"9h", "hint spades", "b1 f1", "Ben move 2 0"},   // she took it all the same
		{"9c", "hint diamonds", "b1 f1", "Ben move 2 0"}, // it was nothing to her either way
	} {
		wantClaims(t, finished(t, opening("Kc", c.card, c.hint), c.tokens, "end"), "lie", c.want)
	}
	wantClaims(t, finished(t, opening("Kc", "9h", "hint red"), "b1 f1", "end"), "lie")
}

func TestLiesAreMarkedOnTheCardsFaceUp(t *testing.T) {
	m := playOn(t, matchOf(t, opening("Kc", "9s", "hint hearts"), "b1 f1", "end"), 1, partner.Friendly, partner.Friendly)
	replayed := narrate.New(m, scene.Viewer{Hints: true}).Voice.Grid(m.Steps()[5].State(), 6)
	for _, g := range []*scene.Grid{chapter(story.Of(m, scene.Viewer{}), "face-up").Pictures[0].Grid, replayed} {
		lie, truth := g.At(grid.Cell{Col: 1}), g.At(grid.Cell{Col: 3})
		if lie.Hint != "9♠*" || lie.Lie != "♥" || truth.Hint != "6♦" || truth.Lie != "" {
			t.Errorf("b1 is %+v and d1 %+v", lie, truth)
		}
	}
}

func TestTheScoreAfterTheLastRoundIsTheResult(t *testing.T) {
	for _, options := range []string{"rules: standard", "rules: first-day", "rules: family"} {
		for seed := range uint64(5) {
			m := practice(t, options, seed, partner.Friendly, partner.Sly)
			for seat, series := range chapter(story.Of(m, scene.Viewer{}), "scores").Chart.Series {
				score, final := m.Game().(*smallplot.Game).Score(engine.Seat(seat))
				if final && *series.Values[len(series.Values)-1] != score.Points {
					t.Errorf("%s, seed %d: %s scored %d", options, seed, series.Name, score.Points)
				}
			}
		}
	}
	rows := chapter(finished(t, opening("Kc", "9s", ""), "b1 f1", "end"), "scores").Table.Rows
	if fmt.Sprint(rows[0]) != "[1 -1 -1]" {
		t.Error(rows)
	}
}

func TestACostlyChoiceComesWithABetterOne(t *testing.T) {
	// She drops on her own spade, with her own heart there for the taking.
	// Then she ends the round, though a harmless card leads on to it.
	wantClaims(t, inRoundOne(finished(t, opening("Kc", "9c", "hint clubs"), "c1 f1", "end")), "costly-choice", "Ana move 7 1.5 token a1", "Ana move 9 1 token b1")
	wantClaims(t, inRoundOne(finished(t, opening("Kc", "9c", "hint clubs"), "a1 f1", "end")), "costly-choice")
}

func TestChoicesAreJudgedByWhatCouldHaveBeenKnown(t *testing.T) {
	// Believing a lie is no mistake.
	wantClaims(t, inRoundOne(finished(t, opening("Kc", "9s", "hint hearts"), "a1 f1 b1 e1", "end")), "costly-choice")
	// Passing over a card that was called good is one, whatever it was and whatever Ben holds.
	for _, hidden := range [][2]string{{"Kc", "9h"}, {"Kc", "9s"}, {"Ks", "9c"}} {
		wantClaims(t, inRoundOne(finished(t, opening(hidden[0], hidden[1], "hint hearts"), "a1 f1", "end")), "costly-choice", "Ana move 9 1 token b1")
	}
}

func TestAtMostThreeChoicesAreToldAndLosingTheGameComesFirst(t *testing.T) {
	fatal := 0
	for seed := range uint64(12) {
		s := story.Of(practice(t, "rules: standard", seed, partner.Random, partner.Random), scene.Viewer{})
		told, last := chapter(s, "choices").Claims, claims(s, "last-chance")
		mine := last != nil && last[0].Player == "Ana"
		if len(told) > 3 || mine != (told[0].Kind == "fatal-choice") || mine && told[0].Move != last[0].Move {
			t.Errorf("seed %d: %+v and %+v", seed, told, last)
		}
		costs := claims(s, "costly-choice")
		if !slices.IsSortedFunc(costs, func(a, b story.Claim) int { return int(10 * (*b.Value - *a.Value)) }) {
			t.Errorf("seed %d: %+v", seed, costs)
		}
		fatal += len(claims(s, "fatal-choice"))
	}
	if fatal == 0 {
		t.Error("no game was thrown away")
	}
}

func TestAnUnfinishedPracticeGameIsToldTheSameWhateverItsCards(t *testing.T) {
	told := func(m *match.Match) string {
		s := story.Of(m, scene.Viewer{Hints: true})
		page, _ := s.HTML()
		data, _ := json.Marshal([]any{s, s.Script(), narrate.New(m, scene.Viewer{Hints: true}).GridNow()})
		return string(page) + string(data)
	}
	a := told(matchOf(t, opening("Kc", "9h", "hint hearts"), "b1 f1", "end"))
	b := told(matchOf(t, opening("Ks", "9s", "hint hearts"), "b1 f1", "end"))
	if a != b || strings.Contains(a, "5♥") {
		t.Error("the hidden cards show")
	}
}

func BenchmarkReview(b *testing.B) {
	for _, c := range []struct {
		name, options string
		first         partner.Style
	}{
		{"5x5", "board: 5", partner.Friendly}, {"5x5 lost", "board: 5\nhand: 9", partner.Random},
		{"9x9", "board: 9\nhand: 13", partner.Friendly}, {"9x9 family lost", "rules: family\nboard: 9\nhand: 13", partner.Random},
	} {
		m := practice(b, c.options, 0, c.first, partner.Sly)
		for seed := uint64(1); m.Game().(*smallplot.Game).Lost() != strings.HasSuffix(c.name, "lost"); seed++ {
			m = practice(b, c.options, seed, c.first, partner.Random)
		}
		for kind, m := range map[string]*match.Match{"practice": m, "real": atTheTable(b, c.options, m)} {
			b.Run(c.name+" "+kind, func(b *testing.B) {
				for b.Loop() {
					_, err := story.Of(m, scene.Viewer{}).HTML()
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
