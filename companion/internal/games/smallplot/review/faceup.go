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
		cell.Face = card.Face
		cell.Hint = card.Face.Rank.String() + card.Face.Suit.Symbol()
		cell.Words += ", the " + named(card.Face)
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
	c := story.Chapter{ID: "face-up", Title: "The cards, face up"}
	c.Method = "A card that was lied about has a star, or ≠ and the hint. replay shows the same a move at a time."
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

const liesMethod = "Seemed and Was are the card's worth to whoever heard the lie. " +
	"If they took it, the cost is what it fell short. " +
	"If they did not, and it was talked down, the cost is the points they missed. " +
	"Whether they believed the lie is not on record."

// lie is a false hint, priced for the player who heard it.
type lie struct {
	*laid
	seemed, was, cost float64
}

func priced(card *laid, toHearer worth) lie {
	l := lie{laid: card, seemed: toHearer.promised(card.Hint), was: float64(toHearer[card.Face.Suit])}
	switch {
	case card.takenBy == 1-card.by:
		l.cost = max(0, l.seemed-l.was)
	case l.seemed < l.was:
		l.cost = max(0, l.was)
	}
	return l
}

// lies prices each lie for the player who heard it.
func (h *history) lies() story.Chapter {
	c := story.Chapter{ID: "lies", Title: "What each lie cost"}
	c.Table = &story.Table{Header: []string{"Move", "Liar", "Card", "Called", "Seemed", "Was", "Taken by", "Cost"}}
	w := h.worths(h.secrets())
	var lies []lie
	for _, card := range h.laid {
		if partner.Lied(card.Hint, card.Face) {
			lies = append(lies, priced(card, w[1-card.by]))
		}
	}
	for seat, hints := range h.hintsAfter(0) {
		if hints > 0 {
			c.Claims = append(c.Claims, h.liesBy(engine.Seat(seat), hints, lies))
		}
	}
	for _, l := range lies {
		taker := "nobody"
		if l.takenBy != engine.Anyone {
			taker = h.Name(l.takenBy)
		}
		liar, seemed, was := h.Name(l.by), signed(l.seemed), signed(l.was)
		claim := story.Claim{Kind: "lie", Player: liar, Round: l.round, Move: l.move, Value: &l.cost, Tabled: true}
		claim.Text = fmt.Sprintf("Move %d: %s called the %s on %v %v, ", l.move, liar, named(l.Face), l.Cell, l.Hint)
		claim.Text += fmt.Sprintf("so to %s it seemed worth %s and was worth %s. ", h.Name(1-l.by), seemed, was)
		claim.Text += fmt.Sprintf("It was taken by %s. Cost: %g.", taker, l.cost)
		c.Claims = append(c.Claims, claim)
		c.Table.Add(l.move, liar, named(l.Face), l.Hint, seemed, was, taker, l.cost)
		c.Method = liesMethod
	}
	return c
}

// liesBy sums up the lies of a player who gave so many hints.
func (h *history) liesBy(seat engine.Seat, hints int, lies []lie) story.Claim {
	told, cost := 0, 0.0
	for _, l := range lies {
		if l.by == seat {
			told++
			cost += l.cost
		}
	}
	liar, hearer, given := h.Name(seat), h.Name(1-seat), text.Count(hints, "hint")
	claim := story.Claim{Kind: "lies", Player: liar, Value: story.Value(told)}
	claim.Text = fmt.Sprintf("%s lied in %d of %s, at a cost to %s of %s.", liar, told, given, hearer, points(cost))
	if told == 0 {
		claim.Text = fmt.Sprintf("%s told no lie in %s.", liar, given)
	}
	return claim
}
