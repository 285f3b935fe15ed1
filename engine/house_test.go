package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	sp "example.com/tableside.git/engine/smallplot"
)

func anyHouse(t *rapid.T, rules sp.RuleSet) sp.House {
	h := sp.House{
		Penalty: rapid.Ptr(rapid.IntRange(0, 5), true).Draw(t, "penalty"),
		Target:  rapid.Ptr(rapid.IntRange(1, 13), true).Draw(t, "target"),
		Hints:   rapid.Ptr(rapid.IntRange(0, 13), true).Draw(t, "hints"),
		Hint:    rapid.SampledFrom([]sp.HintKind{"", sp.HintAny, sp.HintColor}).Draw(t, "hint"),
	}
	if rules.Switches() {
		h.Switch = rapid.SampledFrom([]sp.Switcher{"", sp.SwitchHigher, sp.SwitchLower, sp.SwitchOff}).Draw(t, "switch")
	}
	return h
}

func anyHint(t *rapid.T) sp.Hint {
	return rapid.SampledFrom([]sp.Hint{{}, {Suit: cards.Hearts}, {Color: cards.Black}, {Text: "hearts"}}).Draw(t, "said")
}

func forEveryPlot(t *testing.T, property func(*rapid.T, plotSubject)) {
	for name, subjects := range plotSubjects() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { property(t, subjects.Draw(t, "set-up").(plotSubject)) }))
	}
}

func TestAHintIsRefusedJustWhenAHouseRuleForbidsIt(t *testing.T) {
	forEveryPlot(t, func(t *rapid.T, s plotSubject) {
		g, house, given := asPlot(s.start(t)), s.opts.House, map[[2]int]int{}
		for g.Status() == engine.Playing && g.Round() < 4 {
			a := s.next(t, g)
			if card, ok := a.Move.(sp.Card); ok {
				card.Hint = anyHint(t)
				turn, hinted := [2]int{g.Round(), int(a.By)}, card.Hint != sp.Hint{}
				forbidden := hinted && house.Hints != nil && given[turn] >= *house.Hints || house.Hint == sp.HintColor && card.Hint.Suit != 0
				_, err := g.Clone().Apply(by(a.By, card))
				refusal, _ := errors.AsType[*engine.RuleError](err)
				if forbidden != (err != nil) || forbidden && refusal.Rule != engine.SPHint || g.MayHint(a.By, card.Hint) == forbidden {
					t.Fatalf("%v after %d hints: %v", card.Hint, given[turn], err)
				}
				a.Move, a.Allowed = card, forbidden
				if hinted {
					given[turn]++
				}
			}
			_, err := g.Apply(a)
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestPenaltyAndTargetChangeOnlyTheSumAndWhoWins(t *testing.T) {
	forEveryPlot(t, func(t *rapid.T, s plotSubject) {
		s.opts.Deck, s.opts.Board = rapid.Permutation(cards.Deck()).Draw(t, "deck"), 9
		plain := s
		plain.opts.House.Penalty, plain.opts.House.Target = nil, nil
		g, twin := asPlot(s.start(t)), asPlot(plain.start(t))
		finish(t, s, g, func(a engine.Action, _ []engine.Event) {
			_, err := twin.Apply(a)
			if err != nil {
				t.Fatal(err)
			}
		})
		for seat := range engine.Seat(2) {
			got, final := g.Score(seat)
			want, _ := twin.Score(seat)
			least := 1
			penalty := s.opts.House.Penalty
			if penalty != nil {
				want.Penalty, want.Points = *penalty, want.Own-*penalty*want.Against
			}
			target := s.opts.House.Target
			if target != nil {
				want.Target, least = *target, *target
			}
			if got != want || slices.Contains(g.Winners(), seat) != (final && want.Points >= least) {
				t.Fatalf("got %+v and winners %v, want %+v", got, g.Winners(), want)
			}
		}
	})
}

func TestLowerSwitchesTheOtherCardAndOffSwitchesNone(t *testing.T) {
	for _, ace := range []sp.Ace{sp.AceHigh, sp.AceLow} {
		lower := newPlot(t, sp.Options{Ace: ace, House: sp.House{Switch: sp.SwitchLower}})
		off := newPlot(t, sp.Options{Ace: ace, House: sp.House{Switch: sp.SwitchOff}})
		for _, a := range cards.Deck() {
			for _, b := range cards.Deck() {
				secrets, kept := [2]cards.Card{a, b}, [2]cards.Suit{a.Suit, b.Suit}
				want := sp.SettleSwitch(secrets, ace)
				if want.Seat != engine.Anyone && !want.Tied {
					want.Seat, want.Suits = 1-want.Seat, kept
					want.Suits[want.Seat] = kept[want.Seat].Twin()
				}
				if lower.SwitchFor(secrets) != want || off.SwitchFor(secrets) != (sp.Switch{Seat: engine.Anyone, Suits: kept}) {
					t.Fatalf("%v, ace %s: lower gives %v and off %v", secrets, ace, lower.SwitchFor(secrets), off.SwitchFor(secrets))
				}
			}
		}
	}
}

func TestWithTheSwitchOffASuitIsEnoughAndNoRulingOnItDecides(t *testing.T) {
	off := sp.Options{House: sp.House{Switch: sp.SwitchOff}}
	scored(t, off, "s s", "2s 3s 4s", "5h").scores(3, -1)
	equal(t, "rulings", len(scored(t, off, "As Ks", "2s 3s", "4s 5s").Rulings()), 0)
}

func TestHouseRulesThatCannotBePlayedAreRefused(t *testing.T) {
	for want, o := range map[string]sp.Options{
		"penalty must be from 0 to 5, not 6": {House: sp.House{Penalty: new(6)}},
		"target must be from 1 to 13, not 0": {House: sp.House{Target: new(0)}},
		"hints must be from 0 to 13, not -1": {House: sp.House{Hints: new(-1)}},
		"higher, lower or off":               {House: sp.House{Switch: "both"}},
		"any or color":                       {House: sp.House{Hint: "suit"}},
		"nobody switches suit in family":     {Rules: sp.Family, House: sp.House{Switch: sp.SwitchOff}},
	} {
		_, err := sp.New(o)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRulesShowWhatTheHouseChanged(t *testing.T) {
	for _, c := range []struct {
		rules     sp.RuleSet
		house     sp.House
		id        engine.RuleID
		want, not string
	}{
		{sp.Standard, sp.House{Penalty: new(3)}, engine.SPScore, "is −3 (house rule)", "−1"},
		{sp.FirstDay, sp.House{Penalty: new(0)}, engine.FDScore, "and 0 (house rule) for each club", "−"},
		{sp.Family, sp.House{Penalty: new(1)}, engine.FMScore, "is −1 (house rule)", "−2"},
		{sp.Family, sp.House{Target: new(5)}, engine.SPWin, "5 or more (house rule) and loses with 4 or less", "1 or"},
		{sp.Standard, sp.House{Switch: sp.SwitchLower}, engine.SPSwitch, "lower card (house rule)", "higher"},
		{sp.Standard, sp.House{Switch: sp.SwitchOff}, engine.SPSwitch, "Nobody switches suit (house rule)", "ace"},
		{sp.Standard, sp.House{Hints: new(0)}, engine.SPHint, "Nobody may give a hint (house rule)", "lie"},
		{sp.Standard, sp.House{Hints: new(2), Hint: sp.HintColor}, engine.SPHint, "not name a suit (house rule), up to two hints", "outright"},
	} {
		rules := rulesOf(t, sp.New, sp.Options{Rules: c.rules, House: c.house})
		rule := rules[slices.IndexFunc(rules, func(r engine.Rule) bool { return r.ID == c.id })]
		got := fmt.Sprint(rule.Text, rule.Rulings)
		if !strings.Contains(got, c.want) || strings.Contains(got, c.not) {
			t.Errorf("%s should say %q and not %q: %s", c.id, c.want, c.not, got)
		}
	}
}
