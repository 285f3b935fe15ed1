package smallplot

import (
	"fmt"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// deal is the hidden side of a game that the engine deals itself. The deck goes
// out from the top: a secret card for each seat, then each round a whole hand
// for each seat. Saved games depend on that order.
type deal struct {
	deck    []cards.Card
	secrets [2]cards.Card
	hands   [2]cards.Set
	taken   [2]cards.Set
	faces   [grid.MaxSide][grid.MaxSide]cards.Card
}

func newDeal(deck []cards.Card, secrets bool) *deal {
	d := &deal{deck: slices.Clone(deck)}
	if secrets {
		d.secrets, d.deck = [2]cards.Card(d.deck), d.deck[2:]
	}
	return d
}

func (d *deal) draw(n int) {
	for seat := range d.hands {
		d.hands[seat], d.deck = setOf(d.deck[:n]), d.deck[n:]
	}
}

func (d *deal) lay(seat engine.Seat, face cards.Card, cell grid.Cell) {
	d.hands[seat] = d.hands[seat].Without(face)
	d.faces[cell.Row][cell.Col] = face
}

func (d *deal) at(cell grid.Cell) cards.Card { return d.faces[cell.Row][cell.Col] }

func (d *deal) take(seat engine.Seat, cells grid.Set) {
	for cell := range cells.All() {
		d.taken[seat] = d.taken[seat].With(d.at(cell))
	}
}

func (g *Game) checkFace(call *judge.Call, face cards.Card) {
	switch {
	case g.deal == nil && face.Suit != 0:
		call.Impossible(engine.SPSecrecy, "A card goes down unseen: give its cell, and a hint if you like, but not which card it is.")
	case g.deal != nil && !g.deal.hands[call.Seat].Has(face):
		call.Impossible(engine.SPDraw, fmt.Sprintf("The card must be one from %v's hand.", call.Seat))
	}
}

// Dealt reports whether the engine dealt the cards and knows them.
func (g *Game) Dealt() bool { return g.deal != nil }

// Held is what only one player may look at in a dealt game: their hand, and
// their secret card if the rule set has one.
func (g *Game) Held(seat engine.Seat) (hand cards.Set, secret cards.Card) {
	if g.deal == nil {
		return 0, cards.Card{}
	}
	return g.deal.hands[seat], g.deal.secrets[seat]
}

// Public is a copy of the game as an onlooker sees it, with no way to any
// hidden card (sp-secrecy).
func (g *Game) Public() Game {
	public := *g
	public.deal = nil
	return public
}

// Reveal is the report that is due in a dealt game, filled in from the cards.
func (g *Game) Reveal() (engine.Action, bool) {
	if g.deal == nil {
		return engine.Action{}, false
	}
	due, seat := g.Due()
	switch due.(type) {
	case Flip:
		suits := make([]cards.Suit, 0, g.Tokens(seat).Len())
		for cell := range g.Tokens(seat).All() {
			suits = append(suits, g.deal.at(cell).Suit)
		}
		due = Flip{suits}
	case Secret:
		due = Secret{g.deal.secrets[seat]}
	case Pile:
		due = Pile{Cards: g.deal.taken[seat].Cards()}
	}
	return engine.Action{By: seat, Move: due}, due != nil
}
