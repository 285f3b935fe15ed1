package lessons

import (
	"slices"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// Commands implements session.Activity.
func (c *Class) Commands() session.Commands {
	common := session.Common(c.Reply, session.Basics{Help: c.help, Board: c.board, Why: c.why, Rules: c.rules})
	if c.over() {
		return common
	}
	asking := !c.paused
	// The word comes from the list of commands, and a letter of it could be an answer.
	button := func(name string, icon scene.Icon) *scene.Choice {
		return session.ButtonIf(asking, scene.Choice{Icon: icon, Key: scene.Key(name)})
	}
	own := session.Commands{
		{Name: "hint", Help: "a nudge", Run: c.hint, Button: button("hint", scene.IdeaIcon)},
		{Name: "show", Help: "a right answer", Run: c.show, Button: button("show", scene.LookIcon)},
		{
			Name: "back", ShortForms: []string{"undo"}, Usage: "back, undo", Help: "the step before",
			Run: c.back, Button: button("back", scene.BackIcon),
		},
		{
			Name:       "skip",
			ShortForms: []string{"next"},
			Help:       "the next step",
			Run:        c.skip,
			Button:     button("skip", scene.ForwardIcon),
		},
	}
	for i := range own {
		own[i].Everyday = true
	}
	return slices.Concat(own, common)
}

// Complete implements session.Activity.
func (c *Class) Complete(typed string) []string { return c.Commands().Starting(typed) }

func (c *Class) hint(string) error {
	if c.paused {
		return c.goOnAndThen(func() error { return c.hint("") })
	}
	c.say(c.course.Language.T("Hint: %s", c.screen.Hint))
	return nil
}

func (c *Class) show(string) error {
	if c.paused {
		return c.goOnAndThen(func() error { return c.show("") })
	}
	c.shown = true
	c.slip()
	inWords := c.exercise.AnswerInWords()
	typed := c.exercise.Answer
	if c.course.Language != language.English { // where the words can be typed as they are
		typed = inWords
	}
	c.Reply.Said.Add(scene.Message{
		Text: c.course.Language.T("Answer: %s", inWords), Detailed: c.course.Language.T("Answer: %s", typed),
		Literal: true,
	})
	c.Reply.Said.Typing(c.course.Language.T("Try it, or press Enter to go on."))
	if c.marks.Active() && c.Reply.Viewer.WantsChoices { // so the answer is seen, and done gives it
		c.marks = scene.Marks{Open: c.marks.Open}
		return c.markTyped(inWords)
	}
	c.Reply.Choices = []scene.Choice{c.next()}
	return nil
}

// next is the choice that goes on to the following step.
func (c *Class) next() scene.Choice { return scene.Onward("next", func() error { return c.skip("") }) }

func (c *Class) back(string) error {
	switch {
	case c.paused:
		return c.goTo(c.at)
	case c.at > 0:
		return c.goTo(c.at - 1)
	}
	c.say(c.course.Language.T("This is the first step."))
	return nil
}

func (c *Class) skip(string) error { return c.goTo(c.at + 1) }

func (c *Class) board(string) error {
	c.Reply.Redraw = true
	return nil
}

func (c *Class) rules(words string) { c.Reply.Said.Add(narrate.Rules(c.course.Tutor.Book(), words)...) }

// why gives the rule that was just broken, or else the step's own.
func (c *Class) why() {
	ids := c.screen.Rules
	if c.broken != "" {
		ids = []engine.RuleID{c.broken}
	}
	book := c.course.Tutor.Book()
	for _, id := range ids {
		rule, ok := book.Rule(id)
		if ok {
			c.Reply.Said.Add(narrate.Rule(book, rule)...)
		}
	}
}

func (c *Class) help(more bool) {
	c.Reply.Said.Table(nil, c.Commands().Help(c.Reply.Viewer, more))
	if !c.over() {
		c.Reply.Said.Tell(scene.Strong, c.screen.Task)
	}
}
