package engine_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	sp "example.com/tableside.git/engine/smallplot"
)

func took(first, second int) sp.Took { return sp.Took{Tokens: [2]int{first, second}} }

func byRounds(t *testing.T, rules sp.RuleSet, moves ...engine.Move) plot {
	t.Helper()
	p := newPlot(t, sp.Options{Rules: rules, ByRounds: true})
	p.do(moves...)
	return p
}

func byRoundsExamples() []example {
	return []example{
		{"sp-took", "each takes at least one, and together no more than lay there", func(t *testing.T) {
			p := byRounds(t, sp.Standard)
			p.refuses(anyone(took(0, 3)), "sp-took")
			p.forbids(anyone(took(5, 6)), "sp-took")
			p.forbids(anyone(took(-1, 6)), "sp-took")
			p.do(took(1, 2))
			equal(t, "left over", p.LeftOver(), 7)
			p.turnIs(1)
			p.forbids(anyone(took(9, 9)), "sp-took")
			p.do(took(8, 9))
			equal(t, "the second pile", p.Collected(1), 11)
		}},
		{"sp-took", "a round of family ends level", func(t *testing.T) {
			p := byRounds(t, sp.Family)
			p.refuses(anyone(took(3, 4)), "sp-took")
			p.do(took(3, 3))
		}},
		{"sp-took", "the table may say that both lost", func(t *testing.T) {
			byRounds(t, sp.Family, sp.Lost{}).bothLost("sp-took")
		}},
		{"sp-no-room", "the counts show that the next round can't fit", func(t *testing.T) {
			p := byRounds(t, sp.Standard, took(1, 1))
			equal(t, "cards to take", p.Shortfall(), 3)
			equal(t, "two are fatal", p.Fatal(took(1, 1)), true)
			equal(t, "three are fatal", p.Fatal(took(1, 2)), false)
			p.do(took(1, 1))
			p.bothLost("sp-no-room")
		}},
		{"sp-pile", "a pile is held to the rounds' counts", func(t *testing.T) {
			p := byRounds(t, sp.Family, took(2, 2), took(5, 5), took(5, 5), took(5, 5), took(1, 1))
			p.refuses(by(0, counts(17, 0)), "sp-pile")
			p.accepts(by(0, counts(18, 0)))
		}},
		{"sp-pile", "a pile of first-day may be smaller than its tokens, but not larger", func(t *testing.T) {
			p := byRounds(t, sp.FirstDay, took(1, 9), took(1, 9), took(1, 9), took(1, 9), took(1, 9), took(1, 1))
			p.refuses(by(0, counts(7, cards.Hearts)), "sp-pile")
			p.accepts(by(0, counts(2, cards.Hearts)))
			p.accepts(by(1, counts(5, cards.Clubs)))
			p.scores(2, -5)
		}},
		{"phase", "moves and rounds are not mixed", func(t *testing.T) {
			for _, m := range []engine.Move{sp.Card{}, sp.Token{}, sp.End{}, flip("h"), sp.TrackRounds{}} {
				byRounds(t, sp.FirstDay).forbids(anyone(m), "phase")
			}
			plotAfter(t, sp.Standard, block).forbids(anyone(took(1, 1)), "phase")
			plotAfter(t, sp.Standard, block).forbids(anyone(sp.Lost{}), "phase")
		}},
	}
}

func revealExamples() []example {
	return []example{
		{"sp-reveal", "cards are picked up in reading order", func(t *testing.T) {
			taken := sp.Collected{Cells: grid.Of(cell("a2"), cell("c1"), cell("b1"))}
			equal(t, "order", fmt.Sprint(taken.InOrder()), "[b1 c1 a2]")
		}},
		{"sp-reveal", "it takes cards, and is held to the size of the pile", func(t *testing.T) {
			p := plotAfter(t, sp.Standard)
			p.sweep()
			p.forbids(by(0, sp.Pile{InOrder: true, Counts: []sp.Count{{N: 25}}}), "sp-reveal")
			p.refuses(by(0, sp.Pile{InOrder: true, Cards: faces("h d")}), "sp-pile")
		}},
		{"sp-reveal", "it needs every move", func(t *testing.T) {
			for _, m := range []engine.Move{sp.TrackRounds{}, sp.Table{}, sp.ScoreNow{}} {
				p := plotAfter(t, sp.Standard, "a1")
				equal(t, "before", p.Revealable(), true)
				p.do(m)
				equal(t, "after", p.Revealable(), false)
			}
		}},
	}
}

// wholeRound is the moves of one round, and what each player took in it.
type wholeRound struct {
	moves []engine.Move
	took  sp.Took
	ended bool
}

// playRound plays at random, and reports the cards in turn as clubs, diamonds, hearts and spades.
func playRound(g *sp.Game, rng *rand.Rand, flipped *int) (r wholeRound) {
	for round := g.Round(); g.Status() == engine.Playing && g.Round() == round; {
		var move engine.Move
		if g.Phase() == sp.FlipPhase {
			var report sp.Flip
			for range g.Tokens(g.Turn()).Len() {
				report.Suits = append(report.Suits, cards.Suits()[*flipped%4])
				*flipped++
			}
			move = report
		} else {
			legal := g.Legal()
			move = legal[rng.IntN(len(legal))]
		}
		events, _ := g.Apply(anyone(move))
		r.moves = append(r.moves, move)
		for _, event := range events {
			taken, isTaking := event.(sp.Collected)
			if isTaking {
				r.took.Tokens[taken.Seat] = taken.Cells.Len()
				r.ended = true
			}
		}
	}
	return r
}

func TestDroppingToRoundsAtAnyMoveFollowsTheSameGame(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 5))
	for i := range 600 {
		rules := sp.RuleSets()[i%3]
		whole, dropping := plotAfter(t, rules), plotAfter(t, rules)
		dropIn, flipped := 1+rng.IntN(3), 0
		for whole.Status() == engine.Playing {
			round, before := whole.Round(), [2]int{dropping.Collected(0), dropping.Collected(1)}
			r := playRound(whole.Game, rng, &flipped)
			if !r.ended {
				break // a loss in mid-round
			}
			if round < dropIn {
				dropping.do(r.moves...)
				continue
			}
			if round == dropIn {
				dropping.do(r.moves[:rng.IntN(len(r.moves))]...)
				dropping.do(sp.TrackRounds{})
			}
			dropping.do(r.took)
			equal(t, "cards left", dropping.LeftOver(), whole.Cards().Len())
			equal(t, "round", dropping.Round(), whole.Round())
			equal(t, "lost", dropping.Lost(), whole.Shortfall() > 0)
			for seat := range engine.Seat(2) {
				equal(t, "pile", dropping.Collected(seat), before[seat]+r.took.Tokens[seat])
			}
		}
	}
}
