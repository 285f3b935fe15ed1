package narrate

import (
	"fmt"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

const marker = "- Put a marker beside the top left cell: that is a1 for everyone. From the far side, view flip turns the drawing round."

// SetOut tells the table how to lay a new game out.
func (n *Narrator) SetOut() {
	n.Out.Say(prompts.Strong, n.Title())
	switch g := n.Match.Game().(type) {
	case *smallplot.Game:
		n.setOutPlot(g)
	case *secretsquare.Game:
		n.setOutSquare(g)
	}
}

func (n *Narrator) setOutPlot(g *smallplot.Game) {
	o := g.Options()
	n.say(fmt.Sprintf("- Leave room for a grid of %d by %d cards.", o.Board, o.Board))
	n.say(marker)
	n.say(fmt.Sprintf("- %s takes the red tokens (%s here) and %s the blue (%s).", n.name(0), tokenSign(0), n.name(1), tokenSign(1)))
	if o.Rules.HasSecrets() {
		n.say("- Shuffle. Each draws a secret card, looks at it and keeps it face down.")
	} else {
		n.say(fmt.Sprintf("- Shuffle. %s collects %v cards and %s %v.", n.name(0), o.Colors[0], n.name(1), o.Colors[1]))
	}
	n.say(fmt.Sprintf("- Each draws %s. %s starts. Cards go down face down.", text.Count(g.HandSize(1), "card"), n.name(0)))
}

func (n *Narrator) setOutSquare(g *secretsquare.Game) {
	o := g.Options()
	if g.Pictures() == nil {
		n.say(fmt.Sprintf("- Lay out %d picture squares face up, %d by %d.", o.Board*o.Board, o.Board, o.Board))
	} else {
		n.say(fmt.Sprintf("- Lay out the %d pictures face up, as drawn below.", g.Squares().Len()))
	}
	if o.Track == secretsquare.TrackSquares {
		n.say(marker)
	}
	if !o.Chips.Off {
		n.say(fmt.Sprintf("- %s takes %s, and everyone else %d.", n.name(0), text.Count(o.Chips.Hider, "chip"), o.Chips.Seeker))
	}
	n.say("- " + n.hiding(g, 0))
	if g.Pictures() == nil && o.Track == secretsquare.TrackSquares {
		n.say("- If you like, name the pictures (squares owl, cake, ...) or type deal.")
	}
}
