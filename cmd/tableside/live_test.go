//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestSquaresAreMarkedOnTheGridByClickArrowsAndTyping(t *testing.T) {
	eachWidth(t, func(t *testing.T, width int) {
		home := t.TempDir()
		screen := withPictures(t, width, home)
		screen.enter("is it an animal? y", "3 go, 5 stay", "✗", "🎂", "cake")
		screen.clickCell("a3")
		screen.await("4 go, 4 stay")
		screen.press(right, right, " ")
		screen.await("3 go, 5 stay")
		screen.press("bee")
		screen.await("4 go, 4 stay")
		screen.enter("", "Ben pays")
		screen.click("[n] no")
		screen.await("0 go, 4 stay")
		screen.press("\t")
		screen.await("squares that stay")
		screen.clickCell("a1")
		screen.await("3 go, 1 stay")
		screen.press("\x1b")
		screen.await("does not count")
		screen.clickCell("a1")
		screen.await("Is it the owl?")
		screen.click("[y] yes")
		screen.await("Ben found the owl!")
		screen.press(" ")
		screen.await("Round 2 of 6")
		saved := readText(t, records(t, home)[0])
		if !strings.Contains(saved, "yes remove b1 a2 b2 a3") || strings.Contains(saved, "\nno") {
			t.Errorf("saved as:\n%s", saved)
		}
	})
}

func TestMarkingIsSkippedForAListAPlaceOrWaitingInput(t *testing.T) {
	t.Parallel()
	screen := withPictures(t, 200, t.TempDir())
	screen.enter("y remove a1", "takes away owl")
	screen.enter("is it in row 3? n", "takes away gizmo")
	screen.enter("is it an animal? y\rguess b1 n", "takes away fire engine (b1).", "cake", "car")
}

func TestAHugePasteIsRefusedAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	screen := plotScreen(t, t.TempDir())
	screen.enter(strings.Repeat("é x", 17_000), "longer than")
	screen.enter(`c3 hint "`+strings.Repeat("olé ", 30)+`"`, "Ana: card c3")
}

func TestTheGridFollowsTheWindowAndASmallOneIsToldSo(t *testing.T) {
	t.Parallel()
	screen := plotScreen(t, t.TempDir())
	screen.enter("c3", "Ana: card c3")
	reach := 0
	for i, size := range [][2]int{{40, 16}, {80, 24}, {160, 50}} {
		screen.resize(size[0], size[1])
		screen.enter(fmt.Sprintf("rename Ben, Ben%d\rundo", i), "Took back", "[?]")
		x, y := screen.find(`^ +a +b +c +d +(e)`)
		_, foot := screen.find(`^(5) `)
		if x*(foot-y) <= reach || strings.Count(screen.screen(), "Round 1 of 5") != 1 {
			t.Errorf("at %v, the grid is no larger, or not alone:\n%s", size, screen.screen())
		} else {
			reach = x * (foot - y)
		}
	}
	screen.resize(39, 16)
	screen.await("This window is too small")
	screen.resize(40, 16)
	screen.await("Round 1 of 5")
	screen.enter("view flip", "e d c b a")
	screen.clickCell("a1")
	screen.await("Ben: card a1")
}

func TestTheLargestGameFitsTheSmallestWindow(t *testing.T) {
	t.Parallel()
	screen := openTerminalOf(t, 40, 16, false, program(t, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben", "--board", "9"))
	screen.await("Ana: play a card")
	screen.clickCell("i9")
	screen.await("Ben: play a card", "{ }", "Ana: 4 in hand", "Ben: 5 in hand")
}

func TestLongOutputScrollsAndTheLogCanShowOneCell(t *testing.T) {
	t.Parallel()
	screen := openTerminalOf(t, 60, 16, false, program(t, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben"))
	screen.enter("d4 a1 d3 a2 d2 a3 d1 a4 e1 a5 d4 a1 d3 a2 d2 a3\rlog", "1. Ana: card d4", "Arrows scroll")
	screen.awaitNo("token a3")
	screen.press("\x1b[<65;5;5M")
	screen.await("16. Ben: token a3")
	screen.enter("log d4", "1. Ana: card d4 11. Ana: token d4 Enter goes back")
	screen.enter("", "Round 1 of 5")
}

func TestTheLiveScreenKeepsRuleIDsAndMoveNumbersForWhyAndLog(t *testing.T) {
	t.Parallel()
	screen := playing(t, 120, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben", "--coach")
	for _, step := range [][2]string{{"c3 a1", "Coach:"}, {"undo", "Took back"}, {"a1 e5", "touches no card"}} {
		screen.enter(step[0], step[1])
		if regexp.MustCompile(`\[sp-|\d\. |move \d|b1 `).MatchString(strings.ReplaceAll(screen.settled(), "a1.", "")) {
			t.Errorf("after %q:\n%s", step[0], screen.screen())
		}
	}
	screen.enter("why", "[sp-card-adjacent]")
}

func TestTheSwitchIsRevealedStepByStepAndAKeySkipsAhead(t *testing.T) {
	t.Parallel()
	screen := plotScreen(t, t.TempDir())
	screen.enter("score\r7c\rKd", "Ana shows 7♣")
	raw := screen.raw()
	if strings.Contains(raw, "switches to") && !strings.Contains(raw, "skips ahead") {
		t.Error("the outcome came with the first step")
	}
	screen.enter("5 2", "How many hearts in Ben's pile?")
}

func TestNoMouseLeavesTheMouseToTheTerminal(t *testing.T) {
	t.Parallel()
	for flag, taken := range map[string]bool{"--no-mouse": false, "--no-save": true} {
		raw := playing(t, 80, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben", flag).raw()
		if strings.Contains(raw, "\x1b[?1002h") != taken {
			t.Errorf("with %s, the mouse is taken: %v", flag, !taken)
		}
	}
}

func TestAPracticeCardIsPickedHintedAndPlacedByClicks(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	screen := playing(t, 80, home, "practice", "small-plot", "--seed", "7", "--partner", "friendly")
	screen.clickAt(screen.find(`^(\[)\w+[♣♦♥♠]\]`))
	screen.await("Where does")
	screen.click("[h]♥")
	screen.await("♥✓")
	screen.clickCell("c3")
	screen.await("Robot: card")
	if !regexp.MustCompile(`card c3 with \w+ hint hearts`).MatchString(readText(t, records(t, home)[0])) {
		t.Errorf("saved as:\n%s", readText(t, records(t, home)[0]))
	}
}

func TestALessonIsAnsweredAndAReplaySteppedByClicks(t *testing.T) {
	t.Parallel()
	lesson := openTerminal(t, 80, false, program(t, t.TempDir(), "learn", "secret-square", "last-chip"))
	lesson.await("Is the game over?")
	lesson.click("[n] no")
	lesson.await("Not quite.")
	lesson.click("[y] yes")
	lesson.await("Right.")
	lesson.click("[Enter] next")
	lesson.await("But a last chip can be lucky!")

	replay := playing(t, 80, t.TempDir(), "replay", "testdata/cases/standard-whole.txt")
	replay.click("[n] next")
	replay.await("Ana: card", "1 of ")
	replay.click("[l] last")
	replay.await("win")
}

func TestRobotsAnswerIsInSightHoweverLittleRoomThereIs(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{80, 24}, {40, 16}, {160, 50}} {
		robot := program(t, t.TempDir(), "practice", "secret-square", "--seekers", "Mia", "--seed", "1", "--chips", "3,2")
		screen := openTerminalOf(t, size[0], size[1], false, robot)
		screen.await("Mia asks")
		screen.enter("is it in row 1?", `row 1?" No.`)
		screen.enter("is it in row 2?", `row 2?" `, "Game over")
	}
}
