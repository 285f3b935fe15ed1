package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

func (g *Game) beginRound(call *judge.Call, hider engine.Seat) {
	g.round++
	g.hideAfresh(hider)
	judge.Emit(call, RoundBegan{because{engine.SSHide}, g.round, hider, false})
}

func (g *Game) hideAfresh(hider engine.Seat) {
	g.hider = hider
	g.give(hider, -1)
	for i, p := range g.circle() {
		g.players[i].before = p.chips
	}
	g.opener = g.nextSeeker(hider)
	g.resetRound()
}

func (g *Game) resetRound() {
	g.squares, g.secret, g.asked, g.turn = g.full, grid.Set{}, false, g.opener
	for i, p := range g.circle() {
		g.players[i].chips = p.before
	}
}

func (g *Game) restart(call *judge.Call) {
	g.resetRound()
	judge.Emit(call, RoundBegan{because{engine.SSRestart}, g.round, g.hider, true})
}

func (g *Game) laySquares(call *judge.Call, m Squares) {
	if g.asked {
		call.Impossible(engine.Phase, "Pictures are named before a round's first question.")
	}
	side := g.opts.Board
	for g.grows && side < grid.MaxSide && side*side < len(m.Names) {
		side++
	}
	cells := side * side
	if len(m.Names) > cells {
		call.Impossible(engine.SSSetup, fmt.Sprintf("That is %d pictures, and the grid has room for %d.",
			len(m.Names), cells))
		return
	}
	var full grid.Set
	seen := make(map[string]grid.Cell, len(m.Names))
	for i, name := range m.Names {
		if name == "" {
			continue
		}
		cell := grid.At(i, side)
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
	g.side, g.moved = side, false
	judge.Emit(call, PicturesLaid{because{engine.SSSetup}, full.Len()})
}

func (g *Game) losePlaces(call *judge.Call) {
	if g.pictures == nil {
		call.Impossible(engine.Phase, "No pictures are named, so there are no places to forget.")
		return
	}
	g.moved = true
}

func (g *Game) hide(call *judge.Call, m Hide) {
	if g.asked || !g.secret.Empty() {
		call.Impossible(engine.Phase, "The chip is hidden once, before the round's first question. To move it, rehide.")
	}
	call.OnBoard(g.side, m.Cell)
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
		call.OnBoard(g.side, m.Cell)
		secret = grid.Of(m.Cell)
	}
	switch {
	case g.squares.Len() < 2:
		call.Impossible(engine.SSRehide, "Only one square is left, so there is nowhere else to hide the chip.")
	case m.Told && !g.squares.Has(m.Cell):
		call.Impossible(engine.SSRehide, fmt.Sprintf("%s is not on the table. The chip goes under a square that is.",
			g.subject(m.Cell)))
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
	hider := call.Seat
	if g.opts.Hosted {
		// The finder will not earn as Hider, so takes what this round earned, less a chip to hide next.
		host := g.players[g.position(g.hider)]
		g.give(g.hider, host.before+1-host.chips)
		g.give(call.Seat, host.chips-host.before-1)
		hider = g.hider
	}
	g.roundsDone++
	judge.Emit(call, SquareFound{because{engine.SSRound}, call.Seat, cell, known})
	if g.roundsDone == g.opts.Rounds {
		g.end(call, engine.Anyone)
		return
	}
	g.beginRound(call, hider)
}

func (g *Game) scoreNow(call *judge.Call, m ScoreNow) {
	if len(m.Chips) > 0 {
		switch {
		case g.opts.Chips.Off:
			call.Impossible(engine.SSWinner, "This game has no chips to count.")
		case len(m.Chips) != g.seated || slices.Min(m.Chips) < 0 || slices.Max(m.Chips) > MaxChips*MaxPlayers:
			call.Impossible(engine.SSWinner, fmt.Sprintf("Give each of the %d players' chips, in seating order.", g.seated))
		}
	}
	if call.Refused() {
		return
	}
	call.Override(engine.SSEnd)
	g.give(g.hider, 1)
	for i, chips := range m.Chips {
		g.players[i].chips = int32(chips)
	}
	g.end(call, engine.Anyone)
}

func (g *Game) end(call *judge.Call, broke engine.Seat) {
	g.over, g.broke = true, broke != engine.Anyone
	judge.Emit(call, Ended{because{engine.SSEnd}, broke})
}
