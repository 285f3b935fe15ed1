package smallplot

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// betweenRounds reports whether nothing has been played since cards were last collected.
func (g *Game) betweenRounds() bool {
	hand := g.HandSize(g.round)
	return g.status == engine.Scoring || g.byRounds || g.phase == CardPhase && g.InHand(0) == hand && g.InHand(1) == hand
}

// withTokens fills in the tokens of a statement in mid-round that names only cards.
// Each stays if its card does, unless most have gone, for then they were all lifted.
func (g *Game) withTokens(m Table) Table {
	if m.Tokens != nil || g.betweenRounds() {
		return m
	}
	cards, tokens := grid.Of(m.Cells...), g.Tokens(0).Union(g.Tokens(1))
	if 2*tokens.Intersect(cards).Len() < tokens.Len() {
		cards = grid.Set{}
	}
	m.Tokens = &[2][]grid.Cell{g.Tokens(0).Intersect(cards).Cells(), g.Tokens(1).Intersect(cards).Cells()}
	return m
}

func (g *Game) stateTable(call *judge.Call, m Table) {
	if g.deal != nil {
		call.Impossible(engine.Phase, "These cards were dealt on screen, so the grid can't be wrong.")
	}
	if g.byRounds && m.Tokens != nil {
		call.Impossible(engine.Phase, "Tokens are not being tracked: give only the cards left from earlier rounds.")
	}
	var tokens [2]grid.Set
	for seat := 0; m.Tokens != nil && seat < len(tokens); seat++ {
		tokens[seat] = grid.Of(m.Tokens[seat]...)
		if g.status == engine.Scoring && len(m.Tokens[seat]) > 0 {
			call.Impossible(engine.Phase, "The last round is over, so no tokens are down. If it is not, undo.")
		}
		call.OnBoard(g.opts.Board, m.Tokens[seat]...)
	}
	call.OnBoard(g.opts.Board, m.Cells...)
	both := tokens[0].Intersect(tokens[1])
	if !both.Empty() {
		call.Impossible(engine.SPTokenCard, fmt.Sprintf("A card takes only one token, and both players have one on %v.",
			both))
	}
	if call.Refused() {
		return
	}
	call.Override(engine.SPCollect)
	cards := grid.Of(m.Cells...).Union(tokens[0]).Union(tokens[1])
	judge.Emit(call, TableStated{because{engine.SPCollect}, cards})
	g.untracked = true
	if m.Tokens != nil && g.status == engine.Playing {
		g.catchUp(call, cards, tokens)
	}
	if g.byRounds {
		g.leftOver = uint8(cards.Len())
	} else {
		g.cards = cards
	}
	g.checkRoom(call)
}

// catchUp brings the hands, the phase and the turn to where a grid shows them to be.
func (g *Game) catchUp(call *judge.Call, cards grid.Set, tokens [2]grid.Set) {
	lifted := tokens == [2]grid.Set{}
	taken := g.Tokens(0).Union(g.Tokens(1))
	if lifted && !taken.Minus(cards).Empty() {
		// The round ended unseen, and with it any turning up of cards.
		g.cards, g.unflipped = g.cards.Minus(taken), !g.set.secrets
		g.players[0].tokens, g.players[1].tokens = grid.Set{}, grid.Set{}
		g.nextRound(call)
		if g.status != engine.Playing {
			return
		}
	}
	hand := g.HandSize(g.round)
	played := min(max(0, 2*hand-g.InHand(0)-g.InHand(1)+cards.Len()-g.cards.Len()), 2*hand)
	if !lifted {
		played = 2 * hand
	}
	first, second := &g.players[g.Starter()], &g.players[other(g.Starter())]
	first.inHand, second.inHand = hand-(played+1)/2, hand-played/2
	moved := tokens != [2]grid.Set{g.Tokens(0), g.Tokens(1)}
	for seat, p := range g.players {
		// One player's cards are taken before the other's only when they are turned up.
		if !g.set.secrets && !lifted && tokens[seat].Empty() && !p.tokens.Minus(cards).Empty() {
			g.phase = FlipPhase
		}
	}
	g.cards, g.players[0].tokens, g.players[1].tokens = cards, tokens[0], tokens[1]
	switch {
	case played < 2*hand:
		g.phase, g.turn = CardPhase, (g.Starter()+engine.Seat(played))%2
		first.stopped, second.stopped, g.stops = false, false, 0
		return
	case g.phase == FlipPhase && !lifted:
		g.unflipped = g.unflipped || moved
		g.nextFlip(call)
		return
	case g.phase != TokenPhase || moved:
		g.phase, g.turn, g.stops = TokenPhase, g.Starter(), 0
		if g.lead(g.turn) > 0 {
			g.turn = other(g.turn)
		}
	}
	// As if the other had just moved, so that whoever has no choice is passed over.
	call.Seat = other(g.turn)
	g.handOver(call)
}
