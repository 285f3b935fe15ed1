package referee_test

import (
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/referee"
)

// sitSpeaking starts a referee with nine pictures, at a table with a language.
func sitSpeaking(t *testing.T, code string) *table {
	t.Helper()
	return sitIn(t, language.Accepted(code, language.English), pictured, referee.Options{})
}

func TestOneTranslatedNameMarksItsSquareAndIsNoGuess(t *testing.T) {
	for _, c := range []struct{ code, question, name string }{
		{"es", "¿Da leche? no", "perro"},
		{"es", "¿Da leche? no", "el perro"},
		{"fr", "Ça aboie ? non", "chien"},
		{"de", "Bellt es? nein", "hund"},
	} {
		sitSpeaking(t, c.code).takes(c.question, c.name).stands(2, "no remove c2").waitsForNothing()
	}
}

func TestAForeignQuestionNeedsNoQuestionMark(t *testing.T) {
	sitSpeaking(t, "es").takes("es peludo", "no", "perro").stands(2, `"es peludo?" no remove c2`)
	sitSpeaking(t, "de").takes("ist es c3", "nein").stands(2, "guess c3 no")
	sitSpeaking(t, "de").takes("Fängt es mit H an? nein").marks("b2 c2") // Hut and Hund
	sitSpeaking(t, "es").refuses("3").says("Escribe sí, no")
}

func TestAMemberOfATeamCanGuessByAPicturesNameAlone(t *testing.T) {
	sit(t, pictured, referee.Options{}).takes("by Sam: cake", "n").stands(2, "by Sam: guess b1 no")
	sit(t, pictured, referee.Options{}).refuses("by Sam: flurble").omits("not playing")
}

func TestAButtonsWordsCanBeTyped(t *testing.T) {
	tb := sit(t, plotGame, referee.Options{}).takes("c3", "d3", "Table differs")
	if !tb.now().Marks.Active() && tb.now().Prompt == "Ana" {
		t.Errorf("the table is not being marked: %+v", tb.now().Pending)
	}
	sit(t, plotGame, referee.Options{}).takes("go on round by round").stands(1, "track rounds")
}

func TestARoundsCountsCanBeGivenByName(t *testing.T) {
	const byRounds = plotGame + "track: rounds\n"
	for _, line := range []string{"ana 5 ben 4", "Ana: 5, Ben: 4", "Ben took 4 and Ana took 5."} {
		sit(t, byRounds, referee.Options{}).takes(line).stands(1, "took 5 4")
	}
	sit(t, byRounds, referee.Options{}).refuses("Ana: 5").says("took 3 4").omits("c3")
}

func TestSpellingIsHintedOnlyToThoseWhoRead(t *testing.T) {
	const twoAlike = "game: secret-square\nplayers: Ana, Ben\nboard: 3\ntrack: names\nsquares zib, zob, zub, quib, quob, quub\n"
	sit(t, twoAlike, referee.Options{}).takes("hint").omits("letter").omits("start with")
	sit(t, twoAlike, referee.Options{Scripted: true}).takes("hint").says("name")
}
