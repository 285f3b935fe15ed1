//go:build unix

package main

import (
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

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

func plotScreen(t *testing.T, home string) *terminal {
	return playing(t, 80, home, "play", "small-plot", "--players", "Ana,Ben")
}

func withPictures(t *testing.T, width int, home string) *terminal {
	screen := playing(t, width, home, "play", "secret-square", "--players", "Ana,Ben", "--chips", "9,9", "--board", "3")
	screen.enter("squares owl, fire engine, cake, bee, car, dog, gizmo, fish", "8 pictures")
	return screen
}

func TestTabCompletesAndHistoryRecalls(t *testing.T) {
	eachWidth(t, func(t *testing.T, width int) {
		screen := withPictures(t, width, t.TempDir())
		screen.press("gu\t")
		screen.await("> guess")
		screen.press("fi\t")
		screen.await("fire engine, fish")
		screen.press("r\t")
		screen.await("guess fire engine")
		screen.enter("n", "Ben pays")
		screen.enter(up, "(b1) is not")
	})
}

func TestTheLineEditorTakesWideCharactersAndWordKeys(t *testing.T) {
	t.Parallel()
	const left, backspace, altB, altBackspace, ctrlLeft, optionLeft = "\x1b[D", "\x7f", "\x1bb", "\x1b\x7f", "\x1b[1;5D", "\x1b[1;3D"
	home := t.TempDir()
	screen := plotScreen(t, home)
	screen.press(`c3 hint "你好世界"`, left, left, left, backspace)
	screen.await(`Ana> c3 hint "你世界"`)
	screen.enter("", `card c3 hint "你世界"`)
	screen.press("one two three four", altBackspace, altB, "X", ctrlLeft, optionLeft, "Y")
	screen.await("Ben> one Ytwo Xthree")
	screen.press("\x05\x15", strings.Repeat("界", 60), "end")
	screen.await("界界end")
	saved := readText(t, records(t, home)[0])
	if !strings.Contains(saved, `"你世界"`) {
		t.Errorf("the line that was shown is not the one saved:\n%s", saved)
	}
}

func TestPastedAndTypedAheadLinesAllArrive(t *testing.T) {
	for name, around := range map[string][2]string{"typed": {}, "bracketed": {"\x1b[200~", "\x1b[201~"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			screen := openTerminal(t, 80, false, program(t, home, "play"))
			screen.await("Which game?")
			screen.press(around[0], "\rAna, Ben\r\nChange\r\nChips\nNo\r2\r", strings.Repeat("y\n", 100), "f\nhelp\n", strings.Repeat("n\n", 99), "f\n", around[1])
			screen.await("Ana found it!")
			saved := readText(t, records(t, home)[0])
			if strings.Count(saved, "\nyes") != 100 || strings.Count(saved, "\nno") != 99 {
				t.Errorf("not every line was saved:\n%s", saved)
			}
		})
	}
}

func TestOddKeysNeitherEatNorStallTheNextMove(t *testing.T) {
	t.Parallel()
	screen := plotScreen(t, t.TempDir())
	screen.enter("\x1b[99~c3", "Ana: card c3")
	screen.enter("a1 # \xff\uFFFD", "Ben: card a1")
	screen.enter("c4 "+strings.Repeat(" ", 5000)+"x", "limit of 4 KiB")
	screen.enter("log", "2. Ben: card a1")
	screen.awaitNo("c4")
}

func TestCtrlZAndAStopSignalGiveTheKeysBackAfterwards(t *testing.T) {
	t.Parallel()
	cmd := program(t, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	screen := openTerminal(t, 80, false, cmd)
	cooked, _ := term.GetState(int(openTerminal(t, 80, false, program(t, t.TempDir(), "--version")).tty.Fd()))
	isCooked := func() bool { now, _ := term.GetState(int(screen.tty.Fd())); return *now == *cooked }
	stopped := func() {
		var status syscall.WaitStatus
		_, err := syscall.Wait4(cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
		if err != nil || !status.Stopped() {
			t.Fatalf("the program did not stop: %v, %v", status, err)
		}
	}
	screen.await("[?]")
	screen.press("c\x1a")
	stopped()
	if !isCooked() {
		t.Error("Ctrl-Z left the terminal raw")
	}
	_ = cmd.Process.Signal(syscall.SIGCONT)
	screen.until("raw keys", func() bool { return !isCooked() })
	screen.enter("3", "Ana: card c3")

	_ = cmd.Process.Signal(syscall.SIGSTOP)
	stopped()
	_ = term.Restore(int(screen.tty.Fd()), cooked) // as a shell does
	screen.press()
	_ = cmd.Process.Signal(syscall.SIGCONT)
	screen.until("the screen to be drawn again", func() bool { return !isCooked() && strings.Contains(screen.raw(), "Round 1") })
	screen.enter("1\x1b[Da", "Ben: card a1")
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
			screen := plotScreen(t, home)
			screen.enter("c3", "Ana: card c3")
			leave(screen)
			err := screen.cmd.Wait()
			if err != nil {
				t.Errorf("leaving: %v", err)
			}
			after, _ := term.GetState(int(screen.tty.Fd()))
			if *after != *cooked {
				t.Error("the terminal's modes were not put back")
			}
			screen.await("3 + + [ ] + +", "Ben can play", "tableside resume")
			playing(t, 80, home, "resume").await("Ana: card c3", "Ben: play a card")
		})
	}
}

func TestPlainAndDumbTerminalsGetNoEscapeCodes(t *testing.T) {
	t.Parallel()
	dumb := program(t, t.TempDir(), "play", "secret-square")
	dumb.Env = append(dumb.Env, "TERM=dumb")
	for _, screen := range []*terminal{openTerminal(t, 80, true, dumb), openTerminal(t, 80, true, program(t, t.TempDir(), "play", "secret-square", "--plain"))} {
		screen.await("Who is playing?")
		for _, step := range [][2]string{{"Ana, Ben", "real box"}, {"4", "Ben>"}, {"y", "squares>"}, {"row 1", "20 squares left"}} {
			screen.enter(step[0], step[1])
			if strings.Contains(screen.raw(), "\x1b") {
				t.Errorf("after %q: %q", step[0], screen.raw())
			}
		}
	}
}

func TestNoColorKeepsTheMenusAndTheScreenButNotTheirColour(t *testing.T) {
	t.Parallel()
	cmd := program(t, t.TempDir(), "play", "small-plot")
	cmd.Env = append(cmd.Env, "NO_COLOR=1")
	screen := openTerminal(t, 80, false, cmd)
	screen.await("Who is playing?")
	screen.enter("A,B", "> Every move")
	menu := screen.raw()
	screen.enter("\rz9", "There is no z9")
	code := regexp.MustCompile(`\x1b\[[0-9;]*[1-9][0-9;]*m`).FindString(menu + screen.raw())
	if code != "" {
		t.Errorf("colour code %q", code)
	}
}
