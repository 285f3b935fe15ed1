package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// mostTaps is far more than any game or course takes.
const mostTaps = 6000

// answers reads "key: value" pairs with semicolons between.
func answers(pairs string) game.Answers {
	var a game.Answers
	for pair := range strings.SplitSeq(pairs, "; ") {
		key, value, _ := strings.Cut(pair, ": ")
		a = a.With(notation.Key(key), value)
	}
	return a
}

func playing(pairs string) opener {
	return func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
		return l.Play(answers(pairs+"; players: Ana, Ben"), o)
	}
}

func scoring(pairs string) opener {
	return func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
		return l.Score(answers(pairs+"; players: Ana, Ben"), o)
	}
}

func practising(pairs, seekers string) opener {
	return func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
		a := answers(pairs)
		a.Seekers = seekers
		return l.Practise(a, o)
	}
}

func (f *finger) report() record.Report {
	report, _ := f.table.Report()
	return report
}

func (f *finger) finished() bool {
	return f.report().Status == engine.Finished && f.now().Question == ""
}

// tally is what has been tapped, over many games.
type tally struct {
	kinds map[scene.ChoiceKind]bool
	ranks map[string]bool
}

// playToTheEnd taps at random, and checks that each tap that makes a move makes the one it shows.
func (f *finger) playToTheEnd(seen tally) {
	f.t.Helper()
	for !f.finished() {
		if len(f.tapped) > mostTaps {
			f.t.Fatalf("the game does not end: %+v", f.now())
		}
		choice := f.pick()
		before := f.steps()
		mending := f.now().Question != "" || f.now().Marks.Active()
		f.tap(choice)
		seen.kinds[choice.Kind] = true
		after := f.steps()
		if len(after) <= len(before) {
			continue
		}
		made := strings.ToLower(f.first.About().Match.Text(after[len(before)]))
		switch {
		case choice.Kind == scene.Rank:
			seen.ranks[choice.Label] = true
			f.mustHave(made, choice.Label)
		case choice.Kind == scene.Place && !mending:
			f.mustHave(made, choice.Place.String())
		}
	}
}

func (f *finger) mustHave(move, part string) {
	f.t.Helper()
	if !strings.Contains(move, " "+strings.ToLower(part)) {
		f.t.Fatalf("a tap on %s made the move %q", part, move)
	}
}

func TestEveryKindOfGameIsPlayedToItsEndByItsChoicesAlone(t *testing.T) {
	t.Parallel()
	seen := tally{kinds: map[scene.ChoiceKind]bool{}, ranks: map[string]bool{}}
	for _, c := range []struct {
		name  string
		open  opener
		seeds uint64
	}{
		{"secret square", playing("game: secret-square; board: 3"), 12},
		{"secret square without chips", playing("game: secret-square; chips: off; rounds: 2"), 3},
		{"standard", playing("game: small-plot; rules: standard"), 4},
		{"first-day", playing("game: small-plot; rules: first-day"), 4},
		{"family", playing("game: small-plot; rules: family"), 4},
		{"scoring standard", scoring("rules: standard"), 40},
		{"scoring first-day", scoring("rules: first-day"), 10},
		{"scoring family", scoring("rules: family"), 10},
		{"practice standard", practising("game: small-plot; rules: standard", ""), 2},
		{"practice first-day", practising("game: small-plot; rules: first-day", ""), 2},
		{"practice family", practising("game: small-plot; rules: family", ""), 2},
		{"practice secret square", practising("game: secret-square; board: 3", ""), 5},
		{"the program hides", practising("game: secret-square", "Ana, Ben"), 3},
	} {
		for seed := range c.seeds {
			t.Run(fmt.Sprint(c.name, " ", seed), func(t *testing.T) {
				l, _ := newLobby(t)
				sitDown(t, l, lobby.Options{NoSave: true, Seed: seed}, c.open).playToTheEnd(seen)
			})
		}
	}
	for _, kind := range []scene.ChoiceKind{
		scene.Place, scene.Answer, scene.Hand, scene.Suit, scene.Rank, scene.Number, scene.Hint, scene.Question, scene.Tool,
	} {
		if !seen.kinds[kind] {
			t.Errorf("no choice of the kind %s was taken", kind)
		}
	}
	if len(seen.ranks) != 13 {
		t.Errorf("only these ranks were taken: %v", seen.ranks)
	}
}

// answerOrSkip taps at a lesson's step until it is left, and skips one that chance does not solve.
func (f *finger) answerOrSkip() {
	f.t.Helper()
	heading := f.now().Heading
	for range 12 {
		choice := f.pick()
		if choice.Label != "back" {
			f.tap(choice)
		}
		if f.now().Heading != heading {
			return
		}
	}
	skip, found := f.find("skip")
	if found {
		f.tap(skip)
	}
}

func TestEveryCourseIsTakenToItsEndByItsChoicesAlone(t *testing.T) {
	t.Parallel()
	courses, err := lobby.Courses(games)
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range courses {
		t.Run(string(course.Name), func(t *testing.T) {
			l, _ := newLobby(t)
			f := sitDown(t, l, lobby.Options{Seed: 1}, func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
				return l.Learn(lobby.Learning{Options: o, Course: course})
			})
			isWayOn := func(c scene.Choice) bool { return c.Label == "Play with Robot" }
			for !slices.ContainsFunc(f.choices(), isWayOn) {
				if len(f.tapped) > mostTaps {
					t.Fatalf("the course does not end: %+v", f.now())
				}
				f.answerOrSkip()
			}
			f.taps("Play with Robot")
			for f.now().Kind == scene.Menu {
				f.tap(f.choices()[0])
			}
			if f.now().Kind != scene.Game {
				t.Errorf("the course leads on to a %s", f.now().Kind)
			}
		})
	}
}

func TestPuzzlesAreSolvedByTheirChoicesAlone(t *testing.T) {
	t.Parallel()
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, func(l *lobby.Lobby, _ lobby.Options) (session.Activity, error) {
		return l.Puzzles("", 1)
	})
	solved := 0
	isRight := func(m scene.Message) bool { return m.Tone == scene.Right }
	for solved < 6 {
		if len(f.tapped) > mostTaps {
			t.Fatalf("only %d were solved", solved)
		}
		choice := f.pick()
		if choice.Kind != scene.Tool && slices.ContainsFunc(f.tap(choice).Said, isRight) {
			solved++
		}
	}
}

func TestTwoTablesAreSetUpAndPlayedAtOnceWithNoTerminal(t *testing.T) {
	t.Parallel()
	l, saved := newLobby(t)
	t.Run("both", func(t *testing.T) {
		for seed, name := range games.Names() {
			f := sitDown(t, l, lobby.Options{Ask: true, Seed: uint64(seed)}, func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
				return l.Play(answers("game: "+name), o)
			})
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				f.t = t
				f.writes("names", "Ana, Ben")
				f.tap(f.choices()[0])
				f.playToTheEnd(tally{kinds: map[scene.ChoiceKind]bool{}, ranks: map[string]bool{}})
			})
		}
	})
	files, err := saved.Files()
	if err != nil || len(files) != 2 {
		t.Fatalf("saved: %v (%v)", files, err)
	}
	for _, file := range files {
		summary := saved.Summarize(file)
		if summary.Status != engine.Finished {
			t.Errorf("%s is saved as %s", summary.Game, summary.Status)
		}
	}
}
