//go:build unix

package main

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/term"
)

func eachWidth(t *testing.T, test func(*testing.T, int)) {
	for _, width := range []int{80, 40} {
		t.Run(strconv.Itoa(width), func(t *testing.T) {
			t.Parallel()
			test(t, width)
		})
	}
}

func withPictures(t *testing.T, width int) *terminal {
	screen := playing(t, width, t.TempDir(), "play", "secret-square", "--players", "Ana,Ben", "--chips", "9,9")
	screen.enter("squares owl, fire engine, cake, bee, car, dog, gizmo, fish")
	return screen
}

func TestThePickerStartsFromTheProposalAndTakesArrowsAndTyping(t *testing.T) {
	eachWidth(t, func(t *testing.T, width int) {
		screen := withPictures(t, width)
		screen.enter("is it an animal? y")
		screen.shows("Unknown to me: gizmo", "3 go, 5 stay")
		screen.press(down, right, " ")
		screen.await("4 go, 4 stay")
		screen.press("-cake")
		screen.await("3 go, 5 stay")
		screen.enter("")
		screen.shows("takes away fire engine (b1), car (e1), gizmo (b2)")
		if strings.Contains(screen.screen(), "Arrows and space") {
			t.Errorf("the picker was left on the screen:\n%s", screen.screen())
		}

		screen.enter("n")
		screen.enter("help")
		screen.shows("0 go, 5 stay")
		screen.press("\t")
		screen.await("squares that stay")
		screen.enter("owl, c1")
		screen.shows("2 squares left")

		screen.enter("y")
		screen.enter("owl, cake")
		screen.shows("remove every square", "2 go, 0 stay")
		screen.press("f")
		screen.await("go> f")
		time.Sleep(50 * time.Millisecond) // a person's pace, not a paste
		screen.enter("")
		screen.shows("First finish this question")
		screen.enter("undo")
		screen.shows("does not count", "2 squares left")
	})
}

func TestThePickerStaysShutForAListAPlaceOrWaitingInput(t *testing.T) {
	screen := withPictures(t, 80)
	for _, line := range []string{"y remove a1", "is it in row 2? n", "y\rguess b1 n"} {
		screen.press(line, "\r")
		screen.await("pays")
		if screen.awaitPrompt(); strings.Contains(screen.said(), "Mark the squares") {
			t.Errorf("the picker opened for %q", line)
		}
	}
	screen.await("3 squares left")

	// A line that comes just too late is still played, and no proposal is applied unseen.
	screen.enter("is it an animal?")
	screen.shows("What does Ana say: yes, no or found?")
	screen.enter("y")
	screen.enter("guess c1 n")
	screen.await("No squares go")
	screen.await("2 squares left")
}

func TestTabCompletesAndHistoryRecalls(t *testing.T) {
	eachWidth(t, func(t *testing.T, width int) {
		screen := withPictures(t, width)
		screen.press("gu\t")
		screen.await("guess")
		screen.press("fi\t")
		screen.await("fire engine, fish")
		screen.press("r\t")
		screen.await("engine")
		screen.enter("n")
		screen.shows("guesses fire engine (b1). No.")
		screen.enter(up)
		screen.shows("b1 is not on the table")

		plot := playing(t, width, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben")
		plot.enter("a1 a2")
		plot.press("a\t")
		plot.await("a3, advice, allow")
	})
}

func TestPastedLinesAllArrive(t *testing.T) {
	home := t.TempDir()
	screen := openTerminal(t, 80, false, program(t, home, "play"))
	screen.await("Which game?")
	screen.press("\rAna, Ben\r\n\r\n3\r\n", strings.Repeat("y\n", 199), "f\n")
	screen.await("Round 2 of 6")
	if saved := readText(t, records(t, home)[0]); strings.Count(saved, "\nyes") != 199 {
		t.Errorf("not every pasted line was saved:\n%s", saved)
	}
}

func TestOddKeysNeitherEatNorStallTheNextMove(t *testing.T) {
	screen := playing(t, 80, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben")
	screen.enter("\x1bc3")
	screen.shows("1. Ana: card c3")
	screen.enter("a1 # \xff\uFFFD")
	screen.shows("2. Ben: card a1")
	screen.press("c4 ", strings.Repeat(" ", 5000), "x\r")
	screen.await("limit of 4 KiB")
	screen.enter("log")
	if strings.Contains(screen.said(), "c4") {
		t.Error("part of an overlong line was played")
	}
}

func TestSetUpTakesHelpUndoAndQuitAtAMenu(t *testing.T) {
	home := t.TempDir()
	screen := openTerminal(t, 80, false, program(t, home, "play", "small-plot"))
	screen.await("Which rules?")
	screen.press("help\r")
	screen.await("take standard. Type undo for the question before, or quit to leave. ? Which rules?")
	screen.press("fam\r")
	screen.await("Both names")
	screen.press("undo\r")
	screen.await("Which rules?")
	screen.press("quit\r")
	if err := screen.cmd.Wait(); err != nil {
		t.Errorf("quit: %v", err)
	}
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("a game that never began left %v", left)
	}
}

func TestEveryWayOutLeavesTheTerminalAsItWasAndTheGameSaved(t *testing.T) {
	signal := func(s syscall.Signal) func(*terminal) {
		return func(screen *terminal) { _ = screen.cmd.Process.Signal(s) }
	}
	for name, leave := range map[string]func(*terminal){
		"Ctrl-C": func(s *terminal) { s.press("half a li\x03") }, "Ctrl-D": func(s *terminal) { s.press("\x04") },
		"quit": func(s *terminal) { s.press("quit\r") }, "SIGTERM": signal(syscall.SIGTERM), "SIGHUP": signal(syscall.SIGHUP),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			cooked, _ := term.GetState(int(openTerminal(t, 80, false, program(t, home, "--version")).tty.Fd()))
			screen := playing(t, 80, home, "play", "small-plot", "--players", "Ana,Ben")
			screen.enter("c3")
			leave(screen)
			if err := screen.cmd.Wait(); err != nil {
				t.Errorf("leaving: %v", err)
			}
			if after, _ := term.GetState(int(screen.tty.Fd())); *after != *cooked {
				t.Error("the terminal's modes were not put back")
			}
			playing(t, 80, home, "resume").shows("1. Ana: card c3", "Ben can play")
		})
	}
}

func TestPlainAndDumbTerminalsGetNoEscapeCodes(t *testing.T) {
	dumb := program(t, t.TempDir(), "play", "secret-square")
	dumb.Env = append(dumb.Env, "TERM=dumb")
	for _, screen := range []*terminal{openTerminal(t, 80, true, dumb), openTerminal(t, 80, true, program(t, t.TempDir(), "play", "secret-square", "--plain"))} {
		screen.awaitPrompt()
		for _, line := range []string{"Ana, Ben", "", "1", "y", "row 1"} {
			if screen.enter(line); strings.Contains(screen.raw(), "\x1b") {
				t.Errorf("after %q: %q", line, screen.raw())
			}
		}
		screen.shows("20 squares left")
	}
}

func TestNoColorKeepsTheMenusButNotTheirColour(t *testing.T) {
	cmd := program(t, t.TempDir(), "play", "small-plot")
	cmd.Env = append(cmd.Env, "NO_COLOR=1")
	screen := openTerminal(t, 80, false, cmd)
	screen.await("> standard")
	menu := screen.raw()
	screen.press("\rA,B\r\rz9\r")
	screen.await("off-board")
	for _, code := range escapeCodes.FindAllString(menu+screen.raw(), -1) {
		if strings.HasSuffix(code, "m") {
			t.Fatalf("colour code %q", code)
		}
	}
}

func TestResumeOffersAMenuAndRefusesAGameThatIsOpen(t *testing.T) {
	home := t.TempDir()
	playing(t, 80, home, "play", "small-plot", "--players", "Ana,Ben").enter("c3")
	runPiped(t, home, "y\n", "play", "secret-square", "--players", "Cleo,Dev")
	if done := runPiped(t, home, "", "resume", "small-plot"); done.code != 2 || !strings.Contains(done.errs, "open in another tableside") {
		t.Errorf("a second process got exit %d: %s", done.code, done.errs)
	}
	screen := openTerminal(t, 80, false, program(t, home, "resume"))
	screen.await("Ana and Ben: small-plot standard")
	screen.press("Cleo\r")
	screen.await("Resumed. Secret Square")
}
