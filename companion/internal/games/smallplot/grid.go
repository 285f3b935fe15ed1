package smallplot

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// fatalCells is where the next piece would make both players lose.
func fatalCells(g *smallplot.Game) grid.Set {
	var fatal grid.Set
	for cell := range g.Choices().Cells.All() {
		if g.Fatal(g.Piece(cell)) {
			fatal = fatal.With(cell)
		}
	}
	return fatal
}

// Grid implements narrate.Voice.
func (n voice) Grid(state engine.Game, moves int) *scene.Grid {
	g := state.(*smallplot.Game)
	if g.ByRounds() {
		return nil
	}
	shown := &scene.Grid{Side: g.Options().Board}
	var legal, fatal grid.Set
	if !n.View.Unmarked {
		legal, fatal = g.Choices().Cells, fatalCells(g)
	}
	for place := range grid.Full(shown.Side).All() {
		cell := n.piecesOn(place, repair.Of(g))
		cell.Legal = legal.Has(place)
		cell.Fatal = fatal.Has(place)
		shown.Cells = append(shown.Cells, cell)
	}
	for _, placed := range n.hints(g, moves) {
		cell := shown.At(placed.Cell)
		cell.Hint = shortHint(placed.Hint) + n.Token(placed.Seat).Sign()
		cell.HintColor = cmp.Or(placed.Hint.Color, placed.Hint.Suit.Color())
		cell.Words += ", " + n.Name(placed.Seat) + " hinted " + placed.Hint.String()
	}
	review.TurnUp(n.Narrator, moves, shown)
	return shown
}

// piecesOn is a cell with its card and its token, if it has them.
func (n voice) piecesOn(place grid.Cell, table repair.Table) scene.Cell {
	for seat, tokens := range table.Tokens {
		if tokens.Has(place) {
			return n.claimed(engine.Seat(seat))
		}
	}
	if table.Cards.Has(place) {
		return scene.Cell{Piece: scene.FaceDown, Words: "card"}
	}
	return scene.Cell{Piece: scene.Empty}
}

// claimed is a card with a player's token on it.
func (n voice) claimed(owner engine.Seat) scene.Cell {
	return scene.Cell{Piece: scene.FaceDown, Token: n.Token(owner), Words: n.Name(owner) + "'s token"}
}

func shortHint(h smallplot.Hint) string {
	switch {
	case h.Suit != 0:
		return h.Suit.Symbol()
	case h.Color != 0:
		return h.Color.String()[:1]
	}
	return `"`
}

// hints is the hinted cards still on the grid, if the view remembers them.
func (n voice) hints(g *smallplot.Game, moves int) []smallplot.CardPlaced {
	if !n.View.Hints {
		return nil
	}
	latest := map[grid.Cell]smallplot.CardPlaced{}
	for step, events := range n.Match.Replay(n.Match.Start()) {
		if step.N > moves {
			break
		}
		for _, event := range events {
			switch e := event.(type) {
			case smallplot.CardPlaced:
				latest[e.Cell] = e
			case smallplot.Collected:
				for cell := range e.Cells.All() {
					delete(latest, cell)
				}
			}
		}
	}
	var hinted []smallplot.CardPlaced
	for cell := range g.Cards().All() {
		placed := latest[cell]
		if placed.Hint != (smallplot.Hint{}) {
			hinted = append(hinted, placed)
		}
	}
	return hinted
}

// hintList spells the remembered hints out, by who gave them.
func (n voice) hintList(g *smallplot.Game, moves int) (said scene.Script) {
	if n.View.Words {
		return nil
	}
	var given [2][]string
	for _, placed := range n.hints(g, moves) {
		given[placed.Seat] = append(given[placed.Seat], placed.Cell.String()+" "+placed.Hint.String())
	}
	for seat, hints := range given {
		if hints != nil {
			said.Say(n.Name(engine.Seat(seat)) + " hinted: " + strings.Join(hints, ", "))
		}
	}
	return said
}

// Chores implements narrate.Voice.
func (n voice) Chores(was engine.Game, passed []match.Entry) []string {
	from, to := was.(*smallplot.Game), n.game()
	switch {
	case to.ByRounds():
		return nil // the counts follow the table, and never the other way
	case from.ByRounds():
		return []string{"check the grid against the one shown, as every move is tracked again"}
	}
	// Across the end of a round, a cell may hold a card at both times, but not the same one.
	same := from.Cards().Intersect(to.Cards())
	for _, entry := range passed {
		if entry.Step == nil {
			continue
		}
		if card, ok := entry.Step.Action.Move.(smallplot.Card); ok {
			same = same.Without(card.Cell)
		}
	}
	var todo narrate.List[string]
	on := func(cells grid.Set, before string) { todo.When(!cells.Empty(), before+cells.String()) }
	on(from.Cards().Minus(same), "take the cards off ")
	on(to.Cards().Minus(same), "put the cards back on ")
	for seat := range engine.Seat(2) {
		on(from.Tokens(seat).Minus(to.Tokens(seat)), "take "+n.Name(seat)+"'s tokens off ")
		on(to.Tokens(seat).Minus(from.Tokens(seat)), "put "+n.Name(seat)+"'s tokens on ")
	}
	todo.When(to.Round() < from.Round(), fmt.Sprintf("return the cards drawn since round %d to the deck", to.Round()))
	for seat := range engine.Seat(2) {
		name := n.Name(seat)
		pileWas, pile := from.Collected(seat), to.Collected(seat)
		if pile != pileWas && to.Status() == engine.Playing {
			todo = append(todo, fmt.Sprintf("%s's pile goes from %d to %d", name, pileWas, pile))
		}
		hand := to.InHand(seat)
		todo.When(hand != from.InHand(seat) && hand > 0, name+" holds "+text.Count(hand, "card"))
	}
	return todo
}
