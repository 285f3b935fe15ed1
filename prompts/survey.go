package prompts

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/AlecAivazis/survey/v2"
	"github.com/AlecAivazis/survey/v2/core"

	"example.com/tableside.git/prompts/internal/keys"
	"example.com/tableside.git/prompts/internal/layout"
)

// surveyPrompter asks through survey. That library is archived, so all use of it
// is in this file.
type surveyPrompter struct{ *Console }

// menuKeys replaces a reminder that is wider than a narrow terminal.
const menuKeys = "arrows, Enter"

// errTyped takes a menu away from survey when the line typed is not its to filter.
var errTyped = errors.New("typed an answer")

func (p surveyPrompter) Prompt(q Question) (string, error) {
	core.DisableColor = !p.colored
	// survey can't redraw a question that wraps, so a long one is said first.
	message := p.clean(q.Text)
	if room := p.Width() - 4; layout.Width(message) > room || q.Options != nil && layout.Width(message+menuKeys)+4 > room {
		p.Say(Strong, message)
		message = ""
	}
	stdio := &surveyIO{console: p.Console}
	var err error
	var answer string
	if q.Options == nil {
		err = survey.AskOne(&survey.Input{Message: message}, &answer, stdio.options()...)
	} else {
		answer, err = p.menu(message, q.Options, stdio)
	}
	if err != nil {
		p.print("\n")
	}
	switch {
	case errors.Is(err, errTyped):
		return stdio.typed, nil
	case err != nil:
		return "", ErrQuit
	}
	return answer, nil
}

func (p surveyPrompter) menu(message string, options []string, stdio *surveyIO) (string, error) {
	survey.SelectQuestionTemplate = strings.Replace(survey.SelectQuestionTemplate, "Use arrows to move, type to filter", menuKeys, 1)
	for _, option := range options {
		stdio.menu = append(stdio.menu, p.clean(layout.Fit(p.clean(option), p.Width()-4, "…")))
	}
	var picked core.OptionAnswer
	err := survey.AskOne(&survey.Select{Message: message, Options: stdio.menu, PageSize: 10}, &picked, stdio.options()...)
	return strconv.Itoa(picked.Index + 1), err
}

// surveyIO is survey's whole view of the terminal. It gets one key for each
// read, so it can't swallow lines, and always gets an answer to its
// cursor-position query, so it can't hang.
type surveyIO struct {
	console *Console
	menu    []string
	typed   string // at a menu, since the last arrow key
	queries int
	silent  bool // the terminal does not answer queries
}

func (s *surveyIO) options() []survey.AskOpt {
	return []survey.AskOpt{survey.WithStdio(s, s, s), survey.WithShowCursor(true)}
}

func (s *surveyIO) Fd() uintptr { return s.console.keyboard.Fd() }

func (s *surveyIO) Write(p []byte) (int, error) {
	s.queries += bytes.Count(p, []byte("\x1b[6n"))
	n, err := s.console.Write(p)
	s.console.flush()
	return n, err
}

func (s *surveyIO) Read(p []byte) (int, error) {
	if s.queries > 0 {
		s.queries--
		return copy(p, s.cursorReport()), nil
	}
	for {
		key, err := s.console.nextKey()
		switch {
		case err != nil || key == keys.CtrlD:
			return 0, ErrQuit
		case key == keys.Enter && s.menu != nil && !s.filters():
			return 0, errTyped
		case key == keys.Backspace:
			s.typed = layout.DropLast(s.typed)
		case key.Printable():
			s.typed += string(key)
		case key == keys.Up || key == keys.Down:
			if s.filters() {
				s.typed = ""
			}
		case key != keys.Enter && !navigates(key):
			continue
		}
		return copy(p, key), nil
	}
}

// filters reports whether what was typed at a menu narrows it, as survey expects.
func (s *surveyIO) filters() bool {
	typed := strings.ToLower(s.typed)
	if _, err := strconv.Atoi(typed); err == nil || slices.Contains([]string{"quit", "undo", "help", "board", "?"}, typed) {
		return false
	}
	first := slices.IndexFunc(s.menu, func(option string) bool { return strings.Contains(strings.ToLower(option), typed) })
	meant, sure := option(typed, s.menu)
	return first >= 0 && (!sure || meant == first)
}

func (s *surveyIO) cursorReport() string {
	const patience = 300 * time.Millisecond
	if !s.silent {
		if report, answered := s.console.keys.CursorReport(patience); answered {
			return string(report)
		}
	}
	// survey asks first for the far corner, and then for where the cursor is.
	width, height := s.console.size()
	if s.silent {
		width = 1
	}
	s.silent = true
	return fmt.Sprintf("\x1b[%d;%dR", height, width)
}
