package lessons

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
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
	// paused keeps a right answer in sight, with the grid that it led to, if any.
	paused bool
	after  *scene.Grid
}

// Scene implements scene.Session.
func (c *Class) Scene(v scene.Viewer) scene.Scene {
	c.Lock()
	defer c.Unlock()
	return c.scene(v)
}

func (c *Class) scene(v scene.Viewer) scene.Scene {
	if c.over() {
		return scene.Scene{Revision: c.Revision(), Title: c.course.Title, Heading: "Well done!", News: c.news, Over: true}.For(v)
	}
	figure := c.exercise.figure(v)
	s := scene.Scene{Revision: c.Revision(), Title: c.course.Title, News: c.news, Players: figure.Players, Grid: figure.Grid, Notes: figure.Notes, Task: c.screen.Task}
	s.Heading = c.heading(v)
	if c.screen.Say != "" {
		s.Intro.Say(c.screen.Say)
	}
	if s.Intro.Spell(scene.Message{}); figure.Heading != "" {
		s.Intro.Spell(scene.Message{Tone: scene.Strong, Text: figure.Heading})
	}
	if figure.Task != "" {
		s.Notes.Spell(scene.Message{Tone: scene.Strong, Text: figure.Task})
	}
	if c.paused {
		s.Prompt = "Enter to go on"
	}
	if v.Drawn {
		c.offer(&s)
	}
	return s.For(v)
}

func (c *Class) heading(v scene.Viewer) string {
	switch {
	case c.puzzles != nil:
		number, kind := c.puzzle(c.at)
		return fmt.Sprintf("Puzzle %d: %s", number, kind)
	case c.screen.inQuiz:
		return fmt.Sprintf("Quiz, question %d of %d", c.screen.index+1, len(c.quiz))
	}
	heading := fmt.Sprintf("%d/%d %s", c.at+1, len(c.screens), c.screen.lesson.Title)
	if !v.Drawn {
		heading += " [" + strings.Join(text.Strings(c.screen.Rules), "] [") + "]"
	}
	return heading
}

// offer adds what can be clicked.
func (c *Class) offer(s *scene.Scene) {
	switch e := c.exercise; {
	case c.paused:
		s.Prompt, s.Task, s.Choices = "", "", []scene.Choice{{Kind: scene.Answer, Label: "next", Key: "Enter"}}
		// What is said under a grid is of the position before the answer.
		if s.Intro, s.Grid = nil, cmp.Or(c.after, s.Grid); s.Grid != nil {
			s.Notes, s.Players = nil, nil
		}
		return
	case !c.marks.Open.Empty():
		c.marks.Offer(s)
		s.Task, s.Choices = c.screen.Task, s.Choices[:1]
	default:
		s.Choices = c.picks.among(e.Choices)
		for i := 0; s.Grid != nil && e.WantsMove() && i < len(s.Grid.Cells); i++ {
			if s.Grid.Cells[i].Piece != scene.Nothing {
				s.Grid.Cells[i].Line = grid.At(i, s.Grid.Side).String()
			}
		}
	}
	for _, name := range []command{hint, show, back, skip} {
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Tool, Label: string(name), Line: string(name), Key: string(name)})
	}
}

// Report is where the step's position stands, as check would say, and the revision at which it does.
func (c *Class) Report() (record.Report, scene.Revision) {
	c.Lock()
	defer c.Unlock()
	return record.ReportOf(c.exercise.Position), c.Revision()
}

func (c *Class) handle(line string) {
	name, rest, isCommand := commandOf(line)
	list, marking := strings.CutPrefix(line, scene.MarkVerb+" ")
	switch {
	case marking && !c.marks.Open.Empty() && !c.paused:
		if marks, err := c.marks.With(list, c.exercise.figure(scene.Viewer{}).Grid); err == nil {
			c.marks, c.outcome.Changed = marks, true
		}
	case line == "" && !c.paused && !c.marks.Going().Empty():
		c.reply(c.marks.Going().String())
	case line == "" && (c.paused || c.shown):
		c.goTo(c.at + 1)
	case c.paused && (name == back || name == undo):
		c.goTo(c.at)
	case c.paused && (!isCommand || name == hint || name == show):
		// It was typed ahead, for the next step.
		if c.goTo(c.at + 1); !c.outcome.Over {
			c.outcome.Said.Spell(c.scene(c.outcome.Viewer).Lines()...)
			c.outcome.Redraw = false
			c.handle(line)
		}
	case isCommand:
		c.run(name, rest)
	case c.picks.take(line, c.exercise.Choices):
		c.outcome.Changed = true
		c.outcome.Said.Spell(scene.Message{Text: "On which cell?"})
	case line != "":
		c.reply(c.picks.around(line))
	case c.outcome.Viewer.Asks:
		c.say("Give your answer, or try hint, show or skip.")
	}
}

func (c *Class) reply(line string) {
	verdict := c.exercise.Judge(line)
	switch c.broken = cmp.Or(verdict.Rule, c.broken); verdict.Result {
	case Unclear:
		c.say(verdict.Note + text.DidYouMean(line, text.Strings(commands())))
	case Refused:
		c.slip()
		c.outcome.Said.Add(scene.Message{Tone: scene.Refused, Alert: true, Text: verdict.Note, Brief: verdict.Brief})
		c.say("Try again.")
	case Missed:
		c.slip()
		c.outcome.Said.Add(scene.Message{Text: verdict.Note, Brief: verdict.Brief})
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
	said.Add(scene.Message{Tone: scene.Right, Text: strings.TrimSpace("Right. " + verdict.Note), Brief: strings.TrimSpace("Right. " + cmp.Or(verdict.Brief, verdict.Note))})
	if p := verdict.Played; verdict.Grid != nil {
		said.Draw(verdict.Grid)
	} else if p.moved && p.Refusal == nil {
		said.Add(c.course.Tutor.Tell(c.exercise, narrate.New(p.Match, scene.Viewer{Spoken: v.Spoken}), p.Events)...)
	}
	last := &(*said)[len(*said)-1]
	c.after, last.Wordy = last.Grid, last.Grid != nil
	if c.paused = (c.after != nil || v.Drawn) && v.Asks && !v.Ahead; c.paused {
		c.outcome.Changed = true
	} else {
		c.goTo(c.at + 1)
	}
}
