package review

import (
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// endings tells of the rounds that were closed, and whose record is sure.
func (h *history) endings(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "rounds", Title: "Who ended rounds, and who had to take cards", DataOnly: true}
	var told []*round
	sure := 0
	for _, r := range rounds {
		if !r.sure {
			continue
		}
		sure++
		if r.closed {
			told = append(told, r)
		}
		if !open(h.Match) && !h.anyRevealed() {
			p := h.closing(r)
			p.Extra = true
			c.Pictures = append(c.Pictures, p)
		}
	}
	scope := ""
	if rounds != nil && sure < rounds[len(rounds)-1].n {
		c.Claims = append(c.Claims, h.leftOut("How each round went"))
		scope = "In the rounds since, "
	}
	if told == nil {
		c.Title = "The grid"
		return c
	}
	c.Method = "A card was forced if, after the air drop, its taker could not end, pass or stop instead."
	c.Table = &story.Table{Header: []string{"Round", h.Name(0) + " took", h.Name(1) + " took", "Ended by"}}
	for _, r := range told {
		ender := "a block"
		if r.endedBy != engine.Anyone {
			ender = h.Name(r.endedBy)
		}
		c.Table.Add(r.n, r.took(0), r.took(1), ender)
	}
	for seat := range engine.Seat(2) {
		c.Claims = append(c.Claims, h.totals(told, seat, scope)...)
	}
	c.Claims = append(c.Claims, h.blocks(told)...)
	return c
}

// took is a player's cell in the table of rounds.
func (r *round) took(seat engine.Seat) string {
	if r.forced[seat].Empty() {
		return strconv.Itoa(r.tokens[seat].Len())
	}
	return fmt.Sprintf("%d (%d forced)", r.tokens[seat].Len(), r.forced[seat].Len())
}

// totals adds up a player's rounds. scope leads each sentence if they are not all the rounds.
func (h *history) totals(rounds []*round, seat engine.Seat, scope string) []story.Claim {
	var ended, taken, forced int
	for _, r := range rounds {
		if r.endedBy == seat {
			ended++
		}
		taken += r.tokens[seat].Len()
		forced += r.forced[seat].Len()
	}
	name := h.Name(seat)
	endings := fmt.Sprintf("%s%s ended %d of %s.", scope, name, ended, text.Count(len(rounds), "round"))
	takings := fmt.Sprintf("%s%s took %s, %d of them forced.", scope, name, text.Count(taken, "card"), forced)
	return []story.Claim{
		{Kind: "ended", Player: name, Value: story.Value(ended), Text: endings},
		{Kind: "forced", Player: name, Value: story.Value(forced), Text: takings},
	}
}

// blocks tells of each run of cards that a player had to take as the other was blocked.
func (h *history) blocks(rounds []*round) (claims []story.Claim) {
	for _, r := range rounds {
		for seat := range engine.Seat(2) {
			if !r.cornered[seat].Empty() {
				claims = append(claims, h.block(r, seat))
			}
		}
	}
	return claims
}

func (h *history) block(r *round, seat engine.Seat) story.Claim {
	run := r.cornered[seat]
	claim := story.Claim{Kind: "forced-by-block", Player: h.Name(seat), Round: r.n, Value: story.Value(run.Len())}
	claim.Text = fmt.Sprintf("In round %d %s was blocked, and %s had to take %v.", r.n, h.Name(1-seat), h.Name(seat), run)
	return claim
}
