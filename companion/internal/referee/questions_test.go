package referee_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/engine"
)

// marks checks that squares are being marked, and which would go.
func (tb *table) marks(going string) *table {
	tb.t.Helper()
	marks := tb.now().Marks
	if marks.Open.Empty() || marks.Going().String() != going {
		tb.t.Fatalf("of %q, %q would go, want %q", marks.Open, marks.Going(), going)
	}
	return tb
}

// waitsForNothing checks that the next line would be a move of the Seeker's.
func (tb *table) waitsForNothing() *table {
	tb.t.Helper()
	now := tb.now()
	if !now.Marks.Open.Empty() || now.Prompt != "Ben" {
		tb.t.Fatalf("pending: %+v", now.Pending)
	}
	return tb
}

func TestAQuestionWaitsForItsAnswer(t *testing.T) {
	for _, c := range []struct{ question, answer, move string }{
		{"is it in row 1?", "n", `"is it in row 1?" no remove a1 b1 c1`},
		{"did Grandpa have one?", "n remove owl", `"did Grandpa have one?" no remove a1`},
		{"guess cake", "n", "guess b1 no"},
		{"cake", "y", "guess b1 yes"},
		{"b2", "f", "guess b2 yes"},
		{"can it fly?", "f", "found"},
	} {
		tb := sit(t, pictured, referee.Options{}).takes(c.question).stands(1, "")
		mentions(t, tb.now().Prompt, "yes", "no")
		tb.takes("log", c.answer).stands(2, c.move)
	}
}

func TestABareQuestionDoesNotRunIntoTheNextSentence(t *testing.T) {
	tb := sit(t, pictured, referee.Options{})
	tb.viewer.WantsChoices = true
	mentions(t, tb.takes("can it fly").now().Task, "can it fly? What")
	mentions(t, wordsOf(tb.takes("n").now().Intro), "can it fly? Ana says")
}

func TestAnUnansweredQuestionIsDroppedByUndoOrByTheNextMove(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).takes("can it fly?", "undo").stands(1, "car").waitsForNothing()
	tb.takes("can it fly?", "guess bus n").stands(2, "guess c1 no").waitsForNothing()
}

func TestAScriptIsAskedForNothing(t *testing.T) {
	tb := sit(t, pictured, referee.Options{})
	tb.viewer.IsPerson = false
	err := tb.send("can it fly?").Refusal
	if !errors.Is(err, match.ErrUnanswered) {
		t.Errorf("a question alone gives %v", err)
	}
	tb.takes("can it fly? n").stands(2, "").says("owl", "bee").waitsForNothing()
}

func TestAnOpenQuestionIsRefusedBeforeItsAnswer(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).refuses("what colour is it?").says(string(engine.SSYesNo), "allow", "Is it").waitsForNothing()
	tb.takes("allow", "n remove owl").stands(2, "no remove a1")
	if tb.match.Last().SetAside != engine.SSYesNo {
		t.Errorf("the table set aside %q", tb.match.Last().SetAside)
	}
}

func TestTheProposedMarksAreAcceptedByAnEmptyLine(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).takes("does it start with b? n").stands(1, "").marks("c1 a2")
	tb.takes("").stands(2, "no remove c1 a2").waitsForNothing()
}

func TestMarksChangeUntilAListMakesTheMove(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).takes("n").marks("")
	tb.takes("mark row 1").marks("a1 b1 c1").takes("mark not cake").marks("a1 c1").takes("mark none").marks("")
	tb.takes("mark keep rows 1-2").marks("a3 b3 c3").stands(1, "").takes("duck").stands(2, "no remove b3 c3")
}

func TestMarksOutlastSlipsAndLooking(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).takes("does it start with b? n")
	tb.refuses("owll", "a1 zz", "mark z9", "deal").takes("help", "moves", "log").marks("c1 a2")
	tb.refuses("remove rows 1-3").says(string(engine.SSRemove)).omits("allow").marks("a1 b1 c1 a2 b2 c2 a3 b3 c3")
	tb.said = tb.Leave(tb.viewer).Said
	tb.says("question").stands(1, "")
}

func TestTheNextMoveAcceptsMarksThatHaveBeenSeen(t *testing.T) {
	sit(t, pictured, referee.Options{}).takes("does it start with b? n", "guess owl n").stands(3, "guess a1 no").says("bus", "bee")
}

func TestUndoDropsAQuestionThatIsBeingMarked(t *testing.T) {
	sit(t, pictured, referee.Options{}).takes("n", "mark owl", "undo").stands(1, "car").waitsForNothing()
}

func TestWhoeverTypesAheadIsSparedTheMarking(t *testing.T) {
	sit(t, pictured, referee.Options{}).takes("n", "guess bus n").stands(3, "guess c1 no")

	tb := sit(t, pictured, referee.Options{}).takes("does it start with b? n")
	tb.viewer.TypedTooSoon = true
	tb.takes("guess owl n").stands(3, "guess a1 no")
	tb.viewer.MoreLinesWait = true
	tb.takes("n").stands(4, "no").waitsForNothing()
}

func TestWhatTheReadingCannotSettleIsLeftUnmarked(t *testing.T) {
	tb := sit(t, squareGame+"squares owl, zorblax, bus\n", referee.Options{}).takes("can it fly? n").marks("a1").says("zorblax")
	if tb.takes("undo", "is it in the top half? n").now().Marks.Open.Empty() {
		t.Error("half of three rows is settled without the Hider")
	}
}

func TestCountsOnlyNeverMarks(t *testing.T) {
	sit(t, squareGame+"track: counts\n", referee.Options{}).takes("n").stands(1, "no").waitsForNothing()
}

func TestDealNamesTheSamePicturesForTheSameSeed(t *testing.T) {
	dealt := func(seed uint64) string {
		tb := sit(t, squareGame, referee.Options{Seed: seed}).refuses("deal 1", "deal 10", "deal x").takes("deal").stands(1, "")
		return tb.match.Text(tb.match.Last())
	}
	a, b, other := dealt(1), dealt(1), dealt(2)
	if a != b || a == other {
		t.Errorf("seed 1 deals %q and %q, and seed 2 %q", a, b, other)
	}
}

func TestARoundThatHasGoneWrongCanBeRestarted(t *testing.T) {
	tb := sit(t, pictured+"n remove owl\n", referee.Options{}).takes("moves").says("cake", "rehide").omits("owl")
	tb.refuses("guess a1 n").says("restart").takes("restart").says("owl").takes("score").says("undo")
}

// The pictures are swapped behind the reader's back once it has read the question, so
// any second reading on the way to the move would mark the other square.
func TestAQuestionIsReadOnceOnItsWayToBecomingAMove(t *testing.T) {
	load := func(rows string) *pictures.Set {
		path := filepath.Join(t.TempDir(), "set.csv")
		err := os.WriteFile(path, []byte("name,truck\n"+rows+"owl,no\nsun,no\n"), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		reading, err := pictures.Read(path, pictures.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return reading.Set
	}
	tb, set := sit(t, squareGame+"squares lorry, van, owl, sun\n", referee.Options{}), load("lorry,yes\nvan,no\n")
	syntax.OptionsOf(tb.match.Header).Reader.Set = set
	tb.takes("is it a truck?")
	*set = *load("lorry,no\nvan,yes\n")
	tb.takes("n").marks("a1").takes("").stands(2, "no remove a1")
	// The grid has changed, so this is a new reading, and shows that the swap can be seen.
	tb.takes("is it a truck? n").marks("b1")
}
