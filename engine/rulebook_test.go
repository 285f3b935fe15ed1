package engine_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/engine"
)

// example is a game that breaks a rule, or shows it at work. Ids are spelt out,
// as records and scripts depend on the spelling.
type example struct {
	rule engine.RuleID
	name string
	run  func(*testing.T)
}

func examples() []example {
	return slices.Concat(sharedExamples(), secretSquareExamples(), secretSquareEndExamples(), seatingExamples(),
		plotExamples(), standardExamples(), firstDayExamples(), familyExamples(), byRoundsExamples(), revealExamples())
}

func TestRulesHold(t *testing.T) {
	for _, e := range examples() {
		t.Run(string(e.rule)+"/"+e.name, e.run)
	}
}

func TestEveryRuleHasAnExample(t *testing.T) {
	all := examples()
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if !slices.ContainsFunc(all, func(e example) bool { return e.rule == rule.ID }) {
			t.Errorf("no example breaks or shows %s", rule.ID)
		}
	}
	for _, e := range all {
		_, known := engine.Lookup(e.rule)
		if !known {
			t.Errorf("%q is about %s, which is not in the rule table", e.name, e.rule)
		}
	}
}

func TestEachRuleIsListedOnceWithItsText(t *testing.T) {
	seen := map[engine.RuleID]bool{}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if seen[rule.ID] || rule.Title == "" || rule.Text == "" {
			t.Errorf("%s is repeated, or has no title or text", rule.ID)
		}
		seen[rule.ID] = true
	}
	_, known := engine.Lookup("sp-nonsense")
	equal(t, "an unknown id is found", known, false)
}

func TestRulesAreListedOnlyWhereInForce(t *testing.T) {
	for id, want := range map[engine.RuleID]engine.Scope{
		"turn": engine.InEveryGame, "ss-pay": engine.InSecretSquare, "sp-no-room": engine.InSmallPlot,
		"sp-switch": engine.InStandard, "fd-flip": engine.InFirstDay, "fm-blocked": engine.InFamily,
	} {
		var got engine.Scope
		for _, scope := range []engine.Scope{engine.InSecretSquare, engine.InStandard, engine.InFirstDay, engine.InFamily} {
			if slices.ContainsFunc(engine.Rules(scope), func(r engine.Rule) bool { return r.ID == id }) {
				got |= scope
			}
		}
		equal(t, string(id), got, want)
	}
}

func TestRefusalNamesThePlayers(t *testing.T) {
	err := &engine.RuleError{Rule: engine.Turn, Reason: engine.Seat(1).String() + " follows " + engine.Seat(0).String() + "."}
	equal(t, "with names", err.Explain([]string{"Ana", "Ben"}), "Ben follows Ana.")
	equal(t, "without", err.Error(), "player 2 follows player 1. [turn]")
}
