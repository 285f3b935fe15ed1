package smallplot

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Echo implements narrate.Voice.
func (n voice) Echo(step *match.Step, _ engine.Game, hints bool) scene.Message {
	return scene.Message{Text: n.told(step, hints), Detailed: n.Match.PublicText(step, hints)}
}

// told is a move in plain words. A card's face is never told.
func (n voice) told(step *match.Step, hints bool) string {
	name := ""
	if step.Seat != engine.Anyone {
		name = n.Name(step.Seat)
	}
	switch move := step.Action.Move.(type) {
	case smallplot.Card:
		if hints && move.Hint != (smallplot.Hint{}) {
			return fmt.Sprintf("%s plays a card on %v, and hints %v.", name, move.Cell, move.Hint)
		}
		return fmt.Sprintf("%s plays a card on %v.", name, move.Cell)
	case smallplot.Token:
		if move.Request != "" {
			return fmt.Sprintf("%s puts a token on %v, and asks the other to %s.", name, move.Cell, move.Request)
		}
		return fmt.Sprintf("%s puts a token on %v.", name, move.Cell)
	case smallplot.End:
		return name + " ends the round."
	case smallplot.Pass:
		return name + " passes."
	case smallplot.Stop:
		return name + " stops."
	case smallplot.Flip:
		return fmt.Sprintf("%s turns up %s.", name, suitNames(move.Suits))
	case smallplot.Secret:
		return fmt.Sprintf("%s shows %s.", name, n.card(move.Card))
	case smallplot.Pile:
		return fmt.Sprintf("%s has %s.", name, pileAsRead(move))
	case smallplot.Took:
		round := step.Before().State().(*smallplot.Game).Round()
		const took = "In round %d, %s took %d, and %s took %d."
		return fmt.Sprintf(took, round, n.Name(0), move.Tokens[0], n.Name(1), move.Tokens[1])
	case smallplot.TrackRounds:
		return "The table goes on round by round."
	case smallplot.Lost:
		return "The table gives the game up as lost."
	case smallplot.RankAce:
		return fmt.Sprintf("The table counts the ace as %s.", move.Ace)
	case smallplot.Table:
		return "The table says what is really on the grid."
	}
	return "The table goes to the scoring."
}

func suitNames(suits []cards.Suit) string {
	if len(suits) == 0 {
		return "nothing"
	}
	var names []string
	for _, suit := range suits {
		names = append(names, suit.String())
	}
	return strings.Join(names, ", ")
}

// suggestion is a move that has yet to be made, in plain words.
func (n voice) suggestion(move engine.Move) string {
	switch move := move.(type) {
	case smallplot.Card:
		card := "a card"
		if move.Face.Suit != 0 {
			card = n.card(move.Face)
		}
		if move.Hint != (smallplot.Hint{}) {
			return fmt.Sprintf("Play %s on %v, and hint %v.", card, move.Cell, move.Hint)
		}
		return fmt.Sprintf("Play %s on %v.", card, move.Cell)
	case smallplot.Token:
		if move.Request != "" {
			return fmt.Sprintf("Put a token on %v, and ask the other to %s.", move.Cell, move.Request)
		}
		return fmt.Sprintf("Put a token on %v.", move.Cell)
	case smallplot.End:
		return "End the round."
	case smallplot.Pass:
		return "Pass."
	}
	return "Stop."
}
