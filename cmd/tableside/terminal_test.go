//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/rivo/uniseg"
)

const (
	up, down, right = "\x1b[A", "\x1b[B", "\x1b[C"
	// patience only stops a broken test from hanging.
	patience = 30 * time.Second
)

var escapeCodes = regexp.MustCompile(`\x1b(\[[0-9;?]*[A-Za-z]|[78])`)

// terminal is the program running on an emulated screen.
type terminal struct {
	t             testing.TB
	cmd           *exec.Cmd
	pty, tty      *os.File
	width, height int
	keys, clicks  int // pressed so far

	mu       sync.Mutex
	emulator *vt.Emulator
	output   string // since the last keys
}

// silent marks a terminal that never answers the cursor-position query.
type silent bool

func openTerminal(t *testing.T, width int, mute silent, cmd *exec.Cmd) *terminal {
	return openTerminalOf(t, width, 24, mute, cmd)
}

func openTerminalOf(t testing.TB, width, height int, mute silent, cmd *exec.Cmd) *terminal {
	term := &terminal{t: t, cmd: cmd, width: width, height: height, emulator: vt.NewEmulator(width, height)}
	var err error
	term.pty, term.tty, err = pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = term.tty, term.tty, term.tty
	err = pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_, _, _, _ = cmd.Process.Kill(), cmd.Wait(), term.pty.Close(), term.tty.Close()
	})
	replies := io.Writer(term.pty)
	if mute {
		replies = io.Discard
	}
	go func() { _, _ = io.Copy(replies, term.emulator) }()
	go func() { _, _ = io.Copy(term, term.pty) }()
	return term
}

func playing(t *testing.T, width int, home string, args ...string) *terminal {
	term := openTerminal(t, width, false, program(t, home, args...))
	term.await("[?]")
	return term
}

// Write takes the program's output.
func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.output += string(p)
	return term.emulator.Write(p)
}

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

func (term *terminal) raw() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output
}

func (term *terminal) press(keys ...string) {
	term.mu.Lock()
	term.output = ""
	term.mu.Unlock()
	all := strings.Join(keys, "")
	term.keys += len(escapeCodes.ReplaceAllString(all, "."))
	_, err := term.pty.WriteString(all)
	if err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) until(what string, done func() bool) {
	term.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("still waiting for %s. The screen:\n%s", what, term.screen())
		}
	}
}

// settled is the screen on one line, or "" while a frame is only half drawn.
func (term *terminal) settled() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	if term.emulator.IsAltScreen() && term.emulator.CursorPosition().Y != term.height-1 {
		return ""
	}
	return strings.Join(strings.Fields(term.emulator.String()), " ")
}

// await waits until the screen shows all of some texts.
func (term *terminal) await(texts ...string) {
	term.t.Helper()
	term.until(strings.Join(texts, " and "), func() bool {
		screen := term.settled()
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}

func (term *terminal) awaitNo(text string) {
	term.t.Helper()
	term.until("the end of "+text, func() bool { screen := term.settled(); return screen != "" && !strings.Contains(screen, text) })
}

// enter types a line, and waits for the screen to show some texts.
func (term *terminal) enter(line string, texts ...string) {
	term.t.Helper()
	term.press(line, "\r")
	term.await(texts...)
}

func (term *terminal) resize(width, height int) {
	term.mu.Lock()
	term.width, term.height = width, height
	term.emulator.Resize(width, height)
	term.mu.Unlock()
	err := pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		term.t.Fatal(err)
	}
	_ = term.cmd.Process.Signal(syscall.SIGWINCH) // it is not the program's controlling terminal
}

// find is the column and line of the last place where a pattern's first group stands.
func (term *terminal) find(pattern string) (x, y int) {
	term.t.Helper()
	wanted := regexp.MustCompile(pattern)
	term.until(pattern, func() (found bool) {
		for row, line := range strings.Split(term.screen(), "\n") {
			at := wanted.FindStringSubmatchIndex(line)
			if at != nil {
				x, y, found = uniseg.StringWidth(line[:at[2]]), row, true
			}
		}
		return found
	})
	return x, y
}

func (term *terminal) clickAt(x, y int) {
	term.clicks++
	_, err := fmt.Fprintf(term.pty, "\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1)
	if err != nil {
		term.t.Fatal(err)
	}
}

// click clicks on a text, such as a button's.
func (term *terminal) click(text string) {
	term.t.Helper()
	term.clickAt(term.find("(" + regexp.QuoteMeta(text) + ")"))
}

// clickCell clicks where a cell's letter and number meet.
func (term *terminal) clickCell(cell string) {
	term.t.Helper()
	x, _ := term.find(`^(?: +[a-i])*? +(` + cell[:1] + `)(?:  |$)`)
	_, y := term.find(`^(` + cell[1:] + `) `)
	term.clickAt(x, y)
}
