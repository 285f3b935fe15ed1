package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// command is a word at the prompt that is not part of the record.
type command struct {
	name string
	run  func(r *Referee, rest string) error
	// alone means that with more words after it the line is something else, as
	// "why is it red?" is a question.
	alone bool
	// looksOnly means that it changes no game, so it is safe in the picker.
	looksOnly bool
}

func (r *Referee) commands() []command {
	quit := func(*Referee, string) error { return prompts.ErrQuit }
	list := []command{
		{name: "help", run: (*Referee).help, looksOnly: true},
		{name: "board", run: (*Referee).board, looksOnly: true},
		{name: "quit", run: quit, alone: true, looksOnly: true},
		{name: "exit", run: quit, alone: true, looksOnly: true},
		{name: "moves", run: (*Referee).moves, alone: true, looksOnly: true},
		{name: "why", run: (*Referee).why, alone: true, looksOnly: true},
		{name: "rules", run: (*Referee).rules, looksOnly: true},
		{name: "log", run: (*Referee).log, looksOnly: true},
		{name: "view", run: (*Referee).view},
		{name: "coach", run: (*Referee).switchCoach},
		{name: "save", run: (*Referee).saveElsewhere},
		{name: "allow", run: (*Referee).allowRefused, alone: true},
		{name: "advice", run: (*Referee).advice, alone: true},
	}
	if r.Match.Header.Game == notation.SecretSquare {
		return append(list, command{name: "deal", run: (*Referee).deal})
	}
	return append(list, command{name: "hints", run: (*Referee).switchHints})
}

func (r *Referee) commandNames() []string {
	var names []string
	for _, c := range r.commands() {
		names = append(names, c.name)
	}
	return names
}

// command finds the command that a line starts with, and the words after it.
func (r *Referee) command(line string) (command, string, bool) {
	word, rest, _ := strings.Cut(line, " ")
	word, rest = strings.TrimRight(strings.ToLower(text.Narrow(word)), ".,!?"), strings.TrimSpace(rest)
	if word != "save" {
		rest, _, _ = strings.Cut(rest, "#")
		rest = strings.TrimRight(strings.ToLower(text.Narrow(rest)), ".,! ")
	}
	switch {
	case text.Narrow(line) == "?":
		word = "help"
	case word == "q":
		word = "quit"
	}
	// A player may be called Coach or Log Lady.
	name, _, named := strings.Cut(line, ":")
	if named && slices.ContainsFunc(r.Match.Players(), func(p string) bool { return text.Fold(p) == text.Fold(name) }) {
		return command{}, "", false
	}
	for _, c := range r.commands() {
		if c.name == word && (rest == "" || !c.alone) {
			return c, rest, true
		}
	}
	return command{}, "", false
}

func (r *Referee) board(how string) error {
	switch {
	case how == "words":
		r.Out.Describe(r.Board())
	case how != "":
		return errors.New("board stands alone, or as board words")
	case r.Match.Game().Status() != engine.Playing && r.Match.Header.Game == notation.SmallPlot && !r.UntilScored:
		r.Grid()
		fallthrough
	default:
		r.changed = true
	}
	return nil
}

func (r *Referee) view(how string) error {
	switch how {
	case "flip":
		r.View.Flipped, r.View.Words = !r.View.Flipped, false
	case "words", "grid":
		r.View.Flipped, r.View.Words = false, how == "words"
	default:
		return errors.New("view takes flip (from the other side), words (to be read aloud) or grid")
	}
	r.changed = true
	return nil
}

func (r *Referee) moves(string) error {
	r.say(r.Choices())
	if g, ok := r.Match.Game().(*secretsquare.Game); ok && g.Status() == engine.Playing {
		r.say("Can be guessed: " + r.Squares(g.Squares()) + ".")
		if slices.ContainsFunc(g.Legal(), func(m engine.Move) bool { return m.Verb() == secretsquare.Rehide{}.Verb() }) {
			r.say("The Hider can rehide.")
		}
		r.say("The table can restart the round.")
	}
	return nil
}

func (r *Referee) rules(words string) error {
	if book := narrate.Book(r.Match.Game()); words == "" {
		narrate.Summary(r.Out, book)
	} else {
		narrate.FindRule(r.Out, book, words)
	}
	return nil
}

func (r *Referee) log(last string) error {
	n, err := strconv.Atoi(last)
	switch {
	case last == "":
		n = r.Match.Last().N
	case err != nil || n < 1:
		return errors.New(`log stands alone, or takes how many moves to show, such as "log 10"`)
	}
	r.Log(n)
	return nil
}

func (r *Referee) switchCoach(setting string) error {
	if setting != "on" && setting != "off" {
		return errors.New("coach takes on or off")
	}
	r.Coach(setting == "on")
	r.say("The coach is " + setting + ".")
	r.changed = r.coaching
	return nil
}

func (r *Referee) switchHints(setting string) error {
	if setting != "remember" && setting != "forget" {
		return errors.New("hints takes remember (keep them on the grid) or forget")
	}
	r.View.Hints, r.changed = setting == "remember", true
	return nil
}

func (r *Referee) advice(string) error {
	if r.Opponent == nil {
		return errors.New("advice is for practice games, where I can see your side of the table. Here, moves lists what is legal")
	}
	r.Opponent.Advise()
	return nil
}

// deal names a random grid of pictures, for the table to lay out.
func (r *Referee) deal(count string) error {
	cells := r.Match.Table(r.Match.Game().(*secretsquare.Game)).Side
	cells *= cells
	n, err := strconv.Atoi(count)
	switch {
	case count == "":
		n = cells
	case err != nil || n < 2 || n > cells:
		return fmt.Errorf("deal stands alone, or takes a number of pictures from 2 to %d", cells)
	}
	return r.enter(r.Match.Deal(rand.New(rand.NewPCG(r.Seed, uint64(r.Match.Last().N))), n))
}
