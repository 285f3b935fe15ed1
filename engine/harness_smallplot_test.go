package engine_test

import (
	"strings"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	sp "example.com/tableside.git/engine/smallplot"
)

// Ways to lay the ten cards of a round.
const (
	block = "a1 a2 b1 b2 c1 c2 d1 d2 a3 b3"
	// snake is a path with no branch, from a1 to a4, so that it is easy to block.
	snake = "a1 b1 c1 d1 d2 d3 d4 c4 b4 a4"
)

// plot is a table with a game of The Small Plot on it.
type plot struct {
	*table
	*sp.Game
}

func newPlot(t *testing.T, opts sp.Options) plot {
	t.Helper()
	g, err := sp.New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return plot{&table{t: t, game: g}, g}
}

// plotAfter is a game with the usual options, after some moves.
func plotAfter(t *testing.T, rules sp.RuleSet, script ...string) plot {
	t.Helper()
	p := newPlot(t, sp.Options{Rules: rules})
	p.play(script...)
	return p
}

// play makes moves written as cells, "end", "pass" and "stop".
func (p plot) play(script ...string) {
	p.t.Helper()
	for word := range strings.FieldsSeq(strings.Join(script, " ")) {
		switch word {
		case "end":
			p.do(sp.End{})
		case "pass":
			p.do(sp.Pass{})
		case "stop":
			p.do(sp.Stop{})
		default:
			p.do(p.Piece(cell(word)))
		}
	}
}

func card(name string) engine.Action  { return anyone(sp.Card{Cell: cell(name)}) }
func token(name string) engine.Action { return anyone(sp.Token{Cell: cell(name)}) }
func secret(name string) sp.Secret    { return sp.Secret{Card: faces(name)[0]} }
func pile(names string) sp.Pile       { return sp.Pile{Cards: faces(names)} }

func counts(n int, suit cards.Suit) sp.Pile { return sp.Pile{Counts: []sp.Count{{N: n, Suit: suit}}} }

func flip(names string) sp.Flip {
	var m sp.Flip
	for _, face := range faces(names) {
		m.Suits = append(m.Suits, face.Suit)
	}
	return m
}

// sweep plays five rounds of standard or family, in which each player takes five cards.
func (p plot) sweep() {
	p.t.Helper()
	for range 5 {
		p.play(snake, "d2 d3 d1 d4 c1 c4 b1 b4 a1 a4")
	}
}

// sweepFirstDay plays the five full rounds of first-day, leaving only a club and
// a diamond unseen. The first player turns up 8 hearts, 7 diamonds, 5 spades and
// 5 clubs, and the second 5 hearts, 5 diamonds, 8 spades and 7 clubs.
func (p plot) sweepFirstDay() {
	p.t.Helper()
	for _, flips := range [][2]string{
		{"h h h h h", "s s s s s"}, {"h h h h h", "s s s s s"}, {"d d d d d", "c c c c c"},
		{"d d d d d", "c c c c c"}, {"h h h d d", "s s s c c"},
	} {
		p.play(snake, "d2 d3 d1 d4 c1 c4 b1 b4 a1 a4")
		p.do(flip(flips[0]), flip(flips[1]))
	}
}

// scored is a game that nobody tracked, scored from its secret cards and piles.
func scored(t *testing.T, opts sp.Options, secrets string, piles ...string) plot {
	t.Helper()
	p := newPlot(t, opts)
	p.do(sp.ScoreNow{})
	for seat, face := range faces(secrets) {
		p.accepts(by(engine.Seat(seat), sp.Secret{Card: face}))
	}
	for seat, names := range piles {
		p.accepts(by(engine.Seat(seat), pile(names)))
	}
	return p
}

func (p plot) scores(first, second int) {
	p.t.Helper()
	for seat, want := range []int{first, second} {
		score, final := p.Score(engine.Seat(seat))
		equal(p.t, "final", final, true)
		equal(p.t, "points", score.Points, want)
	}
}

func (p plot) bothLost(rule engine.RuleID) {
	p.t.Helper()
	p.wonBy()
	equal(p.t, "lost", p.Lost(), true)
	equal(p.t, "cause", caused[sp.BothLost](p.table).Rule(), rule)
}
