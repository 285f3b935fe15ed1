package review

import (
	"fmt"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
)

// countedRounds is the rounds of a game that was tracked by rounds from its start.
func (h *history) countedRounds() (rounds []*round) {
	add := func(g *smallplot.Game) {
		side := g.Options().Board
		r := &round{n: g.Round(), room: side*side - g.LeftOver(), needed: 2 * g.HandSize(g.Round())}
		r.sure = h.doubtful == 0
		rounds = append(rounds, r)
	}
	for _, t := range h.turns {
		_, endsRound := t.Action.Move.(smallplot.Took)
		if endsRound {
			add(&t.before)
		}
	}
	if rounds != nil && rounds[len(rounds)-1].n < h.game.Round() {
		add(h.game)
	}
	return rounds
}

// taken is the counts that the table gave.
func (h *history) taken() story.Chapter {
	c := story.Chapter{ID: "taken", Title: "The cards taken"}
	c.Table = &story.Table{Header: []string{"Round", h.Name(0) + " took", h.Name(1) + " took"}}
	for _, t := range h.turns {
		took, endsRound := t.Action.Move.(smallplot.Took)
		if endsRound {
			c.Table.Add(t.before.Round(), took.Tokens[0], took.Tokens[1])
		}
	}
	return c
}

// lossByRounds tells what the counts show of a loss on the grid.
func (h *history) lossByRounds() story.Chapter {
	c := story.Chapter{ID: "loss", Title: "Where it was lost"}
	if !h.game.Lost() {
		return c
	}
	last := h.turns[len(h.turns)-1]
	claim := story.Claim{Kind: "lost", Round: h.game.Round(), Move: last.N}
	switch move := last.Action.Move.(type) {
	case smallplot.Took:
		const tooFew = "In round %d you took %s between you, and the next round needed %d cleared."
		taken := text.Count(move.Tokens[0]+move.Tokens[1], "card")
		claim.Text = fmt.Sprintf(tooFew, last.before.Round(), taken, last.before.Shortfall())
	case smallplot.Lost:
		claim.Text = "The table said that both lost. The counts can't show how."
	default:
		left := text.Count(h.game.LeftOver(), "card")
		claim.Text = fmt.Sprintf("With %s left on the grid, both hands could not fit.", left)
	}
	c.Claims = []story.Claim{claim}
	return c
}

// stopsTracking reports whether a move drops to rounds in mid-game. A table may do that because
// it has lost the thread, so the moves before can't be vouched for.
func stopsTracking(t turn) bool {
	_, stops := t.Action.Move.(smallplot.TrackRounds)
	return stops && t.N > 1
}
