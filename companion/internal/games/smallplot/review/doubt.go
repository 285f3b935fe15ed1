package review

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine/smallplot"
)

// lastDoubtful is the number of the last move that may not be what happened, or zero.
// Once a table has put its record right, or given up on it, the slip may lie anywhere before.
func lastDoubtful(turns []turn) (n int) {
	repaired := false
	for _, t := range turns {
		card, _ := t.Action.Move.(smallplot.Card)
		// A repair notes the last move that it can, and a card with a hint takes no note.
		repaired = repair.WorkedOut(t.Step) || repaired && card.Hint != smallplot.Hint{}
		if repaired || contradictsRecord(t) {
			n = t.N
		}
	}
	return n
}

// contradictsRecord reports whether a move says that the moves before it may be wrong.
func contradictsRecord(t turn) bool {
	switch t.Action.Move.(type) {
	case smallplot.Table, smallplot.ScoreNow:
		return true
	case smallplot.TrackRounds:
		return stopsTracking(t)
	case smallplot.Flip, smallplot.Pile:
		return t.Action.Allowed
	}
	return false
}

// leftOut says that a chapter lacks some rounds, and why.
func (h *history) leftOut(what string) story.Claim {
	if slices.ContainsFunc(h.turns, stopsTracking) {
		return story.Claim{Kind: "unknown", Move: h.doubtful, Text: what + " is not known, as not every move was tracked."}
	}
	const why = "%s is not known before move %d, as the record and the table had come apart."
	return story.Claim{Kind: "unknown", Move: h.doubtful, Text: fmt.Sprintf(why, what, h.doubtful+1)}
}
