package referee_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// scoring is a game that nobody tracked, so a pile may be of any size.
const scoring = plotGame + "score\n"

// playedOut is a game tracked to its last round, with as few tokens as the rules allow.
func playedOut(t *testing.T) string {
	t.Helper()
	m := matchOf(t, plotGame+"board: 9\n")
	for m.Game().Status() == engine.Playing {
		legal := m.Game().Legal()
		move := legal[max(0, slices.IndexFunc(legal, func(move engine.Move) bool { return move.Verb() == "end" }))]
		_, err := m.Enter(notation.Draft{By: engine.Anyone, Move: move}, match.Source{})
		if err != nil {
			t.Fatal(err)
		}
	}
	return record.Export(m)
}

func (tb *table) asks(keys ...string) *table {
	tb.t.Helper()
	mentions(tb.t, tb.now().Question, keys...)
	return tb
}

func atThePiles(t *testing.T) *table {
	t.Helper()
	return sit(t, scoring, referee.Options{}).asks("Ana", "secret").takes("7c").asks("Ben", "secret").takes("secret Kh").asks("Ana", "clubs")
}

func TestScoringAsksForEachSecretAndThenTwoCountsAPile(t *testing.T) {
	tb := atThePiles(t).takes("2").stands(3, "Ben: secret Kh").asks("Ana", "diamonds").takes("0").asks("Ben", "hearts").takes("1 1")
	g := tb.match.Game()
	if !slices.Equal(g.Winners(), []engine.Seat{0}) || tb.now().Question != "" {
		t.Errorf("%v won, and the question is %q", g.Winners(), tb.now().Question)
	}
	tb.refuses("7c").says("over")
}

func TestAPileCanBeGivenInManyWays(t *testing.T) {
	for _, lines := range [][]string{{"1 1"}, {"one", "1 diamond"}, {"1 club, 1 diamond"}, {"Ana: pile 1 club, 1 diamond"}} {
		atThePiles(t).takes(lines...).stands(4, "Ana: pile 1 club, 1 diamond")
	}
	atThePiles(t).takes("Qc Kd").stands(4, "Ana: pile Qc Kd")
}

func TestCardsThatMayBeCountsAreQueried(t *testing.T) {
	tb := sit(t, scoring, referee.Options{ScoreOnly: true}).takes("7c", "Kh", "Ana: pile 5c 2d")
	if tb.count(scene.Warning) != 1 {
		t.Errorf("no warning in:\n%s", wordsOf(tb.said))
	}
}

func TestACountThatCannotBeRightIsAskedAgainUnlessTheTableAllowsIt(t *testing.T) {
	tb := sit(t, playedOut(t), referee.Options{}).takes("7c", "Kh")
	moves := tb.match.Last().N
	tb.refuses("11").says("allow").asks("clubs").takes("1").asks("diamonds").refuses("allow")
	tb.takes("undo").asks("clubs").stands(moves, "")
	tb.refuses("11").takes("allow").asks("diamonds").takes("1").stands(moves+1, "allow Ana: pile 11 clubs, 1 diamond")
}

func TestAnImpossibleCountCannotBeAllowed(t *testing.T) {
	atThePiles(t).refuses("14").omits("allow").refuses("allow").asks("clubs")
}

func TestASlipInScoringLeavesTheQuestionStanding(t *testing.T) {
	sit(t, scoring, referee.Options{}).refuses("c3", "zzz", "Cleo: secret 7c").asks("Ana", "secret").takes("score").stands(1, "")
	atThePiles(t).refuses("lots").asks("clubs").takes("1").refuses("Qc Kd").takes("help").says("pile").omits("token").asks("diamonds")
}

func TestAScriptMustSayWhoseCardItIs(t *testing.T) {
	tb := sit(t, scoring, referee.Options{})
	tb.viewer.IsPerson = false
	if tb.refuses("7c").says("name").refuses("zzzz").says("secret").now().Question != "" {
		t.Error("a script is asked a question")
	}
}

func TestFamilyScoringAsksOnlyForTheSuit(t *testing.T) {
	sit(t, plotGame+"rules: family\nscore\n", referee.Options{}).asks("Ana", "suit").takes("h").stands(2, "Ana: secret h")
}

func TestScoringAloneIsOverAtTheResult(t *testing.T) {
	tb := sit(t, scoring, referee.Options{ScoreOnly: true})
	for i, line := range []string{"7c", "Kh", "2 0", "1 1"} {
		outcome := tb.send(line)
		if outcome.Refusal != nil || outcome.Over != (i == 3) || outcome.Quit {
			t.Errorf("%q gives %+v", line, outcome)
		}
	}
}

func TestAGameResumedInScoringShowsTheGridThatWasLeft(t *testing.T) {
	tb := sit(t, scoring, referee.Options{Resumed: true}).asks("secret")
	if !slices.ContainsFunc(tb.said, func(m scene.Message) bool { return m.Grid != nil }) {
		t.Errorf("no grid in:\n%s", wordsOf(tb.said))
	}
}

func TestCountsThatNoDeckCouldGiveAreScoredWithAWarning(t *testing.T) {
	for rest, warned := range map[string]bool{"16": true, "14": false} {
		tb := sit(t, plotGame+"score\nAna: secret Qd\nBen: secret Qs\n", referee.Options{})
		tb.takes("Ana: pile 1 diamond, 10 clubs, 13 other", "Ben: pile 6 spades, 4 hearts, "+rest+" other")
		if strings.Contains(wordsOf(tb.now().Result), "can't all be right") != warned {
			t.Errorf("with %s other: %s", rest, wordsOf(tb.now().Result))
		}
	}
}

func TestACountThatNoDeckCouldGiveIsQueriedBeforeTheResult(t *testing.T) {
	const rounds = "track: rounds\ntook 5 5\ntook 5 5\ntook 5 5\ntook 5 5\ntook 4 6\nAna: secret Qd\nBen: secret Qs\n"
	tb := sit(t, plotGame+rounds, referee.Options{}).takes("1", "10", "6", "4").says("can't all be right").stands(8, "")
	tb.takes("4").stands(9, "")
}
