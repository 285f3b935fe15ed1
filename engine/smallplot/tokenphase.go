package smallplot

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// owedTokens is the air drop and the one adjacent token of fd-stop and fm-stop.
const owedTokens = 2

// free is the cards that have no token.
func (g *Game) free() grid.Set { return g.cards.Minus(g.Tokens(0)).Minus(g.Tokens(1)) }

// Reach is the cards that could take a player's next token.
func (g *Game) Reach(seat engine.Seat) grid.Set {
	if g.Tokens(seat).Empty() {
		return g.free()
	}
	return g.Tokens(seat).Touching(g.free())
}

// Blocked reports whether no card can take a player's next token.
func (g *Game) Blocked(seat engine.Seat) bool {
	return g.phase == TokenPhase && g.Reach(seat).Empty()
}

// lead is how many more tokens a player has down than the other.
func (g *Game) lead(seat engine.Seat) int { return g.Tokens(seat).Len() - g.Tokens(other(seat)).Len() }

// dropsDue reports whether a token air drop is still to come.
func (g *Game) dropsDue() bool {
	owes := func(p *player) bool { return p.tokens.Empty() && !p.stopped }
	return (owes(&g.players[0]) || owes(&g.players[1])) && !g.free().Empty()
}

func (g *Game) placeToken(call *judge.Call, m Token) {
	if m.Request != "" && !g.set.requests {
		call.Breaks(engine.Phase, "Asking the other player to stop or continue belongs to the family rules. Place the token without it.")
	}
	if !g.inPhase(call, TokenPhase) {
		return
	}
	seat := call.Seat
	call.OnBoard(g.opts.Board, m.Cell)
	switch {
	case !g.cards.Has(m.Cell):
		call.Impossible(engine.SPTokenCard, fmt.Sprintf("%v is empty. A token goes on a card.", m.Cell))
	case !g.free().Has(m.Cell):
		call.Impossible(engine.SPTokenCard, fmt.Sprintf("%v already has a token. A card takes only one.", m.Cell))
	case !g.Reach(seat).Has(m.Cell):
		call.Breaks(engine.SPTokenAdjacent, fmt.Sprintf("%v touches none of %v's tokens. After the air drop, a token goes edge to edge with one of your own.", m.Cell, seat))
	}
	if call.Refused() {
		return
	}
	p, rule := &g.players[seat], engine.SPTokenAdjacent
	if p.tokens.Empty() {
		rule = engine.SPTokenAirdrop
	}
	p.tokens, g.stops = p.tokens.With(m.Cell), 0
	judge.Emit(call, TokenPlaced{because{rule}, seat, m.Cell, m.Request})
	g.handOver(call)
}

// mayHoldBack checks what end, pass and stop have in common.
func (g *Game) mayHoldBack(call *judge.Call) bool {
	if g.inPhase(call, TokenPhase) && g.dropsDue() {
		call.Breaks(engine.SPTokenAirdrop, "Each player must first drop one token on any card.")
	}
	return !call.Refused()
}

func (g *Game) end(call *judge.Call) {
	if g.mayHoldBack(call) && g.lead(0) != 0 {
		call.Breaks(engine.SPEndRound, fmt.Sprintf("A round can end only with equal tokens down, and %v has %d to %v's %d.",
			call.Seat, g.Tokens(call.Seat).Len(), other(call.Seat), g.Tokens(other(call.Seat)).Len()))
	}
	if !call.Refused() {
		g.endRound(call, engine.SPEndRound, call.Seat)
	}
}

func (g *Game) pass(call *judge.Call) {
	if g.mayHoldBack(call) && !g.Blocked(call.Seat) {
		call.Breaks(engine.SPBlocked, fmt.Sprintf("Only a blocked player may pass, and %v can still place a token.",
			call.Seat))
	}
	if !call.Refused() {
		judge.Emit(call, Passed{because{engine.SPBlocked}, call.Seat, false})
		g.handOver(call)
	}
}

func (g *Game) stopRule() engine.RuleID {
	if g.set.ending == stopForTurn {
		return engine.FMStop
	}
	return engine.FDStop
}

func (g *Game) owesToken(seat engine.Seat) bool { return g.Tokens(seat).Len() < owedTokens }

func (g *Game) mustCatchUp(seat engine.Seat) bool {
	return g.set.ending == stopForTurn && g.lead(seat) < 0
}

func (g *Game) stop(call *judge.Call) {
	seat := call.Seat
	switch {
	case !g.mayHoldBack(call):
	case g.owesToken(seat):
		call.Breaks(g.stopRule(), fmt.Sprintf("%v owes one token next to the air drop before stopping.", seat))
	case g.mustCatchUp(seat):
		call.Breaks(engine.FMStop, fmt.Sprintf("%v has fewer tokens down than %v, and can't stop while behind.",
			seat, other(seat)))
	}
	if !call.Refused() {
		g.noteStop(call, seat, false)
		g.handOver(call)
	}
}

func (g *Game) noteStop(call *judge.Call, seat engine.Seat, forced bool) {
	g.players[seat].stopped = g.set.ending == stopForRound
	g.stops++
	judge.Emit(call, Stopped{because{g.stopRule()}, seat, forced})
}

// handOver ends a turn, then makes the moves that nobody is asked for until
// someone has a choice or the round is over.
func (g *Game) handOver(call *judge.Call) {
	g.turn = other(call.Seat)
	for g.phase == TokenPhase && g.settle(call) {
		g.turn = other(g.turn)
	}
}

// settle deals with a player on turn who has no choice, and reports whether the
// turn moves on.
func (g *Game) settle(call *judge.Call) bool {
	switch g.set.ending {
	case stopForRound:
		return g.settleFirstDay(call)
	case stopForTurn:
		return g.settleFamily(call)
	}
	return g.settleStandard(call)
}

func (g *Game) settleStandard(call *judge.Call) bool {
	switch {
	case !g.Blocked(g.turn):
	case g.Blocked(other(g.turn)):
		g.endRound(call, engine.SPBlocked, engine.Anyone)
	case g.lead(g.turn) != 0:
		judge.Emit(call, Passed{because{engine.SPBlocked}, g.turn, true})
		return true
	}
	return false
}

func (g *Game) settleFirstDay(call *judge.Call) bool {
	p := &g.players[g.turn]
	if !p.stopped && g.Blocked(g.turn) {
		g.noteStop(call, g.turn, true)
	}
	if p.stopped && g.players[other(g.turn)].stopped {
		g.endRound(call, engine.FDStop, engine.Anyone)
		return false
	}
	return p.stopped
}

func (g *Game) settleFamily(call *judge.Call) bool {
	switch {
	case g.stops >= 2:
		g.endRound(call, engine.FMStop, engine.Anyone)
	case !g.Blocked(g.turn):
	case g.mustCatchUp(g.turn):
		g.lose(call, engine.FMBlocked)
	default:
		g.noteStop(call, g.turn, true)
		return true
	}
	return false
}
