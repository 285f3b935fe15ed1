package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// command is a word at the prompt that is not part of the record.
type command struct {
	name string
	run  func(s *Session, rest string) error
	// alone means that with more words after it the line is something else, as
	// "why is it red?" is a question.
	alone bool
	// looksOnly means that it changes no game, so it is safe in the picker.
	looksOnly bool
}

func (s *Session) commands() []command {
	quit := func(*Session, string) error { return prompts.ErrQuit }
	list := []command{
		{name: "help", run: (*Session).help, looksOnly: true},
		{name: "board", run: (*Session).board, looksOnly: true},
		{name: "quit", run: quit, alone: true, looksOnly: true},
		{name: "exit", run: quit, alone: true, looksOnly: true},
		{name: "moves", run: (*Session).moves, alone: true, looksOnly: true},
		{name: "why", run: (*Session).why, alone: true, looksOnly: true},
		{name: "rules", run: (*Session).rules, looksOnly: true},
		{name: "log", run: (*Session).log, looksOnly: true},
		{name: "view", run: (*Session).view},
		{name: "coach", run: (*Session).switchCoach},
		{name: "save", run: (*Session).saveElsewhere},
		{name: "allow", run: (*Session).allowRefused, alone: true},
		{name: "advice", run: (*Session).advice, alone: true},
	}
	if s.Match.Header.Game == notation.SecretSquare {
		return append(list, command{name: "deal", run: (*Session).deal})
	}
	return append(list, command{name: "hints", run: (*Session).switchHints})
}

func (s *Session) commandNames() []string {
	var names []string
	for _, c := range s.commands() {
		names = append(names, c.name)
	}
	return names
}

// command finds the command that a line starts with, and the words after it.
func (s *Session) command(line string) (command, string, bool) {
	word, rest, _ := strings.Cut(line, " ")
	word, rest = strings.TrimRight(strings.ToLower(word), ".,!?"), strings.TrimSpace(rest)
	if word != "save" {
		rest, _, _ = strings.Cut(rest, "#")
		rest = strings.TrimRight(strings.ToLower(rest), ".,! ")
	}
	switch {
	case line == "?":
		word = "help"
	case word == "q":
		word = "quit"
	}
	// A player may be called Coach or Log Lady.
	name, _, named := strings.Cut(line, ":")
	if named && slices.ContainsFunc(s.Match.Players(), func(p string) bool { return text.Fold(p) == text.Fold(name) }) {
		return command{}, "", false
	}
	for _, c := range s.commands() {
		if c.name == word && (rest == "" || !c.alone) {
			return c, rest, true
		}
	}
	return command{}, "", false
}

func (s *Session) board(how string) error {
	switch {
	case how == "words":
		s.Out.Describe(s.Board())
	case how != "":
		return errors.New("board stands alone, or as board words")
	case s.Match.Game().Status() != engine.Playing && s.Match.Header.Game == notation.SmallPlot && !s.UntilScored:
		s.Grid()
		fallthrough
	default:
		s.changed = true
	}
	return nil
}

func (s *Session) view(how string) error {
	switch how {
	case "flip":
		s.View.Flipped = !s.View.Flipped
	case "words", "grid":
		s.View.Words = how == "words"
	default:
		return errors.New("view takes flip (from the other side), words (to be read aloud) or grid")
	}
	s.changed = true
	return nil
}

func (s *Session) moves(string) error {
	s.say(s.Choices())
	if g, ok := s.Match.Game().(*secretsquare.Game); ok && g.Status() == engine.Playing {
		s.say("Can be guessed: " + s.Squares(g.Squares()) + ".")
		if slices.ContainsFunc(g.Legal(), func(m engine.Move) bool { return m.Verb() == secretsquare.Rehide{}.Verb() }) {
			s.say("The Hider can rehide.")
		}
		s.say("The table can restart the round.")
	}
	return nil
}

func (s *Session) rules(words string) error {
	if scope := s.Match.Game().Scope(); words == "" {
		narrate.Summary(s.Out, scope)
	} else {
		narrate.FindRule(s.Out, scope, words)
	}
	return nil
}

func (s *Session) log(last string) error {
	n, err := strconv.Atoi(last)
	switch {
	case last == "":
		n = s.Match.Last().N
	case err != nil || n < 1:
		return errors.New(`log stands alone, or takes how many moves to show, such as "log 10"`)
	}
	s.Log(n)
	return nil
}

func (s *Session) switchCoach(setting string) error {
	if setting != "on" && setting != "off" {
		return errors.New("coach takes on or off")
	}
	s.Coach(setting == "on")
	s.say("The coach is " + setting + ".")
	s.changed = s.coaching
	return nil
}

func (s *Session) switchHints(setting string) error {
	if setting != "remember" && setting != "forget" {
		return errors.New("hints takes remember (keep them on the grid) or forget")
	}
	s.View.Hints, s.changed = setting == "remember", true
	return nil
}

func (s *Session) advice(string) error {
	if s.Opponent == nil {
		return errors.New("advice is for practice games, where I can see your side of the table. Here, moves lists what is legal")
	}
	s.Opponent.Advise()
	return nil
}

// deal names a random grid of pictures, for the table to lay out.
func (s *Session) deal(count string) error {
	cells := s.Match.Table(s.Match.Game().(*secretsquare.Game)).Side
	cells *= cells
	n, err := strconv.Atoi(count)
	switch {
	case count == "":
		n = cells
	case err != nil || n < 2 || n > cells:
		return fmt.Errorf("deal stands alone, or takes a number of pictures from 2 to %d", cells)
	}
	return s.enter(s.Match.Deal(rand.New(rand.NewPCG(s.Seed, uint64(s.Match.Last().N))), n))
}
