package smallplot

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// Moment implements narrate.Voice.
func (n voice) Moment(events []engine.Event, before engine.Game) (moment *scene.Moment) {
	g, steps := n.game(), []string(nil)
	for _, event := range events {
		switch e := event.(type) {
		case smallplot.Collected:
			if moment == nil {
				moment = &scene.Moment{Kind: scene.RoundEnd, Title: fmt.Sprintf("Round %d is over", before.Round()), Grid: n.collected(before, events)}
			}
			steps = append(steps, strings.TrimSpace(n.Sentence(e, g)))
		case smallplot.RoundBegan, smallplot.ScoringBegan:
			steps = append(steps, strings.TrimSpace(n.Sentence(e, g)))
		case smallplot.SwitchSettled:
			moment = &scene.Moment{Kind: scene.Switch, Title: "Who switches?"}
			steps = append([]string{n.Name(0) + " shows " + n.card(g.Shown(0)) + ".", n.Name(1) + " shows " + n.card(g.Shown(1)) + "."}, n.switching(g, e.Switch)...)
		case smallplot.BothLost:
			return &scene.Moment{Kind: scene.Result, Title: "Game over", Steps: []string{n.Sentence(e, g), bothLose}}
		}
	}
	switch {
	case g.Status() == engine.Finished:
		for seat := range engine.Seat(2) {
			steps = append(steps, n.Name(seat)+": "+working(g, seat))
		}
		return &scene.Moment{Kind: scene.Result, Title: "The result", Steps: append(append(steps, houseScoring(g)...), n.winners(g))}
	case moment == nil || g.Phase() == smallplot.FlipPhase:
		return nil
	}
	moment.Steps = steps
	return moment
}

// collected is the grid as a round ended, with each token on the card that it takes.
func (n voice) collected(before engine.Game, events []engine.Event) *scene.Grid {
	shown := n.Grid(before, n.Match.Last().N-1)
	for i, cell := range shown.Cells {
		shown.Cells[i] = scene.Cell{Piece: cell.Piece, Words: cell.Words}
	}
	for _, event := range events {
		if e, ok := event.(smallplot.Collected); ok {
			for place := range e.Cells.All() {
				*shown.At(place) = scene.Cell{Piece: scene.FaceDown, Token: true, Owner: e.Seat, Words: n.Name(e.Seat) + "'s token"}
			}
		}
	}
	return shown
}
