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

const liesMethod = "Seemed and Was are the card's worth to whoever heard the lie. " +
	"If they took it, the cost is what it fell short. " +
	"If they did not, and it was talked down, the cost is the points they missed. " +
	"Whether they believed the lie is not on record."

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

// falselyHinted is the cards whose faces are known, and belie their hints.
func (h *history) falselyHinted() (found []*laid) {
	for _, card := range h.laid {
		if card.Face.Suit != 0 && partner.Lied(card.Hint, card.Face) {
			found = append(found, card)
		}
	}
	return found
}

// liesTold needs both players' suits to be known.
func (h *history) liesTold() (lies []lie) {
	w := h.worths(h.secrets())
	for _, card := range h.falselyHinted() {
		lies = append(lies, priced(card, w[1-card.by]))
	}
	return lies
}

func totalOf(lies []lie, liar engine.Seat) (told int, cost float64) {
	for _, l := range lies {
		if l.by == liar {
			told++
			cost += l.cost
		}
	}
	return told, cost
}

// lies prices each lie that a practice game's deck or a reveal shows, for the player who heard it.
func (h *history) lies() story.Chapter {
	c := story.Chapter{ID: "lies", Title: "What each lie cost"}
	if !h.game.Dealt() {
		c.Title = "The false hints, and what they cost"
	}
	suitsKnown := h.game.Dealt() || h.game.Suit(0) != 0 && h.game.Suit(1) != 0
	if !suitsKnown {
		c.Title = "The false hints" // a record may give a pile before the secret cards
		for _, card := range h.falselyHinted() {
			c.Claims = append(c.Claims, h.falseHint(card))
		}
		return c
	}
	lies := h.liesTold()
	for seat, hints := range h.checkedHints() {
		if hints.Checked > 0 {
			c.Claims = append(c.Claims, h.liesBy(engine.Seat(seat), hints.Checked, lies))
		}
	}
	c.Table = &story.Table{Header: []string{"Move", "Liar", "Card", "Called", "Seemed", "Was", "Taken by", "Cost"}}
	if !h.game.Dealt() {
		c.Table.Header[1] = "Hint by"
	}
	for _, l := range lies {
		taker := "nobody"
		if l.takenBy != engine.Anyone {
			taker = h.Name(l.takenBy)
		}
		seemed, was := signed(l.seemed), signed(l.was)
		claim := h.falseHint(l.laid)
		claim.Value, claim.Tabled = &l.cost, true
		claim.Text += fmt.Sprintf(" To %s it seemed worth %s and was worth %s.", h.Name(1-l.by), seemed, was)
		claim.Text += fmt.Sprintf(" It was taken by %s. Cost: %g.", taker, l.cost)
		c.Claims = append(c.Claims, claim)
		c.Table.Add(l.move, claim.Player, l.listed(), l.Hint, seemed, was, taker, l.cost)
		c.Method = liesMethod
		c.Legend = "Seemed and Was are the card's worth to whoever heard the hint, by the suit that they scored after any switch."
	}
	return c
}

// listed is a card as a table has it. One that is known only by its suit takes its cell to tell it from the others.
func (c *laid) listed() string {
	if c.Face.Rank == 0 {
		return fmt.Sprintf("%v on %v", c.Face.Suit, c.Cell)
	}
	return named(c.Face)
}

// falseHint names one. At a real table it may be an honest slip, so it is not called a lie.
func (h *history) falseHint(card *laid) story.Claim {
	claim := story.Claim{Kind: "false-hint", Player: h.Name(card.by), Round: card.round, Move: card.move}
	if h.game.Dealt() {
		claim.Kind = "lie"
	}
	const called = "Move %d: %s called the %s on %v %v."
	claim.Text = fmt.Sprintf(called, card.move, claim.Player, named(card.Face), card.Cell, card.Hint)
	return claim
}

// liesBy sums up the lies of a player, so many of whose hints can be checked.
func (h *history) liesBy(seat engine.Seat, hints int, lies []lie) story.Claim {
	told, cost := totalOf(lies, seat)
	liar, hearer, given := h.Name(seat), h.Name(1-seat), text.Count(hints, "hint")
	claim := story.Claim{Kind: "lies", Player: liar, Value: story.Value(told)}
	switch {
	case h.game.Dealt() && told == 0:
		claim.Text = fmt.Sprintf("%s told no lie in %s.", liar, given)
	case h.game.Dealt():
		claim.Text = fmt.Sprintf("%s lied in %d of %s, at a cost to %s of %s.", liar, told, given, hearer, points(cost))
	case told == 0:
		claim.Text = fmt.Sprintf("The reveal checked %s of %s's, and none was false.", given, liar)
	default:
		const someFalse = "The reveal checked %s of %s's, and found %d false, which cost %s %s."
		claim.Text = fmt.Sprintf(someFalse, given, liar, told, hearer, price(cost))
	}
	return claim
}

func price(cost float64) string {
	if cost == 0 {
		return "nothing"
	}
	return points(cost)
}

// plainReveal says why a reveal has named nobody.
func (h *history) plainReveal() story.Chapter {
	const why = "The reveal counts as a plain pile, as not every move of this game is known."
	return story.Chapter{ID: "lies", Title: "The reveal", Claims: []story.Claim{{Kind: "unknown", Text: why}}}
}
