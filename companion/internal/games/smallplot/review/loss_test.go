package review_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// tight has eight cards on nine cells, so all but one must be cleared. c3 is empty.
const tight = "board: 3\nhand: 4\na1 b1 c1 a2 b2 c2 a3 b3"

// apart has two groups of six cards that do not touch, and eight must be cleared.
const apart = "board: 4\nhand: 6\na1 d1 a2 d2 a3 d3 a4 d4 b1 c3 b2 c4"

func TestEndingARoundTooSoonIsTheLastChance(t *testing.T) {
	s := storyOf(t, tight, "a1 c1 a2 c2 a3 b2", "end", "a1 c1 a2 c2 a3 b2 c3")
	wantClaims(t, s, "lost", "Ana move 22")
	wantClaims(t, s, "last-chance", "Ana move 15 token b1, token b3")
}

func TestTheLastChanceCanComeWellBeforeTheRoundEnds(t *testing.T) {
	got := claims(storyOf(t, apart, "d1 d2", "end"), "last-chance")
	if len(got) != 1 || got[0].Move != 14 || got[0].Player != "Ben" {
		t.Errorf("both air drops went on the same group: %+v", got)
	}
}

func TestASearchThatIsCutShortClaimsNoLastChance(t *testing.T) {
	defer func(most int) { *review.MostStates = most }(*review.MostStates)
	*review.MostStates = 3
	s := storyOf(t, apart, "d1 d2", "end")
	wantClaims(t, s, "last-chance")
	wantClaims(t, s, "unknown", "")
}

func TestBeingBlockedWhileBehindCouldHaveBeenAvoided(t *testing.T) {
	s := storyOf(t, "rules: family\nhand: 2", "a1 b1 c1 d1", "b1 a1 c1")
	wantClaims(t, s, "lost", "Ben move 7")
	got := claims(s, "last-chance")
	if len(got) != 1 || got[0].Move != 6 || got[0].Player != "Ben" {
		t.Errorf("Ana owed her second token, so Ben's air drop was the last chance: %+v", got)
	}
}

func TestAnUnfinishedGameIsCalledLostOnlyIfItMustBe(t *testing.T) {
	doomed := storyOf(t, tight, "a1 c1", "end")
	wantClaims(t, doomed, "bound-to-lose", "")
	got := claims(doomed, "last-chance")
	if len(got) != 1 || got[0].Move != 11 {
		t.Errorf("%+v", got)
	}
	for name, lines := range map[string][]string{
		"it can be saved":     {tight, "a1 c1"},
		"the table scored it": {tight, "a1 c1", "end", "a1 c1 c3", "score"},
		"table put it right":  {tight, "a1 c1", "end", "table b2"},
	} {
		c := chapter(storyOf(t, lines...), "loss")
		if c.Claims != nil {
			t.Errorf("%s: %+v", name, c.Claims)
		}
	}
}

func TestNoChanceIsSoughtBeforeTheTableRestatedTheGrid(t *testing.T) {
	s := storyOf(t, tight, "a1 c1 a2 c2 a3 b2 b1 b3", "table a1 a2 a3 b1 b2 b3 c1 c2", "c3")
	wantClaims(t, s, "last-chance")
	wantClaims(t, s, "no-chance", "move 17")
}

func TestAnOverrideCanBeTheLastChance(t *testing.T) {
	s := storyOf(t, tight, "a1 c1 a2", "allow end")
	got := claims(s, "last-chance")
	if len(got) != 1 || got[0].Move != 12 || got[0].Player != "Ben" {
		t.Errorf("%+v", got)
	}
	wantClaims(t, s, "override", "move 12")
}

// survives tries every legal move, with none of the search's short cuts.
func survives(g smallplot.Game, dead map[smallplot.Game]bool) bool {
	for g.Phase() == smallplot.FlipPhase {
		_, _ = g.Apply(engine.Action{By: engine.Anyone, Move: smallplot.Flip{}, Allowed: true})
	}
	if g.Status() != engine.Playing || dead[g] {
		return g.Status() != engine.Playing && !g.Lost()
	}
	dead[g] = !slices.ContainsFunc(g.Legal(), func(m engine.Move) bool {
		next := g
		return next.Try(m) && survives(next, dead)
	})
	return !dead[g]
}

func TestTheLastChanceIsTheOneThatTryingEveryMoveFinds(t *testing.T) {
	losses, early := 0, 0
	for _, options := range []string{"board: 3\nhand: 3", "board: 3\nhand: 4", "rules: family\nboard: 3\nhand: 3", "rules: family", "rules: first-day\nboard: 3\nhand: 4", "board: 4"} {
		for seed := range uint64(25) {
			m := practice(t, options, seed, partner.Random, partner.Random)
			got := claims(story.Of(m, scene.Viewer{}), "last-chance")
			if !m.Game().(*smallplot.Game).Lost() {
				if got != nil {
					t.Fatalf("%q, seed %d was not lost: %+v", options, seed, got)
				}
				continue
			}
			step, dead := m.Last(), map[smallplot.Game]bool{}
			for !survives(step.Before().State().(*smallplot.Game).Public(), dead) {
				step = step.Before()
			}
			if len(got) != 1 || got[0].Move != step.N {
				t.Fatalf("%q, seed %d: want move %d, got %+v", options, seed, step.N, got)
			}
			lines := []string{options}
			for _, kept := range m.Steps()[:step.N-1] {
				lines = append(lines, m.PublicText(kept, false))
			}
			saved := matchOf(t, append(lines, got[0].Instead...)...)
			if !survives(saved.Game().(*smallplot.Game).Public(), dead) {
				t.Fatalf("%q, seed %d: %s is no way out", options, seed, strings.Join(got[0].Instead, ", "))
			}
			losses++
			if step.State().Round() == step.Before().State().Round() && step != m.Last() {
				early++
			}
		}
	}
	if losses < 50 || early < 5 {
		t.Errorf("only %d losses, %d of them sealed in mid-round", losses, early)
	}
}
