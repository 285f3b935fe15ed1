package review

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// round is what happened in one round.
type round struct {
	n            int
	room, needed int         // empty cells as it began, and cards to be played
	tokens       [2]grid.Set // as it closed
	// forced is the tokens after the air drop that could not be declined, and
	// cornered those of them that went down while the other player was blocked.
	forced, cornered [2]grid.Set
	closed           bool
	endedBy          engine.Seat
	// last is the round's latest card, token, end or stop, and through its latest move.
	last    turn
	through int
}

// begun is the round that a game is in. Cards may be down already, if table put them there.
func begun(g *smallplot.Game) *round {
	side, needed := g.Options().Board, 2*g.HandSize(g.Round())
	played := needed - g.InHand(0) - g.InHand(1)
	return &round{n: g.Round(), room: min(side*side, side*side-g.Cards().Len()+played), needed: needed, endedBy: engine.Anyone}
}

// rounds has an entry for each round in which a player moved.
func (h *history) rounds() (rounds []*round) {
	var r *round
	for _, t := range h.turns {
		g := &t.before
		fresh := r == nil || r.n != g.Round()
		if g.Status() != engine.Playing || t.Seat == engine.Anyone || fresh && g.Phase() == smallplot.FlipPhase {
			continue
		}
		if fresh {
			r = begun(g)
			rounds = append(rounds, r)
		}
		if r.through = t.N; g.Phase() != smallplot.FlipPhase {
			r.last = t
		}
		token, places := t.Action.Move.(smallplot.Token)
		if places {
			r.place(g, t.Seat, token.Cell)
		}
		if eventsOf[smallplot.RoundEnded](t.events) != nil {
			r.closed, r.tokens = true, [2]grid.Set{g.Tokens(0), g.Tokens(1)}
			if places {
				r.tokens[t.Seat] = r.tokens[t.Seat].With(token.Cell)
			} else {
				r.endedBy = t.Seat
			}
		}
	}
	return rounds
}

func (r *round) place(g *smallplot.Game, seat engine.Seat, cell grid.Cell) {
	if c := g.Choices(); g.Turn() != seat || g.Tokens(seat).Empty() || c.End || c.Pass || c.Stop {
		return
	}
	if r.forced[seat] = r.forced[seat].With(cell); g.Blocked(1 - seat) {
		r.cornered[seat] = r.cornered[seat].With(cell)
	}
}

// closing draws a round with all its pieces down.
func (h *history) closing(r *round, caption string) story.Picture {
	g, moves := r.last.before, r.last.N-1
	if !r.closed {
		g, moves = r.last.State().(*smallplot.Game).Public(), r.last.N
	}
	p := h.picture(&g, moves, grid.Set{}, caption)
	// The token that closes a round is lifted in the same move.
	if token, ok := r.last.Action.Move.(smallplot.Token); ok && r.closed {
		cell := p.Grid.At(token.Cell)
		cell.Token, cell.Owner, cell.Words = true, r.last.Seat, cell.Words+", "+h.Name(r.last.Seat)+"'s token"
	}
	return p
}

func (h *history) room(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "room", Title: "The room left", Table: &story.Table{Header: []string{"Round", "Empty cells", "Cards to play", "To spare"}},
		Chart: &story.Chart{Title: "Room as each round began", Series: []story.Series{{Name: "empty cells"}, {Name: "cards to play", Limit: true}}}}
	// A round that is waiting for its first card has its room too.
	if g := h.game; g.Phase() == smallplot.CardPhase && rounds != nil && rounds[len(rounds)-1].n < g.Round() {
		rounds = append(slices.Clip(rounds), begun(g))
	}
	for _, r := range rounds {
		c.Table.Add(r.n, r.room, r.needed, r.room-r.needed)
		c.Chart.Add(strconv.Itoa(r.n), r.room, r.needed)
	}
	if len(rounds) < 2 {
		c.Chart = nil
		return c
	}
	r := slices.MinFunc(rounds, func(a, b *round) int { return (a.room - a.needed) - (b.room - b.needed) })
	spare := r.room - r.needed
	how := "with " + text.Count(spare, "cell") + " to spare"
	if spare < 0 {
		how = text.Count(-spare, "cell") + " short"
	}
	c.Claims = []story.Claim{{Kind: "tightest", Round: r.n, Value: story.Value(spare), Text: fmt.Sprintf("The grid was tightest in round %d, which began %s.", r.n, how)}}
	return c
}

func (h *history) endings(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "rounds", Title: "Who ended rounds, and who had to take cards",
		Table:  &story.Table{Header: []string{"Round", h.Name(0) + " took", h.Name(1) + " took", "Ended by"}},
		Method: "A card was forced if, after the air drop, its taker could not end, pass or stop instead."}
	var ended, taken, forced [2]int
	var runs []story.Claim
	for _, r := range rounds {
		if !open(h.Match) {
			p := h.closing(r, fmt.Sprintf("Round %d, after move %d.", r.n, r.last.N))
			p.Extra = true
			c.Pictures = append(c.Pictures, p)
		}
		if !r.closed {
			continue
		}
		row := []any{r.n, nil, nil, "a block"}
		if r.endedBy != engine.Anyone {
			row[3] = h.Name(r.endedBy)
			ended[r.endedBy]++
		}
		for seat := range engine.Seat(2) {
			// table may have taken a token's card away again.
			r.forced[seat], r.cornered[seat] = r.forced[seat].Intersect(r.tokens[seat]), r.cornered[seat].Intersect(r.tokens[seat])
			taken[seat] += r.tokens[seat].Len()
			forced[seat] += r.forced[seat].Len()
			if row[1+seat] = r.tokens[seat].Len(); !r.forced[seat].Empty() {
				row[1+seat] = fmt.Sprintf("%d (%d forced)", r.tokens[seat].Len(), r.forced[seat].Len())
			}
			if run := r.cornered[seat]; !run.Empty() {
				runs = append(runs, story.Claim{Kind: "forced-by-block", Player: h.Name(seat), Round: r.n, Value: story.Value(run.Len()),
					Text: fmt.Sprintf("In round %d %s was blocked, and %s had to take %v.", r.n, h.Name(1-seat), h.Name(seat), run)})
			}
		}
		c.Table.Add(row...)
	}
	if c.Table.Rows == nil {
		return story.Chapter{ID: c.ID, Title: "The grid", Pictures: c.Pictures}
	}
	for seat := range engine.Seat(2) {
		name := h.Name(seat)
		c.Claims = append(c.Claims,
			story.Claim{Kind: "ended", Player: name, Value: story.Value(ended[seat]), Text: fmt.Sprintf("%s ended %d of %s.", name, ended[seat], text.Count(len(c.Table.Rows), "round"))},
			story.Claim{Kind: "forced", Player: name, Value: story.Value(forced[seat]), Text: fmt.Sprintf("%s took %s, %d of them forced.", name, text.Count(taken[seat], "card"), forced[seat])})
	}
	c.Claims = append(c.Claims, runs...)
	return c
}
