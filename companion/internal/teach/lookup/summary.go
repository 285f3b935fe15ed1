package lookup

import (
	"fmt"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// Section is one paragraph of a summary, to be shown as "Heading: Text".
type Section struct {
	Heading string
	Text    string
	Rules   []engine.RuleID // where the text comes from
}

// excerpt is some sentences of a rule's text, counted from 1.
type excerpt struct {
	rule        engine.RuleID
	first, last int
}

type outline struct {
	heading  string
	excerpts []excerpt
}

var outlines = []outline{
	{"Goal", []excerpt{{engine.SSWinner, 1, 1}}},
	{"Set up", []excerpt{{engine.SSSetup, 1, 3}}},
	{"Hide", []excerpt{{engine.SSHide, 1, 1}}},
	{"Ask", []excerpt{{engine.SSYesNo, 1, 2}, {engine.SSPay, 1, 1}}},
	{"Answer", []excerpt{{engine.SSRemove, 1, 2}}},
	{"Turns", []excerpt{{engine.SSOrder, 1, 3}}},
	{"Find", []excerpt{{engine.SSGuess, 1, 1}, {engine.SSRound, 1, 2}}},
	{"End", []excerpt{{engine.SSEnd, 1, 1}}},

	{"Draw", []excerpt{{engine.SPDraw, 1, 2}, {engine.FDLastRound, 1, 1}}},
	{"Cards", []excerpt{{engine.SPAirdrop, 1, 1}, {engine.SPCardAdjacent, 1, 2}, {engine.SPHint, 1, 1}, {engine.SPNoRoom, 1, 1}}},
	{"Tokens", []excerpt{
		{engine.SPTokenAirdrop, 1, 1}, {engine.SPTokenAdjacent, 2, 3},
		{engine.SPEndRound, 1, 1}, {engine.FDStop, 1, 2}, {engine.FMStop, 1, 2}, {engine.FMBlocked, 1, 1},
	}},
	{"Collect", []excerpt{{engine.SPCollect, 1, 2}, {engine.FDFlip, 2, 2}}},
	{"Score", []excerpt{{engine.SPSwitch, 1, 2}, {engine.SPScore, 1, 2}, {engine.FDScore, 1, 2}, {engine.FMScore, 1, 3}, {engine.SPWin, 1, 1}}},
}

// Summary is one game or rule set on one screen: at most 21 lines of 78
// columns, in the rule table's own words. A scope with several of The Small
// Plot's rule sets gets the first of them, and one with both games gets Secret Square.
func Summary(scope engine.Scope) []Section {
	scope &= -scope // its lowest bit
	sections := equipment(scope)
	for _, o := range outlines {
		section := Section{Heading: o.heading}
		for _, e := range o.excerpts {
			if rule, _ := engine.Lookup(e.rule); rule.Scope&scope != 0 {
				section.Text = strings.TrimSpace(section.Text + " " + e.of(rule.Text))
				section.Rules = append(section.Rules, rule.ID)
			}
		}
		if section.Text != "" {
			sections = append(sections, section)
		}
	}
	return sections
}

func (e excerpt) of(text string) string {
	sentences := strings.SplitAfter(text, ". ")
	last := min(e.last, len(sentences))
	return strings.TrimSpace(strings.Join(sentences[min(e.first-1, last):last], ""))
}

// equipment is what a rule set of The Small Plot starts with. That is a matter
// of its options, so no rule's text has it.
func equipment(scope engine.Scope) []Section {
	for _, set := range smallplot.RuleSets() {
		if game, err := smallplot.New(smallplot.Options{Rules: set}); err == nil && set.Scope() == scope {
			roles := either(set.HasSecrets(), "Each draws a secret card.", "One is red, the other black.")
			return []Section{{Heading: "Set up", Text: fmt.Sprintf("Two players, a deck, tokens, a %[1]d×%[1]d grid. %[2]s", game.Options().Board, roles)}}
		}
	}
	return nil
}
