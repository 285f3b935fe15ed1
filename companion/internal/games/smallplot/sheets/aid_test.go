package sheets

import (
	"slices"
	"testing"

	"example.com/tableside.git/engine/smallplot"
)

func TestScoreTableFollowsTheRuleSet(t *testing.T) {
	for rules, want := range map[smallplot.RuleSet][]string{
		smallplot.Standard: {"♣ clubs", "+1", "−1", "0", "0"},
		smallplot.Family:   {"♣ clubs", "+1", "0", "0", "−2"},
		smallplot.FirstDay: {"red", "0", "−1", "+1", "0"},
	} {
		game, err := smallplot.New(smallplot.Options{Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		got := scoreTable(game)[1]
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", rules, got, want)
		}
	}
}
