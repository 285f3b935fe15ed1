package narrate

import (
	"slices"

	squarebook "example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	plotbook "example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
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

// Book is the rules as a game is played.
func Book(game engine.Game) lookup.Book {
	if g, ok := game.(*smallplot.Game); ok {
		return plotbook.For(g)
	}
	return squarebook.For(game.(*secretsquare.Game))
}

// UsualBook is the rules of a scope with every option at its default.
func UsualBook(scope engine.Scope) lookup.Book {
	if scope == engine.InSecretSquare {
		return squarebook.Usual()
	}
	return plotbook.Usual(scope)
}

// Rule prints a whole rule, with its rulings marked as ours.
func Rule(out *prompts.Console, book lookup.Book, rule engine.Rule) {
	out.Say(prompts.Strong, rule.Title+" ["+string(rule.ID)+"]")
	out.Say(prompts.Normal, "  "+rule.Text)
	for _, ruling := range rule.Rulings {
		out.Say(prompts.Normal, "  Our ruling: "+string(ruling))
	}
	if table := book.Tables[rule.ID]; table != nil {
		out.Table(table[0], table[1:])
	}
}

// Summary prints one game or rule set on one screen.
func Summary(out *prompts.Console, book lookup.Book) {
	for _, section := range book.Summary {
		out.Say(prompts.Normal, section.Heading+": "+section.Text)
	}
}

// FindRule prints the rule that some words ask about, or says that none does.
func FindRule(out *prompts.Console, book lookup.Book, words string) {
	rule, related, found := book.Find(words)
	if !found {
		out.Say(prompts.Normal, `No rule found for "`+text.Clip(words, 60)+`". Try other words, or leave them out for a summary.`)
		return
	}
	Rule(out, book, rule)
	if rule.Scope&book.Scope == 0 {
		out.Say(prompts.Warning, "That rule is not in force in this game or rule set.")
	}
	if len(related) > 0 {
		out.Say(prompts.Normal, "Related:")
	}
	for _, other := range related {
		out.Say(prompts.Normal, "  "+other.Title+" ["+string(other.ID)+"]")
	}
}
