package lessons

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// visit is the learner at one screen.
type visit struct {
	screen   *screen
	exercise *Exercise
	shown    bool          // the answer has been given away
	broken   engine.RuleID // behind the last refusal, for why
	// paused keeps a grid in sight that the next screen would push off the top.
	paused bool
}

// Scene implements scene.Session.
func (c *Class) Scene(v scene.Viewer) scene.Scene {
	c.Lock()
	defer c.Unlock()
	return c.scene(v)
}

func (c *Class) scene(v scene.Viewer) scene.Scene {
	figure := c.exercise.figure(v)
	s := scene.Scene{Revision: c.Revision(), Grid: figure.Grid, Notes: figure.Notes, Task: c.screen.Task}
	if s.Heading = fmt.Sprintf("Quiz, question %d of %d", c.screen.index+1, len(c.quiz)); !c.screen.inQuiz {
		s.Heading = fmt.Sprintf("%d/%d %s [%s]", c.at+1, len(c.screens), c.screen.lesson.Title, strings.Join(text.Strings(c.screen.Rules), "] ["))
	}
	if c.screen.Say != "" {
		s.Intro.Say(c.screen.Say)
	}
	if s.Intro.Say(""); figure.Heading != "" {
		s.Intro.Tell(scene.Strong, figure.Heading)
	}
	if figure.Task != "" {
		s.Notes.Tell(scene.Strong, figure.Task)
	}
	if c.paused {
		s.Prompt = "Enter to go on"
	}
	return s
}

func (c *Class) handle(line string) {
	name, rest, isCommand := commandOf(line)
	switch {
	case line == "" && (c.paused || c.shown):
		c.goTo(c.at + 1)
	case c.paused && (name == back || name == undo):
		c.goTo(c.at)
	case c.paused && (!isCommand || name == hint || name == show):
		// It was typed ahead, for the next step.
		if c.goTo(c.at + 1); !c.outcome.Over {
			c.outcome.Said, c.outcome.Redraw = append(c.outcome.Said, c.scene(c.outcome.Viewer).Lines()...), false
			c.handle(line)
		}
	case isCommand:
		c.run(name, rest)
	case line != "":
		c.reply(line)
	case c.outcome.Viewer.Asks:
		c.say("Type your answer, or hint, show or skip.")
	}
}

func (c *Class) reply(line string) {
	verdict := c.exercise.Judge(line)
	switch c.broken = cmp.Or(verdict.Rule, c.broken); verdict.Result {
	case Unclear:
		c.say(verdict.Note + text.DidYouMean(line, text.Strings(commands())))
	case Refused:
		c.slip()
		c.outcome.Said.Alert(scene.Refused, verdict.Note)
		c.say("Try again.")
	case Missed:
		c.slip()
		c.say(verdict.Note)
		c.say("Try again.")
	case Right:
		c.succeed(verdict)
	}
}

// slip counts against a quiz question, unless that was settled before going back to it.
func (c *Class) slip() { c.screen.slipped = c.screen.slipped || !c.screen.solved }

func (c *Class) succeed(verdict Verdict) {
	if c.screen.solved = true; !c.screen.inQuiz {
		c.progress.solve(c.screen.lesson.Name, c.screen.index)
	}
	said, v := &c.outcome.Said, c.outcome.Viewer
	said.Tell(scene.Right, strings.TrimSpace("Right. "+verdict.Note))
	if p := verdict.Played; p.moved && p.Refusal == nil {
		said.Add(c.course.Tutor.Tell(c.exercise, narrate.New(p.Match, scene.Viewer{Spoken: v.Spoken}), p.Events)...)
	}
	if c.paused = (*said)[len(*said)-1].Grid != nil && v.Asks && !v.Ahead; c.paused {
		c.Announce()
	} else {
		c.goTo(c.at + 1)
	}
}
