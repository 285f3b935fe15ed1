package lessons

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// command is a word that works at every screen.
type command string

const (
	hint  command = "hint"
	show  command = "show"
	back  command = "back"
	undo  command = "undo"
	skip  command = "skip"
	board command = "board"
	why   command = "why"
	rules command = "rules"
	help  command = "help"
	quit  command = "quit"
)

func commands() []command {
	return []command{hint, show, back, undo, skip, board, why, rules, help, quit}
}

// commandOf reads a command. Only rules takes more words, since "why is it red?"
// is a Seeker's question.
func commandOf(line string) (name command, rest string, ok bool) {
	word, rest, _ := strings.Cut(text.Fold(text.Narrow(line)), " ")
	switch name = command(strings.TrimRight(word, ".,!?")); {
	case line == "?":
		name = help
	case name == "q" || name == "exit":
		name = quit
	case name == "next":
		name = skip
	}
	if !slices.Contains(commands(), name) || rest != "" && name != rules {
		return "", "", false
	}
	return name, rest, true
}

func completeCommand(typed string) []string {
	var fitting []string
	for _, name := range commands() {
		if strings.HasPrefix(string(name), typed) {
			fitting = append(fitting, string(name))
		}
	}
	return fitting
}

func (v *visit) run(name command, rest string) (stride, error) {
	switch name {
	case hint:
		v.say("Hint: " + v.screen.hint)
	case show:
		v.shown = true
		v.slip()
		v.verbatim("Answer: " + v.exercise.answer)
		v.say("Type it, or press Enter to go on.")
	case back, undo:
		if v.at > 0 {
			return backward, nil
		}
		v.say("This is the first step.")
	case skip:
		return forward, nil
	case board:
		v.present()
	case why:
		v.why()
	case rules:
		if book := v.book(); rest == "" {
			narrate.Summary(v.Out, book)
		} else {
			narrate.FindRule(v.Out, book, rest)
		}
	case help:
		v.help()
	case quit:
		return stay, prompts.ErrQuit
	}
	return stay, nil
}

// book has the usual numbers: a lesson teaches the whole game, however small its position.
func (v *visit) book() lookup.Book { return narrate.UsualBook(v.exercise.position.Game().Scope()) }

func (v *visit) why() {
	ids := v.screen.rules
	if v.broken != "" {
		ids = []engine.RuleID{v.broken}
	}
	for _, id := range ids {
		if rule, ok := engine.Lookup(id); ok {
			narrate.Rule(v.Out, v.book(), rule)
		}
	}
}

func (v *visit) help() {
	v.Out.Table(nil, [][]string{
		{"hint", "a nudge"},
		{"show", "a right answer"},
		{"back, undo", "the step before"},
		{"skip", "the next step"},
		{"board", "this step again"},
		{"why", "this step's rule in full, or the one just broken"},
		{"rules WORDS", "find a rule from your own words"},
		{"quit", "leave, keeping your place"},
	})
	v.Out.Say(prompts.Strong, v.screen.task)
}
