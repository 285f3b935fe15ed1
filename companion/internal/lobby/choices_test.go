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
	// game, if not nil, is the one being played.
	game session.Activity
}

func (seen tally) moves() []record.Move {
	if seen.game == nil {
		return nil
	}
	return record.MovesOf(seen.game.About().Match)
}

// playToTheEnd taps at random, and checks that each tap that makes a move makes the one it shows.
func (f *finger) playToTheEnd(seen tally) {
	f.t.Helper()
	for !f.finished() {
		if len(f.tapped) > mostTaps {
			f.t.Fatalf("the game does not end: %+v", f.now())
		}
		choice := f.pick()
		before := seen.moves()
		mending := f.now().Question != "" || f.now().Marks.Active()
		f.tap(choice)
		seen.kinds[choice.Kind] = true
		after := seen.moves()
		if len(after) <= len(before) {
			continue
		}
		made := strings.ToLower(after[len(before)].Move)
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
		{"standard by rounds", playing("game: small-plot; rules: standard; track: rounds"), 12},
		{"first-day by rounds", playing("game: small-plot; rules: first-day; track: rounds"), 12},
		{"family by rounds", playing("game: small-plot; rules: family; track: rounds"), 12},
		{"house rules by rounds", playing("game: small-plot; house: switch off, target 3; board: 7; track: rounds"), 3},
		{"standard with room to reach the reveal", playing("game: small-plot; board: 8; hand: 13"), 4},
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
				open := func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
					opened, err := c.open(l, o)
					seen.game = opened
					return opened, err
				}
				f := sitDown(t, l, lobby.Options{NoSave: true, Seed: seed}, open)
				f.playToTheEnd(seen)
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

// byRounds is the answers to a whole standard game whose rounds never end level.
var byRounds = []string{"3", "4", "5", "4", "6", "5", "4", "6", "5", "3"}

func TestAGameByRoundsTakesAtMostTwentyTaps(t *testing.T) {
	t.Parallel()
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, playing("game: small-plot; track: rounds"))
	putAway := 1 // the list of what to set out
	for _, label := range slices.Concat(byRounds, []string{"clubs", "7", "diamonds", "K", "6", "2", "5", "4"}) {
		if f.now().Moment != nil {
			putAway++
		}
		f.taps(label)
	}
	t.Logf("%d taps, and %d to put a notice away", len(f.tapped), putAway)
	if len(f.tapped)+putAway > 20 || len(f.report().Winners) != 2 {
		t.Errorf("%d taps and %d notices lead to %+v", len(f.tapped), putAway, f.report())
	}
}

func (f *finger) types(lines ...string) (keys int) {
	f.t.Helper()
	for _, line := range lines {
		err := f.table.Submit(phone, f.now().Revision, line).Refusal
		if err != nil {
			f.t.Fatalf("%q gives %v", line, err)
		}
		keys += len(line) + 1
	}
	return keys
}

func TestAGameByRoundsTakesAtMostFortyFiveKeys(t *testing.T) {
	t.Parallel()
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, playing("game: small-plot; track: rounds"))
	keys := f.types(byRounds...) + f.types("7c", "Kd", "6", "2", "5", "4")
	t.Logf("%d keys", keys)
	if keys > 45 || len(f.report().Winners) != 2 {
		t.Errorf("%d keys lead to %+v", keys, f.report())
	}
}

func TestATableThatHasLostTheThreadGoesOnRoundByRound(t *testing.T) {
	t.Parallel()
	for _, stuck := range [][]string{nil, {"table"}} {
		l, _ := newLobby(t)
		f := sitDown(t, l, lobby.Options{}, playing("game: small-plot"))
		f.types("a1 b1 c1")
		if stuck == nil {
			f.taps("go on round by round")
		} else {
			f.types("table", "track rounds")
		}
		f.taps("2", "undo", "3", "4")
		report := f.report()
		if report.Phase != "round" || *report.OnGrid != 3 || *report.Players[0].Collected != 3 || report.Turn != "Ben" {
			t.Errorf("after %q: %+v", stuck, report)
		}
	}
}

func (f *finger) mustShow(said scene.Script, words string) {
	f.t.Helper()
	if !slices.ContainsFunc(said, func(m scene.Message) bool { return strings.Contains(m.Text, words) }) {
		f.t.Errorf("%q is not in %+v", words, said)
	}
}

func TestPilesAreRevealedByATapForEachCard(t *testing.T) {
	t.Parallel()
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, playing("game: small-plot; rules: family; board: 9; hand: 13"))
	f.types("a1h b1s c1 d1 e1 f1 g1 h1 i1 a2d b2 c2h d2 e2 f2 g2 h2 i2 a3 b3 c3 d3 e3 f3 g3 h3", "a2 b2 a1 b1 stop stop")
	order := f.now().Moment.Grid
	if order.Cells[0].Hint != "1" || order.Cells[9].Hint != "2" {
		t.Errorf("a1 and a2 are numbered %q and %q", order.Cells[0].Hint, order.Cells[9].Hint)
	}
	f.types("a1 b1 a2 b2 i3 a4 b4 c4 d4 e4 f4 g4 h4 i4 a5 b5 c5 d5 e5 f5 g5 h5 i5 a6", "c1 d1 c2 d2 stop stop")
	f.taps("hearts", "spades", "order kept: reveal")
	f.mustShow(f.now().Notes, "Next is a1, from round 1. Ana played it, and hinted hearts.")
	f.taps("hearts", "diamonds", "undo", "hearts")
	f.mustShow(f.now().News, "False hint! Ben called a2 diamonds in round 1, and it was hearts.")
	f.mustShow(f.now().News, "Ana's score is now +2.")
	if !f.now().Grid.Cells[3].Last {
		t.Error("d1 is next, and is not marked")
	}
	f.taps("clubs", "clubs", "order kept: reveal", "spades", "spades", "hearts", "diamonds")
	lastCard := f.now().Moment.Steps[0]
	if lastCard != "False hint! Ben called c2 hearts in round 1, and it was diamonds." || len(f.report().Winners) != 2 {
		t.Errorf("%q, and %+v", lastCard, f.report())
	}
	f.mustShow(f.now().Notes, "Ben: 1 true, of 3 hints")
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
				for f.now().Kind == scene.Menu {
					first := f.now().Choices[0]
					if first.Fill != nil {
						f.writes(first.Label, "Ana, Ben")
					} else {
						f.tap(first)
					}
				}
				f.playToTheEnd(tally{kinds: map[scene.ChoiceKind]bool{}, ranks: map[string]bool{}})
			})
		}
		if len(l.Tables()) != 2 {
			t.Errorf("%d tables are open", len(l.Tables()))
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
