package engine_test

import (
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	sp "example.com/tableside.git/engine/smallplot"
)

func firstDayExamples() []example {
	return []example{
		{"fd-stop", "each owes one adjacent token", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay, block, "a1 a2")
			p.refuses(anyone(sp.Stop{}), "fd-stop")
			p.play("b1")
			p.refuses(anyone(sp.End{}), "fd-stop")
		}},
		{"fd-stop", "a stop lasts, and the other goes on alone", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay, block, "a1 a2 b1 b2 pass c2 d2")
			p.refuses(by(0, sp.Token{Cell: cell("c1")}), "turn")
			p.play("end")
			equal(t, "phase", p.Phase(), sp.FlipPhase)
		}},
		{"fd-stop", "a blocked player stops unasked and owes nothing", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay, snake, "a1 b1")
			stop := caused[sp.Stopped](p.table)
			equal(t, "forced stop", stop.Forced && stop.Seat == 0, true)
			p.turnIs(1)
			p.refuses(anyone(sp.Stop{}), "fd-stop")
		}},
		{"fd-flip", "starter first, one suit a token, own colour kept", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay, block, "a1 a2 b1 b2 stop c2 stop")
			p.refuses(by(1, flip("s c h")), "turn")
			p.refuses(anyone(flip("h")), "fd-flip")
			p.refuses(anyone(flip("h h h")), "fd-flip")
			p.do(flip("d s"), flip("s c h"))
			equal(t, "piles", [2]int{p.Collected(0), p.Collected(1)}, [2]int{1, 2})
			equal(t, "cards", p.Cards().String(), "c1 d1 d2 a3 b3")
		}},
		{"fd-flip", "no suit is turned up a fourteenth time", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay)
			p.sweepFirstDay()
			p.play("a1 b1 a1 b1")
			p.refuses(anyone(flip("h")), "sp-pile")
		}},
		{"fd-last-round", "the last two cards make a sixth round", func(t *testing.T) {
			p := plotAfter(t, sp.FirstDay)
			p.sweepFirstDay()
			p.isAt(engine.Playing, 6)
			equal(t, "hands", [2]int{p.InHand(0), p.InHand(1)}, [2]int{1, 1})
			p.play("a1 e5 a1 e5")
			p.do(flip("c"), flip("d"))
			p.isAt(engine.Finished, 6)
		}},
		{"fd-score", "hearts less diamonds, and spades less clubs", func(t *testing.T) {
			for colors, want := range map[[2]cards.Color][2]int{
				{cards.Red, cards.Black}: {8 - 7, 8 - 7},
				{cards.Black, cards.Red}: {5 - 6, 5 - 6},
			} {
				p := newPlot(t, sp.Options{Rules: sp.FirstDay, Colors: colors})
				p.sweepFirstDay()
				p.play("a1 e5 a1 e5")
				p.do(flip("d"), flip("c")) // the second player starts this round
				p.scores(want[0], want[1])
			}
		}},
	}
}

func familyExamples() []example {
	return []example{
		{"fm-stop", "each owes one adjacent token", func(t *testing.T) {
			plotAfter(t, sp.Family, block, "a1 a2").refuses(anyone(sp.Stop{}), "fm-stop")
		}},
		{"fm-stop", "nobody stops while behind", func(t *testing.T) {
			plotAfter(t, sp.Family, block, "a1 a2 b1 b2 c1").refuses(anyone(sp.Stop{}), "fm-stop")
		}},
		{"fm-stop", "a stop gives up one turn, and two in a row end the round", func(t *testing.T) {
			p := plotAfter(t, sp.Family, block, "a1 a2 b1 b2 stop c2")
			p.turnIs(0)
			p.refuses(anyone(sp.Stop{}), "fm-stop")
			p.play("c1 stop")
			p.isAt(engine.Playing, 1)
			p.play("stop")
			p.isAt(engine.Playing, 2)
		}},
		{"fm-stop", "blocked and not behind, a player stops unasked", func(t *testing.T) {
			p := plotAfter(t, sp.Family, snake, "b1 d1 a1 c1")
			equal(t, "forced", caused[sp.Stopped](p.table).Forced, true)
			p.play("stop")
			p.isAt(engine.Playing, 2)
		}},
		{"fm-blocked", "blocked and behind, both lose", func(t *testing.T) {
			plotAfter(t, sp.Family, snake, "b1 a1 c1").bothLost("fm-blocked")
			plotAfter(t, sp.Family, snake, "b1 d1 a1 c1 d2").bothLost("fm-blocked")
		}},
		{"fm-request", "a request is passed on and binds nobody", func(t *testing.T) {
			p := plotAfter(t, sp.Family, block, "a1 a2 b1")
			p.do(sp.Token{Cell: cell("b2"), Request: sp.AskStop})
			equal(t, "request", caused[sp.TokenPlaced](p.table).Request, sp.AskStop)
			p.play("c1")
			p.do(sp.Token{Cell: cell("c2"), Request: sp.AskContinue})
			p.play("stop")
		}},
		{"fm-request", "the other rule sets have none", func(t *testing.T) {
			for _, rules := range []sp.RuleSet{sp.Standard, sp.FirstDay} {
				plotAfter(t, rules, block).refuses(anyone(sp.Token{Request: sp.AskStop}), "phase")
			}
		}},
		{"fm-score", "the same colour's other suit costs 2, and nobody switches", func(t *testing.T) {
			const mixed = "c d d h h h h s s s s s"
			family := sp.Options{Rules: sp.Family}
			scored(t, family, "c Kc", mixed, mixed).scores(-9, -9)
			scored(t, family, "d h", mixed, mixed).scores(-6, 0)
			scored(t, family, "s h", mixed, "h").scores(3, 1)
		}},
	}
}
