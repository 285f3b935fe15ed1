package lessons

import (
	"cmp"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// visit is the learner at one screen.
type visit struct {
	screen   *screen
	exercise *Exercise
	shown    bool          // the answer has been given away
	broken   engine.RuleID // behind the last refusal, for why
	marks    scene.Marks
	picks    picks
	// paused keeps a right answer in sight, with the grid and the players that it led to, if any.
	paused       bool
	after        *scene.Grid
	playersAfter []scene.Player
}

// Read implements session.Activity.
func (c *Class) Read(line string) error {
	command, rest := c.Commands().Find(line)
	list, marking := strings.CutPrefix(line, scene.MarkVerb+" ")
	switch {
	case command != nil:
		return session.Run(c.Reply, command, rest)
	case c.over():
		return c.ways.Read(line)
	case marking && c.marks.Active() && !c.paused:
		return c.markTyped(list)
	case line == "" && !c.paused && !c.marks.Going().Empty():
		return c.acceptMarks()
	case line == "" && (c.paused || c.shown):
		return c.goTo(c.at + 1)
	case c.paused:
		return c.goOnAndThen(func() error { return c.Read(line) })
	case line == "" && c.Reply.Viewer.IsPerson:
		c.say(c.course.Language.T("Give your answer, or try hint, show or skip."))
	case line != "":
		return c.answerTyped(line)
	}
	return nil
}

// goOnAndThen leaves a right answer behind, for a line that was typed ahead for the next step.
func (c *Class) goOnAndThen(do func() error) error {
	err := c.goTo(c.at + 1)
	if err != nil || c.over() {
		return err
	}
	c.Reply.Said.Restate(c.Scene(c.Reply.Viewer).Lines()...)
	c.Reply.Redraw = false
	return do()
}

func (c *Class) answerTyped(line string) error {
	part, isPart := typedPart(line, c.exercise.Parts)
	if isPart {
		return c.pick(part)
	}
	place, isCell := grid.ParseCell(line)
	if isCell && len(c.picks) > 0 {
		return c.playOn(place)
	}
	verdict := c.exercise.Judge(line)
	if verdict.Result == Unclear {
		verdict.Note += text.DidYouMean(line, c.Commands().Names())
	}
	return c.settle(verdict)
}

func (c *Class) pick(part Part) error {
	c.picks[part.Choice.Kind] = part
	c.Reply.Changed = true
	c.Reply.SameStep = true
	c.Reply.Said.Restate(scene.Message{Text: "On which cell?"})
	return nil
}

// playOn answers with the move on a cell, and whatever parts have been picked for it.
func (c *Class) playOn(place grid.Cell) error {
	move := c.picks.addTo(c.exercise.MoveOn(place))
	return c.settle(c.exercise.JudgeMove(move))
}

func (c *Class) markTyped(list string) error {
	marks, err := c.marks.With(list, c.exercise.figure(scene.Viewer{Language: c.course.Language}).Grid)
	if err != nil {
		return err
	}
	c.mark(marks)
	return nil
}

func (c *Class) mark(marks scene.Marks) {
	c.marks = marks
	c.Reply.Changed = true
	c.Reply.SameStep = true
}

func (c *Class) acceptMarks() error { return c.settle(c.exercise.JudgeSquares(c.marks.Going())) }

// settle tells the learner how an answer fared.
func (c *Class) settle(verdict Verdict) error {
	c.broken = cmp.Or(verdict.Rule, c.broken)
	note := scene.Message{Text: verdict.Note, Detailed: verdict.Detailed}
	switch verdict.Result {
	case Right:
		return c.succeed(verdict)
	case Unclear:
		c.Reply.Said.Add(note)
		return nil
	case Refused:
		note.Tone = scene.Refused
		note.Alert = true
	}
	c.slip()
	c.Reply.Said.Add(note)
	c.say(c.course.Language.T("Try again."))
	return nil
}

// slip counts against a quiz question, unless that was settled before going back to it.
func (c *Class) slip() { c.screen.slipped = c.screen.slipped || !c.screen.solved }

func (c *Class) succeed(verdict Verdict) error {
	c.screen.solved = true
	c.screen.unaided = c.screen.unaided || !c.shown
	if !c.screen.inQuiz {
		c.progress.solve(c.screen.lesson.Name, c.screen.index)
	}
	said := &c.Reply.Said
	v := c.Reply.Viewer
	said.Add(scene.Message{
		Tone:     scene.Right,
		Text:     strings.TrimSpace(c.course.Language.T("Right. %s", verdict.Note)),
		Detailed: strings.TrimSpace(c.course.Language.T("Right. %s", cmp.Or(verdict.Detailed, verdict.Note))),
	})
	played := verdict.Played
	if verdict.Grid != nil {
		said.Draw(verdict.Grid)
	} else if played.moved && played.Refusal == nil {
		n := narrate.New(played.Match, scene.Viewer{Language: c.course.Language, Spoken: v.Spoken})
		said.Add(c.course.Tutor.Tell(c.exercise, n, played.Events)...)
		c.playersAfter = c.exercise.picturedPlayers(played.Match)
	}
	// A grid at the end of that takes the step's place on a screen that stays still.
	last := &(*said)[len(*said)-1]
	c.after = last.Grid
	last.Restates = last.Grid != nil

	wouldBeCovered := c.after != nil || v.WantsChoices
	c.after = cmp.Or(c.after, verdict.After)
	c.paused = wouldBeCovered && v.IsPerson && !v.MoreLinesWait
	if c.paused {
		c.Reply.Changed = true
		return nil
	}
	return c.goTo(c.at + 1)
}
