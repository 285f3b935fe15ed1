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
	// sure is false if the record of the round may not be what happened.
	sure    bool
	endedBy engine.Seat
	// last is the round's latest card, token, end or stop, and through its latest move.
	last    turn
	through int
}

// begun is the round that a game is in. Cards may be down already, if table put them there.
func begun(g *smallplot.Game) *round {
	side, needed := g.Options().Board, 2*g.HandSize(g.Round())
	played := needed - g.InHand(0) - g.InHand(1)
	r := &round{n: g.Round(), room: side * side, needed: needed, endedBy: engine.Anyone}
	if r.n > 1 {
		r.room -= max(0, g.Cards().Len()-played)
	}
	return r
}

// rounds has an entry for each round in which a player moved.
func (h *history) rounds() (rounds []*round) {
	var r *round
	for _, t := range h.turns {
		g := &t.before
		fresh := r == nil || r.n != g.Round()
		_, stops := t.Action.Move.(smallplot.TrackRounds)
		onGrid := g.Status() == engine.Playing && t.Seat != engine.Anyone && !g.ByRounds() && !stops
		if !onGrid || fresh && g.Phase() == smallplot.FlipPhase {
			continue
		}
		if fresh {
			r = begun(g)
			r.sure = t.N > h.doubtful && g.InHand(0)+g.InHand(1) == r.needed
			rounds = append(rounds, r)
		}
		r.through = t.N
		if g.Phase() != smallplot.FlipPhase {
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
	c := g.Choices()
	if g.Turn() != seat || g.Tokens(seat).Empty() || c.End || c.Pass || c.Stop {
		return
	}
	r.forced[seat] = r.forced[seat].With(cell)
	if g.Blocked(1 - seat) {
		r.cornered[seat] = r.cornered[seat].With(cell)
	}
}

// closing draws a round with all its pieces down.
func (h *history) closing(r *round) story.Picture {
	caption := fmt.Sprintf("Round %d, after move %d.", r.n, r.last.N)
	g, moves := r.last.before, r.last.N-1
	if !r.closed {
		g, moves = r.last.State().(*smallplot.Game).Public(), r.last.N
	}
	p := h.picture(&g, moves, grid.Set{}, caption)
	// The token that closes a round is lifted in the same move.
	if token, ok := r.last.Action.Move.(smallplot.Token); ok && r.closed {
		cell := p.Grid.At(token.Cell)
		cell.Token = h.Token(r.last.Seat)
		cell.Words += ", " + h.Name(r.last.Seat) + "'s token"
	}
	return p
}

// tight is the most cells to spare that are worth a reader's while.
const tight = 1

func (h *history) room(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "room", Title: "The room left"}
	c.Table = &story.Table{Header: []string{"Round", "Empty cells", "Cards to play", "To spare"}}
	if rounds == nil {
		rounds = h.countedRounds()
	}
	// A round that is waiting for its first card has its room too.
	g := h.game
	if g.Phase() == smallplot.CardPhase && rounds != nil && rounds[len(rounds)-1].n < g.Round() {
		waiting := begun(g)
		waiting.sure = g.InHand(0)+g.InHand(1) == waiting.needed
		rounds = append(slices.Clip(rounds), waiting)
	}
	// The first round begins with an empty grid, whatever happened next.
	known := slices.DeleteFunc(slices.Clone(rounds), func(r *round) bool { return !r.sure && r.n > 1 })
	chart := &story.Chart{Title: "Room as each round began"}
	chart.Series = []story.Series{{Name: "empty cells"}, {Name: "cards to play", Limit: true}}
	for _, r := range known {
		c.Table.Add(r.n, r.room, r.needed, r.spare())
		chart.Add(strconv.Itoa(r.n), r.room, r.needed)
	}
	c.DataOnly = true
	switch {
	case len(known) < h.roundsBegun(rounds):
		c.Claims = []story.Claim{h.leftOut("The room left")}
	case len(known) > 1:
		c.Chart, c.Claims = chart, []story.Claim{tightest(known)}
		c.DataOnly = *c.Claims[0].Value > tight
	}
	return c
}

// roundsBegun counts the rounds of the real game, with any that the record passed over.
func (h *history) roundsBegun(rounds []*round) int {
	switch {
	case rounds == nil:
		return 0
	case h.game.Status() != engine.Playing && !h.game.Lost():
		return h.game.Rounds()
	case h.game.ByRounds():
		return h.game.Round()
	}
	return rounds[len(rounds)-1].n
}

func (r *round) spare() int { return r.room - r.needed }

func tightest(rounds []*round) story.Claim {
	r := slices.MinFunc(rounds, func(a, b *round) int { return a.spare() - b.spare() })
	how := "with " + text.Count(r.spare(), "cell") + " to spare"
	if r.spare() < 0 {
		how = text.Count(-r.spare(), "cell") + " short"
	}
	said := fmt.Sprintf("The grid was tightest in round %d, which began %s.", r.n, how)
	return story.Claim{Kind: "tightest", Round: r.n, Value: story.Value(r.spare()), Text: said}
}
