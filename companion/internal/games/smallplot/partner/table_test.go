package partner

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// table is a dealt game, with what each seat remembers of it.
type table struct {
	*smallplot.Game
	tb       testing.TB
	memories [2]Memory
}

// player is a way of choosing moves.
type player func(View) engine.Move

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func playing(style Style, rng *rand.Rand) player {
	return func(v View) engine.Move { return Choose(style, v, rng) }
}

func deal(tb testing.TB, opts smallplot.Options, deck []cards.Card) *table {
	tb.Helper()
	opts.Deck = deck
	g, err := smallplot.New(opts)
	if err != nil {
		tb.Fatal(err)
	}
	return &table{g, tb, [2]Memory{NewMemory(0), NewMemory(1)}}
}

func (t *table) view(seat engine.Seat) View { return Look(t.Game, &t.memories[seat]) }

func (t *table) apply(a engine.Action) {
	events, err := t.Apply(a)
	if err != nil {
		t.tb.Fatalf("%#v was refused: %v", a, err)
	}
	t.memories[0].Observe(a, events)
	t.memories[1].Observe(a, events)
}

func (t *table) move(m engine.Move) { t.apply(engine.Action{By: t.Turn(), Move: m}) }

func (t *table) finish(players ...player) *table {
	for t.Status() != engine.Finished {
		report, due := t.Reveal()
		if due {
			t.apply(report)
		} else {
			t.move(players[t.Turn()](t.view(t.Turn())))
		}
	}
	return t
}

// script puts pieces on cells. The second seat's cards get the hints in turn, and
// the first seat's get none.
func (t *table) script(cells string, hints ...smallplot.Hint) {
	for name := range strings.FieldsSeq(cells) {
		cell, _ := grid.ParseCell(name)
		if t.Phase() == smallplot.TokenPhase {
			t.move(smallplot.Token{Cell: cell})
			continue
		}
		hand, _ := t.Held(t.Turn())
		card := smallplot.Card{Cell: cell, Face: hand.First()}
		if t.Turn() == 1 && len(hints) > 0 {
			card.Hint, hints = hints[0], hints[1:]
		}
		t.move(card)
	}
}

// stacked is a deck with the named cards on top.
func stacked(names string) []cards.Card {
	deck := cards.Deck()
	for top, name := range strings.Fields(names) {
		for i, card := range deck {
			if card.String() == name {
				deck[top], deck[i] = deck[i], deck[top]
			}
		}
	}
	return deck
}
