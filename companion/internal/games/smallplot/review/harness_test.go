package review_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

const header = "game: small-plot\nplayers: Ana, Ben\n"

func matchOf(t testing.TB, lines ...string) *match.Match {
	t.Helper()
	r := record.Read([]byte(header+strings.Join(lines, "\n")+"\n"), notation.Games{plot.Definition{}})
	if r.Problem != nil {
		t.Fatal(r.Problem)
	}
	return r.Match
}

func storyOf(t testing.TB, lines ...string) *story.Story {
	t.Helper()
	return story.Of(matchOf(t, lines...), scene.Viewer{})
}

func claims(s *story.Story, kind string) (found []story.Claim) {
	for _, c := range s.Chapters {
		for _, claim := range c.Claims {
			if claim.Kind == kind {
				found = append(found, claim)
			}
		}
	}
	return found
}

// wantClaims compares the claims of a kind, each as "player move value instead" without what it lacks.
func wantClaims(t *testing.T, s *story.Story, kind string, want ...string) {
	t.Helper()
	var got []string
	for _, c := range claims(s, kind) {
		facts := c.Player
		if c.Move > 0 {
			facts += fmt.Sprint(" move ", c.Move)
		}
		if c.Value != nil {
			facts += fmt.Sprint(" ", *c.Value)
		}
		got = append(got, strings.TrimSpace(facts+" "+strings.Join(c.Instead, ", ")))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q\n%+v", kind, got, want, claims(s, kind))
	}
}

func chapter(s *story.Story, id string) story.Chapter {
	i := slices.IndexFunc(s.Chapters, func(c story.Chapter) bool { return c.ID == id })
	if i >= 0 {
		return s.Chapters[i]
	}
	return story.Chapter{}
}

func wantRows(t *testing.T, s *story.Story, id, want string) {
	t.Helper()
	table := chapter(s, id).Table
	if table == nil || fmt.Sprint(table.Rows) != want {
		t.Errorf("%s: got %v, want %s", id, table, want)
	}
}

// dealt is the header lines of a practice game whose deck starts with the cards given.
func dealt(top string) string {
	deck := strings.Fields(top)
	for _, card := range cards.Deck() {
		if !slices.Contains(deck, card.String()) {
			deck = append(deck, card.String())
		}
	}
	return "partner: sly\ndeck: " + strings.Join(deck, " ")
}

// advised stands for a player who does whatever advice says.
const advised partner.Style = "advised"

// playOn finishes a practice game with the moves that two styles choose.
func playOn(t testing.TB, m *match.Match, seed uint64, styles ...partner.Style) *match.Match {
	t.Helper()
	rng, memories := rand.New(rand.NewPCG(seed, 1)), [2]partner.Memory{partner.NewMemory(0), partner.NewMemory(1)}
	observe := func(step *match.Step, events []engine.Event) {
		memories[0].Observe(step.Signed(), events)
		memories[1].Observe(step.Signed(), events)
	}
	for step, events := range m.Replay(m.Start()) {
		observe(step, events)
	}
	for m.Game().Status() != engine.Finished {
		g := m.Game().(*smallplot.Game)
		action, due := g.Reveal()
		seat := g.Turn()
		switch {
		case due:
		case styles[seat] == advised:
			memory := memories[seat]
			action.Move, _ = partner.Advise(partner.Look(g, &memory))
			action.By = seat
		default:
			action = engine.Action{By: seat, Move: partner.Choose(styles[seat], partner.Look(g, &memories[seat]), rng)}
		}
		change, err := m.Enter(notation.DraftOf(action), match.Source{})
		if err != nil {
			t.Fatal(err)
		}
		observe(change.Step, change.Events)
	}
	return m
}

func practice(t testing.TB, options string, seed uint64, styles ...partner.Style) *match.Match {
	t.Helper()
	deck := fmt.Sprint(partner.Shuffle(rand.New(rand.NewPCG(seed, 0))))
	return playOn(t, matchOf(t, options, dealt(strings.Trim(deck, "[]"))), seed, styles...)
}

// atTheTable is a practice game as it would have been typed with real cards.
func atTheTable(t testing.TB, options string, m *match.Match) *match.Match {
	t.Helper()
	lines := []string{options}
	for _, step := range m.Steps() {
		lines = append(lines, m.PublicText(step, true))
	}
	return matchOf(t, lines...)
}
