package narrate

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

func (n *Narrator) plotPosition(g *smallplot.Game, moves int) {
	switch {
	case g.Status() == engine.Scoring:
		n.Out.Say(prompts.Strong, n.plotChoices(g))
		return
	case g.Status() == engine.Finished && !g.Lost():
		n.plotResult(g)
		return
	}
	n.Out.Say(prompts.Strong, fmt.Sprintf("Round %d of %d", g.Round(), g.Rounds()))
	n.draw(n.plotBoard(g, moves))
	for seat := range engine.Seat(2) {
		n.say(n.plotPlayer(g, seat))
	}
	n.hintList(g, moves)
	if g.Lost() {
		n.Out.Say(prompts.Strong, "Both players lose. Nobody wins this game.")
		n.verdict(g)
		return
	}
	n.plotWarnings(g)
	n.Out.Say(prompts.Strong, n.plotChoices(g))
}

func (n *Narrator) plotPlayer(g *smallplot.Game, seat engine.Seat) string {
	line := tokenSign(seat) + " " + n.name(seat)
	if n.View.Words {
		line = n.name(seat)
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

func (n *Narrator) plotWarnings(g *smallplot.Game) {
	short := g.Shortfall()
	switch {
	case g.Phase() == smallplot.CardPhase && short > 0:
		n.Out.Say(prompts.Warning, "The grid is "+text.Count(short, "cell")+" short for this round, so both will lose.")
	case g.Phase() == smallplot.TokenPhase && short > 0:
		n.Out.Say(prompts.Warning, "Clear "+text.Count(short, "more card")+", or the next round won't fit.")
	case g.Phase() == smallplot.TokenPhase && g.Round() < g.Rounds():
		n.say("Cards to clear for the next round to fit: 0.")
	}
	var fatal []string
	if cells := fatalCells(g); !cells.Empty() {
		fatal = append(fatal, cells.String()+" (marked "+fatalMark+")")
	}
	for _, move := range g.Legal()[g.Choices().Cells.Len():] {
		if g.Fatal(move) {
			fatal = append(fatal, string(move.Verb()))
		}
	}
	if fatal != nil {
		n.Out.Say(prompts.Warning, "Both players lose after "+text.Or(fatal)+".")
	}
}

func (n *Narrator) plotChoices(g *smallplot.Game) string {
	switch due, seat := g.Due(); due.(type) {
	case smallplot.Flip:
		count := g.Tokens(seat).Len()
		return fmt.Sprintf("%s turns up %v and types %s, such as: %s", n.name(seat), g.Tokens(seat), text.Count(count, "suit"), strings.Repeat("hsdc", count)[:count])
	case smallplot.Secret:
		return fmt.Sprintf("Next, %s's secret card, such as: %s: secret 7c", n.name(seat), notation.Name(n.name(seat)))
	case smallplot.Pile:
		return fmt.Sprintf("Next, %s's whole pile, such as: %s: pile 3 clubs, 1 diamond, 9 other", n.name(seat), notation.Name(n.name(seat)))
	}
	c, side := g.Choices(), g.Options().Board
	var options []string
	mark := " (" + legalMark + ")"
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
	return n.name(g.Turn()) + " can " + text.Or(options)
}

// Sum is the working of a score, up to its equals sign: "5 hearts − 2 × 2 diamonds".
func Sum(s smallplot.Score) string {
	against := notation.CountOf(s.Against, s.Partner)
	if s.Penalty != 1 {
		against = fmt.Sprintf("%d × %s", s.Penalty, against)
	}
	return notation.CountOf(s.Own, s.Suit) + " − " + against
}

func (n *Narrator) plotResult(g *smallplot.Game) {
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
		rows = append(rows, []string{n.name(seat), n.standing(g, seat), Sum(s) + " = " + points, outcome})
	}
	n.Out.Table(nil, rows)
	switch winners := g.Winners(); len(winners) {
	case 0:
		n.Out.Say(prompts.Strong, "Nobody wins: it takes a score of 1 or more.")
	case 1:
		n.Out.Say(prompts.Good, n.name(winners[0])+" wins!")
	default:
		n.Out.Say(prompts.Good, n.name(0)+" and "+n.name(1)+" both win! A victory dance is optional.")
		if !n.Out.Plain() {
			n.Out.Say(prompts.Good, `  \o/  \o/`+"\n"+`  / \  / \`)
		}
	}
	n.verdict(g)
}

// standing is a player's secret card or colour, and the suit that it comes to.
func (n *Narrator) standing(g *smallplot.Game, seat engine.Seat) string {
	s, settled := g.Switch()
	switch {
	case !g.Options().Rules.HasSecrets():
		return g.Options().Colors[seat].String()
	case !settled:
		return n.Card(g.Shown(seat))
	case s.Seat == seat:
		return n.Card(g.Shown(seat)) + " switches to " + g.Suit(seat).String()
	}
	return n.Card(g.Shown(seat)) + " stays " + g.Suit(seat).String()
}
