package rulebook

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// translated is a game's rules in a language. Each text keeps its sentences, as outlines count them.
func translated(g *secretsquare.Game, l language.Language) []engine.Rule {
	rules := g.Rules()
	if l == language.English {
		return rules
	}
	for i := range rules {
		rule := &rules[i]
		rule.Title = l.Text(rule.Title)
		rule.Text = textOf(*rule, g.Options(), l)
		rule.Rulings = slices.Clone(rule.Rulings)
		for at, ruling := range rule.Rulings {
			rule.Rulings[at] = engine.Ruling(l.Text(string(ruling)))
		}
	}
	return rules
}

// textOf words anew the two rules that have the game's own numbers in them.
func textOf(rule engine.Rule, o secretsquare.Options, l language.Language) string {
	switch {
	case rule.ID == engine.SSSetup:
		squares := l.T("Pick %d picture squares at random and lay them face up, %d by %d.", o.Board*o.Board, o.Board, o.Board)
		roles := l.T("The youngest player is the first Hider. All the others are Seekers.")
		if !o.Chips.Off {
			roles = l.T("The youngest player is the first Hider and gets %s. All the others are Seekers and get %d each.",
				l.Count(o.Chips.Hider, "chip"), o.Chips.Seeker)
		}
		return strings.Join([]string{squares, roles}, " ")
	case rule.ID == engine.SSEnd && o.Chips.Off:
		return l.T("The game ends after %s.", l.Count(o.Rounds, "round"))
	case rule.ID == engine.SSEnd:
		return l.T("The game ends after %s, or sooner if a player runs out of chips.", l.Count(o.Rounds, "round"))
	}
	return l.Text(rule.Text)
}
