package engine_test

import (
	"fmt"
	"math"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	ss "example.com/tableside.git/engine/secretsquare"
	sp "example.com/tableside.git/engine/smallplot"
)

func TestAllowedSmallPlotMovesStand(t *testing.T) {
	p := plotAfter(t, sp.Standard, "a1 a2")
	p.overrides(card("e5"), "sp-card-adjacent")
	p.overrides(by(0, sp.Card{Cell: cell("c3")}), "turn") // two rules, one override
	p.play("b1 b2 c1 c2 d1 d2", "a1 a2")
	p.overrides(token("e5"), "sp-token-adjacent")
	p.overrides(anyone(sp.End{}), "sp-end-round")
	equal(t, "piles", [2]int{p.Collected(0), p.Collected(1)}, [2]int{2, 1})
}

func TestAllowingALegalMoveOverridesNothing(t *testing.T) {
	p := plotAfter(t, sp.Standard)
	p.accepts(allowed(card("a1")))
	equal(t, "overrides", eventsOf[engine.Overridden](p.events), nil)
}

func TestAllowedPileOfTheWrongSizeIsScored(t *testing.T) {
	p := plotAfter(t, sp.Standard)
	p.sweep()
	p.overrides(by(0, pile("c c")), "sp-pile")
	p.accepts(by(1, counts(25, 0)))
	p.accepts(by(1, secret("7h")))
	p.accepts(by(0, secret("7c")))
	p.scores(2, 0)
}

func TestAllowedStopBeforeTheAirDropKeepsItOpenInFamily(t *testing.T) {
	p := plotAfter(t, sp.Family, block)
	p.overrides(anyone(sp.Stop{}), "sp-token-airdrop")
	p.play("a1", "a2") // a family stop gives up one turn only
	p.isAt(engine.Playing, 1)
}

func TestAllowedStopBeforeTheAirDropLastsInFirstDay(t *testing.T) {
	p := plotAfter(t, sp.FirstDay, block)
	p.overrides(anyone(sp.Stop{}), "sp-token-airdrop")
	p.play("a1 a2 stop")
	equal(t, "phase", p.Phase(), sp.FlipPhase)
	p.turnIs(1)
}

func TestAllowedSecretSquareMovesStand(t *testing.T) {
	s := squareAfter(t, hide("a1"), keep("a1 b1"))
	s.overrides(anyone(keep("a1 b1 e5")), "ss-remove")
	s.leaves("a1 b1 e5")
	s.overrides(by(2, remove("a1")), "turn")
	s.holds(5, 5, 6)
	s.overrides(anyone(guess("c3", true)), "ss-guess")
	s.isAt(engine.Playing, 2)
}

func TestTableRestatesTheGridBetweenRounds(t *testing.T) {
	p := plotAfter(t, sp.Standard, block, "a1 a2")
	p.play("end")
	p.forbids(anyone(sp.Table{Cells: cells("f1")}), "off-board")
	p.do(sp.Table{Cells: cells("a1 e5")})
	caused[engine.Overridden](p.table)
	equal(t, "cards", p.Cards().String(), "a1 e5")
	equal(t, "tracked", p.Tracked(), false)
}

func TestTableInMidRoundWorksOutTheHandsThePhaseAndTheTurn(t *testing.T) {
	p := plotAfter(t, sp.Standard, "a1 b1")
	p.do(sp.Table{Cells: cells("a1 b1 c1 d1 e1")})
	equal(t, "hands and turn", fmt.Sprint(p.InHand(0), p.InHand(1), int(p.Turn())), "2 3 1")

	ten := cells("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2")
	p.forbids(anyone(sp.Table{Cells: ten, Tokens: &[2][]grid.Cell{cells("a1"), cells("a1")}}), "sp-token-card")
	p.do(sp.Table{Cells: ten, Tokens: &[2][]grid.Cell{cells("a1 b1"), cells("e2")}})
	equal(t, "phase and turn", fmt.Sprint(p.Phase(), " ", int(p.Turn())), "tokens 1")

	// The cards under the tokens have gone and one more has come, so that is the next round's first.
	p.do(sp.Table{Cells: cells("c1 d1 e1 a2 b2 c2 d2 e5")})
	equal(t, "round, hands and turn", fmt.Sprint(p.Round(), p.InHand(0), p.InHand(1), int(p.Turn())), "2 5 4 0")
}

func TestFirstDayCountsItsPilesIfARoundEndedUnseen(t *testing.T) {
	p := plotAfter(t, sp.FirstDay)
	for range p.Rounds() {
		p.do(sp.Table{Tokens: &[2][]grid.Cell{cells("a1 b1"), cells("a2 b2")}})
		p.do(sp.Table{})
	}
	equal(t, "status", p.Status(), engine.Scoring)
}

func TestTableLiftsTheCheckOnPileSizes(t *testing.T) {
	p := plotAfter(t, sp.Standard)
	p.do(sp.Table{})
	p.sweep()
	p.accepts(by(0, pile("c")))
}

func TestScoreNowRescuesAGameLostOnTheGrid(t *testing.T) {
	p := plotAfter(t, sp.Family, snake, "b1 a1 c1")
	p.do(sp.ScoreNow{})
	caused[engine.Overridden](p.table)
	p.isAt(engine.Scoring, 1)
	equal(t, "lost", p.Lost(), false)
	p.forbids(anyone(pile("c")), "turn") // it needs a name
}

func TestScoreNowScoresFirstDayFromPiles(t *testing.T) {
	scored(t, sp.Options{Rules: sp.FirstDay}, "", "h h d s", "s c c h").scores(1, -1)
}

func TestScoreNowEndsSecretSquare(t *testing.T) {
	s := squareAfter(t, no, ss.ScoreNow{})
	s.holds(4, 6, 7)
	s.wonBy(2)

	s = squareAfter(t)
	s.forbids(anyone(ss.ScoreNow{Chips: []int{1, 2}}), "ss-winner")
	s.forbids(anyone(ss.ScoreNow{Chips: []int{1, 2, -3}}), "ss-winner")
	s.do(ss.ScoreNow{Chips: []int{9, 4, 4}})
	s.wonBy(0)
}

func TestReportsOfCardsThatNoDeckHasAreRefused(t *testing.T) {
	p := scored(t, sp.Options{}, "")
	for _, m := range []engine.Move{
		sp.Secret{Card: cards.Card{Rank: 14, Suit: cards.Clubs}},
		sp.Secret{Card: cards.Card{Rank: 2, Suit: 5}},
		sp.Pile{Cards: []cards.Card{{Rank: 14, Suit: cards.Clubs}}},
		counts(1, 5),
		counts(-1, 0),
		counts(51, 0),
		sp.Pile{Counts: []sp.Count{{N: math.MaxInt}, {N: math.MaxInt}, {N: 2}}},
	} {
		p.forbids(by(0, m), "sp-pile")
	}
	plotAfter(t, sp.FirstDay, block, "a1 a2 b1 b2 stop stop").forbids(anyone(sp.Flip{Suits: []cards.Suit{0, 5}}), "fd-flip")
}
