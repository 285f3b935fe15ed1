// Package rulebook lays out the rules of The Small Plot for reading: a summary,
// the switch table and a comparison of the rule sets.
package rulebook

import (
	"fmt"

	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// For is the rules as this game is played.
func For(g *smallplot.Game) lookup.Book {
	b := lookup.Book{Scope: g.Scope(), Rules: g.Rules(), Tables: map[engine.RuleID][][]string{engine.SPSwitch: SwitchTable()}}
	from, o := lookup.Sentences, g.Options()
	roles := either(o.Rules.HasSecrets(), "Each draws a secret card.", "One is red, the other black.")
	b.Summary = []lookup.Section{
		{Heading: "Set up", Text: fmt.Sprintf("Two players, a deck, tokens, a %[1]d×%[1]d grid. %[2]s", o.Board, roles)},
		b.Quote("Draw", from(engine.SPDraw, 1, 2), from(engine.FDLastRound, 1, 1)),
		b.Quote("Cards", from(engine.SPAirdrop, 1, 1), from(engine.SPCardAdjacent, 1, 2), from(engine.SPHint, 1, 1), from(engine.SPNoRoom, 1, 1)),
		b.Quote("Tokens", from(engine.SPTokenAirdrop, 1, 1), from(engine.SPTokenAdjacent, 2, 3),
			from(engine.SPEndRound, 1, 1), from(engine.FDStop, 1, 2), from(engine.FMStop, 1, 2), from(engine.FMBlocked, 1, 1)),
		b.Quote("Collect", from(engine.SPCollect, 1, 2), from(engine.FDFlip, 2, 2)),
		b.Quote("Score", from(engine.SPSwitch, 1, 2), from(engine.SPScore, 1, 2), from(engine.FDScore, 1, 2),
			from(engine.FMScore, 1, 3), from(engine.SPWin, 1, 1)),
	}
	return b
}

// Usual is the rules in force anywhere in a scope, with every option at its
// default. The summary is that of the first rule set in the scope.
func Usual(scope engine.Scope) lookup.Book {
	var book lookup.Book
	for _, set := range smallplot.RuleSets() {
		if set.Scope()&scope != 0 {
			book = For(usualGame(set))
			break
		}
	}
	book.Scope, book.Rules = scope, engine.Rules(scope)
	return book
}

func usualGame(set smallplot.RuleSet) *smallplot.Game {
	game, _ := smallplot.New(smallplot.Options{Rules: set}) // the defaults are always playable
	return game
}
