//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

// clicker answers lessons and puzzles in the smallest window, with the mouse alone.
type clicker struct{ *terminal }

func clicking(t *testing.T, args ...string) clicker {
	return clicker{openTerminalOf(t, 40, 16, false, program(t, t.TempDir(), args...))}
}

// solve has the answer shown, and gives it.
func (c clicker) solve() {
	c.t.Helper()
	c.await("[show]")
	screen := c.screen()
	if strings.Contains(screen, "(PgDn)") {
		c.t.Errorf("a step does not fit:\n%s", screen)
	}
	c.click("[show]")
	c.await("Answer: ")
	c.await("Try it")
	answer := regexp.MustCompile(`(?s)Answer: (.*)Try it`).FindStringSubmatch(c.screen())[1]
	c.give(strings.Join(strings.Fields(answer), " "))
	c.await("Right.", "[Enter] next")
	screen = c.screen()
	if strings.Contains(screen, "(PgDn)") {
		c.t.Errorf("what follows a right answer does not fit:\n%s", screen)
	}
	c.click("[Enter] next")
}

// pieceInWords reads an answer's card, its cell, the first letter of its hint, and its request.
var pieceInWords = regexp.MustCompile(`^(?:Play a card|Play (\S+)|Put a token) on (\w+)(?:, and hint (\w)|, and ask the other to (\w+))?`)

func (c clicker) give(answer string) {
	c.t.Helper()
	piece := pieceInWords.FindStringSubmatch(answer)
	words := strings.Fields(answer)
	screen := c.screen()
	switch {
	case piece != nil:
		picked := 0
		pick := func(button string) {
			c.click(button)
			picked++
			c.until("a tick on "+button, func() bool { return strings.Count(c.settled(), "✓") == picked })
		}
		if piece[1] != "" {
			pick("[" + piece[1])
		}
		if piece[3] != "" {
			pick("[" + piece[3] + "]")
		}
		if piece[4] != "" {
			pick("] ask " + piece[4])
		}
		c.clickCell(piece[2])
	case strings.Contains(screen, "] done"):
		pictures := strings.Split(answer, ", ") // which show has marked
		c.until("marks on "+answer, func() bool { return strings.Count(c.settled(), "✗") == len(pictures) })
		c.click("] done")
	case strings.Contains(screen, "["+answer+"]"):
		c.click("[" + answer + "]")
	case strings.Contains(screen, "] "+answer):
		c.click("] " + answer)
	case strings.HasSuffix(answer, "."):
		c.click("] " + strings.ToLower(strings.TrimSuffix(words[0], ".")))
	case answer == "restart the round":
		c.click("] restart")
	case answer == "Ana and Ben":
		c.click("] everyone")
	case strings.Contains(screen, " to ♣"):
		c.click("[" + strings.ToLower(answer[:1]) + " " + words[len(words)-1][:1] + "]")
	default:
		c.clickPicture(answer)
	}
}

// clickPicture finds a name in the grid, where it may have lost its last letters.
func (c clicker) clickPicture(name string) {
	c.t.Helper()
	name = strings.TrimPrefix(name, "the ")
	c.clickAt(c.find(`^[1-5 ] (?:.*[^a-z])?(` + name[:min(len(name), 4)] + `)[^.?]*$`))
}

func TestEveryCourseFitsTheSmallestWindowAndNeedsOnlyClicks(t *testing.T) {
	for course := range courseCommands() {
		t.Run(course, func(t *testing.T) {
			t.Parallel()
			through, _ := shownAnswers(t, course)
			learner := clicking(t, "learn", course, "--seed", "7")
			for range through {
				learner.solve()
			}
			learner.await("Quiz result")
		})
	}
}

func TestEveryKindOfPuzzleFitsTheSmallestWindowAndNeedsOnlyClicks(t *testing.T) {
	t.Parallel()
	solver := clicking(t, "puzzle", "--seed", "8")
	for range 8 {
		solver.solve()
	}
	solver.await("Puzzle 16: take")
}
