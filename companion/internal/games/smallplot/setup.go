package smallplot

import (
	"cmp"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/smallplot"
)

// Setup implements game.Definition.
func (Definition) Setup() []game.Step {
	askFirst := game.AskFirst("Who starts?", "If you can't agree, the youngest does.")
	return []game.Step{askRules, askBaseRules, askHouse, askBothNames, askFirst, askColors}
}

var askBothNames = game.AskPlayers("Both names, with a comma (or just Enter):")

func askRules(a game.Answers) *game.Question {
	if a.Value(notation.KeyRules) != "" {
		return nil
	}
	q := &game.Question{Text: "Which rules?", Help: "If in doubt, take standard."}
	offer := func(rules smallplot.RuleSet, blurb string) {
		q.Offer(string(rules)+": "+blurb, a.With(notation.KeyRules, string(rules)))
	}
	offer(smallplot.Standard, "the final game")
	offer(smallplot.FirstDay, "the first draft, red against black")
	offer(smallplot.Family, "the draft on a smaller grid")
	if a.Value(notation.KeyHouse) == "" {
		q.Offer("house rules: one of these, with changes of your own", a.With(notation.KeyHouse, houseWanted))
	}
	return q
}

// houseWanted is the answer of a table that has house rules and has yet to give them.
// It reads as none, so that the answers are playable at every step.
const houseWanted = " " + syntax.NoHouse

// askBaseRules follows askRules, and is left with something to ask only if that chose house rules.
func askBaseRules(a game.Answers) *game.Question {
	q := askRules(a)
	if q != nil {
		q.Text = "Which rules do they change?"
	}
	return q
}

func askHouse(a game.Answers) *game.Question {
	if a.Value(notation.KeyHouse) != houseWanted {
		return nil
	}
	read := func(typed string) game.Answers {
		return a.With(notation.KeyHouse, cmp.Or(strings.TrimSpace(typed), syntax.NoHouse))
	}
	return &game.Question{Text: "House rules, such as penalty 2, target 5:", Help: "They are: " + syntax.HouseValues + ". Enter alone gives none.", Read: read}
}

func askColors(a game.Answers) *game.Question {
	rules, _ := syntax.ParseRuleSet(a.Value(notation.KeyRules))
	if rules.HasSecrets() || a.Value(notation.KeyColors) != "" {
		return nil
	}
	q := &game.Question{Text: "Who is red?", Help: "The other player is black."}
	q.Offer(a.Players()[0], a.With(notation.KeyColors, "red, black"))
	q.Offer(a.Players()[1], a.With(notation.KeyColors, "black, red"))
	return q
}
