package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

func played(t *testing.T, game notation.Syntax, lines ...string) *match.Match {
	t.Helper()
	m, err := match.New(notation.Header{Game: game, Players: []string{"Ana", "Ben"}, Options: game.NewOptions()})
	for i := 0; i < len(lines) && err == nil; i++ {
		_, err = m.EnterLine(lines[i], match.Source{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func logOf(m *match.Match) string {
	var lines []string
	for _, step := range m.Steps() {
		lines = append(lines, m.Text(step))
	}
	return strings.Join(lines, "; ")
}

func TestTwoMissedMovesAreLegalOnlyAsAPair(t *testing.T) {
	m := played(t, plot.Definition{}, "Ana: c3", "Ben: a1", "Ana: c4")
	before := logOf(m)
	_, err := m.EnterLine("insert 3 c2", match.Source{})
	if conflict, ok := errors.AsType[*match.Conflict](err); !ok || conflict.N != 3 || logOf(m) != before {
		t.Fatalf("one alone: %v, leaving %s", err, logOf(m))
	}
	_, err = m.EnterLine("insert 3 c2; insert 3 c1", match.Source{})
	if err != nil {
		t.Fatal(err)
	}
	want := "Ana: card c3; Ben: card a1; Ana: card c2; Ben: card c1; Ana: card c4"
	if logOf(m) != want {
		t.Errorf("got %s", logOf(m))
	}
	_, err = m.EnterLine("undo", match.Source{})
	if err != nil || logOf(m) != before {
		t.Errorf("one undo leaves %s (%v)", logOf(m), err)
	}
}

func TestMovesTypedWithoutANameFollowTheTurnAndAreReported(t *testing.T) {
	m := played(t, plot.Definition{}, "c3 a1 c4 c5")
	changes, err := m.EnterLine("insert 3 c2", match.Source{})
	if err != nil || !slices.Equal(changes[0].Reassigned, []int{4, 5}) {
		t.Errorf("%v: %+v", err, changes)
	}
}

func TestACorrectionWorksLaterQuestionsOfPlaceOutAgain(t *testing.T) {
	m := played(t, square.Definition{}, "no remove a1", "is it in row 1? no")
	changes, err := m.EnterLine("fix 1 no remove b1", match.Source{ToSave: true})
	if err != nil {
		t.Fatal(err)
	}
	want := `fix 1 no remove b1; fix 2 ask "is it in row 1?" no remove a1 c1 d1 e1`
	if changes[0].Line != want {
		t.Errorf("saved as %s", changes[0].Line)
	}
	left := m.Game().(*secretsquare.Game).Squares().Len()
	if left != 20 {
		t.Errorf("%d squares are left", left)
	}
}

func TestAMoveTooLongToSaveIsRefusedWhole(t *testing.T) {
	m := played(t, plot.Definition{})
	_, err := m.EnterLine(`c3 "`+strings.Repeat("x", notation.MaxLine-5)+`"`, match.Source{ToSave: true})
	if !errors.Is(err, notation.ErrLongLine) || m.Game().Turn() != 0 {
		t.Errorf("%v, and it is seat %d's turn", err, m.Game().Turn())
	}
}

func TestALimitRefusesEveryKindOfStatementAndChangesNothing(t *testing.T) {
	for want, useUp := range map[error]func(*match.Match){
		match.ErrTooManyMoves: (*match.Match).UseUpMoves,
		match.ErrTooLarge:     func(m *match.Match) { m.Holds(notation.MaxRecord-2, 1) },
	} {
		for _, line := range []string{"yes", "undo", "fix 1 restart", "rename Ana, Anna"} {
			m := played(t, square.Definition{}, "rehide", "rehide")
			before := logOf(m)
			useUp(m)
			_, err := m.EnterLine(line, match.Source{ToSave: true})
			if !errors.Is(err, want) || logOf(m) != before || m.Game().(*secretsquare.Game).Asked() {
				t.Errorf("%s: %v, leaving %s", line, err, logOf(m))
			}
		}
	}
}

func TestFixingJustTheCellKeepsTheHint(t *testing.T) {
	m := played(t, plot.Definition{}, "c3h a1s", "fix 1 c2; fix 2 card a2")
	want := "Ana: card c2 hint hearts; Ben: card a2"
	if logOf(m) != want {
		t.Errorf("got %s", logOf(m))
	}
}

func TestACorrectionReadsLaterQuestionsAgainstTheNewGrid(t *testing.T) {
	for want, lines := range map[string][]string{
		`no keep c1`:   {"squares dog, cake, bus, cow", "guess b1 no", "does it start with c? no", "fix 2 guess a1 no"},
		`no remove d1`: {"squares dog, cake, bus, cow", "guess b1 no", "does it start with b? no remove d1", "fix 2 guess a1 no"},
		`guess a1 yes`: {"squares dog, cake, bus", "is it the owl? yes", "fix 1 squares owl, cake, bus"},
	} {
		log := logOf(played(t, square.Definition{}, lines...))
		if !strings.HasSuffix(log, want) {
			t.Errorf("got %s, want it to end in %s", log, want)
		}
	}
}
