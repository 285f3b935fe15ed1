package smallplot

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

const (
	bothLose   = "Both players lose. Nobody wins this game."
	miscounted = "These counts can't all be right: " +
		"one deck has too few cards of the other suits for the rest of the piles."
)

// Position implements narrate.Voice.
func (n voice) Position(state engine.Game, moves int) scene.Scene {
	g := state.(*smallplot.Game)
	s := scene.Scene{Players: []scene.Player{n.player(g, 0), n.player(g, 1)}}
	switch {
	case n.guiding():
		return s // the question that is pending says it all
	case g.Status() == engine.Scoring:
		s.Task = "The secret cards and the piles are to be shown."
		s.Detailed.Task = n.choices(g)
		return s
	case g.Status() == engine.Finished && !g.Lost():
		s.Result = n.result(g)
		s.Notes = append(n.honesty(), n.Verdict(g)...)
		if g.Miscounted() {
			s.Result.Tell(scene.Warning, miscounted)
		}
		return s
	}
	s.Round = g.Round()
	s.Rounds = g.Rounds()
	s.Heading = fmt.Sprintf("Round %d of %d", s.Round, s.Rounds)
	s.Grid = n.Grid(g, moves)
	for _, p := range s.Players {
		s.Notes.Restate(scene.Message{Text: n.playerLine(p)})
	}
	s.Notes.Add(n.hintList(g, moves)...)
	if g.Lost() {
		s.Heading = fmt.Sprintf("Lost in round %d of %d", s.Round, s.Rounds)
		s.Result.Tell(scene.Strong, bothLose)
		s.Notes.Add(n.Verdict(g)...)
		return s
	}
	if g.ByRounds() {
		s.Notes.Add(n.briefing(g)...)
		if !n.View.IsPerson { // who is asked a question instead
			s.Task = "The round is being played."
			s.Detailed.Task = n.choices(g)
		}
		return s
	}
	s.Notes.Add(warnings(g)...)
	s.Task, s.Detailed.Task = n.task(g)
	return s
}

func (n voice) playerLine(p scene.Player) string {
	facts := p.Facts
	if p.Role != "" {
		facts = append(facts, p.Role)
	}
	line := p.Name + ": " + strings.Join(facts, ", ")
	if n.View.Words {
		return line
	}
	return p.Token.Sign() + " " + line
}

// task is what can be done now, in short and in detail. The cells are left to the grid where it marks them.
func (n voice) task(g *smallplot.Game) (short, detailed string) {
	due, seat := g.Due()
	if due != nil {
		return fmt.Sprintf("%s turns up %v.", n.Name(seat), g.Tokens(seat)), n.choices(g)
	}
	if n.View.Words || n.View.Unmarked {
		return n.choices(g), ""
	}
	var options, marked []string
	if !g.Choices().Cells.Empty() {
		piece := "place a token"
		if g.Phase() == smallplot.CardPhase {
			piece = "play a card"
		}
		options = []string{piece}
		marked = []string{piece + " (" + scene.LegalMark + ")"}
	}
	for _, move := range declining(g) {
		options = append(options, string(move.Verb()))
		marked = append(marked, string(move.Verb()))
	}
	name := n.Name(g.Turn())
	return name + ": " + text.Or(options), name + " can " + text.Or(marked)
}

// guiding reports whether the viewer is being asked for secret cards and counts.
func (n voice) guiding() bool {
	return n.View.IsPerson && !n.Match.Header.Practice() && n.game().Status() == engine.Scoring
}

// Choices implements narrate.Voice.
func (n voice) Choices(broken engine.RuleID) string {
	if broken != "" && n.guiding() || n.game().Status() == engine.Finished {
		return "If an earlier entry was the wrong one, undo."
	}
	return n.choices(n.game())
}

func (n voice) player(g *smallplot.Game, seat engine.Seat) scene.Player {
	var facts narrate.List[string]
	_, due := g.Due()
	p := scene.Player{Name: n.Name(seat), Token: n.Token(seat), Winner: slices.Contains(g.Winners(), seat),
		Turn: seat == g.Turn() || g.Status() == engine.Scoring && seat == due}
	playing, cardsNow := g.Status() == engine.Playing || g.Lost(), g.Phase() == smallplot.CardPhase
	facts.When(!g.Options().Rules.HasSecrets(), g.Options().Colors[seat].String())
	facts.When(playing && cardsNow, fmt.Sprintf("%d in hand", g.InHand(seat)))
	left, limited := g.HintsLeft(seat)
	facts.When(playing && cardsNow && limited && *g.Options().House.Hints > 0, text.Count(left, "hint"))
	facts.When(playing && !cardsNow && !g.ByRounds(), text.Count(g.Tokens(seat).Len(), "token"))
	facts.When(g.Tracked(), fmt.Sprintf("pile %d", g.Collected(seat)))
	if g.Shown(seat).Suit != 0 {
		facts = append(facts, n.standing(g, seat))
	}
	p.Facts = facts
	if g.Blocked(seat) {
		p.Role = "blocked"
	}
	return p
}

func warnings(g *smallplot.Game) (said scene.Script) {
	short := g.Shortfall()
	switch {
	case g.Phase() == smallplot.CardPhase && short > 0:
		said.Tell(scene.Warning, "The grid is "+text.Count(short, "cell")+" short for this round, so both will lose.")
	case g.Phase() == smallplot.TokenPhase && short > 0:
		said.Tell(scene.Warning, "Clear "+text.Count(short, "more card")+", or the next round won't fit.")
	}
	var fatal []string
	cells := fatalCells(g)
	if !cells.Empty() {
		fatal = append(fatal, cells.String()+" (marked "+scene.FatalMark+")")
	}
	for _, move := range declining(g) {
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
	due, seat := g.Due()
	switch due.(type) {
	case smallplot.Flip:
		count := g.Tokens(seat).Len()
		suits, example := text.Count(count, "suit"), strings.Repeat("hsdc", count)[:count]
		return fmt.Sprintf("%s turns up %v and types %s, such as: %s", n.Name(seat), g.Tokens(seat), suits, example)
	case smallplot.Secret:
		return fmt.Sprintf("Next, %s's secret card, such as: %s: secret 7c", n.Name(seat), notation.Name(n.Name(seat)))
	case smallplot.Pile:
		return fmt.Sprintf("Next, %s's whole pile, such as: %s: pile 3 clubs, 1 diamond, 9 other",
			n.Name(seat), notation.Name(n.Name(seat)))
	}
	if g.ByRounds() {
		return n.howToEndRound(g)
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
	for _, move := range declining(g) {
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

// working is a player's whole sum.
func working(g *smallplot.Game, seat engine.Seat) string {
	s, _ := g.Score(seat)
	return sum(s) + " = " + signed(s.Points)
}

func signed(points int) string { return strings.Replace(fmt.Sprintf("%+d", points), "+0", "0", 1) }

func (n voice) winners(g *smallplot.Game) string {
	winners := g.Winners()
	switch len(winners) {
	case 0:
		return fmt.Sprintf("Nobody wins: it takes a score of %d or more.", g.Target())
	case 1:
		return n.Name(winners[0]) + " wins!"
	}
	return n.Name(0) + " and " + n.Name(1) + " both win! A victory dance is optional."
}

func (n voice) result(g *smallplot.Game) (said scene.Script) {
	var rows [][]string
	for seat := range engine.Seat(2) {
		outcome := "loses"
		if slices.Contains(g.Winners(), seat) {
			outcome = "wins"
		}
		rows = append(rows, []string{n.Name(seat), n.standing(g, seat), working(g, seat), outcome})
	}
	said.Table(nil, rows)
	for _, note := range houseScoring(g) {
		said.Say(note)
	}
	if len(g.Winners()) == 0 {
		said.Tell(scene.Strong, n.winners(g))
		return said
	}
	said.Tell(scene.Good, n.winners(g))
	if len(g.Winners()) == 2 && !n.View.Spoken {
		said.Restate(scene.Message{Tone: scene.Good, Text: `  \o/  \o/` + "\n" + `  / \  / \`})
	}
	return said
}

// houseScoring is a sentence on the house rules behind a result, if there are any.
func houseScoring(g *smallplot.Game) []string {
	var changes []string
	house := g.Options().House
	if house.Penalty != nil {
		changes = append(changes, fmt.Sprintf("a card of the partner suit costs %d", *house.Penalty))
	}
	if house.Target != nil {
		changes = append(changes, fmt.Sprintf("a win takes %d or more", *house.Target))
	}
	if changes == nil {
		return nil
	}
	return []string{"House rules: " + text.And(changes) + "."}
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
