package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/tableside.git/engine"
	ss "example.com/tableside.git/engine/secretsquare"
	sp "example.com/tableside.git/engine/smallplot"
)

func rulesOf[O any, G interface{ Rules() []engine.Rule }](t *testing.T, newGame func(O) (G, error), o O) []engine.Rule {
	t.Helper()
	game, err := newGame(o)
	if err != nil {
		t.Fatal(err)
	}
	return game.Rules()
}

func TestRulesGiveTheGamesOwnNumbers(t *testing.T) {
	small := rulesOf(t, sp.New, sp.Options{Board: 4, Hand: 3, Ace: sp.AceLow})
	short := rulesOf(t, ss.New, ss.Options{Players: 2, Board: 3, Rounds: 1, Chips: ss.Chips{Hider: 1, Seeker: 12}})
	free := rulesOf(t, ss.New, ss.Options{Players: 2, Rounds: 20, Chips: ss.Chips{Off: true}})
	for _, c := range []struct {
		rules     []engine.Rule
		id        engine.RuleID
		want, not string
	}{
		{small, engine.SPSetup, "The grid is 4×4.", "5×5"},
		{small, engine.SPDraw, "hand of three to begin each round. Play rounds until the deck runs out, the last with a hand of one.", "five"},
		{small, engine.SPSwitch, "ace is the lowest", "highest"},
		{rulesOf(t, sp.New, sp.Options{Rules: sp.Family, Board: 5}), engine.SPSetup, "5×5.", "4×4"},
		{rulesOf(t, sp.New, sp.Options{Rules: sp.FirstDay, Hand: 4}), engine.FDLastRound, "last 4 cards of the deck make a final round, with two cards each", "one"},
		{rulesOf(t, sp.New, sp.Options{Rules: sp.FirstDay, Hand: 2}), engine.FDLastRound, "divides evenly", "final"},
		{short, engine.SSSetup, "Pick 9 picture squares at random and lay them face up, three by three", "25"},
		{short, engine.SSSetup, "gets 1 chip. All the others are Seekers and get 12 each", "7"},
		{short, engine.SSEnd, "after one round,", "six"},
		{free, engine.SSEnd, "after 20 rounds.", "chip"},
		{free, engine.SSSetup, "first Hider.", "chip"},
		{free, engine.SSHide, "grid is full again", "Hider's own"},
		{free, engine.SSPay, "free", "pays"},
		{free, engine.SSGuess, "is a guess.", "chip"},
		{free, engine.SSRound, "hides next", "chip"},
		{free, engine.SSWinner, "everyone wins", "most"},
	} {
		rule := c.rules[slices.IndexFunc(c.rules, func(r engine.Rule) bool { return r.ID == c.id })]
		got := fmt.Sprint(rule.Text, rule.Rulings)
		if !strings.Contains(got, c.want) || strings.Contains(got, c.not) {
			t.Errorf("%s should say %q and not %q: %s", c.id, c.want, c.not, got)
		}
	}
}

func TestAUsualGameHasTheGeneralRules(t *testing.T) {
	usual := map[engine.Scope][]engine.Rule{engine.InSecretSquare: rulesOf(t, ss.New, ss.Options{Players: 2})}
	for _, set := range sp.RuleSets() {
		usual[set.Scope()] = rulesOf(t, sp.New, sp.Options{Rules: set})
	}
	for scope, rules := range usual {
		// These four name other rule sets in the general table, and a game's rules do not.
		narrowed := cmpopts.IgnoreSliceElements(func(r engine.Rule) bool {
			return r.ID == engine.SPSetup || r.ID == engine.SPSecrecy || r.ID == engine.SPNoRoom || r.ID == engine.SPTook
		})
		diff := cmp.Diff(engine.Rules(scope), rules, narrowed)
		if diff != "" {
			t.Error(diff)
		}
	}
}
