// Package rulebook lays out the rules of The Small Plot for reading: a summary,
// the switch table and a comparison of the rule sets.
package rulebook

import (
	_ "embed" // for the summary
	"fmt"

	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

//go:embed summary.txt
var outline string

// For is the rules as this game is played.
func For(g *smallplot.Game) lookup.Book {
	b := lookup.Book{Scope: g.Scope(), Rules: g.Rules(), Tips: tips, House: houseTips}
	if g.Switches() {
		b.Tables = map[engine.RuleID][][]string{engine.SPSwitch: SwitchTable(g)}
	} else if !g.Options().Rules.Switches() { // the rule can still be looked up by its id
		b.Tables = Usual(engine.InStandard).Tables
	}
	o := g.Options()
	roles := either(o.Rules.HasSecrets(), "Each draws a secret card.", "One is red, the other black.")
	setUp := lookup.Section{
		Heading: "Set up",
		Text:    fmt.Sprintf("Two players, a deck, tokens, a %[1]d×%[1]d grid. %[2]s", o.Board, roles),
	}
	b.Summary = append([]lookup.Section{setUp}, b.Summarize(outline)...)
	return b
}

// Usual is the rules in force anywhere in a scope, with every option at its
// default. The summary is that of the first rule set in the scope.
func Usual(scope engine.Scope) lookup.Book {
	var book lookup.Book
	for _, set := range smallplot.RuleSets() {
		if set.Scope()&scope != 0 {
			book = For(gameOf(set, smallplot.House{}))
			break
		}
	}
	book.Scope, book.Rules = scope, engine.Rules(scope)
	return book
}

func gameOf(set smallplot.RuleSet, house smallplot.House) *smallplot.Game {
	game, _ := smallplot.New(smallplot.Options{Rules: set, House: house}) // callers give only what can be played
	return game
}
