package prompts

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/AlecAivazis/survey/v2"
	"github.com/AlecAivazis/survey/v2/core"

	"example.com/tableside.git/prompts/internal/layout"
)

// surveyPrompter shows a menu through survey. That library is archived, so all use
// of it is in this file.
type surveyPrompter struct{ *Console }

// menuTemplate is survey's own, whose reminder of the keys is wider than a narrow terminal.
var menuTemplate = survey.SelectQuestionTemplate

var (
	// errTyped takes a menu away from survey when the line typed is not its to filter.
	errTyped = errors.New("typed an answer")
	// errSuspend takes it away for Ctrl-Z.
	errSuspend = errors.New("suspend")
)

func (p surveyPrompter) Prompt(q Question) (string, error) {
	const mostShown, otherLines = 10, 3
	core.DisableColor = !p.colored
	menuKeys := q.translated("arrows, Enter")
	survey.SelectQuestionTemplate = strings.Replace(menuTemplate, "Use arrows to move, type to filter", menuKeys, 1)
	// survey can't redraw a question that wraps, so a long one is said first.
	message := p.clean(q.Text)
	if layout.Width(message+menuKeys)+8 > p.Width() {
		p.Say(Strong, message)
		message = ""
	}
	stdio := &surveyIO{console: p.Console}
	for _, option := range q.Options {
		stdio.menu = append(stdio.menu, p.clean(layout.Fit(p.clean(option), p.Width()-4, "…")))
	}
	continued := make(chan os.Signal, 1)
	defer notifyContinued(continued)()
	defer close(stdio.watch(continued))

	var picked core.OptionAnswer
	_, height := p.size()
	menu := &survey.Select{Message: message, Options: stdio.menu, PageSize: max(1, min(mostShown, height-otherLines))}
	err := survey.AskOne(menu, &picked, survey.WithStdio(stdio, stdio, stdio), survey.WithShowCursor(true))
	if err != nil {
		p.print("\n")
	}
	switch {
	case errors.Is(err, errSuspend):
		p.suspend()
		return p.Prompt(q)
	case errors.Is(err, errTyped):
		return stdio.typed, nil
	case err != nil:
		return "", ErrQuit
	}
	return strconv.Itoa(picked.Index + 1), nil
}

// surveyIO is survey's whole view of the terminal. It gets one key for each read, so
// it can't swallow lines, and only keys that it copes with.
type surveyIO struct {
	console *Console
	menu    []string
	typed   string // since the last arrow key
}

// watch takes the keys back after each stop signal, until what it returns is closed.
func (s *surveyIO) watch(continued <-chan os.Signal) chan<- struct{} {
	done := make(chan struct{})
	go func() {
		for {
			select {
			case <-continued:
				s.console.takeKeys()
			case <-done:
				return
			}
		}
	}()
	return done
}

func (s *surveyIO) Fd() uintptr { return s.console.keyboard.Fd() }

func (s *surveyIO) Write(p []byte) (int, error) {
	n, err := s.console.Write(p)
	s.console.flush()
	return n, err
}

func (s *surveyIO) Read(p []byte) (int, error) {
	const ctrlC, ctrlD, ctrlZ, escape, backspace, up, down = "\x03", "\x04", "\x1a", "\x1b", "\x7f", "\x1b[A", "\x1b[B"
	for {
		key, err := s.console.inbox.Key()
		switch {
		case err != nil || key == ctrlC || key == ctrlD:
			return 0, ErrQuit
		case key == ctrlZ:
			return 0, errSuspend
		case key == escape:
			s.typed = "undo"
			return 0, errTyped
		case key == "\r" && !s.filters():
			return 0, errTyped
		case key == backspace || key == "\b":
			s.typed = layout.DropLast(s.typed)
		case layout.Safe(key) == key:
			s.typed += key
		case key == up || key == down:
			if s.filters() {
				s.typed = ""
			}
		case key != "\r":
			continue
		}
		return copy(p, key), nil
	}
}

// filters reports whether what was typed at a menu narrows it, as survey expects.
func (s *surveyIO) filters() bool {
	typed := strings.ToLower(s.typed)
	_, err := strconv.Atoi(typed)
	if err == nil || slices.Contains([]string{"quit", "undo", "back", "help", "board", "?"}, typed) {
		return false
	}
	first := slices.IndexFunc(s.menu, func(option string) bool { return strings.Contains(strings.ToLower(option), typed) })
	meant, sure := option(typed, s.menu)
	return first >= 0 && (!sure || meant == first)
}
