package engine_test

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// TestMain fixes the property tests' seed. Pass -rapid.seed to try another.
func TestMain(m *testing.M) {
	err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true"))
	if err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// table drives a game for a test, and keeps what the last move caused.
type table struct {
	t      *testing.T
	game   engine.Game
	events []engine.Event
}

func anyone(m engine.Move) engine.Action { return engine.Action{By: engine.Anyone, Move: m} }

func by(seat engine.Seat, m engine.Move) engine.Action { return engine.Action{By: seat, Move: m} }

func allowed(a engine.Action) engine.Action {
	a.Allowed = true
	return a
}

func (tb *table) accepts(a engine.Action) {
	tb.t.Helper()
	var err error
	tb.events, err = tb.game.Apply(a)
	if err != nil {
		tb.t.Fatalf("%s %v was refused: %v", a.Move.Verb(), a.Move, err)
	}
}

func (tb *table) do(moves ...engine.Move) {
	tb.t.Helper()
	for _, m := range moves {
		tb.accepts(anyone(m))
	}
}

// refuses checks that an action breaks a rule, says why and changes nothing.
func (tb *table) refuses(a engine.Action, rule engine.RuleID) {
	tb.t.Helper()
	before := tb.game.Clone()
	_, err := tb.game.Apply(a)
	var refusal *engine.RuleError
	switch {
	case !errors.As(err, &refusal) || refusal.Rule != rule || refusal.Reason == "":
		tb.t.Fatalf("%#v: got %v, want a refusal under %s", a, err, rule)
	case !reflect.DeepEqual(before, tb.game):
		tb.t.Fatalf("%#v was refused but changed the game", a)
	}
}

// overrides checks that an action breaks a rule, and stands once it is allowed.
func (tb *table) overrides(a engine.Action, rule engine.RuleID) {
	tb.t.Helper()
	tb.refuses(a, rule)
	tb.accepts(allowed(a))
	equal(tb.t, "overrides", eventsOf[engine.Overridden](tb.events), []engine.Overridden{{SetAside: rule}})
}

// forbids checks that an action is refused even when it is allowed.
func (tb *table) forbids(a engine.Action, rule engine.RuleID) {
	tb.t.Helper()
	tb.refuses(a, rule)
	tb.refuses(allowed(a), rule)
}

func (tb *table) turnIs(seat engine.Seat) {
	tb.t.Helper()
	equal(tb.t, "turn", tb.game.Turn(), seat)
}

func (tb *table) isAt(status engine.Status, round int) {
	tb.t.Helper()
	equal(tb.t, "status", tb.game.Status(), status)
	equal(tb.t, "round", tb.game.Round(), round)
}

func (tb *table) wonBy(seats ...engine.Seat) {
	tb.t.Helper()
	equal(tb.t, "status", tb.game.Status(), engine.Finished)
	equal(tb.t, "winners", tb.game.Winners(), seats)
}

func (tb *table) decidedBy(rulings ...engine.Ruling) {
	tb.t.Helper()
	equal(tb.t, "rulings", tb.game.Rulings(), rulings)
}

func eventsOf[E engine.Event](events []engine.Event) []E {
	var found []E
	for _, event := range events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// caused is the one event of a type that the last move caused.
func caused[E engine.Event](tb *table) E {
	tb.t.Helper()
	found := eventsOf[E](tb.events)
	if len(found) != 1 {
		tb.t.Fatalf("want one %T among %#v", *new(E), tb.events)
	}
	return found[0]
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(got, want, cmpopts.EquateEmpty(), cmpopts.EquateComparable(grid.Set{})) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func cell(name string) grid.Cell {
	c, ok := grid.ParseCell(name)
	if !ok {
		panic("no such cell: " + name)
	}
	return c
}

func cells(names string) []grid.Cell {
	var list []grid.Cell
	for name := range strings.FieldsSeq(names) {
		list = append(list, cell(name))
	}
	return list
}

// faces reads cards such as "7c", and bare suits such as "h".
func faces(names string) []cards.Card {
	var list []cards.Card
	for name := range strings.FieldsSeq(names) {
		for _, card := range cards.Deck() {
			if card.String() == name {
				list = append(list, card)
			} else if bare := (cards.Card{Suit: card.Suit}); card.Rank == cards.Ace && bare.String() == name {
				list = append(list, bare)
			}
		}
	}
	if len(list) != len(strings.Fields(names)) {
		panic("no such cards: " + names)
	}
	return list
}
