package narrate

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// square is a cell, with its picture if that is known.
func square(g *secretsquare.Game, cell grid.Cell) string {
	if name := g.Picture(cell); name != "" {
		return name + " (" + cell.String() + ")"
	}
	return cell.String()
}

// squareList names squares by their pictures when that stays short.
func (n *Narrator) squareList(g *secretsquare.Game, cells grid.Set) string {
	const mostNamed = 12
	if g.Pictures() == nil || cells.Len() > mostNamed {
		return cells.String()
	}
	var names []string
	for cell := range cells.All() {
		names = append(names, square(g, cell))
	}
	return strings.Join(names, ", ")
}

// Squares names some of the squares of the game in play.
func (n *Narrator) Squares(cells grid.Set) string {
	return n.squareList(n.Match.Game().(*secretsquare.Game), cells)
}

func answer(yes bool) string {
	if yes {
		return "Yes."
	}
	return "No."
}

func (n *Narrator) squareEcho(step *match.Step, g *secretsquare.Game) string {
	switch m := step.Action.Move.(type) {
	case secretsquare.Ask:
		if m.Text == "" {
			return n.name(step.Seat) + " asks. " + answer(m.Yes)
		}
		return n.name(step.Seat) + ` asks "` + m.Text + `" ` + answer(m.Yes)
	case secretsquare.Guess:
		return n.name(step.Seat) + " guesses " + square(g, m.Cell) + ". " + answer(m.Yes)
	case secretsquare.Squares:
		return "squares"
	}
	return step.Veiled(n.Match.Players(), false)
}

func (n *Narrator) hiding(g *secretsquare.Game, hider engine.Seat) string {
	if g.Options().Chips.Off {
		return "Eyes shut: " + n.name(hider) + " hides a counter under a square."
	}
	return "Eyes shut: " + n.name(hider) + " hides one of their chips under a square."
}

func (n *Narrator) squareSentence(event engine.Event, g *secretsquare.Game) string {
	chips := !g.Options().Chips.Off
	switch e := event.(type) {
	case secretsquare.PicturesLaid:
		return text.Count(e.Count, "picture") + " named. They stay for later rounds, until you name others."
	case secretsquare.Hidden:
		if e.Again {
			return "Eyes shut: " + n.name(e.Hider) + " moves the chip under another square. Nothing else changes."
		}
	case secretsquare.Paid:
		return n.name(e.From) + " pays " + n.name(e.To) + " 1 chip."
	case secretsquare.Answered:
		return n.removing(g, e.Removed)
	case secretsquare.TurnTaken:
		if e.Again {
			return n.name(e.Seat) + " asks again."
		}
		return n.name(e.Seat) + " asks next."
	case secretsquare.SquareFound:
		if chips {
			return n.name(e.Finder) + " found it, and takes the hidden chip. Set a spare square aside, face down, to count the round."
		}
		return n.name(e.Finder) + " found it!"
	case secretsquare.RoundBegan:
		if e.Restarted {
			return fmt.Sprintf("Round %d starts again with a full grid, and %s hides the chip anew.", e.Round, n.name(e.Hider))
		}
		return fmt.Sprintf("\nRound %d: put every square back. %s", e.Round, n.hiding(g, e.Hider))
	case secretsquare.Ended:
		if e.Broke != engine.Anyone {
			return n.name(e.Broke) + " has no chips left, so the game ends. " + n.name(g.Hider()) + " takes the hidden chip back."
		}
		return "That ends the game."
	}
	return ""
}

func (n *Narrator) removing(g *secretsquare.Game, gone grid.Set) string {
	switch hider := n.name(g.Hider()); {
	case g.Options().Track == secretsquare.TrackCounts:
		return ""
	case gone.Empty():
		return "No squares go."
	case gone.Len() > g.Squares().Len() && gone.Len() > 5:
		return fmt.Sprintf("%s takes away %d squares, all but %s.", hider, gone.Len(), n.squareList(g, g.Squares()))
	default:
		return hider + " takes away " + n.squareList(g, gone) + "."
	}
}
