package review_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
)

// revealed is short with Ana's a1 and Ben's b1 both called hearts. Ana's pile is a1 a2 d1 d2.
func revealed(rest ...string) []string { return short("hint hearts", "hint hearts", rest...) }

func TestARevealNamesEachFalseHintWithItsMoveAndCost(t *testing.T) {
	s := storyOf(t, revealed("Ana: reveal d h h h", "Ben: reveal s s c c")...)
	// Ben scores spades, and took the card that he had talked down himself.
	wantClaims(t, s, "false-hint", "Ana move 1 0", "Ben move 2 0")
	wantRows(t, s, "scores", "[[1 -1 2] [2 1 -2]]")

	heard := storyOf(t, short("hint spades", "", "Ana: reveal c h h h", "Ben: pile 4 clubs")...)
	wantClaims(t, heard, "false-hint", "Ana move 1 0")
	missed := storyOf(t, short("hint clubs", "", "Ana: reveal s h h h", "Ben: pile 4 hearts")...)
	wantClaims(t, missed, "false-hint", "Ana move 1 1")
	wantClaims(t, missed, "decided-lies", "Ana 1")
}

func TestOnlyARevealedPileAccusesAnyone(t *testing.T) {
	wantClaims(t, storyOf(t, revealed("Ana: pile d h h h", "Ben: pile s s c c")...), "false-hint")
	wantClaims(t, storyOf(t, revealed("Ana: pile d h h h", "Ben: reveal s s c c")...), "false-hint", "Ben move 2 0")
	for name, rest := range map[string][]string{
		"the grid was restated":    {"table e1", "Ana: reveal d h h h", "Ben: reveal s s c c"},
		"the pile is too small":    {"allow Ana: reveal d h h", "Ben: pile 4 clubs"},
		"the other is too large":   {"Ana: reveal d h h h", "allow Ben: pile 5 clubs"},
		"it was corrected to none": {"Ana: reveal d h h h", "fix 65 Ana: pile 3 hearts, 1 diamond", "Ben: pile 4 clubs"},
	} {
		got := claims(storyOf(t, revealed(rest...)...), "false-hint")
		if got != nil {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestARevealBeforeTheSecretCardsNamesFalseHintsWithoutACost(t *testing.T) {
	showsSecret := func(line string) bool { return strings.Contains(line, "secret") }
	lines := slices.DeleteFunc(revealed("Ana: reveal d h h h"), showsSecret)
	wantClaims(t, storyOf(t, lines...), "false-hint", "Ana move 1")
}

func TestALossByRoundsSaysHowManyCardsWereNeeded(t *testing.T) {
	lost := claims(storyOf(t, "track: rounds", "took 1 1", "took 1 1"), "lost")
	if len(lost) != 1 || lost[0].Text != "In round 2 you took 2 cards between you, and the next round needed 3 cleared." {
		t.Errorf("%+v", lost)
	}
}

func TestAPracticeReviewMayLeadWithTheCostliestChoice(t *testing.T) {
	led := 0
	for seed := range uint64(6) {
		s := story.Of(practice(t, "rules: standard", seed, partner.Random, partner.Friendly), scene.Viewer{})
		for _, lead := range claims(s, "decided-choice") {
			led++
			worst := claims(s, "costly-choice")[0]
			if lead.Move != worst.Move || *lead.Value != *worst.Value {
				t.Errorf("seed %d leads with %+v, and the costliest is %+v", seed, lead, worst)
			}
		}
	}
	if led == 0 {
		t.Error("no choice decided a game")
	}
}

func words(s *story.Story) string {
	var all []string
	for _, message := range s.Script() {
		all = append(all, message.Text)
	}
	return strings.Join(all, "\n")
}

func TestAReaderGetsWhatDecidedTheGameAndNoFiller(t *testing.T) {
	for seed := range 60 {
		s := tell(t, seed).story
		lead := s.ToRead()[0]
		if lead.ID != "decided" || len(lead.Claims) < 2 || len(lead.Claims) > 3 {
			t.Errorf("seed %d leads with %+v", seed, lead)
		}
		page, err := s.HTML()
		if err != nil {
			t.Fatal(err)
		}
		filler := []string{"forced", "scores the same either way", "Nobody switched", "none need have been"}
		for _, c := range s.Chapters {
			if c.Method != "" {
				filler = append(filler, c.Method[len(c.Method)-20:])
			}
		}
		tightest := claims(s, "tightest")
		if tightest == nil || *tightest[0].Value > 1 {
			filler = append(filler, "The room left")
		}
		for _, phrase := range filler {
			if strings.Contains(words(s)+string(page), phrase) {
				t.Errorf("seed %d says %q", seed, phrase)
			}
		}
	}
}
