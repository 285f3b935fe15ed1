// Package wording writes the rules whose text depends on a game's options. The
// general rule table and each game's own both come from here.
package wording

import (
	"fmt"
	"strconv"
	"strings"
)

// SquareSetup is ss-setup. A game without chips has zero for both.
func SquareSetup(side, hiderChips, seekerChips int) string {
	squares := fmt.Sprintf("Pick %d picture squares at random and lay them face up, %[2]s by %[2]s. ",
		side*side, spelt(side))
	if hiderChips == 0 {
		return squares + "The youngest player is the first Hider. All the others are Seekers."
	}
	return squares + fmt.Sprintf("The youngest player is the first Hider and gets %d %s. All the others are Seekers and get %d each.",
		hiderChips, plural(hiderChips, "chip"), seekerChips)
}

// SquareEnd is ss-end.
func SquareEnd(rounds int, withChips bool) string {
	end := "The game ends after " + spelt(rounds) + " " + plural(rounds, "round")
	if withChips {
		end += ", or sooner if a player runs out of chips"
	}
	return end + "."
}

// PlotSetup is sp-setup, given the size of the grid in words.
func PlotSetup(before, grid string) string {
	return "Agree on who starts, or let the youngest start. The other player starts the next round, and so on by turns. " +
		"Before play each " + before + ". The grid is " + grid + "."
}

// PlotDraw is sp-draw, given the usual hand and that of the last round.
func PlotDraw(hand, last int) string {
	draw := "Both players draw a hand of " + spelt(hand) + " to begin each round. Play rounds until the deck runs out"
	if last != hand {
		draw += ", the last with a hand of " + spelt(last)
	}
	return draw + "."
}

// PlotTook is sp-took, for the rule sets in which a round ends level, and in which cards are discarded.
func PlotTook(level, discards string) string {
	text := "The companion can be told just how many cards each player took in a round: " +
		"at least one each, and together no more than lay on the grid. If the next round's cards can't fit, both lose."
	if level != "" {
		text += " In " + level + " the two counts are equal."
	}
	if discards != "" {
		text += " In " + discards + " some are discarded, so a pile may be smaller."
	}
	return text
}

// PlotLastRound is fd-last-round, given the usual hand and that of the last round.
func PlotLastRound(hand, last int) string {
	if last == hand {
		return "The deck divides evenly into hands of " + spelt(hand) + ", so the last round is like any other."
	}
	return fmt.Sprintf("The last %d cards of the deck make a final round, with %s %s each.",
		2*last, spelt(last), plural(last, "card"))
}

// House follows a value that the table has changed.
const House = " (house rule)"

// PlotHint is sp-hint. A limit below 1 is none.
func PlotHint(colorOnly bool, limit int) string {
	hint := "As you play a card, you may give a hint about its suit"
	if colorOnly {
		hint = "As you play a card, you may hint at its colour but not name a suit" + House
	}
	if limit > 0 {
		hint += ", up to " + spelt(limit) + " " + plural(limit, "hint") + " each in a round" + House
	}
	return hint + "."
}

// PlotSwitch is sp-switch, given which card switches.
func PlotSwitch(card string) string {
	return "After the last round, show both secret cards. If they are of one suit, or ♣ and ♦, or ♥ and ♠, the " + card +
		" switches to the other suit of its colour; on equal rank the red one does. With any other pair nobody switches."
}

// StandardScore is sp-score, given what a card of the partner suit is worth.
func StandardScore(against string) string {
	return "Each card of your suit is +1 and each card of its partner suit is " + signed(against) +
		". Clubs and diamonds are partners, and so are hearts and spades. Other cards are 0."
}

// FirstDayScore is fd-score, given the same.
func FirstDayScore(against string) string {
	return fmt.Sprintf("Red scores +1 for each heart and %[1]s for each diamond. Black scores +1 for each spade and %[1]s for each club.", signed(against))
}

// FamilyScore is fm-score, given the same.
func FamilyScore(against string) string {
	return "Each card of your secret card's suit is +1. Each card of the other suit of that colour is " + signed(against) +
		". The other colour is 0. Nobody switches suit."
}

// PlotWin is sp-win. The mark is House, or empty.
func PlotWin(target int, mark string) string {
	return fmt.Sprintf("Each player wins with a score of %d or more%s and loses with %d or less, so both, one or neither can win. Two winners may do a victory dance.",
		target, mark, target-1)
}

func signed(number string) string { return strings.Replace(number, "-", "−", 1) }

func spelt(n int) string {
	words := [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}
