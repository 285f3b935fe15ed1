package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// voice implements narrate.Voice.
type voice struct{ *narrate.Narrator }

func (n voice) game() *secretsquare.Game { return n.Match.Game().(*secretsquare.Game) }

// Book implements narrate.Voice.
func (n voice) Book() lookup.Book { return rulebook.For(n.game()) }

// SetOut implements narrate.Voice.
func (n voice) SetOut() (steps scene.Script) {
	g := n.game()
	o := g.Options()
	count := g.Squares().Len()
	usual := usualSide(n.Match) * usualSide(n.Match)
	named := g.Pictures() != nil
	switch {
	case !named:
		steps.Item(fmt.Sprintf("Lay out %d picture squares face up, %d by %d.", o.Board*o.Board, o.Board, o.Board))
	case count > usual:
		steps.Item(fmt.Sprintf("Lay out any %d of the %d pictures face up, in any order. I follow them all, unless you choose or deal.", usual, count))
	case g.Placeless():
		steps.Item(fmt.Sprintf("Lay out the %d pictures face up, in any order.", count))
	default:
		steps.Item(fmt.Sprintf("Lay out the %d pictures face up, just as they are shown.", count))
	}
	if o.Track == secretsquare.TrackSquares {
		steps.Add(narrate.Marker())
	}
	if !o.Chips.Off {
		steps.Item(fmt.Sprintf("%s takes %s, and everyone else %d.", n.Name(0), text.Count(o.Chips.Hider, "chip"), o.Chips.Seeker))
	}
	steps.Item(n.hiding(g, 0))
	naming := map[secretsquare.Track]string{
		secretsquare.TrackSquares: "If you like, name the pictures (squares owl, cake, ...) or type deal.",
		secretsquare.TrackNames:   "If you like, name the pictures in any order (squares owl, cake, ...), or choose or deal them.",
	}[o.Track]
	if !named && naming != "" {
		steps.Add(scene.Message{Text: naming, Item: true, AboutTyping: true})
	}
	return steps
}

// Unasked implements narrate.Voice.
func (n voice) Unasked(event engine.Event) string {
	switch event.(type) {
	case secretsquare.TurnTaken, secretsquare.SquareFound, secretsquare.Ended:
		return n.Sentence(event, n.game())
	}
	return ""
}

// Cells implements narrate.Voice. Where the chip was hidden is not told.
func (voice) Cells(step *match.Step) grid.Set {
	switch move := step.Action.Move.(type) {
	case secretsquare.Guess:
		return grid.Of(move.Cell)
	case secretsquare.Ask:
		return step.Before().State().(*secretsquare.Game).Squares().Minus(step.State().(*secretsquare.Game).Squares())
	}
	return grid.Set{}
}

// Moment implements narrate.Voice.
func (n voice) Moment(events []engine.Event, before engine.Game) (moment *scene.Moment) {
	g := n.game()
	for _, event := range events {
		switch e := event.(type) {
		case secretsquare.SquareFound:
			moment = &scene.Moment{Kind: scene.Find, Title: n.Name(e.Finder) + " found it!"}
			if e.Known && g.Picture(e.Cell) != "" {
				picture := n.Grid(before, 0).At(e.Cell)
				moment.Title = fmt.Sprintf("%s found the %s!", n.Name(e.Finder), picture.Name)
				moment.Found = picture.Image
			}
			if !g.Options().Chips.Off {
				moment.Steps = []string{n.finding(g, e.Finder)}
			}
		case secretsquare.RoundBegan, secretsquare.Ended:
			if moment == nil && g.Status() == engine.Finished {
				moment = &scene.Moment{Title: "Game over"}
			}
			if moment != nil {
				moment.Steps = append(moment.Steps, strings.TrimSpace(n.Sentence(e, g)))
			}
		}
	}
	if moment != nil && g.Status() == engine.Finished {
		moment.Kind = scene.Result
		moment.Steps = append(moment.Steps, n.winners(g))
		for _, p := range n.Now().Players {
			standing := scene.Standing{Name: p.Name, Picture: p.Picture, Chips: p.Chips, Won: p.Winner}
			moment.Standings = append(moment.Standings, standing)
		}
	}
	return moment
}

// finding is what a finder does with the hidden chip, and after the first round no more.
func (n voice) finding(g *secretsquare.Game, finder engine.Seat) string {
	if g.Options().Hosted {
		return n.Name(finder) + " takes the chips of this round."
	}
	if g.RoundsDone() > 1 || n.Match.Header.Practice() {
		return n.Name(finder) + " takes the hidden chip."
	}
	return n.Name(finder) + " takes the hidden chip. Set a spare square aside, face down, to count the round."
}

// square is a cell, with its picture if that is known.
func square(g *secretsquare.Game, cell grid.Cell) string {
	name := g.Picture(cell)
	if name != "" && g.Placeless() {
		return name
	} else if name != "" {
		return name + " (" + cell.String() + ")"
	}
	return cell.String()
}

// squareList names squares by their pictures when that stays short.
func squareList(g *secretsquare.Game, cells grid.Set) string {
	const mostNamed = 12
	if g.Pictures() == nil || cells.Len() > mostNamed && !g.Placeless() {
		return cells.String()
	}
	var names []string
	for cell := range cells.All() {
		names = append(names, square(g, cell))
	}
	return strings.Join(names, ", ")
}

func answer(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}

// Echo implements narrate.Voice.
func (n voice) Echo(step *match.Step, after engine.Game, _ bool) scene.Message {
	echo := scene.Message{Text: n.told(step, after.(*secretsquare.Game))}
	switch step.Action.Move.(type) {
	case secretsquare.Ask, secretsquare.Guess, secretsquare.Squares, secretsquare.Moved:
	case secretsquare.Skip, secretsquare.Join, secretsquare.Leave:
	default:
		echo.Detailed = n.Match.PublicText(step, false)
	}
	return echo
}

// told is a move in plain words. Where the chip was hidden is left out.
func (n voice) told(step *match.Step, after *secretsquare.Game) string {
	asker := ""
	if step.Seat != engine.Anyone {
		asker = n.Name(step.Seat)
	}
	if step.Member != "" {
		asker = step.Member + " (" + asker + ")"
	}
	switch m := step.Action.Move.(type) {
	case secretsquare.Ask:
		if m.Text == "" {
			return asker + " asks. " + answer(m.Yes) + "."
		}
		return asker + ` asks "` + m.Text + `" ` + answer(m.Yes) + "."
	case secretsquare.Guess:
		return asker + " guesses " + square(after, m.Cell) + ". " + answer(m.Yes) + "."
	case secretsquare.Squares:
		return "The pictures are laid out."
	case secretsquare.Moved:
		return "The squares have moved. I go by their names, and leave questions of place to the Hider."
	case secretsquare.Skip:
		return asker + " skips the turn."
	case secretsquare.Join:
		return n.Name(m.Seat) + " joins."
	case secretsquare.Leave:
		return n.Name(m.Seat) + " leaves."
	case secretsquare.Found:
		return asker + " names the right square."
	case secretsquare.Hide:
		return asker + " hides the chip."
	case secretsquare.Rehide:
		return asker + " hides the chip again."
	case secretsquare.Restart:
		return "The round is restarted."
	}
	return "The table stops, and counts the chips."
}

func (n voice) hiding(g *secretsquare.Game, hider engine.Seat) string {
	if g.Options().Chips.Off {
		return "Eyes shut: " + n.Name(hider) + " hides a counter under a square."
	}
	return "Eyes shut: " + n.Name(hider) + " hides one of their chips under a square."
}

// Sentence implements narrate.Voice.
func (n voice) Sentence(event engine.Event, after engine.Game) string {
	g := after.(*secretsquare.Game)
	chips := !g.Options().Chips.Off
	switch e := event.(type) {
	case secretsquare.PicturesLaid:
		if n.Match.Header.Practice() {
			return ""
		}
		if g.Round() > 1 {
			return text.Count(e.Count, "picture") + " named."
		}
		return text.Count(e.Count, "picture") + " named. They stay for later rounds, until you name others."
	case secretsquare.Hidden:
		if e.Again {
			return "Eyes shut: " + n.Name(e.Hider) + " moves the chip under another square. Nothing else changes."
		}
	case secretsquare.Paid:
		return n.Name(e.From) + " pays " + n.Name(e.To) + " 1 chip."
	case secretsquare.Answered:
		return n.removing(g, e.Removed)
	case secretsquare.TurnTaken:
		if e.Again {
			return n.Name(e.Seat) + " asks again."
		}
		return n.Name(e.Seat) + " asks next."
	case secretsquare.SquareFound:
		if chips {
			return n.Name(e.Finder) + " found it! " + n.finding(g, e.Finder)
		}
		return n.Name(e.Finder) + " found it!"
	case secretsquare.Joined:
		seats := g.Seated()
		sits := n.Name(e.Seat) + " sits on " + n.Name(seats[(slices.Index(seats, e.Seat)+len(seats)-1)%len(seats)]) + "'s left"
		if chips {
			return sits + ", and takes " + text.Count(g.Chips(e.Seat), "chip") + " from the box."
		}
		return sits + "."
	case secretsquare.Left:
		if chips {
			return n.Name(e.Seat) + " is out of the game, and their chips go back to the box."
		}
		return n.Name(e.Seat) + " is out of the game."
	case secretsquare.RoundBegan:
		if e.Rule() == engine.SSSeats {
			return fmt.Sprintf("Round %d starts afresh: put every square back, and what was hidden in the box. %s", e.Round, n.hiding(g, e.Hider))
		}
		if e.Restarted {
			return fmt.Sprintf("Round %d starts again with a full grid, and %s hides the chip anew.", e.Round, n.Name(e.Hider))
		}
		if n.Match.Header.Practice() {
			return fmt.Sprintf("\nRound %d: %s hides.", e.Round, n.Name(e.Hider))
		}
		return fmt.Sprintf("\nRound %d: put every square back. %s", e.Round, n.hiding(g, e.Hider))
	case secretsquare.Ended:
		if e.Broke != engine.Anyone {
			return n.Name(e.Broke) + " has no chips left, so the game ends. " + n.Name(g.Hider()) + " takes the hidden chip back."
		}
		return "That ends the game."
	}
	return ""
}

func (n voice) removing(g *secretsquare.Game, gone grid.Set) string {
	hider := n.Name(g.Hider())
	switch {
	case gridless(g):
		return ""
	case gone.Empty():
		return "No squares go."
	case gone.Len() > g.Squares().Len() && gone.Len() > 5:
		return fmt.Sprintf("%s takes away %d squares, all but %s.", hider, gone.Len(), squareList(g, g.Squares()))
	default:
		return hider + " takes away " + squareList(g, gone) + "."
	}
}

// Cues implements narrate.Voice.
func (voice) Cues(state engine.Game) []engine.RuleID {
	var c narrate.List[engine.RuleID]
	g := state.(*secretsquare.Game)
	playing, chips := g.Status() == engine.Playing, !g.Options().Chips.Off
	c.When(playing, engine.SSYesNo)
	c.When(playing && chips, engine.SSPay)
	c.When(g.Squares().Len() <= 6 || g.Round() > 1 || g.Asked() && gridless(g), engine.SSGuess)
	c.When(playing && chips && g.Chips(g.Turn()) <= 2, engine.SSEnd)
	c.When(playing && g.Round() > 1 && g.Asked(), engine.SSRehide, engine.SSRestart)
	c.When(chips && g.Round() == g.Options().Rounds, engine.SSWinner)
	return c
}
