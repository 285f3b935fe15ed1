package review

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/escape"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// mostStates is a variable so that a test can make the search give up.
var mostStates = escape.MostStates

// chance is what a search found out about a game that is, or is bound to be, lost on the grid.
type chance struct {
	// turn is the latest move at which the loss could have been avoided, by playing line.
	// If line is nil, turn is where the record was put right, and no later move had a way out.
	turn
	line []engine.Move
	// unsure means that some later move had too many sequels to rule out.
	unsure bool
}

// lastChance is nil unless the game can't be played to its end.
func (h *history) lastChance() *chance {
	search := escape.New(mostStates)
	_, verdict := search.From(h.game.Public())
	if verdict != escape.None {
		return nil
	}
	const mostGivenUp = 6
	givenUp := 0
	for _, t := range slices.Backward(h.turns) {
		if t.N <= h.doubtful {
			return &chance{turn: t, unsure: givenUp > 0}
		}
		if t.before.Phase() == smallplot.FlipPhase {
			continue // a report is no choice
		}
		line, verdict := search.From(t.before)
		// A way out can start with the very move that was made only if a later search was cut short.
		if verdict == escape.Found && (givenUp == 0 || h.written(line[0]) != h.written(t.Action.Move)) {
			return &chance{t, line, givenUp > 0}
		}
		if verdict != escape.None {
			givenUp++
		}
		if givenUp == mostGivenUp {
			break
		}
	}
	return &chance{unsure: true}
}
