package narrate

import (
	"slices"

	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

func ruleOf(ruling engine.Ruling, scope engine.Scope) engine.RuleID {
	for _, rule := range engine.Rules(scope) {
		if slices.Contains(rule.Rulings, ruling) {
			return rule.ID
		}
	}
	return ""
}

// Rule prints a whole rule, with its rulings marked as ours.
func Rule(out *prompts.Console, rule engine.Rule) {
	out.Say(prompts.Strong, rule.Title+" ["+string(rule.ID)+"]")
	out.Say(prompts.Normal, "  "+rule.Text)
	for _, ruling := range rule.Rulings {
		out.Say(prompts.Normal, "  Our ruling: "+string(ruling))
	}
	if rule.ID == engine.SPSwitch {
		table := lookup.SwitchTable()
		out.Table(table[0], table[1:])
	}
}

// Summary prints one game or rule set on one screen.
func Summary(out *prompts.Console, scope engine.Scope) {
	for _, section := range lookup.Summary(scope) {
		out.Say(prompts.Normal, section.Heading+": "+section.Text)
	}
}

// FindRule prints the rule that some words ask about, or says that none does.
func FindRule(out *prompts.Console, scope engine.Scope, words string) {
	rule, related, found := lookup.Find(scope, words)
	if !found {
		out.Say(prompts.Normal, `No rule found for "`+text.Clip(words, 60)+`". Try other words, or leave them out for a summary.`)
		return
	}
	Rule(out, rule)
	if rule.Scope&scope == 0 {
		out.Say(prompts.Warning, "That rule is not in force in this game or rule set.")
	}
	if len(related) > 0 {
		out.Say(prompts.Normal, "Related:")
	}
	for _, other := range related {
		out.Say(prompts.Normal, "  "+other.Title+" ["+string(other.ID)+"]")
	}
}
