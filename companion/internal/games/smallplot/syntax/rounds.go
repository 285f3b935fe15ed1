package syntax

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/smallplot"
)

// The values of track.
const (
	trackMoves  = "moves"
	trackRounds = "rounds"
)

func parseTrack(w *notation.Words) (notation.Draft, error) {
	if !w.Take(trackRounds) {
		const only = `during a game, "track rounds" is the only change of tracking, and only undo takes that back`
		return notation.Draft{}, errors.New(only)
	}
	return notation.Draft{Move: smallplot.TrackRounds{}}, nil
}

// ParseTook reads "3 4", "3, 4", "3 and 4" or "3 each". players, if given, are named in the error.
func ParseTook(w notation.Words, players []string) (smallplot.Took, error) {
	var counts []int
	for moreItems(&w) {
		n, isNumber := amount(w.Word(0))
		if !isNumber {
			break
		}
		counts = append(counts, n)
		w.Skip(1)
	}
	if len(counts) == 1 && w.Take("each") {
		counts = append(counts, counts[0])
	}
	if len(counts) == 2 && !w.More() {
		return smallplot.Took{Tokens: [2]int(counts)}, nil
	}
	first := "the first player"
	if players != nil {
		first = players[0]
	}
	return smallplot.Took{}, fmt.Errorf(`took needs two numbers, %s's first, such as "took 3 4"`, first)
}
