// Package wording writes the rules whose text depends on a game's options. The
// general rule table and each game's own both come from here.
package wording

import (
	"fmt"
	"strconv"
)

// SquareSetup is ss-setup. A game without chips has zero for both.
func SquareSetup(side, hiderChips, seekerChips int) string {
	squares := fmt.Sprintf("Pick %d picture squares at random and lay them face up, %[2]s by %[2]s. ", side*side, spelt(side))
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

// PlotLastRound is fd-last-round, given the usual hand and that of the last round.
func PlotLastRound(hand, last int) string {
	if last == hand {
		return "The deck divides evenly into hands of " + spelt(hand) + ", so the last round is like any other."
	}
	return fmt.Sprintf("The last %d cards of the deck make a final round, with %s %s each.", 2*last, spelt(last), plural(last, "card"))
}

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
