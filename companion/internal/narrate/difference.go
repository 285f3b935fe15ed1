package narrate

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// chores is things to do by hand.
type chores []string

func (c *chores) add(when bool, chore string) {
	if when {
		*c = append(*c, chore)
	}
}

func (c *chores) on(cells grid.Set, before string) {
	c.add(!cells.Empty(), before+cells.String())
}

// Difference is what to move so that a table that stood as from matches the
// game as it is now. Undo, redo, corrections and restarts all need it.
// passed is the moves undone or redone in between, if any.
func (n *Narrator) Difference(from engine.Game, passed ...match.Entry) string {
	var todo chores
	switch now := n.Match.Game().(type) {
	case *smallplot.Game:
		todo = n.plotChores(from.(*smallplot.Game), now, passed)
	case *secretsquare.Game:
		todo = n.squareChores(from.(*secretsquare.Game), now)
	}
	if todo == nil {
		todo = chores{"nothing moves"}
	}
	return strings.Join(todo, "; ") + "."
}

func (n *Narrator) plotChores(from, to *smallplot.Game, passed []match.Entry) chores {
	// Across the end of a round, a cell may hold a card at both times, but not the same one.
	same := from.Cards().Intersect(to.Cards())
	for _, entry := range passed {
		if card, ok := entry.Step.Action.Move.(smallplot.Card); ok && entry.Other == nil {
			same = same.Without(card.Cell)
		}
	}
	var todo chores
	todo.on(from.Cards().Minus(same), "take the cards off ")
	todo.on(to.Cards().Minus(same), "put the cards back on ")
	for seat := range engine.Seat(2) {
		name := n.name(seat)
		todo.on(from.Tokens(seat).Minus(to.Tokens(seat)), "take "+name+"'s tokens off ")
		todo.on(to.Tokens(seat).Minus(from.Tokens(seat)), "put "+name+"'s tokens on ")
	}
	todo.add(to.Round() < from.Round(), fmt.Sprintf("return the cards drawn since round %d to the deck", to.Round()))
	for seat := range engine.Seat(2) {
		name, pile := n.name(seat), to.Collected(seat)-from.Collected(seat)
		todo.add(pile != 0 && to.Status() == engine.Playing, fmt.Sprintf("%s's pile goes from %d to %d", name, from.Collected(seat), to.Collected(seat)))
		todo.add(to.InHand(seat) != from.InHand(seat) && to.InHand(seat) > 0, name+" holds "+text.Count(to.InHand(seat), "card"))
	}
	return todo
}

func (n *Narrator) squareChores(from, to *secretsquare.Game) chores {
	var todo chores
	if gone := from.Squares().Minus(to.Squares()); !gone.Empty() {
		todo.add(true, "take away "+n.squareList(from, gone))
	}
	if back := to.Squares().Minus(from.Squares()); !back.Empty() {
		todo.add(true, "put back "+n.squareList(to, back))
	}
	for seat, name := range n.Match.Players() {
		switch change := to.Chips(engine.Seat(seat)) - from.Chips(engine.Seat(seat)); {
		case change > 0:
			todo.add(true, name+" gets "+text.Count(change, "chip"))
		case change < 0:
			todo.add(true, name+" gives up "+text.Count(-change, "chip"))
		}
	}
	if from.RoundsDone() != to.RoundsDone() {
		todo.add(true, "leave "+text.Count(to.RoundsDone(), "square")+" set aside to count rounds")
	}
	todo.add(to.Status() == engine.Playing && (from.Round() != to.Round() || from.Status() == engine.Finished),
		"the hidden chip goes under "+n.name(to.Hider())+"'s square")
	return todo
}
