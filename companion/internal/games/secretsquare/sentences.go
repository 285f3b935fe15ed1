package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// voice implements narrate.Voice.
type voice struct{ *narrate.Narrator }

func (n voice) game() *secretsquare.Game { return n.Match.Game().(*secretsquare.Game) }

// Book implements narrate.Voice.
func (n voice) Book() lookup.Book { return rulebook.In(n.View.Language, n.game()) }

// SetOut implements narrate.Voice.
func (n voice) SetOut() (steps scene.Script) {
	g := n.game()
	o := g.Options()
	count := g.Squares().Len()
	usual := usualSide(n.Match) * usualSide(n.Match)
	named := g.Pictures() != nil
	switch {
	case !named:
		steps.Item(n.T("Lay out %d picture squares face up, %d by %d.", o.Board*o.Board, o.Board, o.Board))
	case count > usual:
		steps.Item(n.T("Lay out any %d of the %d pictures face up, in any order. I follow them all, unless you choose or deal.",
			usual, count))
	case g.Placeless():
		steps.Item(n.T("Lay out the %d pictures face up, in any order.", count))
	default:
		steps.Item(n.T("Lay out the %d pictures face up, just as they are shown.", count))
	}
	if o.Track == secretsquare.TrackSquares {
		steps.Add(n.Marker())
	}
	if !o.Chips.Off {
		steps.Item(n.T("%s takes %s, and everyone else %d.", n.Name(0), n.Count(o.Chips.Hider, "chip"), o.Chips.Seeker))
	}
	steps.Item(n.hiding(g, 0))
	naming := map[secretsquare.Track]string{
		secretsquare.TrackSquares: n.T("If you like, name the pictures (squares owl, cake, ...) or type deal."),
		secretsquare.TrackNames:   n.T("If you like, name the pictures in any order (squares owl, cake, ...), or choose or deal them."),
	}[o.Track]
	if !named && naming != "" {
		steps.Add(scene.Message{Text: naming, Item: true, AboutTyping: true})
	}
	return steps
}

// SetOutAgain implements narrate.Voice.
func (n voice) SetOutAgain() string { return n.hiding(n.game(), 0) }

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
			moment = &scene.Moment{Kind: scene.Find, Title: n.T("%s found it!", n.Name(e.Finder))}
			if e.Known && g.Picture(e.Cell) != "" {
				picture := n.Grid(before, 0).At(e.Cell)
				moment.Title = n.T("%s found %s!", n.Name(e.Finder), n.words().the(before.(*secretsquare.Game).Picture(e.Cell)))
				moment.Found = picture.Image
			}
			if !g.Options().Chips.Off {
				moment.Steps = []string{n.finding(g, e.Finder)}
			}
		case secretsquare.RoundBegan, secretsquare.Ended:
			if moment == nil && g.Status() == engine.Finished {
				moment = n.endWithoutFind(before.(*secretsquare.Game))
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

// endWithoutFind begins the moment of a game that ends in mid-round. The program, as Hider,
// gives its answer to the last question, and shows where the chip was.
func (n voice) endWithoutFind(before *secretsquare.Game) *scene.Moment {
	moment := &scene.Moment{Title: n.T("Game over")}
	secret, known := before.Secret()
	if !known || before.Hider() != programSeat(optionsOf(n.Match).Role) {
		return moment
	}
	last := n.Match.Last()
	switch last.Action.Move.(type) {
	case secretsquare.Ask, secretsquare.Guess:
		moment.Steps = append(moment.Steps, n.told(last, before))
	}
	if before.Picture(secret) != "" {
		moment.Steps = append(moment.Steps, n.T("The chip was under %s.", n.words().the(before.Picture(secret))))
	}
	return moment
}

// finding is what a finder does with the hidden chip, and after the first round no more.
func (n voice) finding(g *secretsquare.Game, finder engine.Seat) string {
	if g.Options().Hosted {
		return n.T("%s takes the chips of this round.", n.Name(finder))
	}
	if g.RoundsDone() > 1 || n.Match.Header.Practice() {
		return n.T("%s takes the hidden chip.", n.Name(finder))
	}
	return n.T("%s takes the hidden chip. Set a spare square aside, face down, to count the round.", n.Name(finder))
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
		echo.Detailed = n.Notation(n.Match.PublicText(step, false))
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
			return n.T("%s asks. %s.", asker, n.words().answer(m.Yes))
		}
		return n.T(`%s asks "%s" %s.`, asker, n.words().question(after, m.Text), n.words().answer(m.Yes))
	case secretsquare.Guess:
		picture := after.Picture(m.Cell)
		if picture != "" && n.View.Language != language.English { // where a bare name wants an article
			return n.T(`%s asks "%s" %s.`, asker, n.T("Is it %s?", n.words().the(picture)), n.words().answer(m.Yes))
		}
		return n.T("%s guesses %s. %s.", asker, n.words().square(after, m.Cell), n.words().answer(m.Yes))
	case secretsquare.Squares:
		return n.T("The pictures are laid out.")
	case secretsquare.Moved:
		return n.T("The squares have moved. I go by their names, and leave questions of place to the Hider.")
	case secretsquare.Skip:
		return n.T("%s skips the turn.", asker)
	case secretsquare.Join:
		return n.T("%s joins.", n.Name(m.Seat))
	case secretsquare.Leave:
		return n.T("%s leaves.", n.Name(m.Seat))
	case secretsquare.Found:
		return n.T("%s names the right square.", asker)
	case secretsquare.Hide:
		return n.T("%s hides the chip.", asker)
	case secretsquare.Rehide:
		return n.T("%s hides the chip again.", asker)
	case secretsquare.Restart:
		return n.T("The round is restarted.")
	}
	return n.T("The table stops, and counts the chips.")
}

func (n voice) hiding(g *secretsquare.Game, hider engine.Seat) string {
	if g.Options().Chips.Off {
		return n.T("Eyes shut: %s hides a counter under a square.", n.Name(hider))
	}
	return n.T("Eyes shut: %s hides one of their chips under a square.", n.Name(hider))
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
			return n.T("%d pictures named.", e.Count)
		}
		return n.T("%d pictures named. They stay for later rounds, until you name others.", e.Count)
	case secretsquare.Hidden:
		if e.Again {
			return n.T("Eyes shut: %s moves the chip under another square. Nothing else changes.", n.Name(e.Hider))
		}
	case secretsquare.Paid:
		return n.T("%s pays %s 1 chip.", n.Name(e.From), n.Name(e.To))
	case secretsquare.Answered:
		return n.removing(g, e.Removed)
	case secretsquare.TurnTaken:
		if len(g.Seated()) == secretsquare.MinPlayers { // so there is nobody else to ask
			return ""
		}
		if e.Again {
			return n.T("%s asks again.", n.Name(e.Seat))
		}
		return n.T("%s asks next.", n.Name(e.Seat))
	case secretsquare.SquareFound:
		if chips {
			return n.T("%s found it! %s", n.Name(e.Finder), n.finding(g, e.Finder))
		}
		return n.T("%s found it!", n.Name(e.Finder))
	case secretsquare.Joined:
		seats := g.Seated()
		before := seats[(slices.Index(seats, e.Seat)+len(seats)-1)%len(seats)]
		if chips {
			return n.T("%s sits on %s's left, and takes %s from the box.",
				n.Name(e.Seat), n.Name(before), n.Count(g.Chips(e.Seat), "chip"))
		}
		return n.T("%s sits on %s's left.", n.Name(e.Seat), n.Name(before))
	case secretsquare.Left:
		if chips {
			return n.T("%s is out of the game, and their chips go back to the box.", n.Name(e.Seat))
		}
		return n.T("%s is out of the game.", n.Name(e.Seat))
	case secretsquare.RoundBegan:
		if e.Rule() == engine.SSSeats {
			return n.T("Round %d starts afresh: put every square back, and what was hidden in the box. %s",
				e.Round, n.hiding(g, e.Hider))
		}
		if e.Restarted {
			return n.T("Round %d starts again with a full grid, and %s hides the chip anew.", e.Round, n.Name(e.Hider))
		}
		if n.Match.Header.Practice() {
			return "\n" + n.T("Round %d: %s hides.", e.Round, n.Name(e.Hider))
		}
		return "\n" + n.T("Round %d: put every square back. %s", e.Round, n.hiding(g, e.Hider))
	case secretsquare.Ended:
		if e.Broke != engine.Anyone {
			return n.T("%s has no chips left, so the game ends. %s takes the hidden chip back.",
				n.Name(e.Broke), n.Name(g.Hider()))
		}
		return n.T("That ends the game.")
	}
	return ""
}

func (n voice) removing(g *secretsquare.Game, gone grid.Set) string {
	hider := n.Name(g.Hider())
	switch {
	case gridless(g):
		return ""
	case gone.Empty():
		return n.T("No squares go.")
	case n.Match.Header.Practice() && n.View.WantsChoices: // where they are seen to go
		return n.T("%s takes %s away.", hider, n.Count(gone.Len(), "square"))
	case gone.Len() > g.Squares().Len() && gone.Len() > 5:
		return n.T("%s takes away %d squares, all but %s.", hider, gone.Len(), n.words().squareList(g, g.Squares()))
	default:
		return n.T("%s takes away %s.", hider, n.words().squareList(g, gone))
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
