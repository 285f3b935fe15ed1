package secretsquare

import (
	"fmt"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/internal/judge"
)

// player is someone at the table. It is small because a game's history keeps many copies.
type player struct {
	seat   int32
	chips  int32
	before int32 // chips as the round began, for ss-restart
}

// circle is those at the table, clockwise.
func (g *Game) circle() []player { return g.players[:g.seated] }

// position is where in the circle someone sits, or -1.
func (g *Game) position(seat engine.Seat) int {
	return slices.IndexFunc(g.circle(), func(p player) bool { return engine.Seat(p.seat) == seat })
}

// Seated lists those at the table, clockwise. A player keeps their Seat for the whole
// game, so once someone has joined or left these are not simply 0, 1, 2.
func (g *Game) Seated() []engine.Seat {
	seats := make([]engine.Seat, g.seated)
	for i, p := range g.circle() {
		seats[i] = engine.Seat(p.seat)
	}
	return seats
}

// give changes a player's chips, in a game that has them.
func (g *Game) give(seat engine.Seat, chips int32) {
	if !g.opts.Chips.Off {
		g.players[g.position(seat)].chips += chips
	}
}

// nextSeeker is the Seeker clockwise from a seat (ss-order).
func (g *Game) nextSeeker(seat engine.Seat) engine.Seat {
	for i := g.position(seat) + 1; ; i++ {
		next := engine.Seat(g.players[i%g.seated].seat)
		if next != g.hider {
			return next
		}
	}
}

func (g *Game) checkSeated(call *judge.Call, rule engine.RuleID, seat engine.Seat) {
	if g.position(seat) < 0 {
		call.Impossible(rule, fmt.Sprintf("%v is not at the table.", seat))
	}
}

func (g *Game) skip(call *judge.Call) {
	g.checkAsker(call)
	if !call.Refused() {
		g.turn = g.nextSeeker(call.Seat)
		judge.Emit(call, TurnTaken{because{engine.SSSkip}, g.turn, g.turn == call.Seat})
	}
}

func (g *Game) join(call *judge.Call, m Join) {
	at := g.seated
	if m.After != engine.Anyone {
		g.checkSeated(call, engine.SSSeats, m.After)
		at = g.position(m.After) + 1
	}
	switch {
	case m.Seat < 0 || m.Seat != engine.Seat(int32(m.Seat)):
		call.Impossible(engine.SSSeats, "A newcomer needs a seat of their own.")
	case g.position(m.Seat) >= 0:
		call.Impossible(engine.SSSeats, fmt.Sprintf("%v is at the table already. A newcomer needs another name.", m.Seat))
	case g.seated == MaxPlayers:
		call.Impossible(engine.SSSeats, fmt.Sprintf("The table is full with %d. Someone has to leave first, or two can play as a team.", MaxPlayers))
	}
	if call.Refused() {
		return
	}
	chips := int32(g.opts.Chips.Seeker)
	// The circle is a slice of g.players, so this shifts them in place.
	g.seated = len(slices.Insert(g.circle(), at, player{int32(m.Seat), chips, chips}))
	judge.Emit(call, Joined{because{engine.SSSeats}, m.Seat})
}

func (g *Game) leave(call *judge.Call, m Leave) {
	g.checkSeated(call, engine.SSSeats, m.Seat)
	switch {
	case g.opts.Hosted && m.Seat == g.hider:
		call.Impossible(engine.SSSeats, fmt.Sprintf("%v hides in every round, and so has to stay.", m.Seat))
	case g.seated == MinPlayers:
		call.Impossible(engine.SSSeats, "Two players have to remain. Someone else can join first, or score ends the game.")
	}
	if call.Refused() {
		return
	}
	next, at := g.nextSeeker(m.Seat), g.position(m.Seat)
	g.seated = len(slices.Delete(g.circle(), at, at+1))
	judge.Emit(call, Left{because{engine.SSSeats}, m.Seat})
	if m.Seat == g.opener {
		g.opener = next
	}
	switch m.Seat {
	case g.hider:
		g.hideAfresh(next)
		judge.Emit(call, RoundBegan{because{engine.SSSeats}, g.round, next, true})
	case g.turn:
		g.turn = next
		judge.Emit(call, TurnTaken{because{engine.SSSeats}, next, false})
	}
}
