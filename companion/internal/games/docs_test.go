package games_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md from the rule table")

const introduction = `# Rules and rulings

<!-- Generated from the rule table in engine/. To rewrite: go test ./companion/internal/games -update -->

These are the rules that the referee enforces. Refusals, lessons and ` + "`tableside rules`" + ` cite them by
id. **Our ruling** marks what we decided where the published rules are silent or unclear.

The numbers here are the usual ones. In a game, and on its printed aid, the rules give that game's own.

To look one up, give an id or your own words:

    tableside rules small-plot can I go diagonally
    tableside rules secret-square ss-end
`

// houseRules has two apostrophes for each backquote, which a raw string can't hold.
const houseRules = `
## House rules

A table may change these on top of any rule set of The Small Plot: in set-up, with ''--house "penalty 2, target 5"''
on ''play'', ''score'', ''practice'', ''simulate'', ''print'' and ''rules'', or with a record's ''house:'' line. The rules, the
result and the printed aid then mark what was changed.

| name | values | effect |
|---|---|---|
| ''penalty'' | 0 to 5 | what each card of the partner suit costs |
| ''target'' | 1 to 13 | the least score that wins |
| ''switch'' | ''higher'', ''lower'', ''off'' | ''standard'' only: which card switches. Equal ranks go as before. With ''off'', a secret card needs no rank |
| ''hints'' | 0 to 13 | how many hints each player may give in a round, free text included |
| ''hint'' | ''any'', ''color'' | with ''color'', a hint may not name a suit. Free text is not judged |

[Simulating](reference/simulating.md#house-rules-for-a-tense-game) suggests a set, and ''tableside rules small-plot strategy''
has tips on playing well.
`

func rulesPage() string {
	var page strings.Builder
	page.WriteString(introduction)
	section := func(heading string, belongs func(engine.Scope) bool) {
		fmt.Fprintf(&page, "\n## %s\n", heading)
		for _, rule := range engine.Rules(engine.InEveryGame) {
			if belongs(rule.Scope) {
				writeRule(&page, rule)
			}
		}
	}
	section("Secret Square", func(s engine.Scope) bool { return s == engine.InSecretSquare })
	page.WriteString("\n## The Small Plot's rule sets\n\n`standard` is the final game and the default. `first-day` is the designer's first draft, and\n`family` is that draft as changed in play with family and friends.\n")
	writeTable(&page, rulebook.Compare(smallplot.House{}))
	section("The Small Plot", func(s engine.Scope) bool { return s&engine.InSecretSquare == 0 })
	page.WriteString(strings.ReplaceAll(houseRules, "''", "`"))
	section("Both games", func(s engine.Scope) bool { return s == engine.InEveryGame })
	return page.String()
}

func writeRule(page *strings.Builder, rule engine.Rule) {
	var sets []string
	for _, set := range smallplot.RuleSets() {
		if rule.Scope&set.Scope() != 0 {
			sets = append(sets, "`"+string(set)+"`")
		}
	}
	fmt.Fprintf(page, "\n### %s (`%s`)\n\n", rule.Title, rule.ID)
	if len(sets) > 0 && len(sets) < len(smallplot.RuleSets()) {
		fmt.Fprintf(page, "Only in %s. ", text.And(sets))
	}
	page.WriteString(rule.Text + "\n")
	if len(rule.Rulings) > 0 {
		page.WriteString("\n")
	}
	for _, ruling := range rule.Rulings {
		fmt.Fprintf(page, "- **Our ruling:** %s\n", ruling)
	}
	if rule.ID == engine.SPSwitch {
		writeTable(page, rulebook.Usual(engine.InStandard).Tables[rule.ID])
	}
}

func writeTable(page *strings.Builder, rows [][]string) {
	page.WriteString("\n")
	for i, row := range rows {
		page.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			page.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
}

func TestTheRulesPageMatchesTheRuleTable(t *testing.T) {
	const path = "../../../docs/rules.md"
	want := rulesPage()
	if *update {
		err := os.WriteFile(path, []byte(want), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	diff := cmp.Diff(want, strings.ReplaceAll(string(got), "\r\n", "\n"))
	if diff != "" {
		t.Errorf("docs/rules.md has drifted; run this test with -update (-want +got):\n%s", diff)
	}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if strings.Count(want, "(`"+string(rule.ID)+"`)") != 1 {
			t.Errorf("%s is not on the page exactly once", rule.ID)
		}
	}
}
