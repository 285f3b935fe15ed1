//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSetUpCanGoBackFromAnyQuestionAndBeLeft(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	screen := openTerminal(t, 80, false, program(t, home, "play", "small-plot"))
	screen.await("Who is playing?")
	screen.enter("Ana, Ben", "Rules: standard. Ana starts.", "How much will you tell me? [arrows, Enter]")
	screen.enter("help", "who lied. Type undo for the question before, or quit to leave. ? How much")
	screen.enter("Change", "What shall change? [arrows, Enter]")
	screen.enter("", "Which rules? [arrows, Enter]")
	screen.enter("fam", "Rules: family. Ana starts. ? How much will you tell me? [arrows, Enter] > Every move")
	screen.enter(up, "Go back ? Which rules? [arrows, Enter]")
	screen.press("quit\r")
	err := screen.cmd.Wait()
	if err != nil {
		t.Errorf("quit: %v", err)
	}
	left, _ := os.ReadDir(home)
	if len(left) > 0 {
		t.Errorf("a game that never began left %v", left)
	}
}

func TestSetUpOffersThoseWhoPlayedBeforeAndTheCoachForAnyoneNew(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	runPiped(t, home, "", "play", "small-plot", "--players", "Ana,Cleo")
	runPiped(t, home, "", "play", "secret-square", "--players", "Ana,Ben,Dev")
	runPiped(t, home, "", "play", "secret-square", "--players", "Ben,Ana")
	screen := openTerminal(t, 80, false, program(t, home, "play", "small-plot", "--rules", "standard"))
	screen.await("Who is playing?", "Ben and Ana", "Ana and Cleo")
	screen.awaitNo("Ben and Dev") // three can't play this game
	screen.enter("Ben and", "> Every move", "First turn the coach on, for Ben Change")
	screen.enter("First", "Coach: on.")
	screen.enter("", "Ben: play a card")
	screen.enter("c3", "Coach:")

	seasoned := openTerminal(t, 80, false, program(t, home, "play", "small-plot"))
	seasoned.await("Who is playing?")
	seasoned.enter("Cleo", "Cleo, and who else?")
	seasoned.enter("Ana", "Cleo starts.", "> Once a round")
}

func TestAMenuKeepsItsSelectionInSightInALowWindow(t *testing.T) {
	t.Parallel()
	cmd := program(t, t.TempDir())
	cmd.Dir = t.TempDir()
	screen := openTerminalOf(t, 40, 7, false, cmd)
	screen.await("> Play")
	screen.press(down, down, down, down, down)
	screen.await("> More")
	screen.enter("", "> Print a kit")
	screen.enter("", "> Secret Square")
	screen.enter("", "Wrote secret-square.pdf")
	if !strings.HasPrefix(readText(t, filepath.Join(cmd.Dir, "secret-square.pdf")), "%PDF") {
		t.Error("the kit is no PDF")
	}
}

func TestResumeOffersAMenuAndRefusesAGameThatIsOpen(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	plotScreen(t, home).enter("c3", "Ana: card c3")
	runPiped(t, home, "y\n", "play", "secret-square", "--players", "Cleo,Dev")
	done := runPiped(t, home, "", "resume", "small-plot")
	if done.code != 2 || !strings.Contains(done.errs, "open in another tableside") {
		t.Errorf("a second process got exit %d: %s", done.code, done.errs)
	}
	screen := openTerminal(t, 80, false, program(t, home, "resume"))
	screen.await("Ana and Ben: small-plot standard")
	screen.enter("Cleo", "Resumed.", "Dev asks")
}

func TestLearnAsksWhoIsLearningOnceThereIsProgressToLose(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	runPiped(t, home, "owl\n", "learn", "secret-square")
	screen := openTerminal(t, 80, false, program(t, home, "learn", "secret-square"))
	screen.await("Who is learning?")
	screen.enter("Someone", "Your name")
	screen.enter("Mia", "Were the lessons so far Mia's?")
	screen.enter("Yes", "Going on where you left off")
	screen.enter("quit", "--learner Mia")
	screen = openTerminal(t, 80, false, program(t, home, "learn", "secret-square"))
	screen.await("> Mia")
}

func TestAGameScoredAtThePromptsIsKeptAndItsRematchTakesTwoKeys(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	for _, flags := range [][]string{{"--no-save"}, nil} {
		screen := openTerminal(t, 80, false, program(t, home, append([]string{"score", "--players", "Ana,Ben"}, flags...)...))
		screen.await("secret card?")
		screen.enter("7c\r2h\r3 0\r0 1", "Ana wins!")
		err := screen.cmd.Wait()
		if err != nil {
			t.Fatal(err)
		}
	}
	kept := records(t, home)
	if len(kept) != 1 {
		t.Fatalf("kept: %v", kept)
	}
	screen := openTerminal(t, 80, false, program(t, home))
	screen.await("Again: The Small Plot with Ben and Ana")
	screen.enter(down, "Ben: play a card")
}
