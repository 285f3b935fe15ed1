package lobby_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// mustNeedNoReading fails if an answer on the screen has no picture, or the same as another.
func (f *finger) mustNeedNoReading() {
	f.t.Helper()
	labelOf := map[string]string{}
	for _, choice := range f.choices() {
		if choice.Kind == scene.Place || choice.Kind == scene.Tool {
			continue
		}
		picture := fmt.Sprint(choice.Icon, choice.Chips)
		noChips := choice.Kind == scene.Number && choice.Label == "0"
		if picture == "0" && !noChips || labelOf[picture] != "" {
			f.t.Fatalf("%s: only words tell %q from %q", f.now().Heading, choice.Label, labelOf[picture])
		}
		labelOf[picture] = choice.Label
	}
}

func TestTheCourseAndAGameWithRobotNeedNoReading(t *testing.T) {
	t.Parallel()
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{Ask: true, Seed: 1}, func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
		return l.Learn(lobby.Learning{Options: o, Game: games[0]})
	})
	f.mustNeedNoReading()
	f.taps("Go on without a name")
	for f.now().Kind == scene.Lesson {
		f.mustNeedNoReading()
		f.taps("skip")
	}
	for _, label := range []string{"Play with Robot", "Go on without names", "Robot hides every time"} {
		f.mustNeedNoReading()
		f.taps(label)
	}
	for !f.finished() {
		f.mustNeedNoReading()
		f.tap(f.pick())
	}
}

func TestAChildKeepsTheirPictureInAnySeat(t *testing.T) {
	l, _ := newLobby(t)
	first := sitDown(t, l, lobby.Options{NoSave: true}, practising("game: secret-square", "Mia, Leo")).now().Players
	second := sitDown(t, l, lobby.Options{NoSave: true}, practising("game: secret-square", "Leo, mia")).now().Players
	if first[1].Picture != second[2].Picture || first[2].Picture != second[1].Picture || first[1].Picture == first[2].Picture {
		t.Errorf("%+v, and then %+v", first, second)
	}
}

func TestPicturesAreChosenByTheirNamesInTheTablesLanguage(t *testing.T) {
	l, _ := newLobby(t)
	spanish := language.Language("es")
	first, err := l.Play(answers("game: secret-square; track: names"), lobby.Options{NoSave: true, Language: spanish})
	if err != nil {
		t.Fatal(err)
	}
	f := &finger{t: t, table: session.New(spanish, first), first: first}
	f.table.Start(phone)
	f.types("choose", "find búh")
	f.taps("búho")
	f.types("perro", "")
	laid := f.first.About().Match.Text(f.steps()[0])
	if laid != "squares owl, dog" || !slices.Equal(f.players(), []string{"Jugador 1", "Jugador 2"}) {
		t.Errorf("%q play with %q", f.players(), laid)
	}
}

func (f *finger) dealt() (names []string) {
	for _, cell := range f.now().Grid.Cells {
		names = append(names, cell.Name)
	}
	return names
}

func TestADealNeedsNoReadingUntilEveryoneCanRead(t *testing.T) {
	l, _ := newLobby(t)
	familiar := pictures.Names(pictures.Catalogue().Familiar().All())
	isHard := func(name string) bool { return !slices.Contains(familiar, name) }
	person := lobby.Options{Ask: true, NoSave: true, Seed: 30}
	sit := func(o lobby.Options) *finger { return sitDown(t, l, o, practising("game: secret-square", "Mia, Leo")) }
	script := sit(lobby.Options{NoSave: true, Seed: 30}).dealt()
	for _, name := range []string{"Mia", "Leo"} {
		f := sit(person)
		if slices.ContainsFunc(f.dealt(), isHard) {
			t.Errorf("%s can't read, and is dealt %q", name, f.dealt())
		}
		f.types("reader " + name)
	}
	readers := sit(person).dealt()
	if !slices.ContainsFunc(readers, isHard) || !slices.Equal(readers, script) {
		t.Errorf("readers are dealt %q, and a script %q", readers, script)
	}
}
