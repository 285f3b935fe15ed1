package smallplot

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// share is how many cards each player draws in the whole game.
func (g *Game) share() int {
	if g.set.secrets {
		return cards.DeckSize/2 - 1
	}
	return cards.DeckSize / 2
}

// Rounds is the number of rounds in the game.
func (g *Game) Rounds() int { return (g.share() + g.opts.Hand - 1) / g.opts.Hand }

// HandSize is the hand drawn in a round: the last one splits what is left of
// the deck, and any after it is zero.
func (g *Game) HandSize(round int) int {
	return max(0, min(g.opts.Hand, g.share()-(round-1)*g.opts.Hand))
}

// Starter is who starts this round (sp-setup).
func (g *Game) Starter() engine.Seat { return engine.Seat((g.round - 1) % 2) }

func (g *Game) beginRound(call *judge.Call) {
	g.round++
	g.phase, g.turn, g.stops = CardPhase, g.Starter(), 0
	hand := g.HandSize(g.round)
	for seat := range g.players {
		p := &g.players[seat]
		p.inHand, p.stopped, p.hinted = hand, false, 0
		p.flipped, p.flippedKept = 0, 0
		if g.byRounds {
			p.inHand = 0
		}
	}
	if g.byRounds {
		g.phase = RoundPhase
	}
	if g.deal != nil {
		g.deal.draw(hand)
	}
	rule := engine.SPDraw
	if hand < g.opts.Hand && !g.set.secrets {
		rule = engine.FDLastRound
	}
	judge.Emit(call, RoundBegan{because{rule}, g.round, hand, g.turn})
	g.checkRoom(call)
}

func (g *Game) endRound(call *judge.Call, rule engine.RuleID, by engine.Seat) {
	judge.Emit(call, RoundEnded{because{rule}, g.round, by})
	if !g.set.secrets {
		g.phase = FlipPhase
		g.nextFlip(call)
		return
	}
	for _, seat := range [2]engine.Seat{g.Starter(), other(g.Starter())} {
		g.collect(call, engine.SPCollect, seat, g.players[seat].tokens.Len())
	}
	g.nextRound(call)
}

func (g *Game) collect(call *judge.Call, rule engine.RuleID, seat engine.Seat, kept int) {
	p := &g.players[seat]
	judge.Emit(call, Collected{because{rule}, seat, p.tokens, kept})
	if g.deal != nil {
		g.deal.take(seat, p.tokens)
	}
	p.collected += kept
	g.cards, p.tokens = g.cards.Minus(p.tokens), grid.Set{}
}

func (g *Game) nextRound(call *judge.Call) {
	switch {
	case g.round < g.Rounds():
		g.beginRound(call)
	case g.CountsPiles():
		g.beginScoring(call)
	default:
		g.finish(call)
	}
}

// nextFlip gives the turn to the first player, from the starter, with cards to turn up.
func (g *Game) nextFlip(call *judge.Call) {
	for _, seat := range [2]engine.Seat{g.Starter(), other(g.Starter())} {
		if !g.players[seat].tokens.Empty() {
			g.turn = seat
			return
		}
	}
	g.nextRound(call)
}

func (g *Game) flip(call *judge.Call, m Flip) {
	if g.set.secrets {
		call.Impossible(engine.Phase, "Cards are turned up only in first-day. Here they are collected face down.")
	}
	if !g.inPhase(call, FlipPhase) {
		return
	}
	p := &g.players[call.Seat]
	if p.tokens.Empty() {
		call.Impossible(engine.Phase, fmt.Sprintf("%v has no cards left to turn up.", call.Seat))
	}
	if len(m.Suits) != p.tokens.Len() {
		call.Breaks(engine.FDFlip, fmt.Sprintf("%v needs one suit for each token: %d, not %d.",
			call.Seat, p.tokens.Len(), len(m.Suits)))
	}
	g.checkFlipped(call, m.Suits)
	if call.Refused() {
		return
	}
	kept := 0
	for _, suit := range m.Suits {
		g.turnedUp[suit]++
		if suit.Color() == g.opts.Colors[call.Seat] {
			p.kept[suit]++
			kept++
		}
	}
	p.flipped, p.flippedKept = uint8(p.tokens.Len()), uint8(kept)
	g.collect(call, engine.FDFlip, call.Seat, kept)
	g.nextFlip(call)
}

func (g *Game) checkFlipped(call *judge.Call, suits []cards.Suit) {
	var shown [len(tally{})]int
	for _, suit := range suits {
		if !isSuit(suit) {
			call.Impossible(engine.FDFlip, "Each card that is turned up has one of the four suits.")
			return
		}
		shown[suit]++
	}
	for _, suit := range cards.Suits() {
		n, all := shown[suit], int(g.turnedUp[suit])+shown[suit]
		if n == 0 || all <= cards.SuitSize {
			continue
		}
		reason := fmt.Sprintf("That makes %d %v turned up in this game, and a deck has 13.", all, suit)
		if n > cards.SuitSize {
			call.Impossible(engine.SPPile, reason)
		}
		// The slip may lie in an earlier report, so the table can allow this one.
		call.Breaks(engine.SPPile, reason)
	}
	if g.deal == nil {
		return
	}
	for cell := range g.Tokens(call.Seat).All() {
		shown[g.deal.at(cell).Suit]--
	}
	if shown != [len(shown)]int{} {
		call.Impossible(engine.FDFlip, "Those are not the suits under the tokens.")
	}
}

func isSuit(suit cards.Suit) bool { return suit >= cards.Clubs && suit <= cards.Spades }

func (g *Game) lose(call *judge.Call, rule engine.RuleID) {
	g.status, g.phase, g.lost = engine.Finished, "", true
	stuck := g.turn
	if g.byRounds {
		stuck = engine.Anyone
	}
	judge.Emit(call, BothLost{because{rule}, stuck})
}
