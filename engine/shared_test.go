package engine_test

import (
	"testing"

	"example.com/tableside.git/engine"
	ss "example.com/tableside.git/engine/secretsquare"
	sp "example.com/tableside.git/engine/smallplot"
)

// sharedExamples also fix which rule is reported when several are broken.
func sharedExamples() []example {
	return []example{
		{"game-over", "comes before turn, phase and off-board", func(t *testing.T) {
			p := scored(t, sp.Options{}, "7c 7h", "c", "h")
			p.forbids(by(1, sp.Token{Cell: cell("z9")}), "game-over")
			p.forbids(anyone(sp.ScoreNow{}), "game-over")
			p.turnIs(engine.Anyone)

			s := newSquare(t, ss.Options{Players: 3, Rounds: 1})
			s.do(ss.Found{})
			s.forbids(by(2, ss.Hide{Cell: cell("z9")}), "game-over")
			s.forbids(anyone(ss.Restart{}), "game-over")
		}},
		{"turn", "comes before phase and off-board", func(t *testing.T) {
			plotAfter(t, sp.Standard).refuses(by(1, sp.Token{Cell: cell("z9")}), "turn")

			s := newSquare(t, ss.Options{Players: 3})
			s.do(yes)
			s.refuses(by(2, ss.Hide{Cell: cell("z9")}), "turn")
			s.refuses(by(2, guess("z9", false)), "turn")
		}},
		{"turn", "no move comes from an empty seat", func(t *testing.T) {
			plotAfter(t, sp.Standard).forbids(by(2, sp.Card{}), "turn")
			newSquare(t, ss.Options{Players: 3}).forbids(by(3, ss.Restart{}), "turn")
		}},
		{"phase", "comes before off-board", func(t *testing.T) {
			plotAfter(t, sp.Standard).forbids(token("z9"), "phase")
			plotAfter(t, sp.Standard, block).forbids(card("z9"), "phase")

			s := newSquare(t, ss.Options{Players: 2})
			s.do(yes)
			s.forbids(anyone(ss.Hide{Cell: cell("z9")}), "phase")
		}},
		{"phase", "a round can't be closed while cards are played", func(t *testing.T) {
			for _, rules := range sp.RuleSets() {
				for _, m := range []engine.Move{sp.End{}, sp.Pass{}, sp.Stop{}, flip("h"), secret("7c"), pile("")} {
					plotAfter(t, rules, "a1 a2").forbids(anyone(m), "phase")
				}
			}
		}},
		{"phase", "neither game takes the other's moves", func(t *testing.T) {
			plotAfter(t, sp.Standard).forbids(anyone(ss.Found{}), "phase")
			newSquare(t, ss.Options{Players: 2}).forbids(anyone(sp.End{}), "phase")
		}},
		{"off-board", "comes before the game's own rule", func(t *testing.T) {
			for _, name := range []string{"f1", "a6", "a0", "z99"} {
				plotAfter(t, sp.Standard, "a1 a2").forbids(card(name), "off-board")
				plotAfter(t, sp.Standard, block).forbids(token(name), "off-board")
				s := newSquare(t, ss.Options{Players: 2})
				s.forbids(anyone(guess(name, false)), "off-board")
				s.forbids(anyone(keep(name)), "off-board")
			}
		}},
		{"off-board", "follows the size of the grid", func(t *testing.T) {
			plotAfter(t, sp.Family).forbids(card("e1"), "off-board")
			newPlot(t, sp.Options{Board: 9}).play("i9")
		}},
	}
}
