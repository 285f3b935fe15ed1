package review

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// open reports whether a match's cards are known and no longer secret (sp-secrecy).
func open(m *match.Match) bool {
	return m.Game().(*smallplot.Game).Dealt() && m.Game().Status() == engine.Finished
}

// TurnUp shows the cards of a practice game that is over, and marks the lies, on the grid
// that so many moves led to. It is for a view that remembers hints.
func TurnUp(n *narrate.Narrator, moves int, g *scene.Grid) {
	if !n.View.Hints || !open(n.Match) {
		return
	}
	for _, card := range replay(n).laid {
		if !card.liesAfter(moves) {
			continue
		}
		cell := g.At(card.Cell)
		cell.Face, cell.Hint, cell.Words = card.Face, card.Face.Rank.String()+card.Face.Suit.Symbol(), cell.Words+", the "+named(card.Face)
		if partner.Lied(card.Hint, card.Face) {
			cell.Lie, cell.Hint, cell.Words = sign(card.Hint), cell.Hint+"*", cell.Words+": a lie"
		}
	}
}

// sign is a hint of a suit or a colour, short enough for a card.
func sign(h smallplot.Hint) string {
	if h.Suit != 0 {
		return h.Suit.Symbol()
	}
	return h.Color.String()
}

func (h *history) faceUp(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "face-up", Title: "The cards, face up", Method: "A card that was lied about has a star, or ≠ and the hint. replay shows the same a move at a time."}
	for _, r := range rounds {
		c.Pictures = append(c.Pictures, h.closing(r, fmt.Sprintf("Round %d, after move %d.", r.n, r.last.N)))
	}
	return c
}

// promised is what a card is worth if its hint is true: for a colour, the mean of its suits.
func (w worth) promised(hint smallplot.Hint) float64 {
	sum, suits := 0, 0
	for _, suit := range cards.Suits() {
		if !belies(hint, suit) {
			sum, suits = sum+w[suit], suits+1
		}
	}
	return float64(sum) / float64(suits)
}

// lies prices each lie for the player who heard it.
func (h *history) lies() story.Chapter {
	c := story.Chapter{ID: "lies", Title: "What each lie cost", Table: &story.Table{Header: []string{"Move", "Liar", "Card", "Called", "Seemed", "Was", "Taken by", "Cost"}}}
	w := h.worths(h.secrets())
	var each []story.Claim
	var hints, told [2]int
	var total [2]float64
	for _, card := range h.laid {
		if checkable(card.Hint) {
			hints[card.by]++
		}
		if !partner.Lied(card.Hint, card.Face) {
			continue
		}
		liar, hearer := card.by, 1-card.by
		truth, promised := float64(w[hearer][card.Face.Suit]), w[hearer].promised(card.Hint)
		taker, cost := "nobody", 0.0
		if card.takenBy != engine.Anyone {
			taker = h.Name(card.takenBy)
		}
		if card.takenBy == hearer {
			cost = max(0, promised-truth)
		} else if promised < truth {
			cost = max(0, truth)
		}
		told[liar]++
		total[liar] += cost
		each = append(each, story.Claim{Kind: "lie", Player: h.Name(liar), Round: card.round, Move: card.move, Value: story.Value(cost), Tabled: true,
			Text: fmt.Sprintf("Move %d: %s called the %s on %v %v, so to %s it seemed worth %s and was worth %s. It was taken by %s. Cost: %g.",
				card.move, h.Name(liar), named(card.Face), card.Cell, card.Hint, h.Name(hearer), signed(promised), signed(truth), taker, cost)})
		c.Table.Add(card.move, h.Name(liar), named(card.Face), card.Hint, signed(promised), signed(truth), taker, cost)
	}
	for seat := range engine.Seat(2) {
		claim := story.Claim{Kind: "lies", Player: h.Name(seat), Value: story.Value(told[seat]), Text: fmt.Sprintf("%s told no lie in %s.", h.Name(seat), text.Count(hints[seat], "hint"))}
		if told[seat] > 0 {
			claim.Text = fmt.Sprintf("%s lied in %d of %s, at a cost to %s of %s.", h.Name(seat), told[seat], text.Count(hints[seat], "hint"), h.Name(1-seat), points(total[seat]))
			c.Method = "Seemed and Was are the card's worth to whoever heard the lie. If they took it, the cost is what it fell short. If they did not, and it was talked down, the cost is the points they missed. Whether they believed the lie is not on record."
		}
		if hints[seat] > 0 {
			c.Claims = append(c.Claims, claim)
		}
	}
	c.Claims = append(c.Claims, each...)
	return c
}
