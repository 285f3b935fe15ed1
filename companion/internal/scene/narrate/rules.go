package narrate

import (
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Rule is a whole rule, with its rulings marked as ours.
func Rule(book lookup.Book, rule engine.Rule) (said scene.Script) {
	said.Cite(scene.Strong, rule.Title, rule.ID)
	said.Say("  " + rule.Text)
	for _, ruling := range rule.Rulings {
		said.Say("  " + book.Language.T("Our ruling: %s", string(ruling)))
	}
	table := book.Tables[rule.ID]
	if table != nil {
		said.Table(table[0], table[1:])
	}
	return said
}

// Rules is the rule that some words ask about or, with no words, the game on one screen.
func Rules(book lookup.Book, words string) (said scene.Script) {
	if words == "" {
		for _, section := range book.Summary {
			said.Say(section.Heading + ": " + section.Text)
		}
		return said
	}
	page := book.Page(words)
	if page != nil {
		for _, tip := range page {
			said.Say(tip.Heading + ": " + tip.Text)
			if tip.Command != "" {
				said.Typing("  " + tip.Command)
			}
		}
		return said
	}
	rule, related, found := book.Find(words)
	if !found {
		said.Say(book.Language.T(`No rule found for "%s". Try other words, or leave them out for a summary.`,
			text.Clip(words, 60)))
		return said
	}
	said = Rule(book, rule)
	if rule.Scope&book.Scope == 0 {
		said.Tell(scene.Warning, book.Language.T("That rule is not in force in this game or rule set."))
	}
	if len(related) > 0 {
		said.Say(book.Language.T("Related:"))
	}
	for _, other := range related {
		said.Cite(scene.Normal, "  "+other.Title, other.ID)
	}
	return said
}
