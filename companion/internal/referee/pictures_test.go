package referee_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/engine/secretsquare"
)

const namesGame = "game: secret-square\nplayers: Ana, Ben\ntrack: names\n"

func (tb *table) square() *secretsquare.Game { return tb.match.Game().(*secretsquare.Game) }

func (tb *table) leaves(want string) *table {
	tb.t.Helper()
	var names []string
	for cell := range tb.square().Squares().All() {
		names = append(names, tb.square().Picture(cell))
	}
	got := strings.Join(names, " ")
	if got != want {
		tb.t.Fatalf("%q are left, want %q", got, want)
	}
	return tb
}

func TestWithoutPlacesAQuestionOfPlaceIsLeftToTheHider(t *testing.T) {
	for _, tb := range []*table{
		sit(t, namesGame+"squares owl, cake, bus\n", referee.Options{}),
		sit(t, squareGame+"squares owl, cake, bus\n", referee.Options{}).takes("moved"),
	} {
		tb.takes("is it in column a? n").marks("").takes("bus").leaves("owl cake").takes("owl y").leaves("owl cake bus").refuses("swap owl, bus")
		tb.takes("n remove bus", "correct owl, hen", "is it in column a? y").marks("")
	}
}

func TestWherePlacesMatterANewRoundAsksIfTheSquaresHaveMoved(t *testing.T) {
	tb := sit(t, pictured, referee.Options{}).takes("f")
	mentions(t, wordsOf(tb.now().Notes), "moved?")
	tb.takes("moved", "f")
	if strings.Contains(wordsOf(tb.now().Notes), "moved") {
		t.Error("it asks again when there are no places")
	}
}

func TestASwapOrANewNameKeepsWhatTheRoundHasShown(t *testing.T) {
	tb := savedIn(t, t.TempDir(), savedHead+"chips: off\n"+pictured).takes("f", "is it in row 3? n", "can it fly? n remove owl, bee", "dog n")
	tb.takes("swap owl with cake").leaves("cake bus hat").takes("swap hat car").leaves("cake bus car")
	tb.takes("correct bus, School Bus", "swap dog c1").leaves("cake car School Bus").isOnDisk().takes("undo 4").leaves("cake bus hat")
	tb.refuses("swap", "swap owl", "swap a1 z9", "correct", "correct owl", "correct owl, cake", "correct z9 hen")
}

func TestARoundIsTickedFromASetLargerThanTheGrid(t *testing.T) {
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprintf("thing %02d", i))
	}
	set, err := pictures.Catalogue().Only(names)
	if err != nil {
		t.Fatal(err)
	}
	tb := sit(t, namesGame, referee.Options{})
	syntax.OptionsOf(tb.match.Header).Reader.Set, tb.viewer.WantsChoices = set, true
	tb.takes("whole")
	if tb.square().Squares().Len() != 40 {
		t.Fatalf("the whole set is %v", tb.square().Squares())
	}
	tb.takes("choose").refuses("", "zebra").takes("mark b1", "mark swap", "mark a1", "thing 05, thing 06", "-thing 06", "").leaves("thing 01 thing 05 thing 25")
	tb.takes("deal")
	if tb.square().Squares().Len() != 25 || !strings.HasPrefix(tb.square().Pictures()[0], "thing") {
		t.Errorf("deal gives %q", tb.square().Pictures())
	}
	tb.takes("n remove a1").refuses("choose", "whole")
}

func TestTwelveDealtPicturesLieFourByThree(t *testing.T) {
	tb := sit(t, "game: secret-square\nplayers: Ana, Ben\n", referee.Options{}).takes("deal 12")
	got := tb.square().Squares().String()
	if got != "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3" {
		t.Errorf("they lie on %s", got)
	}
}

func TestAPartOfANameMarksItsPicture(t *testing.T) {
	tb := sit(t, squareGame+"squares rubber duck, towel, boat, toy car, police car\n", referee.Options{}).takes("n")
	tb.refuses("car").says("toy car", "police car").takes("duck towel boat").leaves("toy car police car")
}

func TestACommandOrAnAnswerIsNotTakenForAPartOfAName(t *testing.T) {
	sit(t, squareGame+"squares log cabin, no entry, owl\n", referee.Options{}).takes("n", "log").marks("").takes("no").stands(2, "no").marks("")
}

func TestAYesToANameAndThenFoundIsOneGuess(t *testing.T) {
	for start, question := range map[string]string{
		squareGame: "is it a dog? y", squareGame + "track: counts\nchips: 1, 1\n": "is it the wombat? y",
	} {
		tb := savedIn(t, t.TempDir(), savedHead+start+"\n").takes(question, "f").stands(1, "found").isOnDisk()
		g := tb.square()
		if g.RoundsDone() != 1 || tb.match.Words(tb.match.Last())+" y" != question {
			t.Errorf("%q: %d rounds are done, in the words %q", question, g.RoundsDone(), tb.match.Words(tb.match.Last()))
		}
	}
	sit(t, squareGame+"squares school bus, owl\n", referee.Options{}).takes("is it the bus? y", "f").stands(2, "guess a1 yes").takes("f").stands(3, "found")
	sit(t, squareGame, referee.Options{}).takes("is it an animal? y", "f").stands(2, "found")
	sit(t, pictured, referee.Options{}).takes("is it the bus? y", "f").stands(3, "found")
}

func TestWhatTheHiderMarksIsProposedNextTimeUntilItIsUndoneOrForgotten(t *testing.T) {
	home := t.TempDir()
	next := func(line string) *table { return savedIn(t, home, savedHead+pictured).takes(line) }
	tb := next("did Grandpa have one? n").marks("").takes("owl hat")
	next("um, did grandpa have one n").marks("a1 b2")
	tb.takes("undo")
	next("did Grandpa have one? n").marks("")
	tb.takes("redo", "f", "does it start with b? n").marks("c1 a2").takes("not bee")
	next("does it start with b? n").marks("c1")
	tb.takes("learned").says("Grandpa", "owl and hat").refuses("forget", "forget 3").takes("forget did grandpa have one")
	next("did Grandpa have one? n").marks("")
	tb.takes("fix 4 does it start with b? n remove bus, bee, dog")
	next("does it start with b? n").marks("c1 a2 c2")
}

func TestWhatWasLearnedNeverClearsTheTable(t *testing.T) {
	home := t.TempDir()
	savedIn(t, home, savedHead+pictured).takes("did Grandpa have one? n", "owl hat")
	savedIn(t, home, savedHead+pictured).takes("no keep owl, hat", "did Grandpa have one? n").marks("")
}

func TestHintsSayHowTheySplitTheSquares(t *testing.T) {
	sit(t, pictured, referee.Options{}).takes("hint").says("Ben could ask", "A Yes leaves").stands(1, "")
	sit(t, namesGame, referee.Options{}).takes("hint").says("animal").omits("row")
}

func TestTheProgramHidesInEveryRoundForSeveralSeekers(t *testing.T) {
	for seed := range 5 {
		tb := sit(t, fmt.Sprintf("game: secret-square\nplayers: Robot, Ana, Ben\nchips: 1, 30\nrounds: 3\npartner: host\ndeck: %d\n", seed), referee.Options{})
		tb.refuses("did Grandpa have one?").says("understand", "Try: ").refuses("leave Robot", "rehide", "Ben: can it fly?").takes("skip", "join Cleo")
		for tries := 0; len(tb.match.Game().Winners()) == 0; tries++ {
			asked, _ := strings.CutPrefix(tb.takes("advice").said[0].Text, "Try: ")
			tb.takes(asked)
			if tb.square().Hider() != 0 || tries > 60 {
				t.Fatalf("seat %d hides after %d questions", tb.square().Hider(), tries)
			}
		}
		g := tb.square()
		if g.RoundsDone() != 3 || g.Winners()[0] == 0 {
			t.Errorf("%d rounds are done, and won by %v", g.RoundsDone(), g.Winners())
		}
	}
}
