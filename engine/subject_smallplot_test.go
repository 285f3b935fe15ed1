package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	sp "example.com/tableside.git/engine/smallplot"
)

type plotSubject struct{ opts sp.Options }

func plotSubjects() map[string]*rapid.Generator[subject] {
	subjects := map[string]*rapid.Generator[subject]{}
	for _, rules := range sp.RuleSets() {
		subjects[string(rules)] = rapid.Custom(func(t *rapid.T) subject {
			opts := sp.Options{Rules: rules, Board: rapid.IntRange(grid.MinSide, grid.MaxSide).Draw(t, "board")}
			opts.Hand = rapid.IntRange(1, min(sp.MaxHand, opts.Board*opts.Board/2)).Draw(t, "hand")
			if rapid.Bool().Draw(t, "dealt") {
				opts.Deck = rapid.Permutation(cards.Deck()).Draw(t, "deck")
			}
			unusual := rapid.Bool().Draw(t, "unusual")
			switch {
			case unusual && rules == sp.Standard:
				opts.Ace = sp.AceLow
			case unusual && rules == sp.FirstDay:
				opts.Colors = [2]cards.Color{cards.Black, cards.Red}
			}
			if rapid.Bool().Draw(t, "house rules") {
				opts.House = anyHouse(t, rules)
			}
			return plotSubject{opts}
		})
	}
	return subjects
}

func asPlot(g engine.Game) *sp.Game {
	p, _ := g.(*sp.Game)
	return p
}

func (s plotSubject) start(t *rapid.T) engine.Game {
	g, err := sp.New(s.opts)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (s plotSubject) next(t *rapid.T, game engine.Game) engine.Action {
	g := asPlot(game)
	a, due := g.Reveal()
	if due {
		return a
	}
	if due, seat := g.Due(); due != nil {
		return inventReport(t, g, due, seat)
	}
	legal := g.Legal()
	if len(legal) == 0 {
		t.Fatal("nothing is legal and no report is due")
	}
	return by(g.Turn(), withFace(g, legal[rapid.IntRange(0, len(legal)-1).Draw(t, "move")]))
}

func withFace(g *sp.Game, m engine.Move) engine.Move {
	if c, ok := m.(sp.Card); ok && g.Turn() != engine.Anyone {
		hand, _ := g.Held(g.Turn())
		c.Face = hand.First()
		return c
	}
	return m
}

// inventReport makes up what real cards showed. Where earlier reports have used
// the deck up, the table allows one that shows nothing.
func inventReport(t *rapid.T, g *sp.Game, due engine.Move, seat engine.Seat) engine.Action {
	deck := cards.Deck()
	from := rapid.IntRange(0, len(deck)-1).Draw(t, "card")
	for i := range deck {
		face, m := deck[(from+i)%len(deck)], engine.Move(counts(g.Collected(seat), 0))
		switch due.(type) {
		case sp.Secret:
			m = sp.Secret{Card: face}
		case sp.Flip:
			m = sp.Flip{Suits: slices.Repeat([]cards.Suit{face.Suit}, g.Tokens(seat).Len())}
		}
		_, err := g.Clone().Apply(by(seat, m))
		if err == nil {
			return by(seat, m)
		}
	}
	return allowed(by(seat, due))
}

func wildCell(t *rapid.T, side int) grid.Cell {
	return grid.At(rapid.IntRange(0, side*side).Draw(t, "cell"), side) // the last is off the board
}

func wildCells(t *rapid.T, side int) []grid.Cell {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) grid.Cell { return wildCell(t, side) }), 0, side*side).Draw(t, "cells")
}

func (s plotSubject) wild(t *rapid.T, game engine.Game) engine.Move {
	g, at := asPlot(game), wildCell(t, s.opts.Board)
	suits := rapid.Map(rapid.IntRange(0, 5), func(n int) cards.Suit { return cards.Suit(n) })
	switch rapid.IntRange(0, 13).Draw(t, "kind") {
	case 0, 1, 2:
		return sp.Token{Cell: at, Request: rapid.SampledFrom([]sp.Request{"", sp.AskStop}).Draw(t, "request")}
	case 3, 4:
		return withFace(g, sp.Card{Cell: at, Hint: anyHint(t)})
	case 5:
		hand, _ := g.Held(1)
		return sp.Card{Cell: at, Face: hand.First()}
	case 6:
		return sp.End{}
	case 7:
		return sp.Pass{}
	case 8:
		return sp.Stop{}
	case 9:
		return sp.Flip{Suits: rapid.SliceOfN(suits, 0, 8).Draw(t, "suits")}
	case 10:
		return sp.Secret{Card: cards.Card{Rank: cards.Rank(rapid.IntRange(0, 14).Draw(t, "rank")), Suit: suits.Draw(t, "suit")}}
	case 11:
		return counts(rapid.IntRange(-1, 53).Draw(t, "count"), suits.Draw(t, "suit"))
	case 12:
		return sp.Table{Cells: wildCells(t, s.opts.Board)}
	}
	return sp.ScoreNow{}
}

func (s plotSubject) conceivable(game engine.Game) (listed, made []engine.Move) {
	g := asPlot(game)
	for _, m := range []engine.Move{sp.End{}, sp.Pass{}, sp.Stop{}} {
		listed, made = append(listed, g.Meant(m)), append(made, m)
	}
	for i := range s.opts.Board*s.opts.Board + 1 {
		c, tk := sp.Card{Cell: grid.At(i, s.opts.Board)}, sp.Token{Cell: grid.At(i, s.opts.Board)}
		listed, made = append(listed, c, tk), append(made, withFace(g, c), tk)
	}
	return listed, made
}

func (s plotSubject) pieces(game engine.Game, history []engine.Event) (found, want int) {
	g := asPlot(game)
	found = g.Cards().Len() + g.InHand(0) + g.InHand(1)
	if s.opts.Rules != sp.FirstDay {
		found += 2 + g.Collected(0) + g.Collected(1) // secret cards and piles
	} else {
		for _, e := range eventsOf[sp.Collected](history) {
			found += e.Cells.Len() // kept or discarded
		}
	}
	for round := g.Round() + 1; round <= g.Rounds(); round++ {
		found += 2 * g.HandSize(round)
	}
	return found, 52
}

func TestTryLeavesTheSameGameAsApply(t *testing.T) {
	for name, subjects := range plotSubjects() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			s := subjects.Draw(t, "set-up")
			g := s.start(t)
			finish(t, s, g, func(engine.Action, []engine.Event) {
				m, applied, tried := s.wild(t, g), g.Clone(), g.Clone()
				_, err := applied.Apply(anyone(m))
				if asPlot(tried).Try(m) != (err == nil) || !reflect.DeepEqual(applied, tried) {
					t.Fatalf("Try and Apply differ on %#v", m)
				}
			})
		}))
	}
}
