package record_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
)

// awkward is text made of the characters that mean something in a record.
var awkward = rapid.StringOfN(rapid.RuneFrom([]rune(`ab3 "'#:;,.\-“”’«é🦉`+"\x1b\t")), 1, 8, -1)

func aName(t *rapid.T) string {
	return rapid.OneOf(awkward, rapid.SampledFrom([]string{"Ana", "undo", "c3", "1", "allow Ana", "fix 1", "yes", "to"})).Draw(t, "name")
}

func aPlayer(t *rapid.T, m *match.Match) string {
	return notation.Name(rapid.SampledFrom(m.Players()).Draw(t, "player"))
}

// aMove is usually legal, and sometimes only nearly.
func aMove(t *rapid.T, m *match.Match) string {
	cell := rapid.StringMatching(`[a-c][1-3]`).Draw(t, "cell")
	choices := []string{cell, "allow " + cell, "allow " + notation.Name(m.Players()[1]) + ": " + cell, "allow end", "table " + cell,
		"card " + cell + " hint " + notation.Quote(awkward.Draw(t, "hint"))}
	if m.Rules.Name() == "secret-square" {
		choices = []string{"is it in row 2? n", "is it in column a? y", "is it in the top half? n", "allow which one? y", "is it " + cell + "? n",
			"does it start with b? n", "allow n remove " + cell, "hide " + cell, "ask " + notation.Quote(awkward.Draw(t, "question")) + " y",
			"is it a truck? y", "is it the buzzer? n", "is it above the buzzer? n remove " + cell, "allow is it left of the lorry? y remove " + cell,
			"squares lorry, van, bee, owl, cat, sun", "moved", "is it the owl? f", "by " + notation.Name(aName(t)) + ": is it " + cell + "? n",
			"join " + notation.Name(aName(t)), "join " + notation.Name(aName(t)) + " after " + aPlayer(t, m), "leave " + aPlayer(t, m),
			"# refused: " + aPlayer(t, m) + ": ask " + notation.Quote(awkward.Draw(t, "open question")),
			"squares bee, cat, -, boat, " + notation.Quote(awkward.Draw(t, "picture")) + ", owl, sun, key"}
	}
	if g, ok := m.Game().(*smallplot.Game); ok && g.Phase() == smallplot.FlipPhase {
		return "flip " + strings.Repeat(rapid.SampledFrom([]string{"c", "d", "h", "s"}).Draw(t, "suit"), g.Tokens(g.Turn()).Len())
	}
	legal := m.Game().Legal()
	if len(legal) > 0 && rapid.Bool().Draw(t, "legal") {
		return m.Rules.FormatMove(rapid.SampledFrom(legal).Draw(t, "move"))
	}
	return rapid.SampledFrom(choices).Draw(t, "move")
}

func aLine(t *rapid.T, m *match.Match) string {
	n := rapid.IntRange(1, m.Last().N+1).Draw(t, "n")
	others := []string{"undo", fmt.Sprint("undo ", n), "redo", fmt.Sprint("drop ", n), fmt.Sprint("fix ", n, " ", aMove(t, m)),
		fmt.Sprint("insert ", n, " ", aMove(t, m), "; drop 1"), "rename " + notation.Names([]string{m.Players()[0], aName(t)})}
	if rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
		return rapid.SampledFrom(others).Draw(t, "line")
	}
	return aMove(t, m)
}

// state is all that a match shows, without the line numbers that only a file has.
func state(m *match.Match) string {
	var b strings.Builder
	report := record.ReportOf(m)
	report.Overrides, report.Moves = nil, record.MovesOf(m)
	_ = record.Encoder(&b).Encode(report)
	return b.String()
}

func aMatch(t *rapid.T, own *pictures.Set) *match.Match {
	fields := []notation.Field{notation.Flag(notation.KeyGame, "secret-square"), notation.Flag(notation.KeyBoard, "3")}
	rules := rapid.SampledFrom([]string{"", "", "", "standard", "first-day", "family"}).Draw(t, "rules")
	if rules != "" {
		fields[0] = notation.Flag(notation.KeyGame, "small-plot")
		fields = append(fields, notation.Flag(notation.KeyRules, rules), notation.Flag(notation.KeyHand, "2"))
	}
	names := notation.Names([]string{text.Squeeze(text.Clean(aName(t))), text.Squeeze(text.Clean(aName(t)))})
	header, err := games.ParseHeader(append(fields, notation.Flag(notation.KeyPlayers, names)))
	if err != nil {
		t.Skip(err)
	}
	header.Saved = time.Unix(1e9, 0)
	m, err := match.New(header)
	if err != nil {
		t.Fatal(err)
	}
	if options, pictured := header.Options.(*syntax.Options); rapid.Bool().Draw(t, "own set") && pictured {
		options.Reader.Set = own
	}
	return m
}

// ownSet knows its pictures by other names and traits than the catalogue does.
func ownSet(t *testing.T) *pictures.Set {
	path := filepath.Join(t.TempDir(), "set.csv")
	err := os.WriteFile(path, []byte("name,synonyms,truck\nlorry,,yes\nvan,,yes\nbee,buzzer,no\nowl,,no\ncat,,no\nsun,,no\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	reading, err := pictures.Read(path, pictures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return reading.Set
}

func TestUndoThenRedoASavedGameAndItsExportAllGiveTheSameState(t *testing.T) {
	seed := flag.Lookup("rapid.seed")
	if seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	own := ownSet(t)
	rapid.Check(t, func(t *rapid.T) {
		m := aMatch(t, own)
		saved := m.Header.String()
		enter := func(line string) (bool, error) {
			changes, err := m.EnterLine(line, match.Source{ToSave: true})
			for _, change := range changes {
				saved += change.Line + "\n"
			}
			return len(changes) > 0, err
		}
		for range 40 {
			before, line := state(m), aLine(t, m)
			changed, _ := enter(line)
			if !changed && state(m) != before {
				t.Fatalf("%q was refused, yet changed the game", line)
			}
			now := state(m)
			undone, _ := enter("undo")
			if undone {
				_, err := enter("redo")
				if err != nil || state(m) != now {
					t.Fatalf("undo then redo after %q: %v\n%s", line, err, cmp.Diff(now, state(m)))
				}
			}
		}
		reopened := read([]byte(saved))
		if reopened.Problem != nil {
			t.Fatalf("the saved game does not load: %v\n%s", reopened.Problem, saved)
		}
		diff := cmp.Diff(state(m), state(reopened.Match))
		if diff != "" {
			t.Fatalf("the saved game loads differently:\n%s\n%s", diff, saved)
		}
		exported := record.Export(reopened.Match)
		resumed, err := read([]byte(exported)).Copy(time.Unix(2e9, 0))
		for how, text := range map[string]string{"checked": exported, "resumed": resumed} {
			loaded := read([]byte(text))
			if loaded.Problem != nil || err != nil {
				t.Fatalf("the export can't be %s: %v, %v\n%s", how, loaded.Problem, err, exported)
			}
			diff := cmp.Diff(state(m), state(loaded.Match))
			if diff != "" {
				t.Fatalf("the export, %s, is another game:\n%s\n%s", how, diff, exported)
			}
		}
	})
}
