package referee_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

const tenCards = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2\n"

func TestARefusalOffersTheTableAndAMissedMoveIsFoundAndPutRight(t *testing.T) {
	tb := sit(t, plotGame+"a1 b1 c1 d1 a2 b2 c2 d2 e2\n", referee.Options{}).refuses("a1").says("already has a card", "type table")
	tb.takes("table", "e1", "a1 Ana", "").says("card on e1 was missed", "Ana's token on a1 stands").stands(9, "")
	tb.takes("y").stands(11, "Ana: token a1").omits("shifted")
	if len(tb.match.Overrides()) > 0 {
		t.Error("a repair is no override")
	}
	tb.takes("undo").stands(9, "")
}

func TestATapPutsAPieceOnACellAndEveryScreenHearsOfIt(t *testing.T) {
	tb := sit(t, plotGame+"c3\n", referee.Options{}).takes("table")
	for _, want := range []string{"card", ""} {
		before := tb.now()
		now := tb.taps("a1").now()
		if now.Grid.Cells[0].Words != want || now.Revision == before.Revision {
			t.Errorf("a1 is %q at revision %d after %d, want %q", now.Grid.Cells[0].Words, now.Revision, before.Revision, want)
		}
	}
	tb.refuses("z9", "what").takes("").says("already matches").stands(1, "")
}

func TestTheTablesWordIsTakenOnlyAfterAYes(t *testing.T) {
	tb := sit(t, plotGame+"a1\n", referee.Options{}).takes("table a1-e2 Ana a1 b1, Ben: e2").asks("Which round").takes("1")
	tb.asks("Whose turn").takes("ben").says("override").asks("Pile sizes would no longer be checked").stands(1, "")
	tb.refuses("").takes("y").stands(2, "red a1 b1 blue e2")

	tb = sit(t, plotGame+"a1\n", referee.Options{}).takes("table a1 b1").says("Ben's card on b1 was missed").takes("n")
	tb.asks("cards has Ana").refuses("6", "yes").takes("4", "4").asks("Which round").takes("1").says("override").takes("n").says("Nothing has changed").stands(1, "")

	script := sit(t, plotGame+"a1\n", referee.Options{})
	script.viewer.IsPerson = false
	if script.takes("table a1 b1").stands(2, "").match.Format() != notation.Format2 {
		t.Error("the last release could not read that")
	}
}

func TestAMoveIsCorrectedByItsCell(t *testing.T) {
	tb := sit(t, plotGame+"d4h a1 b1\n", referee.Options{}).takes("fix d4 e4").says("fix 1 card e4 hint hearts")
	tb.refuses("fix d4 e5").says("no move has been made on d4").takes("drop b1").stands(2, "")
	sit(t, plotGame+tenCards+"a1\n", referee.Options{}).takes("fix a1 to b1").stands(11, "token b1")
}

func (tb *table) plot() *smallplot.Game { return tb.match.Game().(*smallplot.Game) }

const twoTokensShort = "a1 e2 d2 b1 e1 c1 a2 a3 c2 e3\nb1 e3 a1 e2\n"

func TestFirstDayCountsThePilesIfForgottenCardsWereNeverReported(t *testing.T) {
	tb := sit(t, plotGame+"rules: first-day\n"+twoTokensShort+"stop\nstop\nh d\ns c\n", referee.Options{})
	tb.takes("table", "c1 none", "e1 none", "").says("token on c1 was missed", "token on e1 was missed").asks("counted at the end").takes("y")
	g := tb.plot()
	if !g.CountsPiles() || g.Round() != 2 || g.InHand(0) != 5 || g.InHand(1) != 5 {
		t.Errorf("round %d, hands of %d and %d, piles counted: %v", g.Round(), g.InHand(0), g.InHand(1), g.CountsPiles())
	}
}

func TestANewCardMayLieWhereAForgottenOneWas(t *testing.T) {
	tb := sit(t, plotGame+twoTokensShort+"end\nb2\ne5\n", referee.Options{}).refuses("c1").takes("table", "e1 none", "")
	tb.says("token on c1 was missed", "token on e1 was missed", "Ben's card on c1 stands").takes("y")
	g := tb.plot()
	if g.InHand(0) != 4 || g.InHand(1) != 3 || g.Turn() != 0 || g.Collected(0) != 3 || len(tb.match.Overrides()) > 0 {
		t.Errorf("hands of %d and %d, %v on turn, a pile of %d", g.InHand(0), g.InHand(1), g.Turn(), g.Collected(0))
	}
}

func TestTheCountsThatTheSwitchNeedsCanBeGivenAfterTheResult(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{}).takes("score", "qh", "qs", "7 1", "6 2", "review").says("not known").omits("and the win")
	tb.takes("count").asks("hearts in Ana's").refuses("many").takes("13").refuses("0").says("a deck has 13")
	tb.asks("hearts in Ana's").takes("2").asks("spades in Ana's").takes("1", "review").says("gave 5 points")
	if !slices.Equal(tb.plot().Winners(), []engine.Seat{0, 1}) {
		t.Error("the result has changed")
	}
}

func TestASecretCardIsNotCorrectedToSuitsThatNobodyCounted(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{}).takes("score", "7c", "Kh", "5 1", "6 2").refuses("fix 2 7s").says("undo the piles")
	tb.takes("fix 2 8c").takes("fix 2 8d")
}

func TestNothingChangesUntilTheTableHasHeardWhatAndSaidYes(t *testing.T) {
	const played = "c3 c4h d3c c5 b3c c2 d4s b4c e3d b2c e3 d3 e d3 d2 a3s e3h a4 a2 e2 b5d\n"
	for _, marks := range [][]string{{"c1 card", "d5 card"}, {"c3"}} {
		tb := sit(t, plotGame+played, referee.Options{})
		before := tb.match.Last()
		tb.takes("table").takes(marks...).takes("")
		if tb.match.Last() != before || tb.now().Question == "" {
			t.Errorf("after marking %v, the record changed or nothing was asked", marks)
		}
	}
}
