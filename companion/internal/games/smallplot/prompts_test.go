package smallplot_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/story"
)

const (
	twoPlayers = "game: small-plot\nplayers: Ana, Ben\n"
	// twoRounds is a whole game, in which each player takes two cards.
	twoRounds = twoPlayers + "board: 8\nhand: 13\n" +
		"a1h b1s c1 d1 e1 f1 g1 h1 a2 b2 c2 d2 e2 f2 g2 h2 a3 b3 c3 d3 e3 f3 g3 h3 a4 b4\na1 b1 end\n" +
		"a1d b1c c4 d4 e4 f4 g4 h4 a5 b5 c5 d5 e5 f5 g5 h5 a6 b6 c6 d6 e6 f6 g6 h6\na1 b1 end\n"
	secretsShown = "Ana: secret Kc\nBen: secret 7d\n"
)

// dialogues is a record at each kind of prompt, and some lines that a person might type there.
var dialogues = []struct{ record, typed string }{
	{twoPlayers + "track: rounds\n", "3\n40\nundo\n3\n4\nfive each\ntook 0 2\nallow\nfix 1 2 2"},
	{twoPlayers + "rules: family\ntrack: rounds\n", "2 3\n2\ntable a1\nlost\nundo"},
	{twoPlayers + "rules: first-day\nhand: 2\na1 b1 c1 d1\na1 d1 b1 c1\n", "h\nx\nd\ns\ntrack rounds\n2, 2"},
	{twoPlayers + "hand: 2\na1 b1 c1\n", "a1\ntable\nz9\nd1, a1 Ana\nb1 none\nb1 card\ndone\n0\nben\ny"},
	{twoRounds, "c\nk\n7d\n3\n1\n1\n0 2"},
	{twoRounds + secretsShown, "reveal\nh\n2\nundo\nspades\nd\nreveal s c\nfix 60 h h"},
	{twoPlayers + "score\n", "qh\nqs\n7 1\n6 2\ncount\nmany\n13\n0\n2 1"},
}

func matchOf(t *testing.T, text string) *match.Match {
	t.Helper()
	r := record.Read([]byte(text), notation.Games{smallplot.Definition{}})
	if r.Problem != nil {
		t.Fatalf("%v:\n%s", r.Problem, text)
	}
	return r.Match
}

// standing is where a match stands, without the line numbers that only a file has.
func standing(m *match.Match) string {
	report := record.ReportOf(m)
	report.Overrides = nil
	report.Moves = record.MovesOf(m)
	var b strings.Builder
	_ = record.Encoder(&b).Encode(report)
	return b.String()
}

func FuzzARefusedAnswerChangesNothingAndTheRestReadsBack(f *testing.F) {
	for i, dialogue := range dialogues {
		f.Add(uint8(i), dialogue.typed)
	}
	home := store.Store{Dir: f.TempDir()}
	f.Fuzz(func(t *testing.T, which uint8, typed string) {
		m := matchOf(t, dialogues[int(which)%len(dialogues)].record)
		table := session.New(language.English, referee.New(m, referee.Options{Store: home}))
		// A remote screen can't save a file, whatever is typed.
		viewer := scene.Viewer{IsPerson: true, WantsChoices: true, Remote: true}
		table.Start(viewer)
		for line := range strings.SplitSeq(typed, "\n") {
			before := standing(m)
			statements, _ := m.Parser().Parse(line)
			if len(statements) > 0 {
				statements = notation.Unfold(statements, m.Game())
			}
			outcome := table.Submit(viewer, scene.Latest, line)
			table.Scene(viewer) // whatever is asked next has to be drawn
			// Of several moves on a line, those before the refused one stand.
			if outcome.Refusal != nil && len(statements) < 2 && standing(m) != before {
				t.Fatalf("%q is refused (%v), yet changes the game", line, outcome.Refusal)
			}
		}
		again := matchOf(t, record.Export(m))
		diff := cmp.Diff(standing(m), standing(again))
		if diff != "" {
			t.Errorf("the export reads back differently (-played +read):\n%s", diff)
		}
		told, retold := story.Of(m, viewer), story.Of(again, viewer)
		if told.Result != retold.Result {
			t.Errorf("the review says %q, and that of the export %q", told.Result, retold.Result)
		}
	})
}
