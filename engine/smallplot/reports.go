package smallplot

import (
	"fmt"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

func (g *Game) beginScoring(call *judge.Call) {
	g.status, g.phase = engine.Scoring, ""
	judge.Emit(call, ScoringBegan{because{g.set.scoreRule}})
}

func (g *Game) scoreNow(call *judge.Call, m ScoreNow) {
	if g.deal != nil {
		call.Impossible(engine.Phase, "A game dealt on screen is scored after its last round.")
		return
	}
	if !m.Untracked || g.round > 1 || g.phase != CardPhase || !g.cards.Empty() {
		call.Override(engine.SPDraw)
	}
	g.lost, g.untracked = false, true
	g.players[0].tokens, g.players[1].tokens = grid.Set{}, grid.Set{}
	g.beginScoring(call)
}

// mayReport checks what secret cards and piles have in common.
func (g *Game) mayReport(call *judge.Call) bool {
	switch {
	case g.status != engine.Scoring:
		call.Impossible(engine.Phase, "Secret cards and piles stay hidden until the last round is over.")
	case call.Seat == engine.Anyone:
		call.Impossible(engine.Turn, "A secret card or a pile needs its owner's name.")
	}
	return !call.Refused()
}

func (g *Game) showSecret(call *judge.Call, m Secret) {
	if !g.set.secrets {
		call.Impossible(engine.Phase, "There are no secret cards in first-day.")
	}
	if !g.mayReport(call) {
		return
	}
	players := g.players
	switch {
	case players[call.Seat].secret.Suit != 0:
		call.Impossible(engine.Phase, fmt.Sprintf("%v's secret card is already shown.", call.Seat))
	case m.Card.Suit == 0 || m.Card.Rank == 0 && g.Switches():
		call.Impossible(engine.SPSwitch, "The switch depends on the secret card's rank as well as its suit.")
	case g.deal != nil && m.Card != g.deal.secrets[call.Seat]:
		call.Impossible(engine.SPPile, "That is not the secret card that was dealt.")
	}
	players[call.Seat].secret = m.Card
	g.checkOneDeck(call, players)
	if call.Refused() {
		return
	}
	g.players = players
	judge.Emit(call, SecretShown{because{g.set.scoreRule}, call.Seat, m.Card})
	s, settled := g.Switch()
	if settled {
		judge.Emit(call, SwitchSettled{because{engine.SPSwitch}, s})
	}
	g.finishIfReported(call)
}

func (g *Game) countPile(call *judge.Call, m Pile) {
	if !g.mayReport(call) {
		return
	}
	players := g.players
	p := &players[call.Seat]
	switch {
	case p.pile != nil:
		call.Impossible(engine.Phase, fmt.Sprintf("%v's pile is already counted.", call.Seat))
	case m.InOrder && len(m.Counts) > 0:
		call.Impossible(engine.SPReveal, "A pile is revealed a card at a time, and not by counts.")
	case g.deal != nil && !sameSuits(m, Pile{Cards: g.deal.taken[call.Seat].Cards()}):
		call.Impossible(engine.SPPile, "Those are not the cards that were collected.")
	case !g.untracked && g.discardsUnseen() && m.Size() > p.collected:
		call.Breaks(engine.SPPile, fmt.Sprintf("%v took only %d cards, and this pile has %d.",
			call.Seat, p.collected, m.Size()))
	case g.Tracked() && m.Size() != p.collected:
		call.Breaks(engine.SPPile, fmt.Sprintf("%v collected %d cards, and this pile has %d.",
			call.Seat, p.collected, m.Size()))
	}
	p.pile, p.collected = &m, m.Size()
	g.checkOneDeck(call, players)
	if call.Refused() {
		return
	}
	g.players = players
	judge.Emit(call, PileCounted{because{engine.SPPile}, call.Seat, m})
	g.finishIfReported(call)
}

// checkOneDeck refuses reports that could not all come from one deck (sp-pile).
func (g *Game) checkOneDeck(call *judge.Call, players [2]player) {
	var all Pile
	room := 2 * g.share()
	for _, p := range players {
		if p.secret.Suit != 0 {
			all.Cards = append(all.Cards, p.secret)
			room++
		}
		if p.pile != nil {
			all.Cards = append(all.Cards, p.pile.Cards...)
			all.Counts = append(all.Counts, p.pile.Counts...)
		}
	}
	var seen cards.Set
	for _, card := range all.Cards {
		if !isSuit(card.Suit) || card.Rank > cards.King {
			call.Impossible(engine.SPPile, "A deck has no such card.")
			return
		}
		if seen.Has(card) {
			call.Impossible(engine.SPPile, fmt.Sprintf("%v%s would be in two places, and a deck has only one.",
				card.Rank, card.Suit.Symbol()))
		}
		seen = seen.With(card)
	}
	for _, count := range all.Counts {
		switch {
		case count.N < 0:
			call.Impossible(engine.SPPile, "A count of cards can't be below zero.")
		case count.N > cards.DeckSize:
			call.Impossible(engine.SPPile, fmt.Sprintf("A deck has 52 cards, so no pile has %d.", count.N))
		case count.Suit > cards.Spades:
			call.Impossible(engine.SPPile, "A deck has no such suit.")
		}
	}
	for _, suit := range cards.Suits() {
		n := all.Of(suit)
		if n > cards.SuitSize {
			call.Impossible(engine.SPPile, fmt.Sprintf("That makes %d %v in the piles and secret cards together, and a deck has 13.", n, suit))
		}
	}
	if all.Size() > room {
		call.Impossible(engine.SPPile, fmt.Sprintf("The piles would hold more than the %d cards that are played in a game.",
			2*g.share()))
	}
}

// Miscounted reports whether one deck could not fill both piles, if the cards that a pile leaves
// unnamed are of suits that it does not count. The rules accept such piles, as they may be of any.
func (g *Game) Miscounted() bool {
	first, second := g.players[0].pile, g.players[1].pile
	if first == nil || second == nil {
		return false
	}
	var roomForFirst, roomForSecond, roomForEither int
	for _, suit := range cards.Suits() {
		left := cards.SuitSize - first.Of(suit) - second.Of(suit)
		for _, p := range g.players {
			if p.secret.Suit == suit {
				left--
			}
		}
		if !first.counts(suit) {
			roomForFirst += left
		}
		if !second.counts(suit) {
			roomForSecond += left
		}
		if !first.counts(suit) || !second.counts(suit) {
			roomForEither += left
		}
	}
	unnamedFirst, unnamedSecond := first.Of(0), second.Of(0)
	return unnamedFirst > roomForFirst || unnamedSecond > roomForSecond || unnamedFirst+unnamedSecond > roomForEither
}

// counts reports whether a pile says how many cards it has of a suit.
func (p Pile) counts(suit cards.Suit) bool {
	return slices.ContainsFunc(p.Counts, func(count Count) bool { return count.Suit == suit })
}

func sameSuits(a, b Pile) bool {
	for _, suit := range cards.Suits() {
		if a.Of(suit) != b.Of(suit) {
			return false
		}
	}
	return a.Size() == b.Size()
}

func (g *Game) finishIfReported(call *judge.Call) {
	due, _ := g.Due()
	if due == nil {
		g.finish(call)
	}
}

func (g *Game) finish(call *judge.Call) {
	g.status, g.phase = engine.Finished, ""
	judge.Emit(call, Scored{because{engine.SPWin}})
}

// Due is the next report that the game waits for, as an empty Flip, Secret or
// Pile, and whose it is. It is nil when none is due.
func (g *Game) Due() (engine.Move, engine.Seat) {
	if g.phase == FlipPhase {
		return Flip{}, g.turn
	}
	if g.status != engine.Scoring {
		return nil, engine.Anyone
	}
	for seat, p := range g.players {
		if g.set.secrets && p.secret.Suit == 0 {
			return Secret{}, engine.Seat(seat)
		}
	}
	for seat, p := range g.players {
		if p.pile == nil {
			return Pile{}, engine.Seat(seat)
		}
	}
	return nil, engine.Anyone
}
