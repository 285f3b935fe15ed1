package lessons

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
)

// Scene implements session.Activity.
func (c *Class) Scene(v scene.Viewer) scene.Scene {
	if c.over() || c.exercise == nil {
		return c.ending(v)
	}
	figure := c.exercise.figure(v)
	s := scene.Scene{
		Kind: scene.Lesson, Title: c.title(), Heading: c.heading(), News: c.news,
		Players: figure.Players, Grid: figure.Grid, Notes: append(figure.Result, figure.Notes...), Task: c.screen.Task,
	}
	s.Detailed.Heading = s.Heading
	for _, id := range c.screen.Rules {
		if !c.screen.inQuiz {
			s.Detailed.Heading += " [" + string(id) + "]"
		}
	}
	s.Intro = c.idea()
	s.Intro.Restate(scene.Message{})
	if figure.Heading != "" {
		s.Intro.Restate(scene.Message{Tone: scene.Strong, Text: cmp.Or(figure.Detailed.Heading, figure.Heading)})
	}
	if figure.Task != "" {
		s.Notes.Restate(scene.Message{Tone: scene.Strong, Text: cmp.Or(figure.Detailed.Task, figure.Task)})
	}
	switch {
	case v.WantsChoices && c.paused:
		c.showAnswered(&s)
	case v.WantsChoices:
		c.offer(&s)
	case c.paused:
		s.Prompt = c.course.Language.T("Enter to go on")
	}
	if v.WantsChoices {
		s.Offer(c.Commands().Buttons(v)...)
	}
	return s
}

// idea is what a step teaches. A star marks a ruling, and is explained the first time.
func (c *Class) idea() (said scene.Script) {
	words := c.screen.Say
	if len(c.quiz) > 0 && c.screen == c.quiz[0] {
		words = strings.TrimSpace(c.course.Language.T("Now for a quiz.") + " " + words)
	}
	if c.screen.Ruling != "" {
		words = strings.TrimSpace(words + " " + c.screen.Ruling + "*")
	}
	if c.screen == c.firstRuling {
		words += " " + c.course.Language.T("(* marks our ruling.)")
	}
	if words != "" {
		said.Say(words)
	}
	return said
}

// title names the learner too, if they have a name, so that a shared page says whose it is.
func (c *Class) title() string {
	if c.learner.Name == "" {
		return c.course.Title
	}
	return c.course.Language.T("%s, for %s", c.course.Title, c.learner.Name)
}

func (c *Class) heading() string {
	switch {
	case c.puzzles != nil:
		number, kind := c.puzzle(c.at)
		return fmt.Sprintf("Puzzle %d: %s", number, kind)
	case c.screen.inQuiz:
		return c.course.Language.T("Quiz, question %d of %d", c.screen.index+1, len(c.quiz))
	}
	return fmt.Sprintf("%d/%d %s", c.at+1, len(c.screens), c.screen.lesson.Title)
}

// showAnswered keeps a right answer in sight until the learner goes on.
func (c *Class) showAnswered(s *scene.Scene) {
	s.Task = ""
	s.Intro = nil
	s.Grid = cmp.Or(c.after, s.Grid)
	if s.Grid != nil { // what is said under a grid is of the position before the answer
		s.Notes = nil
		s.Players = c.playersAfter
	}
	s.Offer(c.next())
}

// offer adds the ways to answer.
func (c *Class) offer(s *scene.Scene) {
	e := c.exercise
	if c.marks.Active() {
		s.Marks = c.marks
		done := scene.Onward("done", c.acceptMarks)
		done.Icon = scene.YesIcon // as the arrow is next
		s.Offer(done)
		s.Offer(c.marks.Choices(s.Grid, c.toggle)...)
		return
	}
	for _, part := range e.Parts {
		choice := part.Choice
		choice.Chosen = c.picks.has(part)
		choice.Do = func() error { return c.pick(part) }
		s.Offer(choice)
	}
	for _, answer := range e.Answers {
		choice := answer.Choice
		choice.Do = func() error { return c.settle(answer.Verdict()) }
		s.Offer(choice)
	}
	if s.Grid == nil || e.MoveOn == nil {
		return
	}
	for place := range grid.Full(s.Grid.Side).All() {
		cell := s.Grid.At(place)
		if cell.Piece == scene.Nothing {
			continue
		}
		choice := scene.CellChoice(place, func() error { return c.playOn(place) })
		choice.Label = cmp.Or(cell.Name, choice.Label)
		s.Offer(choice)
	}
}

func (c *Class) toggle(place grid.Cell) error {
	c.mark(c.marks.Toggled(place))
	return nil
}
