package prompts

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

	"example.com/tableside.git/prompts/internal/keys"
)

// ErrQuit means that input has ended: by Ctrl-C, Ctrl-D, a signal, the end of a
// pipe, or "quit" in answer to a question.
var ErrQuit = errors.New("quit")

// maxLine is the most bytes of a line that are kept. A longer line is returned
// one byte longer than this, for the caller to refuse.
const maxLine = 4096

// input is the reading half of a Console.
type input struct {
	source   io.Reader
	keyboard *os.File // the input, if it is a terminal
	keys     *keys.Reader
	signals  chan os.Signal
	restore  *term.State
	editor   *editor
}

// listen starts reading on first use, and flushes what was said. A live terminal
// stays raw until Close, so keys typed between two prompts are not echoed or cut.
func (c *Console) listen() *keys.Reader {
	c.flush()
	if c.keys != nil {
		return c.keys
	}
	stop := make(chan struct{})
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		// A first signal ends the input, so the program leaves by its usual way
		// out. A second one has its usual effect.
		if _, received := <-signals; received {
			signal.Stop(signals)
			close(stop)
		}
	}()
	if c.live() {
		var err error
		if c.restore, err = term.MakeRaw(int(c.keyboard.Fd())); err != nil {
			c.opts.Plain = true
		}
	}
	c.signals, c.keys = signals, keys.NewReader(c.source, stop)
	return c.keys
}

func (c *Console) release() {
	if c.restore != nil {
		_ = term.Restore(int(c.keyboard.Fd()), c.restore)
	}
	if c.signals != nil {
		signal.Stop(c.signals)
		close(c.signals)
	}
	c.restore, c.signals = nil, nil
}

// Waiting reports whether more input has been typed or pasted ahead.
func (c *Console) Waiting() bool { return c.listen().Waiting() }

// nextKey waits for a key, turning every way of leaving into ErrQuit.
func (c *Console) nextKey() (keys.Key, error) {
	key, err := c.listen().Next()
	if err != nil || key == keys.CtrlC {
		return "", ErrQuit
	}
	return key, nil
}

// Completer lists the ways to finish a line that has been typed so far.
type Completer func(typed string) []string

// ReadLine waits for a line, with editing, history and completion where the
// terminal allows. In a pipe it shows no prompt. complete may be nil.
func (c *Console) ReadLine(prompt string, complete Completer) (string, error) {
	reader := c.listen()
	if c.live() {
		return c.edit(c.clean(prompt), complete)
	}
	if c.Attended() {
		c.print(c.clean(prompt))
		c.flush()
	}
	line, err := reader.Line(maxLine)
	switch {
	case err != nil && c.Attended():
		c.print("\n")
		return "", ErrQuit
	case err != nil:
		return "", ErrQuit
	case c.Attended() && len(line) == maxLine-1:
		return line + "  ", nil // the terminal's own line buffer has cut it
	}
	return line, nil
}
