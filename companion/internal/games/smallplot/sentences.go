package smallplot

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// voice implements narrate.Voice.
type voice struct{ *narrate.Narrator }

func (n voice) game() *smallplot.Game { return n.Match.Game().(*smallplot.Game) }

// Book implements narrate.Voice.
func (n voice) Book() lookup.Book { return rulebook.For(n.game()) }

// SetOut implements narrate.Voice.
func (n voice) SetOut() (steps scene.Script) {
	o := n.game().Options()
	first, second := n.Name(0), n.Name(1)
	steps.Item(fmt.Sprintf("Leave room for a grid of %d by %d cards.", o.Board, o.Board))
	if !o.ByRounds { // which names no cell
		steps.Add(n.Marker())
	}
	red, blue := first, second
	if n.Token(0) != scene.RedDisc {
		red, blue = second, first
	}
	const tokens = "%s takes the red tokens (%s here) and %s the blue (%s)."
	steps.Item(fmt.Sprintf(tokens, red, scene.RedDisc.Sign(), blue, scene.BlueTriangle.Sign()))
	if o.Rules.HasSecrets() {
		steps.Item("Shuffle. Each draws a secret card, looks at it and keeps it face down.")
	} else {
		steps.Item(fmt.Sprintf("Shuffle. %s collects %v cards and %s %v.", first, o.Colors[0], second, o.Colors[1]))
	}
	steps.Item(fmt.Sprintf("Each draws %s. %s starts. Cards go down face down.",
		text.Count(n.game().HandSize(1), "card"), first))
	return steps
}

// SetOutAgain implements narrate.Voice.
func (n voice) SetOutAgain() string { return "Shuffle, and draw as before. " + n.Name(0) + " starts." }

// Reword implements narrate.Voice. The game is played in English.
func (voice) Reword(refusal string) string { return refusal }

// Cells implements narrate.Voice.
func (voice) Cells(step *match.Step) grid.Set { return repair.CellsOf(step.Action.Move) }

// Unasked implements narrate.Voice.
func (n voice) Unasked(event engine.Event) string {
	switch event.(type) {
	case smallplot.Passed, smallplot.Stopped, smallplot.HandsEmptied, smallplot.RoundEnded, smallplot.BothLost, smallplot.SwitchSettled:
		return n.Sentence(event, n.game())
	case smallplot.Scored:
		return "The game was scored."
	}
	return ""
}

// card names a card: by its symbol, or in words where output may be read aloud.
func (n voice) card(c cards.Card) string {
	switch {
	case c.Rank == 0:
		return c.Suit.String()
	case n.View.Spoken:
		return c.Rank.String() + " of " + c.Suit.String()
	}
	return c.Rank.String() + c.Suit.Symbol()
}

// Sentence implements narrate.Voice.
func (n voice) Sentence(event engine.Event, after engine.Game) string {
	g := after.(*smallplot.Game)
	switch e := event.(type) {
	case smallplot.RoundBegan:
		if g.ByRounds() {
			return "" // the position says it, and more
		}
		return fmt.Sprintf("\nRound %d: each draws %s, and %s starts.", e.Round, text.Count(e.Hand, "card"), n.Name(e.Starter))
	case smallplot.HandsEmptied:
		return "Both hands are empty. Now tokens, and " + n.Name(e.Starter) + " goes first."
	case smallplot.Passed:
		if e.Forced {
			return n.Name(e.Seat) + " is blocked and is skipped: while the counts differ, " + n.Name(1-e.Seat) + " must place."
		}
	case smallplot.Stopped:
		if e.Forced {
			return n.Name(e.Seat) + " is blocked, and so stops."
		}
	case smallplot.RoundEnded:
		return fmt.Sprintf("Round %d is over%s.", e.Round, endedBecause(e))
	case smallplot.Collected:
		return n.collecting(e, g)
	case smallplot.BothLost:
		if g.ByRounds() {
			return noRoomByRounds(e, g)
		}
		if e.Rule() == engine.FMBlocked {
			return n.Name(e.Seat) + " is blocked with fewer tokens down."
		}
		return n.Name(e.Seat) + " has a card to play and the grid is full."
	case smallplot.TableStated:
		return "The grid now has " + text.Count(e.Cards.Len(), "card") + ". Pile sizes are no longer checked."
	case smallplot.ScoringBegan:
		if g.Options().Rules.HasSecrets() {
			return "\nTime to score: turn up both secret cards."
		}
		return "\nTime to score."
	case smallplot.SecretShown:
		return n.Name(e.Seat) + "'s secret card: " + n.card(e.Card) + "."
	case smallplot.SwitchSettled:
		return "\n" + strings.Join(n.switching(g, e.Switch), " ")
	case smallplot.PileCounted:
		return "\n" + n.Name(e.Seat) + "'s pile, as read: " + pileAsRead(e.Pile) + "."
	}
	return ""
}

func endedBecause(e smallplot.RoundEnded) string {
	switch e.Rule() {
	case engine.SPBlocked:
		return ": both are blocked"
	case engine.FDStop:
		return ": both have stopped"
	case engine.FMStop:
		return ": two stops in a row"
	}
	return ""
}

func (n voice) collecting(e smallplot.Collected, g *smallplot.Game) string {
	firstRound := g.Round() <= 2 && g.Status() == engine.Playing
	switch {
	case e.Cells.Empty():
		return "\n" + n.Name(e.Seat) + " collects nothing."
	case e.Rule() == engine.FDFlip:
		return fmt.Sprintf("\n%s takes off %v, keeps %d and discards %d.",
			n.Name(e.Seat), e.Cells, e.Kept, max(0, e.Cells.Len()-e.Kept))
	case g.Revealable():
		return "\n" + n.pickingUp(e, firstRound)
	case !firstRound: // by then everyone knows how
		return fmt.Sprintf("\n%s collects %v.", n.Name(e.Seat), e.Cells)
	}
	return fmt.Sprintf("\n%s lifts the tokens and collects, face down: %v.", n.Name(e.Seat), e.Cells)
}

// switching is how the switch was settled, a step at a time.
func (n voice) switching(g *smallplot.Game, s smallplot.Switch) []string {
	a, b := g.Shown(0), g.Shown(1)
	if !g.Switches() {
		return []string{"Nobody switches (house rule)."}
	}
	if s.Seat == engine.Anyone {
		return []string{fmt.Sprintf("Nobody switches: %v and %v do not count against each other.", a.Suit, b.Suit)}
	}
	clash := fmt.Sprintf("Both have %v.", a.Suit)
	if a.Suit != b.Suit {
		clash = text.Sentence(fmt.Sprintf("%v and %v count against each other", a.Suit, b.Suit))
	}
	why := n.card(g.Shown(s.Seat)) + " is higher,"
	if g.Options().House.Switch == smallplot.SwitchLower {
		why = n.card(g.Shown(s.Seat)) + " is lower (house rule),"
	}
	if s.Tied {
		why = "The ranks are equal and " + n.card(g.Shown(s.Seat)) + " is the red card,"
	}
	return []string{clash, why, fmt.Sprintf("so %s switches to %v.", n.Name(s.Seat), s.Suits[s.Seat])}
}

// switched repeats how the switch was settled, if it has been.
func (n voice) switched() (said scene.Script) {
	s, settled := n.game().Switch()
	if settled {
		said.Say(strings.Join(n.switching(n.game(), s), " "))
	}
	return said
}

// bySuit counts a pile, leaving out the suits that it lacks: "2 hearts, 1 spade".
func bySuit(p smallplot.Pile) string {
	var parts []string
	for _, suit := range [...]cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades, 0} {
		count := p.Of(suit)
		if count > 0 {
			parts = append(parts, syntax.CountOf(count, suit))
		}
	}
	return strings.Join(parts, ", ")
}

func pileAsRead(p smallplot.Pile) string {
	if p.Size() == 0 {
		return "no cards"
	}
	return bySuit(p) + " (" + text.Count(p.Size(), "card") + ")"
}

// mayBeCounts is a warning for a pile such as "5c 2d", or "" for any other.
func mayBeCounts(owner string, p smallplot.Pile) string {
	if !syntax.MayBeCounts(p) {
		return ""
	}
	var counts []string
	for _, card := range p.Cards {
		counts = append(counts, syntax.CountOf(int(card.Rank), card.Suit))
	}
	return fmt.Sprintf(`%s's pile was read as %s, not as counts. For counts, write "%s".`,
		owner, text.Count(len(p.Cards), "single card"), strings.Join(counts, ", "))
}

// Cues implements narrate.Voice.
func (voice) Cues(state engine.Game) []engine.RuleID {
	var c narrate.List[engine.RuleID]
	g := state.(*smallplot.Game)
	cardsNow, tokensNow := g.Phase() == smallplot.CardPhase, g.Phase() == smallplot.TokenPhase
	played := 2*g.HandSize(g.Round()) - g.InHand(0) - g.InHand(1)
	due, _ := g.Due()
	c.When(g.Phase() == smallplot.RoundPhase, engine.SPTook)
	c.When(cardsNow, engine.SPAirdrop)
	c.When(cardsNow && played >= 2, engine.SPCardAdjacent, engine.SPCardEmpty)
	c.When(cardsNow && (played >= 1 || !g.MayHint(g.Turn(), smallplot.Hint{Suit: cards.Hearts})), engine.SPHint)
	c.When(cardsNow && played >= 3, engine.SPSecrecy)
	c.When(tokensNow, engine.SPTokenAirdrop)
	c.When(tokensNow && !g.Tokens(g.Starter()).Empty(), engine.SPTokenCard, engine.SPTokenAdjacent)
	c.When(bothDropped(g), engine.SPEndRound, engine.FDStop, engine.FMStop, engine.SPCollect)
	c.When(g.Blocked(0) || g.Blocked(1), engine.SPBlocked, engine.FMBlocked)
	c.When(bothDropped(g), engine.FMBlocked, engine.FMRequest)
	c.When(g.Shortfall() > 0 || g.Round() > 1, engine.SPNoRoom)
	c.When(g.Phase() == smallplot.FlipPhase, engine.FDFlip, engine.FDScore)
	c.When(g.Round() > 1, engine.SPSetup)
	c.When(g.Status() == engine.Scoring, engine.SPSwitch)
	c.When(due != nil && due.Verb() == smallplot.Pile{}.Verb(), engine.SPPile)
	c.When(cardsNow && played >= 4, engine.SPWin, engine.SPScore, engine.FDScore, engine.FMScore)
	return c
}
