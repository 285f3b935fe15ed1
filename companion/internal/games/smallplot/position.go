package smallplot

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// Position implements narrate.Voice.
func (n voice) Position(state engine.Game, moves int) (s scene.Scene) {
	g := state.(*smallplot.Game)
	switch {
	case n.guiding():
		return s // the question that is pending says it all
	case g.Status() == engine.Scoring:
		return scene.Scene{Task: n.choices(g)}
	case g.Status() == engine.Finished && !g.Lost():
		return scene.Scene{Notes: n.result(g)}
	}
	s.Heading, s.Grid = fmt.Sprintf("Round %d of %d", g.Round(), g.Rounds()), n.Grid(g, moves)
	for seat := range engine.Seat(2) {
		s.Notes.Say(n.player(g, seat))
	}
	if s.Notes.Add(n.hintList(g, moves)...); g.Lost() {
		s.Notes.Tell(scene.Strong, "Both players lose. Nobody wins this game.")
		s.Notes.Add(n.Verdict(g)...)
		return s
	}
	s.Notes, s.Task = append(s.Notes, warnings(g)...), n.choices(g)
	return s
}

// guiding reports whether the viewer is being asked for secret cards and counts.
func (n voice) guiding() bool {
	return n.View.Asks && !n.Match.Header.Practice() && n.game().Status() == engine.Scoring
}

// Choices implements narrate.Voice.
func (n voice) Choices(broken engine.RuleID) string {
	if broken != "" && n.guiding() {
		return "If an earlier entry was the wrong one, undo."
	}
	return n.choices(n.game())
}

func (n voice) player(g *smallplot.Game, seat engine.Seat) string {
	line := scene.TokenSign(seat) + " " + n.Name(seat)
	if n.View.Words {
		line = n.Name(seat)
	}
	if !g.Options().Rules.HasSecrets() {
		line += " (" + g.Options().Colors[seat].String() + ")"
	}
	if g.Phase() == smallplot.CardPhase {
		line += fmt.Sprintf(": %d in hand", g.InHand(seat))
	} else {
		line += ": " + text.Count(g.Tokens(seat).Len(), "token")
	}
	if g.Tracked() {
		line += fmt.Sprintf(", pile %d", g.Collected(seat))
	}
	if g.Blocked(seat) {
		line += ", blocked"
	}
	return line
}

func warnings(g *smallplot.Game) (said scene.Script) {
	short := g.Shortfall()
	switch {
	case g.Phase() == smallplot.CardPhase && short > 0:
		said.Tell(scene.Warning, "The grid is "+text.Count(short, "cell")+" short for this round, so both will lose.")
	case g.Phase() == smallplot.TokenPhase && short > 0:
		said.Tell(scene.Warning, "Clear "+text.Count(short, "more card")+", or the next round won't fit.")
	case g.Phase() == smallplot.TokenPhase && g.Round() < g.Rounds():
		said.Say("Cards to clear for the next round to fit: 0.")
	}
	var fatal []string
	if cells := fatalCells(g); !cells.Empty() {
		fatal = append(fatal, cells.String()+" (marked "+scene.FatalMark+")")
	}
	for _, move := range g.Legal()[g.Choices().Cells.Len():] {
		if g.Fatal(move) {
			fatal = append(fatal, string(move.Verb()))
		}
	}
	if fatal != nil {
		said.Tell(scene.Warning, "Both players lose after "+text.Or(fatal)+".")
	}
	return said
}

func (n voice) choices(g *smallplot.Game) string {
	switch due, seat := g.Due(); due.(type) {
	case smallplot.Flip:
		count := g.Tokens(seat).Len()
		return fmt.Sprintf("%s turns up %v and types %s, such as: %s", n.Name(seat), g.Tokens(seat), text.Count(count, "suit"), strings.Repeat("hsdc", count)[:count])
	case smallplot.Secret:
		return fmt.Sprintf("Next, %s's secret card, such as: %s: secret 7c", n.Name(seat), notation.Name(n.Name(seat)))
	case smallplot.Pile:
		return fmt.Sprintf("Next, %s's whole pile, such as: %s: pile 3 clubs, 1 diamond, 9 other", n.Name(seat), notation.Name(n.Name(seat)))
	}
	c, side := g.Choices(), g.Options().Board
	var options []string
	mark := " (" + scene.LegalMark + ")"
	if n.View.Unmarked || n.View.Words {
		mark = ""
	}
	switch {
	case c.Cells.Empty():
	case g.Phase() == smallplot.CardPhase && c.Cells.Len()+g.Cards().Len() == side*side && c.Cells.Len() > 8:
		options = append(options, "play a card on any empty cell"+mark)
	case g.Phase() == smallplot.CardPhase:
		options = append(options, "play a card"+mark+": "+c.Cells.String())
	default:
		options = append(options, "place a token"+mark+": "+c.Cells.String())
	}
	for _, move := range g.Legal()[c.Cells.Len():] {
		options = append(options, string(move.Verb()))
	}
	if len(options) == 2 && !c.Cells.Empty() {
		options[0] += ","
	}
	return n.Name(g.Turn()) + " can " + text.Or(options)
}

// sum is the working of a score, up to its equals sign: "5 hearts − 2 × 2 diamonds".
func sum(s smallplot.Score) string {
	against := syntax.CountOf(s.Against, s.Partner)
	if s.Penalty != 1 {
		against = fmt.Sprintf("%d × %s", s.Penalty, against)
	}
	return syntax.CountOf(s.Own, s.Suit) + " − " + against
}

func (n voice) result(g *smallplot.Game) (said scene.Script) {
	var rows [][]string
	for seat := range engine.Seat(2) {
		s, _ := g.Score(seat)
		outcome := "loses"
		if s.Wins() {
			outcome = "wins"
		}
		points := fmt.Sprintf("%+d", s.Points)
		if s.Points == 0 {
			points = "0"
		}
		rows = append(rows, []string{n.Name(seat), n.standing(g, seat), sum(s) + " = " + points, outcome})
	}
	said.Table(nil, rows)
	switch winners := g.Winners(); len(winners) {
	case 0:
		said.Tell(scene.Strong, "Nobody wins: it takes a score of 1 or more.")
	case 1:
		said.Tell(scene.Good, n.Name(winners[0])+" wins!")
	default:
		said.Tell(scene.Good, n.Name(0)+" and "+n.Name(1)+" both win! A victory dance is optional.")
		if !n.View.Spoken {
			said.Tell(scene.Good, `  \o/  \o/`+"\n"+`  / \  / \`)
		}
	}
	return append(said, n.Verdict(g)...)
}

// standing is a player's secret card or colour, and the suit that it comes to.
func (n voice) standing(g *smallplot.Game, seat engine.Seat) string {
	s, settled := g.Switch()
	switch {
	case !g.Options().Rules.HasSecrets():
		return g.Options().Colors[seat].String()
	case !settled:
		return n.card(g.Shown(seat))
	case s.Seat == seat:
		return n.card(g.Shown(seat)) + " switches to " + g.Suit(seat).String()
	}
	return n.card(g.Shown(seat)) + " stays " + g.Suit(seat).String()
}
