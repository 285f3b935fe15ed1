package lessons

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Class is one sitting of one course, or of its puzzles. It implements scene.Session.
type Class struct {
	scene.Hub
	learner Learner
	course  *Course
	seed    uint64 // picks the quiz's positions
	from    Name
	// puzzles is the kinds to take turns at, in place of the lessons.
	puzzles []Topic

	progress progress
	unsaved  bool // the learner has been told that saving fails

	quiz, screens []*screen // screens is the course, and after its quiz the review
	at            int
	reviewing     bool
	visit
	news    scene.Script  // of the latest change
	outcome scene.Outcome // of the line being dealt with
}

// NewClass sets a course out, from a lesson or, if none is named, from where the
// learner left off. restart forgets the course's progress first.
func NewClass(l Learner, course *Course, from Name, seed uint64, restart bool) (*Class, error) {
	c := &Class{learner: l, course: course, seed: seed, from: from}
	if !restart {
		c.progress = l.load()[course.Name]
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, lesson := range course.Lessons {
		for _, about := range lesson.quiz {
			step, err := course.Tutor.Ask(about, rng)
			if err != nil {
				return nil, err
			}
			c.quiz = append(c.quiz, &screen{Step: step, lesson: lesson, index: len(c.quiz), inQuiz: true})
		}
	}
	c.screens = append(screensOf(course.Lessons), c.quiz...)
	return c, nil
}

// screen is a step in its place in a course.
type screen struct {
	Step
	lesson *Lesson // that it belongs to or, in the quiz, tests
	index  int     // within the lesson or the quiz
	inQuiz bool
	// slipped and solved are how the learner has fared with it in this sitting.
	slipped, solved bool
}

func (s *screen) part() Name {
	if s.inQuiz {
		return Quiz
	}
	return s.lesson.Name
}

func screensOf(lessons []*Lesson) []*screen {
	var screens []*screen
	for _, lesson := range lessons {
		for i, s := range lesson.steps {
			screens = append(screens, &screen{Step: s, lesson: lesson, index: i})
		}
	}
	return screens
}

// Start implements scene.Session.
func (c *Class) Start(v scene.Viewer) scene.Outcome {
	return c.deal(v, func() {
		at := c.place(c.from, 0)
		if c.from == "" {
			at = c.place(c.progress.Lesson, c.progress.Step)
		}
		said := &c.outcome.Said
		if said.Spell(scene.Message{Tone: scene.Strong, Text: c.course.Title}); c.from == "" && at > 0 {
			said.Add(scene.Message{Text: "Going on where you left off. To start again:", Brief: "Going on where you left off."})
			said.Spell(scene.Message{Text: "  " + c.learner.command(c.course) + " --restart", Literal: true})
		}
		if c.puzzles != nil {
			said.Say("Points are for this round's cards.")
		}
		said.Spell(scene.Message{Text: "At any time: hint, show, back, skip, help or quit."})
		c.goTo(at)
	})
}

// place finds a step. A lesson may have been longer when the place was saved, and
// then its last step stands for those that have gone.
func (c *Class) place(lesson Name, index int) (at int) {
	for i, s := range c.screens {
		if s.part() == lesson && s.index <= index {
			at = i
		}
	}
	return at
}

// Submit implements scene.Session.
func (c *Class) Submit(from scene.Viewer, seen scene.Revision, line string) scene.Outcome {
	return c.deal(from, func() {
		if line, c.outcome.Refusal = c.Admit(seen, line); c.outcome.Refusal != nil {
			c.outcome.Said.Alert(scene.Refused, text.Sentence(c.outcome.Refusal.Error()))
		} else if c.outcome.Over = c.over(); !c.over() {
			c.handle(line)
		}
	})
}

// Leave implements scene.Session.
func (c *Class) Leave() scene.Outcome {
	return c.deal(scene.Viewer{}, func() {
		if c.puzzles != nil {
			c.tally()
		} else if c.save(); !c.over() && !c.unsaved {
			c.say("Your place is saved. To go on:")
			c.outcome.Said.Literal("  " + c.learner.command(c.course))
		}
	})
}

func (c *Class) deal(v scene.Viewer, do func()) scene.Outcome {
	c.Lock()
	defer c.Unlock()
	c.outcome = scene.Outcome{Viewer: v}
	if do(); c.outcome.Changed {
		c.news = c.outcome.Said
		c.Announce()
	}
	c.outcome.Said, c.outcome.Revision = c.outcome.Said.For(v), c.Revision()
	return c.outcome
}

func (c *Class) over() bool { return c.at == len(c.screens) }

// goTo sets out a screen or, after the last, what comes next.
func (c *Class) goTo(at int) {
	if c.at = at; c.over() && c.puzzles != nil {
		if c.outcome.Refusal = c.addPuzzle(); c.outcome.Refusal != nil {
			c.outcome.Over = true
			return
		}
	} else if c.over() && !c.reviewing {
		c.review()
	}
	if c.outcome.Changed = true; c.over() {
		if c.outcome.Over, c.outcome.Redraw = true, false; len(c.screens) > 0 {
			c.say("")
		}
		c.outcome.Said.Tell(scene.Good, "That is the whole course. You are ready to play!")
		if c.course.Next != "" {
			c.say(c.course.Next)
		}
		return
	}
	s := c.screens[c.at]
	// A quiz is always taken from its first question.
	if s.inQuiz {
		c.progress.Lesson, c.progress.Step = Quiz, 0
	} else if !c.reviewing {
		c.progress.Lesson, c.progress.Step = s.lesson.Name, s.index
	}
	c.save()
	e, err := c.course.prepare(s.Step)
	if err != nil {
		c.outcome.Refusal, c.outcome.Over = fmt.Errorf("the lesson %s can't be set out: %w", s.lesson.Name, err), true
		return
	}
	c.visit, c.outcome.Redraw = visit{screen: s, exercise: e, marks: scene.Marks{Open: e.Markable}}, true
}

func (c *Class) save() {
	if c.puzzles != nil {
		return
	}
	err := c.learner.save(c.course.Name, c.progress)
	if err != nil && !c.unsaved {
		c.outcome.Said.Alert(scene.Warning, fmt.Sprintf("Your progress can't be saved in %s: %v. The lesson goes on.", c.learner.Store.Dir, store.Cause(err)))
	}
	c.unsaved = err != nil
}

// review gives the quiz's result, and goes back over the lessons behind what was missed.
func (c *Class) review() {
	var again []*Lesson
	var names []string
	c.progress.Right, c.progress.Asked = 0, len(c.quiz)
	for _, s := range c.quiz {
		if s.solved && !s.slipped {
			c.progress.Right++
		} else if !slices.Contains(again, s.lesson) {
			again, names = append(again, s.lesson), append(names, string(s.lesson.Name))
		}
	}
	c.save()
	c.say("")
	result := fmt.Sprintf("Quiz result: %d of %d right first time", c.progress.Right, len(c.quiz))
	c.outcome.Said.Add(scene.Message{Tone: scene.Strong, Text: fmt.Sprintf("%s (seed %d).", result, c.seed), Brief: result + "."})
	if c.screens, c.at, c.reviewing = screensOf(again), 0, true; again != nil {
		c.say("Back to what you missed: " + text.And(names) + ". Skip any step that you know.")
	}
}

func (c *Class) say(words string) { c.outcome.Said.Say(words) }
