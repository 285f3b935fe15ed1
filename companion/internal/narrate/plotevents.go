package narrate

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Card names a card: by its symbol, or in words where output may be read aloud.
func (n *Narrator) Card(c cards.Card) string {
	switch {
	case c.Rank == 0:
		return c.Suit.String()
	case n.Out.Plain():
		return c.Rank.String() + " of " + c.Suit.String()
	}
	return c.Rank.String() + c.Suit.Symbol()
}

func (n *Narrator) plotSentence(event engine.Event, g *smallplot.Game) string {
	switch e := event.(type) {
	case smallplot.RoundBegan:
		return fmt.Sprintf("\nRound %d: each draws %s, and %s starts.", e.Round, text.Count(e.Hand, "card"), n.name(e.Starter))
	case smallplot.HandsEmptied:
		return "Both hands are empty. Now tokens, and " + n.name(e.Starter) + " goes first."
	case smallplot.Passed:
		if e.Forced {
			return n.name(e.Seat) + " is blocked and is skipped: while the counts differ, " + n.name(1-e.Seat) + " must place."
		}
	case smallplot.Stopped:
		if e.Forced {
			return n.name(e.Seat) + " is blocked, and so stops."
		}
	case smallplot.RoundEnded:
		return fmt.Sprintf("Round %d is over%s.", e.Round, endedBecause(e))
	case smallplot.Collected:
		return n.collecting(e)
	case smallplot.BothLost:
		if e.Rule() == engine.FMBlocked {
			return n.name(e.Seat) + " is blocked with fewer tokens down. [" + string(e.Rule()) + "]"
		}
		return n.name(e.Seat) + " has a card to play and the grid is full. [" + string(e.Rule()) + "]"
	case smallplot.TableStated:
		return "The grid now has " + text.Count(e.Cards.Len(), "card") + ". Pile sizes are no longer checked."
	case smallplot.ScoringBegan:
		if g.Options().Rules.HasSecrets() {
			return "\nTime to score: turn up both secret cards."
		}
		return "\nTime to score."
	case smallplot.SecretShown:
		return n.name(e.Seat) + "'s secret card: " + n.Card(e.Card) + "."
	case smallplot.SwitchSettled:
		return "\n" + n.switching(g, e.Switch)
	case smallplot.PileCounted:
		return "\n" + n.name(e.Seat) + "'s pile, as read: " + pileAsRead(e.Pile) + "."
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

func (n *Narrator) collecting(e smallplot.Collected) string {
	switch {
	case e.Cells.Empty():
		return "\n" + n.name(e.Seat) + " collects nothing."
	case e.Rule() == engine.FDFlip:
		return fmt.Sprintf("\n%s takes off %v, keeps %d and discards %d.", n.name(e.Seat), e.Cells, e.Kept, max(0, e.Cells.Len()-e.Kept))
	}
	return fmt.Sprintf("\n%s lifts the tokens and collects, face down: %v.", n.name(e.Seat), e.Cells)
}

func (n *Narrator) switching(g *smallplot.Game, s smallplot.Switch) string {
	a, b := g.Shown(0), g.Shown(1)
	if s.Seat == engine.Anyone {
		return fmt.Sprintf("Nobody switches: %v and %v do not count against each other.", a.Suit, b.Suit)
	}
	clash := fmt.Sprintf("Both have %v.", a.Suit)
	if a.Suit != b.Suit {
		clash = text.Sentence(fmt.Sprintf("%v and %v count against each other", a.Suit, b.Suit))
	}
	why := n.Card(g.Shown(s.Seat)) + " is higher"
	if s.Tied {
		why = "The ranks are equal and " + n.Card(g.Shown(s.Seat)) + " is the red card"
	}
	return fmt.Sprintf("%s %s, so %s switches to %v.", clash, why, n.name(s.Seat), s.Suits[s.Seat])
}

// Reported repeats how the switch was settled, for a table that comes back in mid-scoring.
func (n *Narrator) Reported() {
	g := n.Match.Game().(*smallplot.Game)
	if s, settled := g.Switch(); settled {
		n.say(n.switching(g, s))
	}
}

// BySuit counts a pile, leaving out the suits that it lacks: "2 hearts, 1 spade".
func BySuit(p smallplot.Pile) string {
	var parts []string
	for _, suit := range [...]cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades, 0} {
		if count := p.Of(suit); count > 0 {
			parts = append(parts, notation.CountOf(count, suit))
		}
	}
	return strings.Join(parts, ", ")
}

func pileAsRead(p smallplot.Pile) string {
	if p.Size() == 0 {
		return "no cards"
	}
	return BySuit(p) + " (" + text.Count(p.Size(), "card") + ")"
}

// MayBeCounts is a warning for a pile such as "5c 2d", or "" for any other.
func MayBeCounts(owner string, p smallplot.Pile) string {
	if !notation.MayBeCounts(p) {
		return ""
	}
	var counts []string
	for _, card := range p.Cards {
		counts = append(counts, notation.CountOf(int(card.Rank), card.Suit))
	}
	return fmt.Sprintf(`%s's pile was read as %s, not as counts. For counts, write "%s".`, owner, text.Count(len(p.Cards), "single card"), strings.Join(counts, ", "))
}
