package prompts

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// ErrBack means that "undo" was typed in answer to a question.
var ErrBack = errors.New("back")

// Question is one step of a set-up or a menu.
type Question struct {
	Text string
	Help string
	// Options makes it a menu. The first is preselected.
	Options []string
	// Translate, if not nil, puts this package's own few sentences into the question's language.
	Translate func(english string) string
}

func (q Question) translated(english string) string {
	if q.Translate == nil {
		return english
	}
	return q.Translate(english)
}

// Prompter puts a question and returns what was typed or, from a menu, the option.
type Prompter interface {
	Prompt(Question) (string, error)
}

// prompter picks survey for a menu only where it is safe: it would drop lines typed
// ahead, and on Windows it reads the console past the one reader.
func (c *Console) prompter(q Question) Prompter {
	if q.Options == nil || c.Waiting() || !c.Live() || runtime.GOOS == "windows" {
		return plainPrompter{c}
	}
	return surveyPrompter{c}
}

// Input asks for a line of text. It deals with help, board, undo and quit.
func (c *Console) Input(q Question) (string, error) {
	for {
		typed, err := c.prompter(q).Prompt(q)
		if err != nil {
			return "", err
		}
		switch strings.ToLower(strings.TrimSpace(typed)) {
		case "quit":
			return "", ErrQuit
		case "undo", "back":
			return "", ErrBack
		case "help", "?":
			c.Say(Normal, strings.TrimSpace(q.Help+" "+q.translated("Type undo for the question before, or quit to leave.")))
		case "board":
			c.Say(Normal, q.translated("There is no grid to show until the game begins."))
		default:
			return typed, nil
		}
	}
}

// Select asks for one of the question's options, and returns its index.
func (c *Console) Select(q Question) (int, error) {
	for {
		typed, err := c.Input(q)
		if err != nil {
			return 0, err
		}
		i, ok := option(typed, q.Options)
		if ok {
			return i, nil
		}
		advice := q.translated("Choose with a number from 1 to %d, or the first words of an option.")
		c.Alert(Refused, fmt.Sprintf(advice, len(q.Options)))
	}
}

// option reads an empty line, a number, or text that only one option fits.
func option(typed string, options []string) (int, bool) {
	fold := func(s string) string {
		return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(width.Fold.String(s))), "-", " ")
	}
	typed = fold(typed)
	n, err := strconv.Atoi(typed)
	if err == nil && n >= 1 && n <= len(options) {
		return n - 1, true
	}
	exact := func(a, b string) bool { return a == b }
	for _, fits := range []func(option, typed string) bool{exact, strings.HasPrefix, strings.Contains} {
		var found []int
		for i, option := range options {
			if fits(fold(option), typed) {
				found = append(found, i)
			}
		}
		if len(found) == 1 {
			return found[0], true
		}
	}
	return 0, typed == ""
}

// plainPrompter asks with lines alone.
type plainPrompter struct{ *Console }

func (p plainPrompter) Prompt(q Question) (string, error) {
	p.Say(Strong, q.Text)
	for i, option := range q.Options {
		if i == 0 {
			option += " (Enter)"
		}
		p.Say(Normal, fmt.Sprintf("  %d. %s", i+1, option))
	}
	return p.readLine("> ", nil, "undo")
}
