package review

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// batch is some cards whose suits were reported together, though not which had which.
type batch struct {
	cards  []*laid
	listed [cards.Spades + 1]int
	// rest is the suits that its cards beyond those listed may have.
	rest []cards.Suit
}

func checkable(h smallplot.Hint) bool { return h.Suit != 0 || h.Color != 0 }

func belies(h smallplot.Hint, suit cards.Suit) bool { return partner.Lied(h, cards.Card{Suit: suit}) }

// falseHints is the fewest hints that must have been false, in a real game that is over.
func (h *history) falseHints() story.Chapter {
	c := story.Chapter{ID: "hints", Title: "The hints"}
	nothingShown := h.game.Lost() && h.game.Options().Rules.HasSecrets()
	all := h.hintsAfter(0)
	if all == [2]int{} || h.game.Status() != engine.Finished || nothingShown {
		return c
	}
	if h.game.ByRounds() {
		c.Claims = []story.Claim{h.leftOut("Whether the hints were true")}
		return c
	}
	batches, matched := h.batches()
	fewest, possible := fewestFalse(batches, h.secrets(), engine.Anyone)
	if !matched || !possible || !h.game.Tracked() {
		const why = "The hints can't be checked: the cards that were reported don't match the recorded moves, " +
			"or the table overrode them."
		c.Claims = []story.Claim{{Kind: "unknown", Text: why}}
		return c
	}
	given := h.hintsAfter(h.doubtful)
	hints := text.Count(given[0]+given[1], "hint")
	if given != all {
		c.Claims = append(c.Claims, h.leftOut("Who gave which hint, and for which card,"))
		hints += " since"
	}
	if given == [2]int{} {
		return c
	}
	claim := story.Claim{Kind: "false-hints", Value: story.Value(fewest)}
	claim.Text = fmt.Sprintf("At least %d of the %s must have been false.", fewest, hints)
	if fewest == 0 {
		claim.Text = fmt.Sprintf("Of %s, none need have been false.", hints)
	}
	c.Claims = append(c.Claims, claim)
	// A bound is worth reading only where it goes beyond the false hints that are named.
	c.DataOnly = fewest <= len(h.falselyHinted()) || h.revealed == [2]bool{true, true}
	for seat := range engine.Seat(2) {
		if fewest > 0 && given[seat] > 0 {
			c.Claims = append(c.Claims, h.falseHintsBy(seat, given[seat], batches))
		}
	}
	c.Method = h.hintsMethod()
	return c
}

// hintsAfter counts each player's hints of a suit or a colour, after so many moves.
func (h *history) hintsAfter(moves int) (given [2]int) {
	for _, card := range h.laid {
		if checkable(card.Hint) && card.move > moves {
			given[card.by]++
		}
	}
	return given
}

func (h *history) falseHintsBy(seat engine.Seat, given int, batches []batch) story.Claim {
	fewest, _ := fewestFalse(batches, h.secrets(), seat)
	claim := story.Claim{Kind: "false-hints-by", Player: h.Name(seat), Value: story.Value(fewest)}
	claim.Text = fmt.Sprintf("At least %d of %s's %d must have been.", fewest, h.Name(seat), given)
	if fewest == 0 {
		claim.Text = fmt.Sprintf("%s's %d could all have been true.", h.Name(seat), given)
	}
	return claim
}

func (h *history) hintsMethod() string {
	const method = "This is the best case over every way to deal one deck that fits the reported cards. " +
		"Hints in free text are not judged, and a false hint may be an honest slip."
	for seat := range engine.Seat(2) {
		counted, _ := reportedPile(h.Match, seat)
		if counted.Pile.Of(0) > 0 {
			return method + " Piles given with all four suits might show more."
		}
	}
	return method
}

// batches sorts the cards by the report that covers them, and says whether each report
// has as many cards as were taken.
func (h *history) batches() (batches []batch, matched bool) {
	suits, w := cards.Suits(), h.worths(h.secrets())
	const anySize = -1
	matched = true
	add := func(b batch, size int, holds func(*laid) bool) {
		for _, card := range h.laid {
			if !holds(card) {
				continue
			}
			known := *card
			if card.move <= h.doubtful {
				known.Hint = smallplot.Hint{}
			}
			b.cards = append(b.cards, &known)
		}
		batches = append(batches, b)
		matched = matched && (size == anySize || size == len(b.cards))
	}
	for _, t := range h.turns {
		var b batch
		switch report := t.Action.Move.(type) {
		case smallplot.Flip:
			for _, suit := range report.Suits {
				b.listed[suit]++
			}
			add(b, len(report.Suits), func(c *laid) bool { return c.taken == t.N })
		case smallplot.Pile:
			if h.revealed[t.Seat] {
				for _, card := range h.piles[t.Seat] {
					alone := batch{cards: []*laid{card}}
					alone.listed[card.Face.Suit] = 1
					batches = append(batches, alone)
				}
				continue
			}
			for _, suit := range suits {
				b.listed[suit] = report.Of(suit)
				if w[t.Seat][suit] == 0 {
					b.rest = append(b.rest, suit)
				}
			}
			add(b, report.Size(), func(c *laid) bool { return c.takenBy == t.Seat })
		}
	}
	add(batch{rest: suits[:]}, anySize, func(c *laid) bool { return c.takenBy == engine.Anyone })
	return batches, matched
}

// fewestFalse gives each card a suit so that the fewest of one player's hints, or of
// Anyone's, are false. It is a cheapest flow: from a card, to a suit in its batch, and on
// either as a card that was listed or as one of those left in the deck.
func fewestFalse(batches []batch, secrets [2]cards.Card, of engine.Seat) (fewest int, possible bool) {
	// unlisted costs more than all the hints together, so every listed card is used.
	const unlisted = cards.DeckSize + 1
	var net network
	source, sink := net.node(), net.node()
	var deck, left [cards.Spades + 1]int
	for _, suit := range cards.Suits() {
		deck[suit], left[suit] = net.node(), cards.SuitSize
	}
	left[secrets[0].Suit]--
	left[secrets[1].Suit]--
	total, listed := 0, 0
	for _, b := range batches {
		var as [cards.Spades + 1]int
		for _, suit := range cards.Suits() {
			as[suit] = net.node()
			net.link(as[suit], sink, b.listed[suit], 0)
			left[suit] -= b.listed[suit]
			listed += b.listed[suit]
		}
		for _, suit := range b.rest {
			net.link(as[suit], deck[suit], len(b.cards), unlisted)
		}
		for _, card := range b.cards {
			node := net.node()
			net.link(source, node, 1, 0)
			for _, suit := range cards.Suits() {
				cost := 0
				if belies(card.Hint, suit) && (of == engine.Anyone || of == card.by) {
					cost = 1
				}
				net.link(node, as[suit], 1, cost)
			}
			total++
		}
	}
	for _, suit := range cards.Suits() {
		if left[suit] < 0 {
			return 0, false
		}
		net.link(deck[suit], sink, left[suit], 0)
	}
	flow, cost := net.cheapest(source, sink)
	return cost - unlisted*(total-listed), flow == total
}
