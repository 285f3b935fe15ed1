package smallplot

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// TrackRounds stops tracking moves. The game goes on with this round's Took.
type TrackRounds struct{}

// Took ends a round that is not tracked move by move (sp-took).
type Took struct {
	// Tokens is how many each player had on the grid, by seat.
	Tokens [2]int
}

// Lost is the table saying that both lost on the grid, in a way that no Took can show.
type Lost struct{}

// Verb implements engine.Move.
func (TrackRounds) Verb() engine.Verb { return "track" }

// Verb implements engine.Move.
func (Took) Verb() engine.Verb { return "took" }

// Verb implements engine.Move.
func (Lost) Verb() engine.Verb { return "lost" }

// ByRounds reports whether only the end of each round is entered. Cards and Tokens are then empty.
func (g *Game) ByRounds() bool { return g.byRounds }

// LeftOver is how many cards earlier rounds have left on the grid, in a game that is ByRounds.
func (g *Game) LeftOver() int { return int(g.leftOver) }

// OnGrid is how many cards there are to take at the end of this round, in a game that is ByRounds.
func (g *Game) OnGrid() int { return g.LeftOver() + 2*g.HandSize(g.round) }

// EndsLevel reports whether every round ends with as many tokens down for each (fm-stop).
func (g *Game) EndsLevel() bool { return g.set.ending == stopForTurn }

func (g *Game) trackRounds(call *judge.Call) {
	switch {
	case g.deal != nil:
		call.Impossible(engine.Phase, "A game dealt on screen is played move by move.")
	case g.status != engine.Playing:
		call.Impossible(engine.Phase, g.whatNow())
	case g.byRounds:
		call.Impossible(engine.Phase, "Only the rounds are being tracked already.")
	}
	if call.Refused() {
		return
	}
	// The round's Took covers all of it, so whatever is known of it so far is dropped.
	leftOver := g.cards.Len() - 2*g.HandSize(g.round)
	for seat := range g.players {
		p := &g.players[seat]
		leftOver += p.inHand + int(p.flipped)
		p.collected -= int(p.flippedKept)
		p.tokens = grid.Set{}
		p.inHand = 0
	}
	g.byRounds = true
	g.leftOver = uint8(max(0, leftOver))
	g.cards = grid.Set{}
	g.phase = RoundPhase
	g.turn = g.Starter()
	g.checkRoom(call)
}

// inRoundPhase refuses a move that only a game tracked by rounds has.
func (g *Game) inRoundPhase(call *judge.Call) bool {
	if g.status == engine.Playing && !g.byRounds {
		call.Impossible(engine.Phase, "Every move is being tracked. To give only the end of each round, first: track rounds.")
	}
	return g.inPhase(call, RoundPhase)
}

func (g *Game) took(call *judge.Call, m Took) {
	if !g.inRoundPhase(call) {
		return
	}
	g.checkTook(call, m.Tokens[0], m.Tokens[1])
	if call.Refused() {
		return
	}
	g.leftOver = uint8(g.OnGrid() - m.Tokens[0] - m.Tokens[1])
	for seat, tokens := range m.Tokens {
		g.players[seat].collected += tokens
	}
	judge.Emit(call, RoundEnded{because{engine.SPTook}, g.round, engine.Anyone})
	g.nextRound(call)
}

func (g *Game) checkTook(call *judge.Call, first, second int) {
	there := g.OnGrid()
	switch {
	case min(first, second) < 0:
		call.Impossible(engine.SPTook, "A count of cards can't be below zero.")
	case max(first, second) > there || first+second > there:
		reason := fmt.Sprintf("The grid had %d cards in this round, so %d and %d can't have been taken.",
			there, first, second)
		call.Impossible(engine.SPTook, reason)
	case min(first, second) == 0:
		call.Breaks(engine.SPTook, "Each player drops a token in every round, and so takes at least one card.")
	case g.EndsLevel() && first != second:
		call.Breaks(engine.SPTook, fmt.Sprintf("In family a round can only end level, not at %d and %d.", first, second))
	}
}

func (g *Game) concede(call *judge.Call) {
	if g.inRoundPhase(call) {
		g.lose(call, engine.SPTook)
	}
}
