package lessons

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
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
	share command = "share"
)

func commands() []command {
	return []command{hint, show, back, undo, skip, board, why, rules, help, quit, share}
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

// Complete implements scene.Session.
func (c *Class) Complete(typed string) []string {
	return slices.DeleteFunc(text.Strings(commands()), func(name string) bool { return !strings.HasPrefix(name, typed) })
}

func (c *Class) run(name command, rest string) {
	if (name == quit || name == share) && c.outcome.Viewer.Remote {
		c.outcome.Refusal = scene.ErrRemote
		c.outcome.Said.Alert(scene.Refused, text.Sentence(scene.ErrRemote.Error()))
		return
	}
	switch c.outcome.Page = name == why || name == rules || name == help; name {
	case share:
		c.outcome.Share = true
	case hint:
		c.say("Hint: " + c.screen.Hint)
	case show:
		c.shown = true
		c.slip()
		c.outcome.Said.Literal("Answer: " + c.exercise.Answer)
		if c.outcome.Choices = []scene.Choice{{Kind: scene.Answer, Label: "next", Key: "Enter"}}; !c.outcome.Viewer.Remote {
			c.say("Try it, or press Enter to go on.")
		}
	case back, undo:
		if c.at > 0 {
			c.goTo(c.at - 1)
		} else {
			c.say("This is the first step.")
		}
	case skip:
		c.goTo(c.at + 1)
	case board:
		c.outcome.Redraw = true
	case why:
		c.why()
	case rules:
		c.outcome.Said.Add(narrate.Rules(c.course.Tutor.Book(), rest)...)
	case help:
		c.help()
	case quit:
		c.outcome.Over, c.outcome.Quit = true, true
	}
}

func (c *Class) why() {
	ids, book := c.screen.Rules, c.course.Tutor.Book()
	if c.broken != "" {
		ids = []engine.RuleID{c.broken}
	}
	for _, id := range ids {
		if rule, ok := book.Rule(id); ok {
			c.outcome.Said.Add(narrate.Rule(book, rule)...)
		}
	}
}

func (c *Class) help() {
	c.outcome.Said.Table(nil, [][]string{
		{"hint", "a nudge"},
		{"show", "a right answer"},
		{"back, undo", "the step before"},
		{"skip", "the next step"},
		{"board", "this step again"},
		{"why", "this step's rule in full, or the one just broken"},
		{"rules WORDS", "find a rule from your own words"},
		{"share", "show the lesson on phones and tablets too"},
		{"quit", "leave, keeping your place in a course"},
	})
	c.outcome.Said.Tell(scene.Strong, c.screen.Task)
}
