package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/tableside.git/engine"
	ss "example.com/tableside.git/engine/secretsquare"
)

func join(seat engine.Seat) ss.Join { return ss.Join{Seat: seat, After: engine.Anyone} }

func seatingExamples() []example {
	return []example{
		{"ss-skip", "a skip is free, and passes the turn over the Hider", func(t *testing.T) {
			s := squareAfter(t, ss.Skip{}, ss.Skip{})
			s.turnIs(1)
			s.holds(2, 7, 7)
			s.refuses(by(2, ss.Skip{}), "turn")
			s.forbids(by(0, ss.Skip{}), "turn")
		}},
		{"ss-seats", "a newcomer gets a Seeker's chips, and the turn stays, through a restart too", func(t *testing.T) {
			s := squareAfter(t, yes, ss.Join{Seat: 3, After: 0}, join(4))
			equal(t, "seats", s.Seated(), []engine.Seat{0, 3, 1, 2, 4})
			s.holds(3, 7, 6, 7, 7)
			s.turnIs(1)
			s.do(no, no, no, yes, ss.Restart{})
			s.holds(2, 7, 7, 7, 7)
			s.turnIs(1)
		}},
		{"ss-seats", "from two to eight sit, each once", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 2})
			for _, m := range []engine.Move{ss.Leave{Seat: 1}, join(1), join(engine.Anyone), ss.Join{Seat: 2, After: 5}} {
				s.forbids(anyone(m), "ss-seats")
			}
			newSquare(t, ss.Options{Players: 8}).forbids(anyone(join(8)), "ss-seats")
		}},
		{"ss-seats", "a Seeker who leaves passes the turn on, and can't move or win", func(t *testing.T) {
			s := squareAfter(t, yes, ss.Leave{Seat: 1})
			s.turnIs(2)
			s.holds(3, 7)
			s.forbids(by(1, yes), "turn")
			s.do(ss.Restart{})
			s.turnIs(2)
			s.do(no, no, ss.ScoreNow{})
			s.wonBy(0, 2)
		}},
		{"ss-seats", "when the Hider leaves, the next player hides afresh", func(t *testing.T) {
			s := squareAfter(t, hide("a1"), keep("a1 b1"), ss.Leave{Seat: 0})
			equal(t, "hider and squares", []int{int(s.Hider()), s.Squares().Len()}, []int{1, 25})
			s.isAt(engine.Playing, 1)
			s.holds(5, 7)
			s.turnIs(2)
			s.do(hide("b2"), join(0))
			s.holds(5, 7, 7)
		}},
		{"ss-round", "a host hides again, gives the finder the round's chips and never wins", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 3, Rounds: 2, Hosted: true, Chips: ss.Chips{Hider: 20, Seeker: 7}})
			s.do(yes, no, ss.Found{})
			s.holds(19, 5, 9)
			s.forbids(anyone(ss.Leave{Seat: 0}), "ss-seats")
			s.do(ss.Found{})
			s.wonBy(2)
		}},
		{"ss-setup", "pictures without places make the grid grow, unless its side was given", func(t *testing.T) {
			var many ss.Squares
			for i := range 40 {
				many.Names = append(many.Names, fmt.Sprint("thing ", i))
			}
			s := newSquare(t, ss.Options{Players: 2, Track: ss.TrackNames})
			s.do(many, guess("g1", false))
			equal(t, "squares", s.Squares().Len(), 39)
			newSquare(t, ss.Options{Players: 2, Track: ss.TrackNames, Board: 6}).forbids(anyone(many), "ss-setup")
		}},
		{"ss-round", "squares that have moved have no places until they are named again", func(t *testing.T) {
			s, named := squareAfter(t), ss.Squares{Names: []string{"owl", "bus"}}
			s.forbids(anyone(ss.Moved{}), "phase")
			s.do(named, ss.Moved{}, ss.Found{})
			equal(t, "placeless", s.Placeless(), true)
			s.do(named)
			equal(t, "placeless", s.Placeless(), false)
		}},
	}
}

func TestOnlyTheBoxMakesOrTakesChipsAsPlayersComeAndGo(t *testing.T) {
	total := func(g *ss.Game) (chips int) {
		for _, seat := range g.Seated() {
			chips += g.Chips(seat)
		}
		if g.Status() == engine.Playing && !g.Options().Chips.Off {
			chips++ // the hidden one
		}
		return chips
	}
	rapid.Check(t, func(t *rapid.T) {
		s := squareSubjects().Draw(t, "set-up")
		g, seats := asSquare(s.start(t)), rapid.IntRange(-1, 10)
		for i := 0; i < 80 && g.Status() == engine.Playing; i++ {
			seat, before := engine.Seat(seats.Draw(t, "seat")), asSquare(g.Clone())
			move := rapid.SampledFrom([]engine.Move{ss.Join{Seat: seat, After: engine.Seat(seats.Draw(t, "after"))}, join(seat),
				ss.Leave{Seat: seat}, ss.Skip{}, ss.Restart{}, ss.Found{}, yes, no}).Draw(t, "move")
			_, err := g.Apply(anyone(move))
			if err != nil {
				if !reflect.DeepEqual(g, before) {
					t.Fatalf("%#v was refused but changed the game", move)
				}
				continue
			}
			want := total(before)
			switch move.(type) {
			case ss.Join:
				want += g.Options().Chips.Seeker
			case ss.Leave:
				want -= before.Chips(seat)
				if seat == before.Hider() && !g.Options().Chips.Off {
					want--
				}
			case ss.Restart: // what someone paid before leaving goes back to the box
				want = min(want, total(g))
			}
			seated := g.Seated()
			if total(g) != want || len(seated) < ss.MinPlayers || len(slices.Compact(slices.Sorted(slices.Values(seated)))) != len(seated) {
				t.Fatalf("after %#v, %v hold %d chips, want %d", move, seated, total(g), want)
			}
			for _, active := range append(g.Winners(), g.Hider(), g.Turn()) {
				if active != engine.Anyone && (!slices.Contains(seated, active) || g.Chips(active) < 0) || g.Turn() == g.Hider() {
					t.Fatalf("after %#v, %v is not among %v, is in debt or asks themselves", move, active, seated)
				}
			}
		}
	})
}
