package smallplot

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// Moment implements narrate.Voice.
func (n voice) Moment(events []engine.Event, before engine.Game) (moment *scene.Moment) {
	g := n.game()
	var steps []string
	events, before = n.withEarlierFlip(events, before)
	for _, event := range events {
		switch e := event.(type) {
		case smallplot.Collected:
			if moment == nil {
				moment = &scene.Moment{
					Kind: scene.RoundEnd, Title: fmt.Sprintf("Round %d is over", before.Round()),
					Grid: n.collected(before, events),
				}
			}
			steps = append(steps, strings.TrimSpace(n.Sentence(e, g)))
		case smallplot.RoundBegan:
			steps = append(steps, strings.TrimSpace(n.Sentence(e, g)))
			if e.Round == 2 && g.Revealable() {
				steps = append(steps, "Keep that order in every round, and the piles can show at the end who lied.")
			}
		case smallplot.ScoringBegan:
			steps = append(steps, strings.TrimSpace(n.Sentence(e, g)))
		case smallplot.PileCounted:
			steps = append(steps, n.lastCalledOut(e)...)
		case smallplot.SwitchSettled:
			moment = &scene.Moment{Kind: scene.Switch, Title: "Who switches?", Standings: n.standings(g)}
			shows := func(seat engine.Seat) string { return n.Name(seat) + " shows " + n.card(g.Shown(seat)) + "." }
			steps = append([]string{shows(0), shows(1)}, n.switching(g, e.Switch)...)
		case smallplot.BothLost:
			return &scene.Moment{Kind: scene.Result, Title: "Game over", Steps: []string{n.Sentence(e, g), bothLose}}
		}
	}
	switch {
	case g.Status() == engine.Finished:
		for seat := range engine.Seat(2) {
			steps = append(steps, n.Name(seat)+": "+working(g, seat))
		}
		steps = append(steps, houseScoring(g)...)
		steps = append(steps, n.winners(g))
		return &scene.Moment{Kind: scene.Result, Title: "The result", Steps: steps, Standings: n.standings(g)}
	case moment == nil || g.Phase() == smallplot.FlipPhase:
		return nil
	}
	moment.Steps = steps
	return moment
}

// withEarlierFlip takes in the first player's flip, where a round of first-day has just ended with the second's.
func (n voice) withEarlierFlip(events []engine.Event, before engine.Game) ([]engine.Event, engine.Game) {
	last := n.Match.Last()
	_, flipped := last.Action.Move.(smallplot.Flip)
	_, flippedBefore := last.Before().Action.Move.(smallplot.Flip)
	if !flipped || !flippedBefore {
		return events, before
	}
	first := last.Before()
	earlier, _ := first.Before().State().Apply(first.Signed()) // it was accepted in that state
	return append(earlier, events...), first.Before().State()
}

// standings is each player's secret card and sum, as far as they are known.
func (n voice) standings(g *smallplot.Game) []scene.Standing {
	var all []scene.Standing
	switched, settled := g.Switch()
	for seat := range engine.Seat(2) {
		standing := scene.Standing{Name: n.Name(seat), Secret: g.Shown(seat), Suit: g.Suit(seat)}
		standing.Switched = settled && switched.Seat == seat
		standing.Won = slices.Contains(g.Winners(), seat)
		s, final := g.Score(seat)
		if final {
			standing.Sum = &scene.Sum{
				For: s.Own, Against: s.Against, ForSuit: s.Suit, AgainstSuit: s.Partner, Penalty: s.Penalty,
				Points: s.Points,
			}
		}
		all = append(all, standing)
	}
	return all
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
				*shown.At(place) = n.claimed(e.Seat)
			}
			if n.game().Revealable() {
				numberInOrder(shown, e)
			}
		}
	}
	return shown
}
