package engine_test

import (
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	ss "example.com/tableside.git/engine/secretsquare"
)

// Questions that remove nothing.
var yes, no = ss.Ask{Yes: true}, ss.Ask{}

// square is a table with a game of Secret Square on it.
type square struct {
	*table
	*ss.Game
}

func newSquare(t *testing.T, opts ss.Options) square {
	t.Helper()
	g, err := ss.New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return square{&table{t: t, game: g}, g}
}

// squareAfter is a game of three players with the usual options, after some moves.
func squareAfter(t *testing.T, moves ...engine.Move) square {
	t.Helper()
	s := newSquare(t, ss.Options{Players: 3})
	s.do(moves...)
	return s
}

func keep(names string) ss.Ask {
	return ss.Ask{Yes: true, List: ss.List{Mode: ss.Keep, Cells: cells(names)}}
}

func remove(names string) ss.Ask {
	return ss.Ask{Yes: true, List: ss.List{Mode: ss.Remove, Cells: cells(names)}}
}

// about is a question of some kind whose answer is Yes on the named cells.
func about(kind ss.Kind, names string, answer bool) ss.Ask {
	return ss.Ask{Text: "Is it?", Yes: answer, Meaning: ss.Meaning{Kind: kind, Fits: grid.Of(cells(names)...)}}
}

func guess(name string, right bool) ss.Guess { return ss.Guess{Cell: cell(name), Yes: right} }
func hide(name string) ss.Hide               { return ss.Hide{Cell: cell(name)} }
func rehide(name string) ss.Rehide           { return ss.Rehide{Cell: cell(name), Told: true} }

func (s square) holds(chips ...int) {
	s.t.Helper()
	var got []int
	for _, seat := range s.Seated() {
		got = append(got, s.Chips(seat))
	}
	equal(s.t, "chips", got, chips)
}

func (s square) leaves(names string) {
	s.t.Helper()
	equal(s.t, "squares", s.Squares().String(), names)
}
