package review

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// loss tells how the grid beat both players, and where it need not have.
func (h *history) loss(found *chance) story.Chapter {
	c := story.Chapter{ID: "loss", Title: "Where it was lost"}
	if found == nil {
		return c
	}
	c.Claims = []story.Claim{h.howLost()}
	switch {
	case found.line != nil:
		h.wayOut(&c, found)
	case found.unsure:
		const why = "There are too many ways to play on to tell which move was the last chance."
		c.Claims = append(c.Claims, story.Claim{Kind: "unknown", Text: why})
	default:
		const none = "Nothing could have avoided it after move %d, when the record was put right. " +
			"The record can't tell about the moves before."
		c.Claims = append(c.Claims, story.Claim{Kind: "no-chance", Move: found.N, Text: fmt.Sprintf(none, found.N)})
	}
	return c
}

// howLost says who could not move, if it has come to that.
func (h *history) howLost() story.Claim {
	last := h.turns[len(h.turns)-1]
	losses := eventsOf[smallplot.BothLost](last.events)
	if losses == nil {
		return story.Claim{Kind: "bound-to-lose", Text: "Whatever is played now, both will lose on the grid."}
	}
	why := "had a card to play and the grid was full"
	if losses[0].Rule() == engine.FMBlocked {
		why = "was blocked with fewer tokens down"
	}
	claim := story.Claim{Kind: "lost", Player: h.Name(losses[0].Seat), Round: h.game.Round(), Move: last.N}
	claim.Text = fmt.Sprintf("After move %d, %s %s.", last.N, claim.Player, why)
	return claim
}

func (h *history) wayOut(c *story.Chapter, found *chance) {
	g, seat := found.before, found.before.Turn()
	claim := story.Claim{Kind: "last-chance", Player: h.Name(seat), Round: g.Round(), Move: found.N}
	lead := "The last chance to avoid it was"
	if found.unsure {
		claim.Kind, lead = "chance", "There may have been a later chance, but it could still have been avoided at"
	}
	// The line is shown to the end of its round; the search has played the rest.
	var then []string
	var taken [2]grid.Set
	closing := g
	for _, move := range found.line {
		if g.Round() != claim.Round || g.Phase() != smallplot.CardPhase && g.Phase() != smallplot.TokenPhase {
			break
		}
		claim.Instead = append(claim.Instead, h.written(move))
		then = append(then, h.Name(g.Turn())+" "+strings.TrimPrefix(h.written(move), "token "))
		if token, ok := move.(smallplot.Token); ok {
			taken[g.Turn()] = taken[g.Turn()].With(token.Cell)
		}
		closing = g
		g.Try(move)
	}
	made := strings.TrimSuffix(h.Voice.Echo(found.Step, found.State(), false).Text, ".")
	claim.Text = fmt.Sprintf("%s move %d, in round %d (%s). ", lead, found.N, claim.Round, made)
	claim.Text += fmt.Sprintf("%s could have played %s instead", h.Name(seat), h.inWords(found.line[0]))
	if len(then) > 1 {
		claim.Text += ", and then: " + strings.Join(then[1:], ", ")
	}
	claim.Text += "."
	c.Claims = append(c.Claims, claim)

	var played grid.Set
	if found.Seat != engine.Anyone {
		played = h.Voice.Cells(found.Step)
	}
	caption := fmt.Sprintf("Before move %d.", found.N)
	short := found.before.Shortfall()
	if short > 0 {
		caption += " The next round needed " + text.Count(short, "more card") + " cleared."
	}
	c.Pictures = []story.Picture{h.picture(&found.before, found.N-1, played, caption)}
	c.Method = "A way out is legal moves by both players that reach the end of the last round."
	if taken == [2]grid.Set{} {
		return
	}
	other := h.picture(&closing, found.N-1, taken[0].Union(taken[1]), "How the round could have closed.")
	for seat, cells := range taken {
		for place := range cells.All() {
			cell := other.Grid.At(place)
			cell.Token = h.Token(engine.Seat(seat))
			cell.Words = h.Name(engine.Seat(seat)) + "'s token"
		}
	}
	c.Pictures = append(c.Pictures, other)
}
