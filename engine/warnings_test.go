package engine_test

import (
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	ss "example.com/tableside.git/engine/secretsquare"
	sp "example.com/tableside.git/engine/smallplot"
)

func TestShortfallCountsDownAsTokensGoOn(t *testing.T) {
	p := newPlot(t, sp.Options{Board: 4})
	equal(t, "before play", p.Shortfall(), 0)
	p.play(block)
	for i, want := range []int{4, 3, 2, 1, 0, 0} {
		equal(t, "shortfall", p.Shortfall(), want)
		p.do(p.Piece(cells("a1 a2 b1 b2 c1 c2")[i]))
	}
}

func TestShortfallIsZeroInTheLastRound(t *testing.T) {
	p := newPlot(t, sp.Options{Board: 4})
	for range 4 {
		p.play(snake, "d2 d3 d1 d4 c1 c4 b1 b4 a1 a4")
	}
	p.play(block)
	equal(t, "shortfall", p.Shortfall(), 0)
}

func TestEndingARoundWithTooLittleRoomIsFatal(t *testing.T) {
	p := newPlot(t, sp.Options{Board: 4})
	p.play(block, "a1 a2")
	equal(t, "end", p.Fatal(sp.End{}), true)
	equal(t, "token", p.Fatal(token("b1").Move), false)
	equal(t, "an illegal move", p.Fatal(sp.Pass{}), false)
	p.play("b1 b2")
	equal(t, "end, later", p.Fatal(sp.End{}), false)
}

func TestLeavingTheOtherBlockedAndBehindIsFatalInFamily(t *testing.T) {
	p := plotAfter(t, sp.Family, snake, "b1 d1 a1 c1")
	equal(t, "token", p.Fatal(token("d2").Move), true)
	equal(t, "stop", p.Fatal(sp.Stop{}), false)
	p.isAt(engine.Playing, 1)
}

func TestOnlyTheCardThatFillsADoomedGridIsFatal(t *testing.T) {
	p := newPlot(t, sp.Options{Board: 3, Hand: 4, Deck: cards.Deck()})
	lay := func(name string) sp.Card {
		hand, _ := p.Held(p.Turn())
		return sp.Card{Cell: cell(name), Face: hand.First()}
	}
	for _, c := range cells("a1 b1 c1 a2 b2 c2 a3 b3") {
		p.do(lay(c.String()))
	}
	p.play("a1 b1 end")
	equal(t, "shortfall", p.Shortfall(), 5)
	for _, name := range []string{"a1", "b1", "c3"} {
		equal(t, name, p.Fatal(lay(name)), name == "c3")
		p.do(lay(name))
	}
	p.bothLost("sp-no-room")
}

func TestRulingsThatDecidedAGameAreNamed(t *testing.T) {
	scored(t, sp.Options{}, "7c 7h", "c c", "h h").decidedBy()
	scored(t, sp.Options{}, "Ac 7c", "s s", "c c").decidedBy(engine.AcesAreHigh)
	scored(t, sp.Options{}, "Ac 7h", "c c", "h h").decidedBy()
	scored(t, sp.Options{Ace: sp.AceLow}, "Ac 7c", "c c", "s s").decidedBy()
	scored(t, sp.Options{}, "9s 7s", "c c", "s s").decidedBy(engine.TwoSpadesSwitch)
	scored(t, sp.Options{}, "7c 7h", "c d", "h h").decidedBy(engine.SecretScoresNil)
	scored(t, sp.Options{}, "Ac 7c").decidedBy()

	p := newPlot(t, sp.Options{Rules: sp.FirstDay, Board: 3, Hand: 4})
	p.play("a1 b1 c1 a2 b2 c2 a3 b3", "a1 b1 a2 b2")
	p.closeRound()
	p.play("a1 b1 a2 b2 c3")
	p.decidedBy(engine.FirstDayFullIsLoss)

	s := newSquare(t, ss.Options{Players: 2, Rounds: 1, Chips: ss.Chips{Off: true}})
	s.do(ss.Found{})
	s.wonBy(0, 1)
	s.decidedBy(engine.NoChipsAllWin)
}
