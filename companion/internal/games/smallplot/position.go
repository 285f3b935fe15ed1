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

const bothLose = "Both players lose. Nobody wins this game."

// Position implements narrate.Voice.
func (n voice) Position(state engine.Game, moves int) scene.Scene {
	g := state.(*smallplot.Game)
	s := scene.Scene{Players: []scene.Player{n.player(g, 0), n.player(g, 1)}}
	switch {
	case n.guiding() && !n.View.Drawn:
		return s // the question that is pending says it all
	case g.Status() == engine.Scoring:
		s.Task = n.choices(g)
		return s
	case g.Status() == engine.Finished && !g.Lost():
		s.Notes = n.result(g)
		return s
	}
	s.Round, s.Rounds = g.Round(), g.Rounds()
	s.Heading, s.Grid = fmt.Sprintf("Round %d of %d", g.Round(), g.Rounds()), n.Grid(g, moves)
	for _, p := range s.Players {
		name := p.Token + " " + p.Name
		if n.View.Words {
			name = p.Name
		}
		s.Notes.Spell(scene.Message{Text: name + ": " + strings.TrimSuffix(strings.Join(append(p.Facts, p.Role), ", "), ", ")})
	}
	if s.Notes.Add(n.hintList(g, moves)...); g.Lost() {
		s.Notes.Tell(scene.Strong, bothLose)
		s.Notes.Add(n.Verdict(g)...)
		return s
	}
	s.Notes, s.Task = append(s.Notes, warnings(g)...), n.task(g)
	return s
}

// task is choices, without the cells where the grid marks them.
func (n voice) task(g *smallplot.Game) string {
	if due, _ := g.Due(); due != nil || n.View.Words || n.View.Unmarked {
		return n.choices(g)
	}
	var options narrate.List[string]
	cells := g.Choices().Cells
	options.When(g.Phase() == smallplot.CardPhase, "play a card ("+scene.LegalMark+")")
	options.When(g.Phase() == smallplot.TokenPhase && !cells.Empty(), "place a token ("+scene.LegalMark+")")
	for _, move := range g.Legal()[cells.Len():] {
		options = append(options, string(move.Verb()))
	}
	if n.View.Drawn {
		return n.Name(g.Turn()) + ": " + strings.Replace(text.Or(options), " ("+scene.LegalMark+")", "", 1)
	}
	return n.Name(g.Turn()) + " can " + text.Or(options)
}

// guiding reports whether the viewer is being asked for secret cards and counts.
func (n voice) guiding() bool {
	return n.View.Asks && !n.Match.Header.Practice() && n.game().Status() == engine.Scoring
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
	p := scene.Player{Name: n.Name(seat), Token: scene.TokenSign(seat), Winner: slices.Contains(g.Winners(), seat),
		Turn: seat == g.Turn() || g.Status() == engine.Scoring && seat == due}
	playing, cardsNow := g.Status() == engine.Playing || g.Lost(), g.Phase() == smallplot.CardPhase
	facts.When(!g.Options().Rules.HasSecrets(), g.Options().Colors[seat].String())
	facts.When(playing && cardsNow, fmt.Sprintf("%d in hand", g.InHand(seat)))
	left, limited := g.HintsLeft(seat)
	facts.When(playing && cardsNow && limited && *g.Options().House.Hints > 0, text.Count(left, "hint"))
	facts.When(playing && !cardsNow, text.Count(g.Tokens(seat).Len(), "token"))
	facts.When(g.Tracked(), fmt.Sprintf("pile %d", g.Collected(seat)))
	if g.Shown(seat).Suit != 0 {
		facts = append(facts, n.standing(g, seat))
	}
	if p.Facts = facts; g.Blocked(seat) {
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

// working is a player's whole sum.
func working(g *smallplot.Game, seat engine.Seat) string {
	s, _ := g.Score(seat)
	return sum(s) + " = " + strings.Replace(fmt.Sprintf("%+d", s.Points), "+0", "0", 1)
}

func (n voice) winners(g *smallplot.Game) string {
	switch winners := g.Winners(); len(winners) {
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
	} else if said.Tell(scene.Good, n.winners(g)); len(g.Winners()) == 2 && !n.View.Spoken && !n.View.Remote {
		said.Tell(scene.Good, `  \o/  \o/`+"\n"+`  / \  / \`)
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
