package referee_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

const savedHead = "format: 1\nsaved: 2026-01-01\n"

func (tb *table) seats(want string) *table {
	tb.t.Helper()
	var got []string
	for _, p := range tb.now().Players {
		got = append(got, p.Name)
	}
	if strings.Join(got, ", ") != want {
		tb.t.Fatalf("%v are at the table, want %s", got, want)
	}
	return tb
}

func (tb *table) file() string {
	tb.t.Helper()
	raw, err := os.ReadFile(tb.referee.Journal.Path())
	if err != nil {
		tb.t.Fatal(err)
	}
	return string(raw)
}

func TestPlayersComeAndGoThroughUndoCorrectionsAndRenaming(t *testing.T) {
	tb := savedIn(t, t.TempDir(), savedHead+squareGame+"track: counts\n\n")
	tb.takes("join Cleo; join Mary Ann after Ana").says("7 chips").seats("Ana, Mary Ann, Ben, Cleo")
	tb.takes("undo").says("Mary Ann", "box").seats("Ana, Ben, Cleo").takes("redo", "n", "leave ben").seats("Ana, Mary Ann, Cleo")
	tb.refuses("Ben: y", "leave Ben", "leave Zed", "join Cleo", "join", "join A, B", "join chips", "join Dev after Ben", "drop 1; insert 3 Cleo: y")
	tb.takes("rename Cleo, Chloe", "join BEN after Ana", "insert 1 join Dev; insert 1 skip").seats("Ana, Ben, Mary Ann, Dev, Chloe").isOnDisk()
	mentions(t, record.Export(tb.match), "players: Ana, Ben\n", "join Chloe\n", `join "Mary Ann" after Ana`)
	tb.takes("leave Ana").says("afresh", "Ben hides").takes("score", "again").seats("Ben, Mary Ann, Dev, Chloe")
}

func TestAGameKeepsFormat1UntilALineNeedsMore(t *testing.T) {
	for _, line := range []string{"skip", "join Dev", "moved", "by Mia: n remove none", "insert 2 skip"} {
		tb := savedIn(t, t.TempDir(), savedHead+pictured).takes("is it the owl? nein", "is it the bus? f").refuses("which is it? y")
		mentions(t, tb.file(), "format: 1\n")
		mentions(t, tb.takes(line, "undo").isOnDisk().file(), "format: 2\n")
	}
}

func TestNewWordsTakeNoNameFromAPicture(t *testing.T) {
	for _, name := range strings.Fields("skip join leave moved si non by hint swap correct choose whole keep learned forget") {
		tb := sit(t, squareGame+"squares owl, bus, "+name+"\n", referee.Options{})
		tb.takes(name+" n").stands(2, "guess c1 no").takes("undo", name, "n").stands(2, "guess c1 no")
		tb.takes("undo", "n remove owl; "+name).stands(2, "no remove a1 c1").takes("undo", "found "+name).stands(2, "guess c1 yes")
	}
	sit(t, squareGame+"squares owl, skip\n", referee.Options{}).takes("skip turn").stands(2, "Ben: skip")
}

func TestAnswersInOtherLanguages(t *testing.T) {
	for word, answer := range map[string]string{"sí": "yes", "Si": "yes", "oui": "yes", "JA": "yes", "non": "no", "nein": "no"} {
		tb := sit(t, squareGame+"track: counts\n", referee.Options{}).takes(word).stands(1, answer)
		tb.takes("¿es rojo? "+word).stands(2, answer+" remove none").takes("c3", word).stands(3, "c3 "+answer)
	}
}

func TestAGuessKeepsItsWordsAndItsSquare(t *testing.T) {
	for _, lines := range [][]string{{"Is it the bus? f"}, {"Is it the bus? y"}, {"Is it the bus?", "f"}, {"f", "fix 2 Is it the bus? f"}} {
		tb := savedIn(t, t.TempDir(), savedHead+pictured).takes(lines...).isOnDisk()
		got := record.MovesOf(matchOf(t, record.Export(tb.match)))[1]
		if got.Move != "guess c1 yes" || got.Text != "Is it the bus?" {
			t.Errorf("%q is exported as %+v", lines, got)
		}
	}
	sit(t, pictured+"n remove bus\n", referee.Options{}).takes("is it the bus? f").stands(3, "found")
}

func TestAPictureThatHasGoneIsRefusedByItsName(t *testing.T) {
	for _, line := range []string{"is it the bus? y", "guess c1 n", "n remove bus", "rehide bus"} {
		sit(t, pictured+"n remove bus\n", referee.Options{}).refuses(line).says("bus (c1)")
	}
}

func TestAQuestionIsCreditedToAMemberOfATeam(t *testing.T) {
	tb := savedIn(t, t.TempDir(), savedHead+pictured)
	tb.viewer = scene.Viewer{IsPerson: true, MoreLinesWait: true}
	tb.takes("by Mia: can it fly? n").says("Mia (Ben) asks").takes("Ben: by Leo B: owl", "n", "n").refuses("by Mia:").isOnDisk()
	var members []string
	for _, move := range record.MovesOf(matchOf(t, record.Export(tb.match))) {
		members = append(members, move.Member)
	}
	if !slices.Equal(members, []string{"", "Mia", "Leo B", ""}) {
		t.Errorf("the members are %q", members)
	}
}

func TestOpenQuestionsStayInTheRecordUnlessTheyAreAllowed(t *testing.T) {
	tb := savedIn(t, t.TempDir(), savedHead+squareGame+"\n").refuses("by Mia: what is it?", "where is it? y").takes("allow", "").stands(1, "")
	for _, text := range []string{tb.file(), record.Export(tb.match)} {
		got := matchOf(t, text).Refusals()
		if len(got) != 1 || got[0].Words != "what is it?" || got[0].Member != "Mia" || got[0].Seat != 1 || got[0].After != 0 {
			t.Errorf("got %+v from\n%s", got, text)
		}
	}
}
