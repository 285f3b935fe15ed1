package partner

import (
	"math"

	"example.com/tableside.git/companion/internal/games/smallplot/escape"
	"example.com/tableside.git/engine"
)

// LeastCost is the smallest gap in points that is more than the roughness of an estimate.
const LeastCost = 0.5

// Appraisal is the one judgement of a choice of token, end, pass or stop. Advice offers
// its move, and a review measures the move that was made against it.
type Appraisal struct {
	// Advised is Friendly's move, unless another is safer or clearly brings more points.
	Advised   engine.Move
	estimator *estimator
	// overruled says why Advised is not Friendly's move, if it is not.
	overruled reason
}

type reason int

const (
	forPoints reason = iota + 1
	forSafety
)

// safety is how likely the game is to go on after a move.
type safety int

const (
	doomed  safety = iota // nothing can save it
	savable               // only if the rest of the round is played with care
	goesOn                // however the round was played out
)

type rating struct {
	move   engine.Move
	points float64
	safety safety
}

// Appraise judges the choices of a seat that is on turn while tokens are placed.
func Appraise(v View) Appraisal {
	a := Appraisal{estimator: newEstimator(&v)}
	search := escape.New(escape.MostStates)
	j := judge(&v, Friendly.temper())
	friendly, _ := j.bestToken()
	usual := a.rate(friendly.move, search)
	best := usual
	for _, move := range v.game.Legal() {
		r := a.rate(move, search)
		if r.safety > best.safety || r.safety == best.safety && r.points > best.points {
			best = r
		}
	}
	switch {
	case best.safety > usual.safety:
		a.Advised, a.overruled = best.move, forSafety
	case Tenths(best.points-usual.points) >= LeastCost:
		a.Advised, a.overruled = best.move, forPoints
	default:
		a.Advised = usual.move
	}
	return a
}

func (a Appraisal) rate(move engine.Move, search *escape.Search) rating {
	points, safe := a.estimator.expect(move)
	r := rating{move: move, points: Tenths(points), safety: goesOn}
	if safe {
		return r
	}
	next := *a.estimator.game
	next.Try(move)
	_, verdict := search.From(next)
	r.safety = savable
	if verdict == escape.None {
		r.safety = doomed
	}
	return r
}

// Points is what the seat can expect from the rest of the round after a move, to one decimal place.
func (a Appraisal) Points(move engine.Move) float64 {
	points, _ := a.estimator.expect(move)
	return Tenths(points)
}

// Cost is how many fewer points a move brings than the advised one, or zero if the gap is too small to tell.
func (a Appraisal) Cost(move engine.Move) float64 {
	cost := Tenths(a.Points(a.Advised) - a.Points(move))
	if cost < LeastCost {
		return 0
	}
	return cost
}

// Tenths rounds points to one decimal place, which is as fine as any estimate is shown.
func Tenths(x float64) float64 { return math.Round(10*x) / 10 }
