package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Offer implements game.Host.
func (h *host) Offer(s *scene.Scene) {
	g := h.game()
	if h.mending != nil {
		h.offerMending(s)
		return
	}
	if h.recounting != nil {
		h.offerRecount(s)
		return
	}
	revealed, revealing := h.revealing()
	if revealing {
		h.offerReveal(s, revealed)
		return
	}
	if g.Phase() == smallplot.RoundPhase {
		h.offerTook(s)
		return
	}
	if s.Grid != nil {
		for place := range h.Voice.Cells(h.Match.Last()).Intersect(g.Cards()).All() {
			s.Grid.At(place).Last = true
		}
	}
	due, seat := g.Due()
	switch due.(type) {
	case smallplot.Flip:
		h.offerFlip(s, seat)
	case smallplot.Secret:
		h.offerSecret(s, seat)
	case smallplot.Pile:
		h.offerCounts(s, seat)
		h.offerToReveal(s)
	default:
		if g.Status() == engine.Playing {
			h.offerMoves(s)
		}
	}
	h.offerAce(s)
}

// offerMoves is the choices of whoever is to place a card or a token. Every cell can be tapped,
// since a refusal says why, and the table may let the move stand.
func (h *host) offerMoves(s *scene.Scene) {
	g := h.game()
	for _, move := range declining(g) {
		choice := decliningChoice(g, move)
		choice.Do = h.Making(move)
		s.Offer(choice)
	}
	place := func(cell grid.Cell) error { return h.Making(g.Piece(cell))() }
	legal := g.Choices().Cells
	switch {
	case !h.practice():
		h.offerHints(s)
	case g.Phase() == smallplot.CardPhase:
		h.offerHand(s)
		place = h.placeHeld
		_, ready := h.held()
		if !ready {
			legal = grid.Set{}
		}
	}
	for cell := range grid.Full(s.Grid.Side).All() {
		choice := scene.CellChoice(cell, func() error { return place(cell) })
		choice.Illegal = !legal.Has(cell)
		s.Offer(choice)
	}
}

// declining is the legal moves that place no piece.
func declining(g *smallplot.Game) []engine.Move { return g.Legal()[g.Choices().Cells.Len():] }

func decliningChoice(g *smallplot.Game, move engine.Move) scene.Choice {
	icon := scene.StopIcon
	if move == (smallplot.Pass{}) {
		icon = scene.NextIcon
	}
	choice := scene.Word(scene.Answer, string(move.Verb()), icon, nil)
	if g.Fatal(move) {
		choice.Label += " (both lose)"
	}
	return choice
}

// offerHand is for practice, where a card is picked, then any hint, and then its place.
func (h *host) offerHand(s *scene.Scene) {
	hand, _ := h.game().Held(human)
	picked, begun := h.partial.(smallplot.Card)
	for _, card := range hand.Cards() {
		choice := handChoice(card)
		choice.Chosen = card == picked.Face
		choice.Do = func() error { return h.begin(smallplot.Card{Face: card}) }
		s.Offer(choice)
	}
	if !begun {
		s.Task = "Pick a card, and then its place."
		return
	}
	s.Task = "Where does " + h.voice().card(picked.Face) + " go?"
	s.HintsFor = "Your hint"
	for _, hint := range allowedHints(h.game(), human) {
		choice := hintChoice(hint)
		choice.Chosen = hint == picked.Hint
		choice.Do = func() error { return h.begin(smallplot.Card{Face: picked.Face, Hint: hint}) }
		s.Offer(choice)
	}
}

// held is the card that a tap on a cell would play: the one picked, or the only one left.
func (h *host) held() (card smallplot.Card, ready bool) {
	card, ready = h.partial.(smallplot.Card)
	hand, _ := h.game().Held(human)
	if !ready && hand.Len() == 1 {
		return smallplot.Card{Face: hand.First()}, true
	}
	return card, ready
}

func (h *host) placeHeld(cell grid.Cell) error {
	card, ready := h.held()
	if !ready {
		return errors.New("pick a card from your hand first, and then its place")
	}
	card.Cell = cell
	return h.Making(card)()
}

// begin keeps the first part of a move.
func (h *host) begin(partial engine.Move) error {
	h.partial = partial
	h.SameStep = true
	return nil
}

func handChoice(card cards.Card) scene.Choice {
	return scene.Choice{
		ID: scene.ID("hand", card.String()), Kind: scene.Hand, Label: fmt.Sprintf("%v of %v", card.Rank, card.Suit),
		Card: card, Key: scene.Key(card.String()),
	}
}

func suitChoice(suit cards.Suit) scene.Choice {
	return scene.Choice{
		ID: scene.ID("suit", suit.String()), Kind: scene.Suit, Label: suit.String(),
		Card: cards.Card{Suit: suit}, Key: scene.Key(suit.String()[:1]),
	}
}

// offerFlip asks for the suits under a player's tokens, one at a time.
func (h *host) offerFlip(s *scene.Scene, seat engine.Seat) {
	tokens := h.game().Tokens(seat)
	soFar, _ := h.partial.(smallplot.Flip)
	next := tokens.Cells()[len(soFar.Suits)]
	s.Task = fmt.Sprintf("%s turns up %v. The suit under %v?", h.Name(seat), tokens, next)
	for _, suit := range cards.Suits() {
		choice := suitChoice(suit)
		choice.Do = h.Making(smallplot.Flip{Suits: []cards.Suit{suit}})
		choice.Illegal = !h.canTurnUp(append(slices.Clone(soFar.Suits), suit), tokens.Len(), cards.Clubs)
		s.Offer(choice)
	}
}

// canTurnUp reports whether one deck could show these suits, and then others up to so many
// cards. Order does not matter to that, so the others are tried only from a suit upwards.
func (h *host) canTurnUp(suits []cards.Suit, count int, from cards.Suit) bool {
	if len(suits) == count {
		return !h.Refuses(engine.Anyone, smallplot.Flip{Suits: suits})
	}
	for _, suit := range cards.Suits() {
		if suit >= from && h.canTurnUp(append(suits, suit), count, suit) {
			return true
		}
	}
	return false
}

// ranksInOrder is the ranks as a player would look for them.
func ranksInOrder() []cards.Rank {
	var ranks []cards.Rank
	for rank := cards.Ace + 1; rank <= cards.King; rank++ {
		ranks = append(ranks, rank)
	}
	return append(ranks, cards.Ace)
}

// offerSecret asks for a secret card's suit and then, where it matters, its rank.
func (h *host) offerSecret(s *scene.Scene, seat engine.Seat) {
	s.Heading = "Scoring"
	soFar, begun := h.partial.(smallplot.Secret)
	for _, suit := range cards.Suits() {
		secret := smallplot.Secret{Card: cards.Card{Suit: suit}}
		choice := suitChoice(suit)
		choice.Chosen = suit == soFar.Card.Suit
		choice.Do = func() error { return h.begin(secret) }
		if !h.game().Switches() {
			choice.Do = func() error { return h.report(seat, secret) }
			choice.Illegal = h.Refuses(seat, secret)
		}
		s.Offer(choice)
	}
	if !begun {
		return
	}
	for _, rank := range ranksInOrder() {
		secret := smallplot.Secret{Card: cards.Card{Rank: rank, Suit: soFar.Card.Suit}}
		s.Offer(scene.Choice{
			ID: scene.ID("rank", strconv.Itoa(int(rank))), Kind: scene.Rank, Label: rank.String(), Key: scene.Key(rank.String()),
			Illegal: h.Refuses(seat, secret), Do: func() error { return h.report(seat, secret) },
		})
	}
}

// offerCounts asks how many cards of one suit a pile has.
func (h *host) offerCounts(s *scene.Scene, seat engine.Seat) {
	s.Heading = "Scoring"
	for n := range cards.SuitSize + 1 {
		choice := scene.NumberChoice(n, func() error { return h.count(seat, n) })
		choice.Illegal = h.Refuses(seat, h.pileWith(seat, n)) && !h.countAllowed()
		s.Offer(choice)
	}
}
