package referee_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

func TestAQueenIsAQueenTappedOrTyped(t *testing.T) {
	sit(t, plotGame+"score\n", referee.Options{}).taps("hearts", "Q").stands(2, "secret Qh")
	sit(t, plotGame+"score\n", referee.Options{}).takes("h", "q").stands(2, "secret Qh")
}

func TestAVerbWithAPlayersNameIsNoQuestion(t *testing.T) {
	const family = "game: secret-square\nplayers: Ana, Ben, Mum\nboard: 3\nsquares owl, tree, bus\n"
	tb := sit(t, family, referee.Options{}).takes("leave Mum").stands(2, "leave Mum")
	tb.refuses("leave Grandma").says("Ana and Ben").omits("Mum").refuses("Ben leaves").says("leave Ben")
}

func TestWhateverIsPutInYourOwnIsAQuestion(t *testing.T) {
	for _, words := range []string{"score", "restart", "no legs?", "Found in a field?", "quit", "undo"} {
		tb := sit(t, pictured, referee.Options{})
		outcome := tb.Fill(tb.viewer, scene.Latest, "own-question", words)
		if outcome.Refusal != nil || outcome.Over {
			t.Fatalf("%q gives %+v", words, outcome)
		}
		mentions(t, tb.stands(1, "").taps("no").wording(), words)
	}
}

// wording is the words of the question that is being marked, or else of the last move.
func (tb *table) wording() string {
	if tb.now().Marks.Active() {
		tb.taps("done")
	}
	return tb.match.Words(tb.match.Last())
}

func TestLettingItStandIsForTheScreensOwnMove(t *testing.T) {
	tb := sit(t, plotGame+"c3 c4\n", referee.Options{})
	ana := scene.Viewer{Screen: "Ana's", Remote: true, WantsChoices: true}
	ben := scene.Viewer{Screen: "Ben's", Remote: true, WantsChoices: true}
	seen := tb.now().Revision
	ways := tb.Choose(ana, seen, "cell-e5").Choices
	tb.Choose(ben, seen, "cell-a1")
	i := slices.IndexFunc(ways, func(c scene.Choice) bool { return c.Label == "let it stand" })
	tb.Choose(ana, seen, ways[i].ID)
	tb.stands(3, "card e5")
}

func TestALateHintDoesNotLandOnTheNextCard(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{}).taps("c3")
	forAna := tb.now()
	mentions(t, forAna.HintsFor, "Ana")
	hint := forAna.Choices[slices.IndexFunc(forAna.Choices, func(c scene.Choice) bool { return c.Kind == scene.Hint })]
	tb.taps("c4")
	for _, seen := range []scene.Revision{forAna.Revision, tb.now().Revision} {
		if tb.Choose(tb.viewer, seen, hint.ID).Refusal == nil {
			t.Errorf("Ana's hint was taken at revision %d", seen)
		}
	}
	tb.stands(2, "card c4")
}

func TestAMarkBelongsToTheQuestionThatItWasMadeFor(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).taps("no")
	stalled := tb.now().Revision
	tb.taps("owl", "done", "yes")
	err := tb.Choose(tb.viewer, stalled, "mark-b1").Refusal
	if !errors.Is(err, scene.ErrStale) {
		t.Errorf("a mark for the question before gives %v", err)
	}
}

func TestDoneWithNothingMarkedSaysThatNoneGo(t *testing.T) {
	sit(t, pictured, referee.Options{}).taps("no", "done").stands(2, "remove none")
}

func TestAQuestionFromACardIsNotedAsOne(t *testing.T) {
	tb := sit(t, pictured, referee.Options{})
	tb.viewer.WantsChoices = true
	offered := tb.now().Choices
	card := offered[slices.IndexFunc(offered, func(c scene.Choice) bool { return c.Kind == scene.Question })]
	if tb.taps(card.Label, "yes").wording() == "" || !tb.match.Last().Card {
		t.Errorf("%q is kept as %+v", card.Label, tb.match.Last().Note)
	}
}

func TestTheProgramAnswersEveryCardThatItOffers(t *testing.T) {
	tb := practice(t, "game: secret-square\nplayers: Ana, Robot\nchips: off\nrounds: 6\n", "hider")
	tb.viewer.WantsChoices = true
	asked := 0
	for range 6 {
		for _, card := range tb.now().Choices {
			if card.Kind != scene.Question || card.Fill != nil {
				continue
			}
			moves := tb.match.Last().N
			if tb.taps(card.Label).match.Last().N == moves || !tb.match.Last().Card {
				t.Errorf("%q is not answered as a card:\n%s", card.Label, wordsOf(tb.said))
			}
			tb.takes("undo")
			asked++
		}
		tb.takes("restart")
	}
	if asked < 12 {
		t.Errorf("only %d cards were offered", asked)
	}
}

func TestAgainKeepsAGameThatIsNotSaved(t *testing.T) {
	tb := savedIn(t, blocked(t), squareGame+"rounds: 1\n").takes("f")
	tb.refuses("again").says("NOT SAVED").refuses("change").says("NOT SAVED").stands(1, "found")
}

func TestAnotherDeviceCannotRunWhatTouchesFilesOrTheProgram(t *testing.T) {
	tb := sit(t, pictured, referee.Options{})
	tb.viewer.Remote = true
	for _, line := range []string{"keep as farm", "save " + t.TempDir(), "quit", "share"} {
		err := tb.send(line).Refusal
		if !errors.Is(err, scene.ErrRemote) {
			t.Errorf("%q gives %v", line, err)
		}
	}
}
