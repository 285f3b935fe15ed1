package companion_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/tableside.git/companion"
	"example.com/tableside.git/prompts"
)

// speaking runs a command in a language with some lines piped in, and returns all that it printed on one line.
func speaking(t *testing.T, code, lines string, command func(*companion.Companion) error) string {
	t.Helper()
	var out bytes.Buffer
	c := companion.New(strings.NewReader(lines), &out, &out, prompts.Options{})
	err := c.Speak(code)
	if err != nil {
		t.Fatal(err)
	}
	if c.Finish(command(c), false) != 0 {
		t.Fatalf("it failed:\n%s", &out)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

func hasAll(t *testing.T, printed string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(printed, want) {
			t.Errorf("%q is missing from:\n%s", want, printed)
		}
	}
}

func playSquare(c *companion.Companion) error {
	return c.Play(companion.PlayOptions{Setup: companion.Setup{Game: "secret-square", Players: "Ana,Ben", Board: "3"}})
}

const laidOut = "squares dog, owl, grapes, bus, cat\n"

func TestTypedGuessesAndCardsAreUnderstoodInEachLanguage(t *testing.T) {
	for code, c := range map[string]struct {
		lines string
		want  []string
	}{
		"es": {
			"¿Son las uvas? no\nes un animal si\nsí keep búho, gato\nperro sí\nguess buho sí\n",
			[]string{"«¿Son las uvas?» No.", "«¿Es un animal?» Sí.", "No está en la mesa: perro (a1).", "¡Ben la ha encontrado!"},
		},
		"fr": {
			"le raisin non\nEst-ce un animal ? oui\noui keep hibou, chat\nchien oui\nEst-ce le hibou ? oui\n",
			[]string{"« Est-ce le raisin ? » Non.", "« Est-ce un animal ? » Oui.", "Pas sur la table : chien (a1).", "Ben a trouvé !"},
		},
		"de": {
			"Sind es die Trauben? nein\nIst es ein Tier? ja\nja keep Eule, Katze\nHund ja\ndie Eule j\n",
			[]string{"„Sind es die Trauben?“ Nein.", "„Ist es ein Tier?“ Ja.", "Nicht auf dem Tisch: Hund (a1).", "Ben hat es gefunden!"},
		},
	} {
		t.Setenv("TABLESIDE_HOME", t.TempDir())
		hasAll(t, speaking(t, code, laidOut+c.lines, playSquare), c.want...)
	}
}

func TestAGameSavedInOneLanguageOpensInAnother(t *testing.T) {
	t.Setenv("TABLESIDE_HOME", t.TempDir())
	speaking(t, "es", laidOut+"¿Puede volar? no\nuvas no\n", playSquare)
	resume := func(c *companion.Companion) error { return c.Resume(companion.ResumeOptions{}) }
	hasAll(t, speaking(t, "en", "", resume), "squares dog, owl, grapes", `ask "Can it fly?" no`, "guess c1 no")
	hasAll(t, speaking(t, "de", "", resume), "„Kann es fliegen?“ Nein.", "„Sind es die Trauben?“ Nein.")
}

func TestSpellingGoesByTheNamesThatTheTableSees(t *testing.T) {
	t.Setenv("TABLESIDE_HOME", t.TempDir())
	printed := speaking(t, "es", laidOut+"¿Su nombre empieza por B? no\n", playSquare)
	hasAll(t, printed, "quitar búho (b1).") // and not the bus, which is "autobús"
	printed = speaking(t, "de", laidOut+"Hat der Name den Buchstaben E? ja\n", playSquare)
	hasAll(t, printed, "Hund (a1), Bus (a2) wegnehmen.") // and not the Eule or the Katze
}

func TestAQuestionThatEndsLikeAnAnswerIsNotTakenForOne(t *testing.T) {
	t.Setenv("TABLESIDE_HOME", t.TempDir())
	printed := speaking(t, "fr", laidOut+"Son nom commence-t-il par O?\n", playSquare)
	if strings.Contains(printed, "Ben paie") {
		t.Errorf("the O was taken for a Yes:\n%s", printed)
	}
}

func TestTheSmallPlotStaysInEnglish(t *testing.T) {
	play := func(c *companion.Companion) error {
		return c.Play(companion.PlayOptions{Setup: companion.Setup{Game: "small-plot", Players: "Ana,Ben"}, NoSave: true})
	}
	t.Setenv("TABLESIDE_HOME", t.TempDir())
	const lines = "b2\nb2\nundo\nhelp\n"
	english := speaking(t, "en", lines, play)
	french := speaking(t, "fr", lines, play)
	if french != english {
		t.Errorf("got:\n%s\nwant:\n%s", french, english)
	}
}

func TestRulesAndCourseInAnotherLanguage(t *testing.T) {
	t.Setenv("TABLESIDE_HOME", t.TempDir())
	rules := func(c *companion.Companion) error {
		return c.Rules(companion.RulesOptions{Words: []string{"secret-square", "raten"}})
	}
	hasAll(t, speaking(t, "de", "", rules), "Raten [ss-guess]", "Unsere Auslegung: Falsch geraten")
	learn := func(c *companion.Companion) error {
		return c.Learn(companion.LearnOptions{Words: []string{"secret-square"}})
	}
	printed := speaking(t, "fr", "hibou\n2\nEst-ce un animal ?\nnon\noui\n6\npomme, bus, chapeau\n", learn)
	hasAll(t, printed, "Le jeton est sous le hibou.", "Ana retire : pomme (b1), bus (c1), chapeau (e1).", "8/")
}
