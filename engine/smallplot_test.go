package engine_test

import (
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	sp "example.com/tableside.git/engine/smallplot"
)

// inEveryRuleSet runs an example on a new game of each rule set.
func inEveryRuleSet(run func(*testing.T, plot)) func(*testing.T) {
	return func(t *testing.T) {
		for _, rules := range sp.RuleSets() {
			t.Run(string(rules), func(t *testing.T) { run(t, plotAfter(t, rules)) })
		}
	}
}

// closeRound ends a round in which both players have two tokens down.
func (p plot) closeRound() {
	p.t.Helper()
	switch p.Options().Rules {
	case sp.Standard:
		p.play("end")
	case sp.Family:
		p.play("stop stop")
	case sp.FirstDay:
		p.play("stop stop")
		p.do(flip("h s"), flip("h s"))
	}
}

func plotExamples() []example {
	return []example{
		{"sp-setup", "the start alternates", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.turnIs(0)
			p.play(block, "a1 a2 b1 b2")
			p.closeRound()
			p.isAt(engine.Playing, 2)
			p.turnIs(1)
		})},
		{"sp-draw", "each round starts with two full hands", inEveryRuleSet(func(t *testing.T, p plot) {
			p.play(block)
			equal(t, "hands", [2]int{p.InHand(0), p.InHand(1)}, [2]int{0, 0})
			p.play("a1 a2 b1 b2")
			p.closeRound()
			equal(t, "hands", [2]int{p.InHand(0), p.InHand(1)}, [2]int{5, 5})
		})},
		{"sp-draw", "five rounds empty the deck", func(t *testing.T) {
			p := plotAfter(t, sp.Standard)
			p.sweep()
			p.isAt(engine.Scoring, 5)
		}},
		{"sp-airdrop", "each first card goes anywhere, in every round", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play("a1 d4 b1 d3 a2 c4 b2 c3 c1 c2", "a1 a2 b1 b2")
			p.closeRound()
			p.play("a1 a3")
			p.turnIs(1)
		})},
		{"sp-card-empty", "a card can't cover another", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play("a1")
			p.forbids(card("a1"), "sp-card-empty")
			p.play("d4")
			p.forbids(card("d4"), "sp-card-empty")
		})},
		{"sp-card-adjacent", "an edge counts and a corner does not", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play("a1 d4")
			p.refuses(card("b2"), "sp-card-adjacent")
			p.play("d3 a2") // each beside the other player's card
		})},
		{"sp-card-adjacent", "cards from an earlier round count", func(t *testing.T) {
			plotAfter(t, sp.Standard, block, "a1 a2 end", "e5 e4 d3")
		}},
		{"sp-hint", "a hint is passed on and never checked", func(t *testing.T) {
			p := newPlot(t, sp.Options{Deck: cards.Deck()})
			for i, hint := range []sp.Hint{{Suit: cards.Hearts}, {Color: cards.Red}, {Text: "a good one"}, {}} {
				hand, _ := p.Held(p.Turn())
				p.do(sp.Card{Cell: cells(block)[i], Face: hand.First(), Hint: hint}) // all are clubs
				equal(t, "hint", caused[sp.CardPlaced](p.table).Hint, hint)
			}
		}},
		{"sp-secrecy", "a card goes down without being named", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.forbids(anyone(sp.Card{Face: faces("3c")[0]}), "sp-secrecy")
		})},
		{"sp-no-room", "both lose with a card to play and no cell", func(t *testing.T) {
			p := plotAfter(t, sp.Standard, block, "a1 a2 end", "a1 a2 c3 d3 e1 e2 e3 a4 b4 c4", "a1 a2 end", "a1 a2 d4 e4 a5 b5 c5 d5")
			p.isAt(engine.Playing, 3)
			p.play("e5")
			p.bothLost("sp-no-room")
		}},
		{"sp-no-room", "the last card may take the last cell", inEveryRuleSet(func(t *testing.T, p plot) {
			p = newPlot(t, sp.Options{Rules: p.Options().Rules, Board: 4, Hand: 8})
			p.play("a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4")
			equal(t, "phase", p.Phase(), sp.TokenPhase)
			p.play("a1 a2 b1 b2")
			p.closeRound()
			p.play("a1 b1 a2 b2")
			p.bothLost("sp-no-room")
		})},
		{"sp-token-airdrop", "nobody holds back before dropping a token", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play(block)
			for seat, name := range []string{"d2", "a3"} {
				p.turnIs(engine.Seat(seat))
				for _, m := range []engine.Move{sp.End{}, sp.Pass{}, sp.Stop{}} {
					p.refuses(anyone(m), "sp-token-airdrop")
				}
				p.play(name)
			}
		})},
		{"sp-token-card", "a token needs a card with no token", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play(block)
			p.forbids(token("d4"), "sp-token-card")
			p.play("a2")
			p.forbids(token("a2"), "sp-token-card")
			p.play("b1")
			p.forbids(token("a2"), "sp-token-card")
			p.forbids(token("d4"), "sp-token-card")
		})},
		{"sp-token-adjacent", "a token shares an edge with one of its own", inEveryRuleSet(func(_ *testing.T, p plot) {
			p.play(block, "a1 d1")
			p.refuses(token("b2"), "sp-token-adjacent")
			p.refuses(token("c1"), "sp-token-adjacent")
			p.play("b1 d2 a2") // beside the first token, not only the latest
		})},
		{"sp-collect", "cards under tokens go and the rest stay", inEveryRuleSet(func(t *testing.T, p plot) {
			p.play(block, "a1 a2 b1 b2")
			p.closeRound()
			equal(t, "cards", p.Cards().String(), "c1 d1 c2 d2 a3 b3")
			equal(t, "tokens", p.Tokens(0).Len()+p.Tokens(1).Len(), 0)
		})},
		{"sp-win", "each player wins with 1 or more", func(t *testing.T) {
			scored(t, sp.Options{}, "7c 7h", "c", "h").wonBy(0, 1)
			scored(t, sp.Options{}, "7c 7h", "c", "h s").wonBy(0)
			scored(t, sp.Options{}, "7c 7h", "", "h").wonBy(1)
			scored(t, sp.Options{}, "7c 7h", "d", "s").wonBy()
		}},
		{"sp-pile", "a pile is as large as what was collected", func(t *testing.T) {
			p := plotAfter(t, sp.Standard)
			p.sweep()
			p.refuses(by(0, counts(24, 0)), "sp-pile")
			p.refuses(by(0, counts(26, 0)), "sp-pile")
			p.accepts(by(0, counts(25, 0)))
			p.forbids(by(0, counts(25, 0)), "phase")
		}},
		{"sp-pile", "no card is in two places", func(t *testing.T) {
			scored(t, sp.Options{}, "7c").forbids(by(1, secret("7c")), "sp-pile")
			p := scored(t, sp.Options{}, "7c 7h", "Kd")
			for _, names := range []string{"7c", "7h", "Kd", "2s 2s"} {
				p.forbids(by(1, pile(names)), "sp-pile")
			}
		}},
		{"sp-pile", "a suit has 13 cards, secret ones included", func(t *testing.T) {
			p := scored(t, sp.Options{}, "7c 7h", "c c")
			p.forbids(by(1, counts(11, cards.Clubs)), "sp-pile")
			p.accepts(by(1, counts(10, cards.Clubs)))
		}},
	}
}
