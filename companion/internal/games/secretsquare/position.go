package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// gridless reports whether there are no squares to follow: no places, and no names either.
func gridless(g *secretsquare.Game) bool {
	track := g.Options().Track
	return track == secretsquare.TrackCounts || track == secretsquare.TrackNames && g.Pictures() == nil
}

// mayHaveMoved reports whether a real table has just laid out squares whose places matter.
func mayHaveMoved(m *match.Match, g *secretsquare.Game) bool {
	switch m.Last().Action.Move.(type) {
	case secretsquare.Found, secretsquare.Guess, secretsquare.Restart, secretsquare.Leave:
		return !g.Asked() && g.Pictures() != nil && !g.Placeless() && !gridless(g) && !m.Header.Practice()
	}
	return false
}

func pictureCell(set *pictures.Set, name string) scene.Cell {
	picture, _ := set.Find(name)
	cell := scene.Cell{
		Piece: scene.Picture, Words: name,
		Image: scene.Image{Name: name, Emoji: picture.Emoji, Entry: picture.Entry, Photo: picture.Image},
	}
	if picture.Second != "" {
		// The table may have laid it under its second name.
		cell.Second = picture.Second
		if text.Same(name, picture.Second) {
			cell.Second = picture.Name
		}
		cell.Words += " (" + cell.Second + ")"
	}
	return cell
}

// Grid implements narrate.Voice.
func (n voice) Grid(state engine.Game, _ int) *scene.Grid {
	g := state.(*secretsquare.Game)
	shown := &scene.Grid{Side: g.Options().Board, Placeless: g.Placeless()}
	named := g.Pictures() != nil
	for place := range grid.Full(shown.Side).All() {
		cell := scene.Cell{Image: scene.Image{Name: n.words().name(g.Picture(place))}}
		present := g.Squares().Has(place)
		switch {
		case present && named:
			cell = n.words().cell(g.Picture(place))
		case present:
			cell.Piece = scene.Unnamed
			cell.Words = n.T("square")
		case cell.Name != "" || !named:
			cell.Piece = scene.Empty
		}
		shown.Cells = append(shown.Cells, cell)
	}
	return shown
}

// Position implements narrate.Voice.
func (n voice) Position(state engine.Game, moves int) (s scene.Scene) {
	g := state.(*secretsquare.Game)
	for _, seat := range g.Seated() {
		p := scene.Player{
			Name: n.Name(seat), Turn: seat == g.Turn(), Winner: slices.Contains(g.Winners(), seat) && !ranOutAlone(g),
		}
		p.Picture = playerPicture(n.Match, seat)
		if !g.Options().Chips.Off {
			p.Chips = new(g.Chips(seat))
		}
		if seat == g.Hider() && g.Status() == engine.Playing {
			p.Role = n.T("Hider")
		}
		s.Players = append(s.Players, p)
	}
	if g.Status() == engine.Finished {
		s.Heading = n.T("Game over, with %s found.", n.Count(g.RoundsDone(), "square"))
		s.Result = n.result(g)
		s.Notes = n.Verdict(g)
		return s
	}
	s.Reply = programsReply(n.Match, g, moves)
	s.Round = g.Round()
	s.Rounds = g.Options().Rounds
	s.Heading = n.T("Round %d of %d", s.Round, s.Rounds)
	s.Task = n.T("%s asks.", n.Name(g.Turn()))
	s.Detailed = scene.Details{Heading: n.T("%s, %s hiding", s.Heading, n.Name(g.Hider())), Task: n.choices(g)}
	if !gridless(g) {
		s.Detailed.Heading += ", " + n.T("%s left", n.Count(g.Squares().Len(), "square"))
		s.Grid = n.Grid(g, moves)
	}
	if n.View.IsPerson && moves == n.Match.Last().N && mayHaveMoved(n.Match, g) {
		// Not a question for yes or no, which are the next move.
		s.Notes.Add(scene.Message{
			Tone:     scene.Strong,
			Text:     n.T("If the squares lie as before, just play on."),
			Detailed: n.T("Same places as before, or have the squares moved? Just play on, or answer moved."),
		})
	}
	if !g.Options().Chips.Off {
		s.Notes.Restate(scene.Message{Text: n.T("Chips: %s, and 1 hidden", n.chips(g))})
		if g.Chips(g.Turn()) == 1 {
			s.Notes.Tell(scene.Warning, n.T("%s's last chip: unless it finds the square, the game ends.", n.Name(g.Turn())))
		}
	}
	return s
}

// Choices implements narrate.Voice.
func (n voice) Choices(broken engine.RuleID) string {
	if broken == engine.SSGuess {
		return n.T("On the table: %s.", n.words().squareList(n.game(), n.game().Squares()))
	}
	return n.choices(n.game())
}

func (n voice) chips(g *secretsquare.Game) string {
	var held []string
	for _, seat := range g.Seated() {
		held = append(held, fmt.Sprintf("%s %d", n.Name(seat), g.Chips(seat)))
	}
	return strings.Join(held, ", ")
}

func (n voice) choices(g *secretsquare.Game) string {
	asker := n.Name(g.Turn())
	switch {
	case n.Match.Header.Practice():
		return n.T("%s asks.", asker)
	case gridless(g):
		return n.T("%s asks. Answer: yes, no or found (y, n, f)", asker)
	case g.Squares().Len() == 1:
		return n.T("%s must still name the last square. Answer: yes, no or found (y, n, f)", asker)
	}
	return n.T("%s asks. Type the question, or just yes, no or found (y, n, f)", asker)
}

// ranOutAlone reports whether the program's only Seeker has lost their last chip. With no rival,
// the engine counts them the winner, but that is nothing to cheer.
func ranOutAlone(g *secretsquare.Game) bool {
	winners := g.Winners()
	return g.Options().Hosted && !g.Options().Chips.Off && len(winners) == 1 && g.Chips(winners[0]) == 0
}

func (n voice) winners(g *secretsquare.Game) string {
	if ranOutAlone(g) {
		return n.T("Better luck next time!")
	}
	var winners []string
	for _, seat := range g.Winners() {
		winners = append(winners, n.Name(seat))
	}
	if len(winners) == 1 {
		return n.T("%s wins!", winners[0])
	}
	return n.T("%s share the win!", n.And(winners))
}

func (n voice) result(g *secretsquare.Game) (said scene.Script) {
	if !g.Options().Chips.Off {
		said.Restate(scene.Message{Text: n.T("Chips: %s", n.chips(g))})
	}
	said.Tell(scene.Good, n.winners(g))
	return said
}

// Chores implements narrate.Voice.
func (n voice) Chores(was engine.Game, _ []match.Entry) []string {
	var todo narrate.List[string]
	from, to := was.(*secretsquare.Game), n.game()
	gone, back := from.Squares().Minus(to.Squares()), to.Squares().Minus(from.Squares())
	todo.When(!gone.Empty(), n.T("take away %s", n.words().squareList(from, gone)))
	todo.When(!back.Empty(), n.T("put back %s", n.words().squareList(to, back)))
	for _, seat := range from.Seated() {
		if !slices.Contains(to.Seated(), seat) {
			name := n.T("the newcomer") // whose name went with the undoing of their move
			if int(seat) < len(n.Match.Players()) {
				name = n.Name(seat)
			}
			todo.When(true, n.T("%s is out of the game", name))
			todo.When(from.Chips(seat) > 0, n.T("%s back to the box", n.Count(from.Chips(seat), "chip")))
		}
	}
	for _, seat := range to.Seated() {
		name, change := n.Name(seat), to.Chips(seat)-from.Chips(seat)
		todo.When(!slices.Contains(from.Seated(), seat), n.T("%s sits down", name))
		todo.When(change > 0, n.T("%s gets %s", name, n.Count(change, "chip")))
		todo.When(change < 0, n.T("%s gives up %s", name, n.Count(-change, "chip")))
	}
	todo.When(from.RoundsDone() != to.RoundsDone(), n.T("leave %s set aside to count rounds", n.Count(to.RoundsDone(), "square")))
	hidesAnew := from.Round() != to.Round() || from.Hider() != to.Hider() || from.Status() == engine.Finished
	todo.When(to.Status() == engine.Playing && hidesAnew,
		n.T("the hidden chip goes under %s's square", n.Name(to.Hider())))
	return todo
}

// cell is a picture under the name that the table has for it, with the language to say that in.
func (i interpreter) cell(picture string) scene.Cell {
	cell := pictureCell(i.set, picture)
	translated, found := i.set.Translated(picture, i.Column())
	if found {
		cell.Name = translated
		cell.Words = translated
		return cell
	}
	cell.Lang, cell.SecondLang = i.set.Spoken(picture)
	return cell
}
