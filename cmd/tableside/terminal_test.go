//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/rivo/uniseg"
)

const (
	up, down, right = "\x1b[A", "\x1b[B", "\x1b[C"
	// patience only stops a broken test from hanging.
	patience = time.Minute
)

var escapeCodes = regexp.MustCompile(`\x1b(\[[0-9;?]*[A-Za-z]|[78])`)

// terminal is the program running on an emulated screen.
type terminal struct {
	t             *testing.T
	cmd           *exec.Cmd
	pty, tty      *os.File
	width, height int
	keys          int // pressed so far

	mu       sync.Mutex
	emulator *vt.Emulator
	output   string // since the last keys
}

// silent marks a terminal that never answers the cursor-position query.
type silent bool

func openTerminal(t *testing.T, width int, mute silent, cmd *exec.Cmd) *terminal {
	term := &terminal{t: t, cmd: cmd, width: width, height: 24, emulator: vt.NewEmulator(width, 24)}
	var err error
	if term.pty, term.tty, err = pty.Open(); err != nil {
		t.Fatal(err)
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = term.tty, term.tty, term.tty
	if err = pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: 24}); err == nil {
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
	term.awaitPrompt()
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

// said is the text printed since the last keys.
func (term *terminal) said() string {
	return strings.ReplaceAll(escapeCodes.ReplaceAllString(term.raw(), ""), "\r", "")
}

func (term *terminal) press(keys ...string) {
	term.mu.Lock()
	term.output = ""
	term.mu.Unlock()
	all := strings.Join(keys, "")
	term.keys += len(escapeCodes.ReplaceAllString(all, "."))
	if _, err := term.pty.WriteString(all); err != nil {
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

func (term *terminal) await(text string) {
	term.t.Helper()
	term.until(text, func() bool { return strings.Contains(strings.Join(strings.Fields(term.said()), " "), text) })
}

func (term *terminal) awaitPrompt() {
	term.t.Helper()
	term.until("a prompt", func() bool { said := term.said(); return strings.Contains(said, "\n") && strings.HasSuffix(said, "> ") })
}

// enter types a line, waits for the next prompt, and checks that the reply is no
// wider than the screen and, at 80 columns, no taller.
func (term *terminal) enter(line string) string {
	term.t.Helper()
	term.press(line, "\r")
	term.awaitPrompt()
	raw := term.raw()
	raw = raw[max(strings.Index(raw, "\n"), strings.LastIndex(raw, "\x1b[J")):] // a picker erases itself
	lines := strings.Split(strings.TrimSpace(escapeCodes.ReplaceAllString(raw, "")), "\r\n")
	for _, shown := range lines {
		if uniseg.StringWidth(shown) > term.width {
			term.t.Errorf("after %q, a line is wider than %d columns: %q", line, term.width, shown)
		}
	}
	if term.width >= 80 && len(lines) > term.height {
		term.t.Errorf("after %q, %d lines do not fit:\n%s", line, len(lines), strings.Join(lines, "\n"))
	}
	return term.said()
}

func (term *terminal) shows(texts ...string) {
	term.t.Helper()
	for _, text := range texts {
		if screen := term.screen(); !strings.Contains(strings.Join(strings.Fields(screen), " "), text) {
			term.t.Errorf("the screen lacks %q:\n%s", text, screen)
		}
	}
}
