package smallplot

import (
	"cmp"
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// ruleSets implements game.RuleSets.
type ruleSets struct{}

func (ruleSets) Names() []string { return text.Strings(smallplot.RuleSets()) }

func (ruleSets) Scope() engine.Scope { return engine.InSmallPlot }

func (ruleSets) Usual(scope engine.Scope) lookup.Book { return rulebook.Usual(scope) }

func (ruleSets) Parse(typed string) (string, error) {
	rules, err := syntax.ParseRuleSet(typed)
	return string(rules), err
}

func (ruleSets) Book(ruleSet, house string) (title string, book lookup.Book, err error) {
	rules := smallplot.RuleSet(ruleSet)
	title = fmt.Sprintf("%s, %s rules", Definition{}.Title(), rules)
	if house == "" {
		return title, rulebook.Usual(rules.Scope()), nil
	}
	changes, err := syntax.ParseHouse(house)
	if err != nil {
		return "", book, err
	}
	g, err := smallplot.New(smallplot.Options{Rules: rules, House: changes})
	if err != nil {
		return "", book, err
	}
	title += fmt.Sprintf(" (house: %s)", cmp.Or(syntax.FormatHouse(changes), syntax.NoHouse))
	return title, rulebook.For(g), nil
}

func (ruleSets) Compare(house string) ([][]string, error) {
	changes, err := syntax.ParseHouse(cmp.Or(house, syntax.NoHouse))
	if err != nil {
		return nil, err
	}
	return rulebook.Compare(changes), nil
}
