package smallplot

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// cardCells is where a player's next card may go, and the rule that says so.
func (g *Game) cardCells(seat engine.Seat) (grid.Set, engine.RuleID) {
	empty := g.board.Minus(g.cards)
	if g.players[seat].inHand == g.HandSize(g.round) {
		return empty, engine.SPAirdrop
	}
	return g.cards.Touching(empty), engine.SPCardAdjacent
}

func (g *Game) playCard(call *judge.Call, m Card) {
	if !g.inPhase(call, CardPhase) {
		return
	}
	seat := call.Seat
	if g.players[seat].inHand == 0 {
		call.Impossible(engine.Turn, fmt.Sprintf("%v has no card left to play.", seat))
	}
	call.OnBoard(g.opts.Board, m.Cell)
	open, rule := g.cardCells(seat)
	switch {
	case g.cards.Has(m.Cell):
		call.Impossible(engine.SPCardEmpty, fmt.Sprintf("%v already has a card. A card needs an empty cell.", m.Cell))
	case !open.Has(m.Cell):
		call.Breaks(engine.SPCardAdjacent, fmt.Sprintf("%v touches no card. After the air drops, a card goes edge to edge with another.", m.Cell))
	}
	g.checkFace(call, m.Face)
	g.checkHint(call, m.Hint)
	if call.Refused() {
		return
	}

	g.cards = g.cards.With(m.Cell)
	g.players[seat].inHand--
	if m.Hint != (Hint{}) {
		g.players[seat].hinted++
	}
	if g.deal != nil {
		g.deal.lay(seat, m.Face, m.Cell)
	}
	judge.Emit(call, CardPlaced{because{rule}, seat, m.Cell, m.Hint})
	switch {
	case g.InHand(other(seat)) > 0:
		g.turn = other(seat)
	case g.InHand(seat) > 0:
		g.turn = seat
	default:
		g.phase, g.turn = TokenPhase, g.Starter()
		judge.Emit(call, HandsEmptied{because{engine.SPTokenAirdrop}, g.turn})
	}
	g.checkRoom(call)
}

func (g *Game) checkRoom(call *judge.Call) {
	full := g.phase == CardPhase && g.cards == g.board
	if full || g.phase == RoundPhase && g.OnGrid() > g.board.Len() {
		g.lose(call, engine.SPNoRoom)
	}
}
