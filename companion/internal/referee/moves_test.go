package referee_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

func TestAMoveShowsInTheSceneAndPassesTheTurn(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{}).says("Ana", "Ben")
	c3, _ := grid.ParseCell("c3")
	before, outcome := tb.now(), tb.send("c3")
	now := tb.now()
	if !outcome.Redraw || before.Grid.At(c3).Piece != scene.Empty || now.Grid.At(c3).Piece != scene.FaceDown || now.Prompt != "Ben" {
		t.Errorf("redraw %v, c3 is %+v, and the prompt is %q", outcome.Redraw, now.Grid.At(c3), now.Prompt)
	}
}

func TestARefusalEndsItsLineAndWhyQuotesTheRule(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{})
	if broken, ok := errors.AsType[*engine.RuleError](tb.send("c3 a1 e5 b1 c2").Refusal); !ok || broken.Rule != engine.SPCardAdjacent {
		t.Fatalf("refused by %v", broken)
	}
	tb.stands(2, "card a1").says("2 moves", "allow")
	// A slip of the finger in between must not hide the rule.
	tb.refuses("tokn").says("token").takes("why").says(string(engine.SPCardAdjacent))
}

func TestACommandWithAWordTooManyIsNotTakenForATypo(t *testing.T) {
	sit(t, plotGame, referee.Options{}).refuses("review it").says("review stands alone").omits("Did you mean")
}

func TestABareAllowMakesOnlyTheMoveJustRefused(t *testing.T) {
	tb := sit(t, plotGame+"c3 a1\n", referee.Options{}).refuses("allow", "e5").takes("allow").stands(3, "allow Ana: card e5")
	tb.refuses("allow", "c3").omits("allow").refuses("allow")
}

func TestWhyExplainsWhatHappenedByItself(t *testing.T) {
	tb := sit(t, plotGame+"hand: 1\n", referee.Options{}).takes("why").omits("[sp-")
	tb.takes("c3 a1 c3 a1", "why").says("[sp-")
}

func TestUndoAndRedoSayWhatToMoveOnTheTable(t *testing.T) {
	tb := sit(t, plotGame+"a1 b1 c1 d1 e1 a2 b2 c2\n", referee.Options{})
	tb.takes("undo").stands(7, "b2").says("c2", "table")
	tb.takes("redo").stands(8, "c2").takes("undo 8").stands(0, "").says("2 more")
	if _, ok := errors.AsType[match.HistoryError](tb.send("undo").Refusal); !ok {
		t.Errorf("an undo too many gives:\n%s", wordsOf(tb.said))
	}
}

func TestACorrectionWarnsIfItShiftsTheTurnsAndCannotBeAllowed(t *testing.T) {
	tb := sit(t, plotGame+"c3 a1 c4 c5\n", referee.Options{})
	if tb.takes("insert 3 c2").stands(5, "Ana: card c5").count(scene.Warning) != 1 {
		t.Errorf("no warning in:\n%s", wordsOf(tb.said))
	}
	tb.refuses("fix 1 e1").omits("allow").takes("undo").says("insert 3").stands(4, "Ben: card c5")
}

func TestAPlayerMayBeNamedLikeACommand(t *testing.T) {
	sit(t, plotGame, referee.Options{}).takes("rename Ana, Log Lady").says("Ana", "Log Lady").takes("log lady: c3").stands(1, "Log Lady: card c3")
}

func TestUndoLeavesTheOpeningAlone(t *testing.T) {
	tb := &table{t: t, match: matchOf(t, squareGame)}
	tb.referee = referee.New(tb.match, referee.Options{})
	tb.Session = session.New(language.English, tb.referee)
	opening, _ := tb.match.Parser().Parse("squares owl, cake, bus")
	err := tb.referee.Open(opening[0].(notation.Draft))
	if err != nil {
		t.Fatal(err)
	}
	tb.Start(tb.viewer)
	tb.refuses("undo").takes("n").refuses("undo 2").takes("undo").stands(1, "bus")
}

func TestAFinishedGameTakesNoMoveButCanBeLookedAtAndUndone(t *testing.T) {
	tb := sit(t, squareGame+"rounds: 1\n", referee.Options{}).takes("f")
	mentions(t, wordsOf(tb.now().Private), "undo")
	tb.refuses("y").says(string(engine.GameOver)).refuses("zzzz").says("undo").takes("board")
	if !slices.ContainsFunc(tb.said, func(m scene.Message) bool { return m.Grid != nil }) {
		t.Error("board draws no grid")
	}
	tb.takes("undo").stands(0, "")
}

func TestLookingChangesNothing(t *testing.T) {
	tb := sit(t, plotGame+"c3 a1\n", referee.Options{})
	seen := tb.now().Revision
	for line, key := range map[string]string{
		"?": "c3h", "HELP.": "help more", "help more": "rename",
		"help diagonal": "[sp-", "rules is ace high": "ace", "moves": "c2", "log": "card c3", "log 1 # the last": "card a1",
	} {
		tb.takes(line).says(key)
	}
	tb.takes("log 1").omits("c3").takes("", "# a note", "board", "board words")
	if len(tb.said) != 1 || !tb.said[0].Grid.InWords {
		t.Errorf("board words gives %+v", tb.said)
	}
	tb.refuses("board x", "log x", "log 0", "view x", "coach x", "hints x", "advice", "save", strings.Repeat("c", notation.MaxLine+1))
	if tb.stands(2, "").now().Revision != seen {
		t.Error("the revision has moved")
	}
}

func TestQuitHasThreeSpellings(t *testing.T) {
	for _, line := range []string{"quit", "Exit.", "q"} {
		outcome := sit(t, plotGame, referee.Options{}).send(line)
		if !outcome.Over || !outcome.Quit || outcome.Refusal != nil {
			t.Errorf("%q gives %+v", line, outcome)
		}
	}
}

func TestAViewBelongsToWhoeverAskedForIt(t *testing.T) {
	tb := sit(t, plotGame+"c3h\n", referee.Options{})
	c3, _ := grid.ParseCell("c3")
	v := tb.takes("view flip", "hints remember").viewer
	if !v.Flipped || !v.Hints {
		t.Errorf("the viewer is %+v", v)
	}
	mine, theirs := tb.now().Grid.At(c3).Hint, tb.Scene(scene.Viewer{}).Grid.At(c3).Hint
	if mine == "" || theirs != "" {
		t.Errorf("the hint shows as %q here, and as %q elsewhere", mine, theirs)
	}
	v = tb.takes("view words").viewer
	if v.Flipped || !v.Words {
		t.Errorf("the viewer is %+v", v)
	}
}

func TestAListenerIsToldOfTheViewInWords(t *testing.T) {
	r := session.New(language.English, referee.New(matchOf(t, plotGame), referee.Options{}))
	mentions(t, wordsOf(r.Start(scene.Viewer{Spoken: true, IsPerson: true}).Said), "view words")
}

func TestTheCoachSpeaksOnlyWhileItIsOn(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{Coach: true})
	if tb.count(scene.Coaching) == 0 || tb.takes("coach off", "c3 a1").count(scene.Coaching) > 0 {
		t.Errorf("started with the coach:\n%s", wordsOf(tb.said))
	}
	tb = sit(t, plotGame, referee.Options{})
	if tb.takes("c3 a1").count(scene.Coaching) > 0 || tb.takes("coach on").count(scene.Coaching) == 0 {
		t.Errorf("started without the coach:\n%s", wordsOf(tb.said))
	}
}

func TestAResumedGameShowsItsLastMoves(t *testing.T) {
	sit(t, plotGame+"a1 b1 c1 d1 e1 a2\n", referee.Options{Resumed: true}).says("card b1", "card a2").omits("card a1")
}

func TestCompletionOffersWhatCanComeNext(t *testing.T) {
	for _, c := range []struct{ record, typed, want string }{
		{plotGame, "ren", "rename"},
		{plotGame, "hints", "hints"},
		{plotGame, "view f", "view flip"},
		{plotGame, "rename b", "rename Ben"},
		{plotGame, "c3 hint he", "c3 hint hearts"},
		{plotGame + "c3 a1\n", "card b", "card b1|card b3"},
		{plotGame, "zz", ""},
		{pictured, "y ", "y keep|y remove"},
		{pictured + "n remove duck\n", "n remove owl, d", "n remove owl, dog"},
		{squareGame + "squares owl, fire engine\n", "guess fire e", "guess fire engine"},
	} {
		got := strings.Join(sit(t, c.record, referee.Options{}).Complete(c.typed), "|")
		if got != c.want {
			t.Errorf("%q is completed as %q, want %q", c.typed, got, c.want)
		}
	}
}
