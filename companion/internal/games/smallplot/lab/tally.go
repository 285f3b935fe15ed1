package lab

import (
	"maps"
	"math"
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
	first, second := o.scores[0].Wins(), o.scores[1].Wins()
	switch {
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

// z95 is the normal quantile for a two-sided 95% interval.
const z95 = 1.959963984540054

// estimate rounds to six places, so that JSON and CSV carry no false precision.
func estimate(value, low, high float64) Estimate {
	round := func(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 } // adding 0 turns -0 into 0
	return Estimate{round(value), round(low), round(high)}
}

// wilson is a share with its Wilson score interval, which stays sound near 0 and 1.
func wilson(count, games int) Share {
	n, share := float64(games), float64(count)/float64(games)
	pull := z95 * z95 / n
	centre := (share + pull/2) / (1 + pull)
	reach := z95 * math.Sqrt(share*(1-share)/n+pull/(4*n)) / (1 + pull)
	return Share{count, estimate(share, max(0, centre-reach), min(1, centre+reach))}
}

// pairedDifference is the gap between two shares of the same games, given the
// games that count for only one of them. The Agresti-Min interval adds half a
// game to each of the four outcomes, so it has a width even when both are zero.
func pairedDifference(onlyFirst, onlySecond, games int) Estimate {
	n, gap := float64(games+2), float64(onlyFirst-onlySecond)
	reach := z95 * math.Sqrt(float64(onlyFirst+onlySecond+1)-gap*gap/n) / n
	return estimate(gap/float64(games), max(-1, gap/n-reach), min(1, gap/n+reach))
}

// histogram counts how often each whole number came up. The zero histogram is empty.
type histogram map[int]int

func (h *histogram) add(value int) {
	if *h == nil {
		*h = histogram{}
	}
	(*h)[value]++
}

// mean has a normal interval. It is nil for fewer than two values, which have no spread.
func (h *histogram) mean() *Estimate {
	var count, sum, squares int64
	for value, times := range *h {
		v, t := int64(value), int64(times)
		count, sum, squares = count+t, sum+t*v, squares+t*v*v
	}
	if count < 2 {
		return nil
	}
	n := float64(count)
	mean := float64(sum) / n
	variance := max(0, float64(squares)-mean*float64(sum)) / (n - 1)
	reach := z95 * math.Sqrt(variance/n)
	e := estimate(mean, mean-reach, mean+reach)
	return &e
}
