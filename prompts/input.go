package prompts

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

	"example.com/tableside.git/prompts/internal/inbox"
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
	inbox    *inbox.Reader
	signals  chan os.Signal
	restore  *term.State
	history  *[]string
}

// listen starts reading on first use, and flushes what was said. A live terminal
// stays raw until Close, so keys typed between two prompts are not echoed or cut.
func (c *Console) listen() *inbox.Reader {
	c.flush()
	if c.inbox != nil {
		return c.inbox
	}
	stop := make(chan struct{})
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		// A first signal ends the input, so the program leaves by its usual way
		// out. A second one has its usual effect.
		_, received := <-signals
		if received {
			signal.Stop(signals)
			close(stop)
		}
	}()
	if c.Live() {
		var err error
		c.restore, err = term.MakeRaw(int(c.keyboard.Fd()))
		if err != nil {
			c.opts.Plain = true
		}
	}
	c.signals, c.inbox = signals, inbox.NewReader(c.source, stop)
	return c.inbox
}

// takeKeys makes the terminal raw again, after a shell has had it.
func (c *Console) takeKeys() { _, _ = term.MakeRaw(int(c.keyboard.Fd())) }

// suspend gives the terminal to the shell, as Ctrl-Z asks, until it is given back.
func (c *Console) suspend() {
	c.flush()
	_ = term.Restore(int(c.keyboard.Fd()), c.restore)
	stopProcess()
	c.takeKeys()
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

// Completer lists the ways to finish a line that has been typed so far.
type Completer func(typed string) []string

// ReadLine waits for a line, with editing, history and completion where the
// terminal allows. In a pipe it shows no prompt. complete may be nil.
func (c *Console) ReadLine(prompt string, complete Completer) (string, error) {
	return c.readLine(prompt, complete, "")
}

// readLine is ReadLine where Esc may stand for a line.
func (c *Console) readLine(prompt string, complete Completer, onEscape string) (line string, err error) {
	c.listen()
	if !c.Live() {
		line, _, err = c.Listen(prompt, nil)
		return line, err
	}
	err = c.Show(Screen{
		Inline: true, Complete: complete,
		Draw: func(int, int, string) Frame { return Frame{Prompt: prompt} },
		Handle: func(e Event) Response {
			line = e.Line
			if e.Kind == Entered {
				return Done
			}
			line = onEscape
			if e.Key == "esc" && line != "" {
				return Done
			}
			return Ignored
		},
	})
	return line, err
}

// Listen is ReadLine for plain lines, which gives up waiting when wake is closed.
func (c *Console) Listen(prompt string, wake <-chan struct{}) (line string, woken bool, err error) {
	if c.Attended() {
		c.print(c.clean(prompt))
	}
	line, err = c.listen().Line(maxLine, wake)
	if err != nil && c.Attended() {
		c.print("\n")
	}
	switch {
	case errors.Is(err, inbox.ErrWoken):
		return "", true, nil
	case err != nil:
		return "", false, ErrQuit
	case c.Attended() && len(line) == maxLine-1:
		line += "  " // the terminal's own line buffer has cut it
	}
	return line, false, nil
}
