// Package prompts is the terminal: questions, a line editor, a live screen, the
// drawing of a board, and colour. It knows nothing of either game's rules.
package prompts

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"
)

// ColorMode is when to use colour.
type ColorMode string

// The colour modes. The zero value is ColorAuto.
const (
	ColorAuto   ColorMode = "auto" // on a terminal, unless NO_COLOR is set
	ColorAlways ColorMode = "always"
	ColorNever  ColorMode = "never"
)

// Options is how a console looks.
type Options struct {
	Plain bool // lines only, with no escape codes
	ASCII bool // no emoji or symbols
	Color ColorMode
	// NoMouse leaves the mouse to the terminal, so that text can be selected.
	NoMouse bool
}

// Console is one run's input and output. Close it to put the terminal back.
type Console struct {
	opts     Options
	out      *bufio.Writer
	errs     io.Writer
	screen   *os.File // the output, if it is a terminal
	colored  bool
	errorsOn bool // errors go to a terminal too
	input
	fixedWidth int // for Render
	leads      leads
}

// New makes a console. It touches the terminal only when first asked to read.
func New(in io.Reader, out, errs io.Writer, opts Options) *Console {
	c := &Console{screen: terminal(out), errorsOn: terminal(errs) != nil}
	c.source, c.history = in, new([]string)
	if file, ok := in.(*os.File); ok {
		c.keyboard = terminal(file)
	}
	c.colored = !opts.Plain && opts.Color == ColorAlways
	opts.Plain = opts.Plain || c.screen == nil || os.Getenv("TERM") == "dumb"
	c.colored = c.colored || !opts.Plain && opts.Color != ColorNever && os.Getenv("NO_COLOR") == ""
	c.opts = opts
	c.out, c.errs = bufio.NewWriter(newlines{c, out, c.screen != nil}), newlines{c, errs, c.errorsOn}
	return c
}

func terminal(w io.Writer) *os.File {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// newlines adds the carriage returns that a terminal in raw mode needs.
type newlines struct {
	console  *Console
	to       io.Writer
	terminal bool
}

func (n newlines) Write(p []byte) (int, error) {
	if !n.terminal || n.console.restore == nil {
		return n.to.Write(p)
	}
	bare := bytes.ReplaceAll(p, []byte("\r\n"), []byte("\n"))
	_, err := n.to.Write(bytes.ReplaceAll(bare, []byte("\n"), []byte("\r\n")))
	return len(p), err
}

// Attended reports whether a person is typing: whether input is a terminal.
func (c *Console) Attended() bool { return c.keyboard != nil }

// OnScreen reports whether output is a terminal.
func (c *Console) OnScreen() bool { return c.screen != nil }

// Plain reports whether output is plain lines, as for a pipe or a screen reader.
func (c *Console) Plain() bool { return c.opts.Plain }

// ASCII reports whether emoji and symbols are to be avoided.
func (c *Console) ASCII() bool { return c.opts.ASCII }

// Live reports whether menus, line editing and a Screen can be used.
func (c *Console) Live() bool { return c.Attended() && !c.opts.Plain }

func (c *Console) size() (width, height int) {
	const narrowest = 20
	width, height = 80, 24
	if c.screen != nil {
		w, h, err := term.GetSize(int(c.screen.Fd()))
		if err == nil && w > 0 && h > 0 {
			return max(w, narrowest), h
		}
	}
	columns, err := strconv.Atoi(os.Getenv("COLUMNS"))
	if err == nil && columns > 0 {
		width = max(columns, narrowest)
	}
	return width, height
}

// Width is the number of columns that output is fitted to: at most 80.
func (c *Console) Width() int {
	width, _ := c.size()
	return cmp.Or(c.fixedWidth, min(width, 80))
}

// Write sends data, such as JSON or a record, to the output as it is.
func (c *Console) Write(p []byte) (int, error) { return c.out.Write(p) }

// Close writes out what is buffered and puts the terminal back as it was.
func (c *Console) Close() error {
	err := c.out.Flush()
	c.release()
	return err
}

// flush shows what has been said. A write error is kept for Close to report.
func (c *Console) flush() { _ = c.out.Flush() }

func (c *Console) print(s string) { _, _ = c.out.WriteString(s) }
