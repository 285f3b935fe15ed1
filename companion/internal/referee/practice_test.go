package referee_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

func practice(t *testing.T, text, partner string) *table {
	t.Helper()
	given := matchOf(t, text).Header
	a := game.Answers{Partner: partner}.With(notation.KeyGame, string(given.Game.Name())).WithPlayers(given.Players...)
	for _, key := range given.Game.Keys() {
		a = a.With(key, given.Options.Value(key))
	}
	header, err := game.Of(given.Game).Abilities().Practice.Header(a, 1)
	if err != nil {
		t.Fatal(err)
	}
	return sit(t, header.String(), referee.Options{Seed: 1})
}

func TestTheProgramRepliesAtOnceAndUndoTakesBackBothMoves(t *testing.T) {
	tb := practice(t, plotGame+"hand: 1\n", "friendly").says("practice", "friendly")
	mentions(t, wordsOf(tb.now().Private), "hand")
	tb.takes("c3").stands(2, "").takes("undo").stands(0, "").omits("table").takes("redo").stands(2, "")
}

func TestPracticeHasAdviceButNoCorrectionsOrOverrides(t *testing.T) {
	tb := practice(t, plotGame+"hand: 1\n", "friendly").takes("advice").says("card").takes("help").says("advice").omits("insert")
	tb.refuses("zzzz").says("advice").refuses("z9").omits("allow").refuses("allow", "allow c3").takes("c3").refuses("fix 1 c2")
}

func TestAsHiderTheProgramDealsHidesAndAnswers(t *testing.T) {
	tb := practice(t, squareGame, "hider").stands(2, "").refuses("undo", "y").takes("help").says("advice")
	if tb.takes("is it in row 1?").stands(3, "").now().Prompt != "" {
		t.Error("the program waits for an answer that is its own to give")
	}
}

// hosted is a game in which Robot hides for Mia alone.
func hosted(t *testing.T, chips string, seed int) *table {
	t.Helper()
	const header = "game: secret-square\nplayers: Robot, Mia\nchips: %s\npartner: host\ndeck: %d\n"
	tb := sit(t, fmt.Sprintf(header, chips, seed), referee.Options{})
	tb.viewer.WantsChoices = true
	return tb
}

func TestALoneSeekerWhoRunsOutIsNotCheeredButToldWhereTheChipWas(t *testing.T) {
	tb := hosted(t, "3, 1", 1)
	secret, _ := tb.square().Secret()
	picture := tb.square().Picture(secret)
	end := tb.takes("is it in row 1?").now()
	mentions(t, strings.Join(end.Moment.Steps, " "), "was under the "+picture, "Better luck")
	if end.Players[1].Winner || strings.Contains(wordsOf(end.Result), "wins") {
		t.Errorf("Mia is shown as the winner: %+v", end)
	}
}

func TestAdviceNamesACardOnOfferUntilAGuessIsBest(t *testing.T) {
	for seed := range 10 {
		tb := hosted(t, "3, 30", seed)
		for tb.square().Squares().Len() > 3 {
			card := tb.now().Choices[slices.IndexFunc(tb.now().Choices, isCard)]
			tb.takes("advice").says("Try: " + card.Label).takes(card.Label)
		}
		for slices.ContainsFunc(tb.now().Choices, isCard) {
			tb.taps(tb.now().Choices[slices.IndexFunc(tb.now().Choices, isCard)].Label)
		}
		mentions(t, tb.now().Task, "pick a picture")
	}
}

func isCard(c scene.Choice) bool { return c.Kind == scene.Question && c.Fill == nil }
