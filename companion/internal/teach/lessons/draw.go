package lessons

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// view is how much of a position a step shows.
type view string

const (
	tableView   view = ""        // the grid, and each player's chips or tokens
	gridView    view = "grid"    // the grid alone
	refereeView view = "referee" // all that play shows, with the legal moves
	cardsView   view = "cards"   // secret cards and piles
)

func (v view) known() bool {
	return slices.Contains([]view{tableView, gridView, refereeView, cardsView}, v)
}

// draw shows the position that the task is about.
func (e *exercise) draw(out *prompts.Console) {
	n := &narrate.Narrator{Out: out, Match: e.position, View: narrate.View{Unmarked: e.view != refereeView}}
	if e.view == refereeView {
		n.Position()
		return
	}
	out.Say(prompts.Normal, "")
	switch g := e.position.Game().(type) {
	case *secretsquare.Game:
		if n.Grid(); e.view == tableView {
			out.Say(prompts.Normal, chipLine(g, e.position.Players()))
		}
	case *smallplot.Game:
		if e.view == cardsView {
			e.drawCards(out)
			return
		}
		board := n.Board()
		if out.Draw(board); e.view == tableView {
			e.drawTokens(out, g, board)
		}
	}
}

func chipLine(g *secretsquare.Game, players []string) string {
	var held []string
	for seat, name := range players {
		if engine.Seat(seat) == g.Hider() {
			name += " (Hider)"
		}
		held = append(held, fmt.Sprintf("%s %d", name, g.Chips(engine.Seat(seat))))
	}
	return "Chips: " + strings.Join(held, ", ")
}

func (e *exercise) drawTokens(out *prompts.Console, g *smallplot.Game, b prompts.Board) {
	var held []string
	for seat, name := range e.position.Players() {
		if cells := g.Tokens(engine.Seat(seat)).Cells(); len(cells) > 0 {
			held = append(held, b.Spots[cells[0].Index(b.Side)].Sign+" "+name+": "+text.Count(len(cells), "token"))
		}
	}
	if held != nil {
		out.Say(prompts.Normal, strings.Join(held, ", "))
	}
}

// drawCards lays out what has been turned up, counting the step's own moves.
func (e *exercise) drawCards(out *prompts.Console) {
	n := narrate.Narrator{Out: out, Match: e.sequel.Match}
	for _, made := range e.sequel.Steps() {
		switch move := made.Action.Move.(type) {
		case smallplot.Secret:
			out.Say(prompts.Normal, "  "+e.sequel.Players()[made.Seat]+"'s secret card: "+n.Card(move.Card))
		case smallplot.Pile:
			out.Say(prompts.Normal, "  "+e.sequel.Players()[made.Seat]+"'s pile: "+narrate.BySuit(move))
		}
	}
}
