package smallplot

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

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
	if a[notation.KeyHouse] != houseWanted {
		return nil
	}
	return &game.Question{Text: "House rules, such as penalty 2, target 5:", Help: "They are: " + syntax.HouseValues + ". Enter alone gives none.",
		Read: func(typed string) game.Answers {
			return a.With(notation.KeyHouse, cmp.Or(strings.TrimSpace(typed), syntax.NoHouse))
		}}
}

// hintChoices is the hints that could go with a player's next card in a game.
func hintChoices(g *smallplot.Game, seat engine.Seat, chosen smallplot.Hint) (choices []scene.Choice) {
	if g.MayHint(seat, smallplot.Hint{Suit: cards.Hearts}) {
		return suitChoices(scene.Hint, "hint ", chosen.Suit)
	}
	for _, suit := range []cards.Suit{cards.Hearts, cards.Spades} {
		if color := suit.Color(); g.MayHint(seat, smallplot.Hint{Color: color}) {
			choices = append(choices, scene.Choice{Kind: scene.Hint, Label: color.String() + " card", Emoji: suit.Symbol() + suit.Twin().Symbol(),
				Line: "hint " + color.String(), Key: color.String(), Chosen: color == chosen.Color})
		}
	}
	return choices
}

// houseScoring is a sentence on the house rules behind a result, if there are any.
func houseScoring(g *smallplot.Game) []string {
	var changes []string
	house := g.Options().House
	if house.Penalty != nil {
		changes = append(changes, fmt.Sprintf("a card of the partner suit costs %d", *house.Penalty))
	}
	if house.Target != nil {
		changes = append(changes, fmt.Sprintf("a win takes %d or more", *house.Target))
	}
	if changes == nil {
		return nil
	}
	return []string{"House rules: " + text.And(changes) + "."}
}
