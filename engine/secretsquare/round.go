package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// give changes a player's chips, in a game that has them.
func (g *Game) give(seat engine.Seat, chips int16) {
	if !g.opts.Chips.Off {
		g.chips[seat] += chips
	}
}

// nextSeeker is the Seeker clockwise from a seat (ss-order).
func (g *Game) nextSeeker(seat engine.Seat) engine.Seat {
	for {
		if seat = (seat + 1) % engine.Seat(g.opts.Players); seat != g.hider {
			return seat
		}
	}
}

func (g *Game) beginRound(call *judge.Call, hider engine.Seat) {
	g.round++
	g.hider = hider
	g.give(hider, -1)
	g.chipsBefore = g.chips
	g.resetRound()
	judge.Emit(call, RoundBegan{because{engine.SSHide}, g.round, hider, false})
}

func (g *Game) resetRound() {
	g.squares, g.secret, g.asked = g.full, grid.Set{}, false
	g.chips, g.turn = g.chipsBefore, g.nextSeeker(g.hider)
}

func (g *Game) restart(call *judge.Call) {
	g.resetRound()
	judge.Emit(call, RoundBegan{because{engine.SSRestart}, g.round, g.hider, true})
}

func (g *Game) laySquares(call *judge.Call, m Squares) {
	if g.asked {
		call.Impossible(engine.Phase, "Pictures are named before a round's first question.")
	}
	if cells := g.opts.Board * g.opts.Board; len(m.Names) > cells {
		call.Impossible(engine.SSSetup, fmt.Sprintf("That is %d pictures, and the grid has room for %d.", len(m.Names), cells))
		return
	}
	var full grid.Set
	seen := make(map[string]grid.Cell, len(m.Names))
	for i, name := range m.Names {
		if name == "" {
			continue
		}
		cell := grid.At(i, g.opts.Board)
		full = full.With(cell)
		if first, twice := seen[strings.ToLower(name)]; twice {
			call.Impossible(engine.SSSetup, fmt.Sprintf("%v and %v have the same picture. Give each its own name.", first, cell))
		}
		seen[strings.ToLower(name)] = cell
	}
	switch {
	case full.Len() < 2:
		call.Impossible(engine.SSSetup, "A grid needs at least two pictures, with commas between their names.")
	case !g.secret.Minus(full).Empty():
		call.Impossible(engine.SSHide, "That leaves no square over the hidden chip.")
	}
	if call.Refused() {
		return
	}
	g.pictures, g.full, g.squares = slices.Clone(m.Names), full, full
	judge.Emit(call, PicturesLaid{because{engine.SSSetup}, full.Len()})
}

func (g *Game) hide(call *judge.Call, m Hide) {
	if g.asked || !g.secret.Empty() {
		call.Impossible(engine.Phase, "The chip is hidden once, before the round's first question. To move it, rehide.")
	}
	call.OnBoard(g.opts.Board, m.Cell)
	if !g.squares.Has(m.Cell) {
		call.Impossible(engine.SSHide, fmt.Sprintf("%v has no square to hide the chip under.", m.Cell))
	}
	if !call.Refused() {
		g.secret = grid.Of(m.Cell)
		judge.Emit(call, Hidden{because{engine.SSHide}, g.hider, false})
	}
}

func (g *Game) rehide(call *judge.Call, m Rehide) {
	var secret grid.Set
	if m.Told {
		call.OnBoard(g.opts.Board, m.Cell)
		secret = grid.Of(m.Cell)
	}
	switch {
	case g.squares.Len() < 2:
		call.Impossible(engine.SSRehide, "Only one square is left, so there is nowhere else to hide the chip.")
	case m.Told && !g.squares.Has(m.Cell):
		call.Impossible(engine.SSRehide, fmt.Sprintf("%v is not on the table. The chip goes under a square that is.", m.Cell))
	case m.Told && secret == g.secret:
		call.Breaks(engine.SSRehide, "That is where the chip already was. It goes under another square.")
	}
	if !call.Refused() {
		g.secret = secret
		judge.Emit(call, Hidden{because{engine.SSRehide}, g.hider, true})
	}
}

func (g *Game) finishRound(call *judge.Call, square grid.Set) {
	cell, known := only(square)
	g.give(call.Seat, 1)
	g.roundsDone++
	judge.Emit(call, SquareFound{because{engine.SSRound}, call.Seat, cell, known})
	if g.roundsDone == g.opts.Rounds {
		g.end(call, engine.Anyone)
		return
	}
	g.beginRound(call, call.Seat)
}

func (g *Game) scoreNow(call *judge.Call, m ScoreNow) {
	if len(m.Chips) > 0 {
		switch {
		case g.opts.Chips.Off:
			call.Impossible(engine.SSWinner, "This game has no chips to count.")
		case len(m.Chips) != g.opts.Players || slices.Min(m.Chips) < 0 || slices.Max(m.Chips) > MaxChips*MaxPlayers:
			call.Impossible(engine.SSWinner, fmt.Sprintf("Give each of the %d players' chips, in seating order.", g.opts.Players))
		}
	}
	if call.Refused() {
		return
	}
	call.Override(engine.SSEnd)
	g.give(g.hider, 1)
	for seat, chips := range m.Chips {
		g.chips[seat] = int16(chips)
	}
	g.end(call, engine.Anyone)
}

func (g *Game) end(call *judge.Call, broke engine.Seat) {
	g.over, g.broke = true, broke != engine.Anyone
	judge.Emit(call, Ended{because{engine.SSEnd}, broke})
}
