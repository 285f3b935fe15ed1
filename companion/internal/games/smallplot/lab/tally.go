package lab

import (
	"maps"
	"slices"
)

// tally is the running count for a row. Its size does not grow with the games.
type tally struct {
	games             int
	both              int
	alone             [2]int // games that only this seat won
	gridFull, blocked int
	moves             histogram
	scores            [2]histogram
}

func (t *tally) add(o outcome) {
	t.games++
	t.moves.add(o.moves)
	switch first, second := o.scores[0].Wins(), o.scores[1].Wins(); {
	case o.lost && !o.cardsLeft:
		t.blocked++
		return
	case o.lost:
		t.gridFull++
		return
	case first && second:
		t.both++
	case first:
		t.alone[0]++
	case second:
		t.alone[1]++
	}
	for seat, score := range o.scores {
		t.scores[seat].add(score.Points)
	}
}

func (t *tally) result() *Result {
	one := t.alone[0] + t.alone[1]
	return &Result{
		BothWin:          wilson(t.both, t.games),
		OneWins:          wilson(one, t.games),
		NeitherWins:      wilson(t.games-t.both-one, t.games),
		GridFull:         wilson(t.gridFull, t.games),
		Blocked:          wilson(t.blocked, t.games),
		FirstWins:        wilson(t.both+t.alone[0], t.games),
		SecondWins:       wilson(t.both+t.alone[1], t.games),
		StarterAdvantage: pairedDifference(t.alone[0], t.alone[1], t.games),
		Moves:            t.moves.mean(),
		FirstScore:       t.scores[0].mean(),
		SecondScore:      t.scores[1].mean(),
		Histogram:        bins(t.scores),
	}
}

// bins lists every score from the lowest seen to the highest. It is never nil.
func bins(scores [2]histogram) []Bin {
	seen := slices.AppendSeq(slices.Collect(maps.Keys(scores[0])), maps.Keys(scores[1]))
	list := []Bin{}
	if len(seen) > 0 {
		for score := slices.Min(seen); score <= slices.Max(seen); score++ {
			list = append(list, Bin{score, scores[0][score], scores[1][score]})
		}
	}
	return list
}
