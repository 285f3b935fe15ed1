package referee_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

func savedIn(t *testing.T, dir, text string) *table {
	t.Helper()
	journal := store.Store{Dir: dir}.Begin("game", time.Unix(1e9, 0), text)
	t.Cleanup(journal.Close)
	return sit(t, text, referee.Options{Journal: journal, Store: store.Store{Dir: dir}})
}

// blocked is a folder that can't be made, even by root, as a file has its name.
func blocked(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games")
	err := os.WriteFile(path, nil, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// isOnDisk checks that the file reads back as the game in play.
func (tb *table) isOnDisk() *table {
	tb.t.Helper()
	raw, err := os.ReadFile(tb.referee.Journal.Path())
	if err != nil {
		tb.t.Fatal(err)
	}
	got, want := record.Export(matchOf(tb.t, string(raw))), record.Export(tb.match)
	if got != want {
		tb.t.Fatalf("the file holds:\n%s\nwant:\n%s", got, want)
	}
	return tb
}

func (tb *table) warns(times int) *table {
	tb.t.Helper()
	if tb.count(scene.Warning) != times {
		tb.t.Errorf("want %d warnings in:\n%s", times, wordsOf(tb.said))
	}
	return tb
}

func TestEveryStatementIsOnDiskWhenItIsAcknowledged(t *testing.T) {
	tb := savedIn(t, t.TempDir(), plotGame).isOnDisk()
	for _, line := range []string{"c3 a1", "undo", "redo", "fix 1 c2", "rename Ben, Bo"} {
		tb.takes(line).warns(0).isOnDisk()
	}
	tb.refuses("e5").isOnDisk().takes("save").says(tb.referee.Journal.Path())
}

func TestLeavingSaysHowToComeBackAndFreesTheFile(t *testing.T) {
	for line, command := range map[string]string{"guess a1 n": "tableside resume", "f": "tableside replay"} {
		dir := t.TempDir()
		tb := savedIn(t, dir, squareGame+"rounds: 1\n").takes(line)
		mentions(t, wordsOf(tb.Leave(tb.viewer).Said), command)
		again, _, err := store.Store{Dir: dir}.Open(tb.referee.Journal.Path())
		if err != nil {
			t.Fatal(err)
		}
		again.Close()
	}
}

func TestAFailingSaveWarnsAtEveryMoveAndCatchesUpByItself(t *testing.T) {
	dir := blocked(t)
	tb := savedIn(t, dir, plotGame).warns(1).takes("c3").warns(1).says("not saved").takes("log").warns(0).stands(1, "c3")
	if !tb.unsaved() {
		t.Error("the game counts as saved")
	}
	err := os.Remove(dir)
	if err != nil {
		t.Fatal(err)
	}
	tb.takes("log").says(tb.referee.Journal.Path()).isOnDisk()
	if tb.unsaved() {
		t.Error("the game still counts as unsaved")
	}
}

func TestSaveMovesAGameThatCannotBeSavedWhereItIs(t *testing.T) {
	tb, elsewhere := savedIn(t, blocked(t), plotGame), t.TempDir()
	tb.takes("c3").refuses("save", "save "+filepath.Join(blocked(t), "below")).takes(`save "` + elsewhere + `"`).isOnDisk()
	tb.takes("a1").warns(0).isOnDisk()
	if filepath.Dir(tb.referee.Journal.Path()) != elsewhere {
		t.Errorf("saved in %s", tb.referee.Journal.Path())
	}
}

func TestAGameCanBeRescuedWhileSquaresAreBeingMarked(t *testing.T) {
	elsewhere := t.TempDir()
	savedIn(t, blocked(t), pictured).takes("n", "mark owl", "save "+elsewhere).isOnDisk().marks("a1")
}

func TestLeavingAnUnsavedGameGivesItsWholeRecord(t *testing.T) {
	tb := savedIn(t, blocked(t), plotGame).takes("c3 a1")
	said := tb.Leave(tb.viewer).Said
	last := said[len(said)-1]
	if !last.Literal || last.Text+"\n" != record.Export(tb.match) {
		t.Errorf("left with:\n%s", wordsOf(said))
	}
}

func TestAFileThatSomethingElseTouchedLosesNoMove(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the lock keeps other writers out")
	}
	for content, moves := range map[string]bool{plotGame: false, "a shopping list\n": true} {
		tb := savedIn(t, t.TempDir(), plotGame).takes("c3")
		path := tb.referee.Journal.Path()
		err := os.WriteFile(path, []byte(content), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		tb.takes("a1").warns(1).says(path).isOnDisk()
		if (tb.referee.Journal.Path() != path) != moves {
			t.Errorf("with %q in %s, the game is in %s", content, path, tb.referee.Journal.Path())
		}
	}
}
