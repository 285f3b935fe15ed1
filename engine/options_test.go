package engine_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	ss "example.com/tableside.git/engine/secretsquare"
	sp "example.com/tableside.git/engine/smallplot"
)

func TestUnplayableSmallPlotIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		opts   sp.Options
		reason string
	}{
		{sp.Options{Rules: "house"}, "no rule set"},
		{sp.Options{Board: 2}, "from 3 to 9"},
		{sp.Options{Board: 10}, "from 3 to 9"},
		{sp.Options{Hand: -1}, "from 1 to 13"},
		{sp.Options{Hand: 14, Board: 9}, "from 1 to 13"},
		{sp.Options{Board: 3}, "at most 4"},
		{sp.Options{Hand: 13}, "at most 12"},
		{sp.Options{Ace: "middle"}, "high or low"},
		{sp.Options{Rules: sp.Family, Ace: sp.AceLow}, "only to the standard"},
		{sp.Options{Colors: [2]cards.Color{cards.Red, cards.Black}}, "only to the first-day"},
		{sp.Options{Rules: sp.FirstDay, Colors: [2]cards.Color{cards.Red, cards.Red}}, "the other black"},
		{sp.Options{Deck: cards.Deck()[1:]}, "52 cards once"},
		{sp.Options{Deck: append(cards.Deck()[1:], faces("Ks")...)}, "52 cards once"},
	} {
		_, err := sp.New(c.opts)
		if err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%+v: got %v, want %q", c.opts, err, c.reason)
		}
	}
}

func TestUnplayableSecretSquareIsRefusedWithTheReason(t *testing.T) {
	for opts, reason := range map[ss.Options]string{
		{Players: 1}:                                         "2 to 8",
		{Players: 9}:                                         "2 to 8",
		{Players: 2, Board: 10}:                              "from 3 to 9",
		{Players: 2, Rounds: 100}:                            "from 1 to 99",
		{Players: 2, Track: "both"}:                          "squares, names or counts",
		{Players: 2, Chips: ss.Chips{Seeker: 7}}:             "at least 1",
		{Players: 2, Chips: ss.Chips{Hider: 3, Seeker: 100}}: "at most 99",
	} {
		_, err := ss.New(opts)
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%+v: got %v, want %q", opts, err, reason)
		}
	}
}

func TestLastRoundSplitsWhatIsLeftOfTheDeck(t *testing.T) {
	for _, c := range []struct {
		opts  sp.Options
		hands []int
	}{
		{sp.Options{}, []int{5, 5, 5, 5, 5}},
		{sp.Options{Hand: 7}, []int{7, 7, 7, 4}},
		{sp.Options{Hand: 13, Board: 6}, []int{13, 12}},
		{sp.Options{Hand: 1}, slices.Repeat([]int{1}, 25)},
		{sp.Options{Rules: sp.Family, Hand: 8}, []int{8, 8, 8, 1}},
		{sp.Options{Rules: sp.FirstDay}, []int{5, 5, 5, 5, 5, 1}},
		{sp.Options{Rules: sp.FirstDay, Hand: 13, Board: 6}, []int{13, 13}},
	} {
		p := newPlot(t, c.opts)
		var hands []int
		for round := 1; p.HandSize(round) > 0; round++ {
			hands = append(hands, p.HandSize(round))
		}
		equal(t, "hands", hands, c.hands)
		equal(t, "rounds", p.Rounds(), len(c.hands))
	}
}

func TestShortLastRoundIsPlayedWithItsOwnHand(t *testing.T) {
	p := newPlot(t, sp.Options{Board: 9, Hand: 12})
	for range 2 {
		for p.Phase() == sp.CardPhase {
			p.do(p.Legal()[0])
		}
		p.play("a1 a2 end")
	}
	p.play("i9 g9")
	equal(t, "phase", p.Phase(), sp.TokenPhase)
	p.play("i9 g9")
	p.isAt(engine.Scoring, 3)
}

func TestCountsTrackingLeavesTheSquaresAlone(t *testing.T) {
	s := newSquare(t, ss.Options{Players: 2, Track: ss.TrackCounts})
	s.do(keep("a1"), guess("b1", false))
	equal(t, "squares", s.Squares().Len(), 25)
	s.holds(4, 5)
}

func TestDealGoesOutFromTheTopAndStaysPrivate(t *testing.T) {
	p := newPlot(t, sp.Options{Deck: cards.Deck()})
	for seat, want := range []string{"Ac 3c 4c 5c 6c 7c", "2c 8c 9c 10c Jc Qc"} {
		hand, own := p.Held(engine.Seat(seat))
		equal(t, "secret and hand", append([]cards.Card{own}, hand.Cards()...), faces(want))
	}
	p.forbids(anyone(sp.Card{Face: faces("8c")[0]}), "sp-draw")
	p.forbids(anyone(sp.Table{}), "phase")
	p.forbids(anyone(sp.ScoreNow{}), "phase")

	public, undealt := p.Public(), plotAfter(t, sp.Standard)
	equal(t, "the public game is the undealt one", reflect.DeepEqual(&public, undealt.Game), true)
}

func TestDealtGameRefusesReportsThatAreNotTheCards(t *testing.T) {
	playOut := func(p plot) {
		for due, _ := p.Due(); due == nil; due, _ = p.Due() {
			p.do(withFace(p.Game, p.Legal()[0]))
		}
	}
	p := newPlot(t, sp.Options{Board: 9, Deck: cards.Deck()})
	playOut(p)
	p.forbids(by(0, secret("2c")), "sp-pile")
	p.forbids(by(0, counts(p.Collected(0), 0)), "sp-pile")

	p = newPlot(t, sp.Options{Rules: sp.FirstDay, Hand: 1, Deck: cards.Deck()})
	playOut(p)
	p.forbids(anyone(flip("h")), "fd-flip")
}
