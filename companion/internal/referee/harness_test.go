package referee_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

const (
	plotGame   = "game: small-plot\nplayers: Ana, Ben\n"
	squareGame = "game: secret-square\nplayers: Ana, Ben\nboard: 3\n"
	pictured   = squareGame + "squares owl, cake, bus, bee, hat, dog, duck, apple, car\n"
)

// table is a referee, and one person at it.
type table struct {
	*session.Session
	referee *referee.Referee
	t       *testing.T
	match   *match.Match
	viewer  scene.Viewer
	// said and offered came in answer to the last action.
	said    scene.Script
	offered []scene.Choice
}

func matchOf(t *testing.T, text string) *match.Match {
	t.Helper()
	r := record.Read([]byte(text), notation.Games{square.Definition{}, plot.Definition{}})
	if r.Problem != nil {
		t.Fatal(r.Problem)
	}
	return r.Match
}

// sit starts a referee where a record ends.
func sit(t *testing.T, text string, s referee.Options) *table {
	t.Helper()
	return sitIn(t, language.English, text, s)
}

// sitIn is sit, at a table with a language.
func sitIn(t *testing.T, spoken language.Language, text string, s referee.Options) *table {
	t.Helper()
	tb := &table{t: t, match: matchOf(t, text), viewer: scene.Viewer{IsPerson: true}}
	tb.referee = referee.New(tb.match, s)
	tb.Session = session.New(spoken, tb.referee)
	tb.said = tb.Start(tb.viewer).Said
	return tb
}

func (tb *table) send(line string) scene.Outcome {
	return tb.hear(tb.Submit(tb.viewer, scene.Latest, line))
}

func (tb *table) hear(outcome scene.Outcome) scene.Outcome {
	tb.said = outcome.Said
	tb.viewer = outcome.Viewer
	tb.offered = outcome.Choices
	return outcome
}

// tap makes the choice that has a label, in the scene or else in answer to the last action.
func (tb *table) tap(label string) scene.Outcome {
	tb.t.Helper()
	tb.viewer.WantsChoices = true
	var labels []string
	for _, choice := range append(tb.now().Choices, tb.offered...) {
		if choice.Label == label {
			return tb.hear(tb.Choose(tb.viewer, tb.now().Revision, choice.ID))
		}
		labels = append(labels, choice.Label)
	}
	tb.t.Fatalf("%q is not among %q", label, labels)
	return scene.Outcome{}
}

func (tb *table) taps(labels ...string) *table {
	tb.t.Helper()
	for _, label := range labels {
		err := tb.tap(label).Refusal
		if err != nil {
			tb.t.Fatalf("%q is refused: %v", label, err)
		}
	}
	return tb
}

// unsaved reports whether leaving now would lose anything.
func (tb *table) unsaved() bool { return tb.Rescue(scene.Viewer{}).Choices != nil }

func (tb *table) takes(lines ...string) *table {
	tb.t.Helper()
	for _, line := range lines {
		err := tb.send(line).Refusal
		if err != nil {
			tb.t.Fatalf("%q is refused: %v", line, err)
		}
	}
	return tb
}

// refuses also checks that each line leaves the moves as they were.
func (tb *table) refuses(lines ...string) *table {
	tb.t.Helper()
	for _, line := range lines {
		before := tb.match.Last()
		if tb.send(line).Refusal == nil || tb.match.Last() != before {
			tb.t.Fatalf("%.40q is not refused whole:\n%s", line, wordsOf(tb.said))
		}
	}
	return tb
}

func (tb *table) now() scene.Scene { return tb.Scene(tb.viewer) }

// stands checks how many moves stand, and how the last one ends.
func (tb *table) stands(moves int, ending string) *table {
	tb.t.Helper()
	last := tb.match.Last()
	if last.N != moves {
		tb.t.Fatalf("%d moves stand, want %d:\n%s", last.N, moves, record.Export(tb.match))
	} else if ending != "" && !strings.HasSuffix(tb.match.Text(last), ending) {
		tb.t.Fatalf("the last move is %q, want it to end in %q", tb.match.Text(last), ending)
	}
	return tb
}

func (tb *table) says(keys ...string) *table {
	tb.t.Helper()
	mentions(tb.t, wordsOf(tb.said), keys...)
	return tb
}

func (tb *table) omits(key string) *table {
	tb.t.Helper()
	said := wordsOf(tb.said)
	if strings.Contains(strings.ToLower(said), strings.ToLower(key)) {
		tb.t.Errorf("%q does not belong in:\n%s", key, said)
	}
	return tb
}

func mentions(t *testing.T, said string, keys ...string) {
	t.Helper()
	for _, key := range keys {
		if !strings.Contains(strings.ToLower(said), strings.ToLower(key)) {
			t.Errorf("%q is missing from:\n%s", key, said)
		}
	}
}

func wordsOf(said scene.Script) string {
	var b strings.Builder
	for _, m := range said {
		fmt.Fprintln(&b, cmp.Or(m.Detailed, m.Text), m.Rows)
	}
	return b.String()
}

// count is how many messages of the last answer have a tone.
func (tb *table) count(tone scene.Tone) (n int) {
	for _, m := range tb.said {
		if m.Tone == tone {
			n++
		}
	}
	return n
}
