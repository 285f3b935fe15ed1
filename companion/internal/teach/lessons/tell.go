package lessons

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// tell says what a right reply led to, and reports whether it drew the grid.
func (e *exercise) tell(out *prompts.Console, p played) (drew bool) {
	if p.Match == nil || p.refusal != nil || p.changes == nil {
		return false
	}
	n := &narrate.Narrator{Out: out, Match: p.Match}
	if g, ok := p.Game().(*smallplot.Game); ok {
		return e.tellPlot(n, g, p.events())
	}
	return e.tellSquare(n, p.Game().(*secretsquare.Game), p.events())
}

func (e *exercise) tellPlot(n *narrate.Narrator, g *smallplot.Game, events []engine.Event) (drew bool) {
	switch {
	case e.goal.kind == pileScore:
		score, _ := g.Score(e.subject())
		n.Out.Say(prompts.Normal, fmt.Sprintf("%s = %d", narrate.Sum(score), score.Points))
	case e.goal.kind == whoWins:
		n.Position()
	case e.goal.kind == whoSwitches:
		n.Reported()
	case e.goal.kind == emptyCells:
		n.Out.Say(prompts.Normal, fmt.Sprintf("The next round has %s cells for %d cards.", e.answer, g.InHand(0)+g.InHand(1)))
	case e.goal.wantsMove():
		n.Out.Say(prompts.Normal, n.Match.Last().Text(n.Match.Players()))
		n.Consequences(events, g)
		n.View.Unmarked = true
		n.Grid()
		return true
	default:
		n.Consequences(events, g)
	}
	return false
}

func (e *exercise) tellSquare(n *narrate.Narrator, g *secretsquare.Game, events []engine.Event) (drew bool) {
	for _, event := range events {
		switch event := event.(type) {
		case secretsquare.Hidden:
			secret, _ := g.Secret()
			n.Out.Say(prompts.Normal, "The chip is under the "+g.Picture(secret)+". Shh, don't tell!")
			return false
		case secretsquare.Answered:
			if e.goal.kind == askAllowed {
				n.Out.Say(prompts.Normal, n.Match.Players()[g.Hider()]+" says "+answerWord(event.Yes)+". These pictures are left:")
				n.Grid()
				return true
			}
		}
	}
	n.Consequences(slices.DeleteFunc(events, func(event engine.Event) bool { return !e.bearsOn(event) }), g)
	return false
}

// bearsOn keeps a child's feedback to the one idea of the step.
func (e *exercise) bearsOn(event engine.Event) bool {
	switch event := event.(type) {
	case secretsquare.Paid:
		return e.goal.kind == chipsHeld || e.goal.kind == isOver
	case secretsquare.Answered:
		return e.goal.kind == squaresGone
	case secretsquare.TurnTaken:
		return e.goal.kind == whoseTurn
	case secretsquare.RoundBegan:
		return event.Restarted || e.goal.kind == whoHides
	case secretsquare.SquareFound:
		return e.goal.kind != whoHides
	}
	return true
}

func answerWord(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
