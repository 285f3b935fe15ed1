package lessons

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// Class is one sitting of one course.
type Class struct {
	Out    *prompts.Console
	Store  store.Store
	Course *Course
	// Seed picks the quiz's positions.
	Seed uint64
	// Restart forgets the course's progress first.
	Restart bool

	progress progress
	unsaved  bool     // the learner has been told that saving fails
	ahead    []string // typed at a pause, to be read by the next step
}

// screen is a step in its place in a course.
type screen struct {
	step
	lesson    *Lesson // that it belongs to or, in the quiz, tests
	index, of int     // within the lesson or the quiz
	inQuiz    bool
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
			screens = append(screens, &screen{step: s, lesson: lesson, index: i, of: len(lesson.steps)})
		}
	}
	return screens
}

// Run teaches the course to its end, from a lesson or, if none is named, from
// where the learner left off. Leaving early is prompts.ErrQuit.
func (c *Class) Run(from Name) error {
	if !c.Restart {
		c.progress = loadProgress(c.Store)[c.Course.Name]
	}
	quiz, err := c.Course.quiz(c.Seed)
	if err != nil {
		return err
	}
	screens := append(screensOf(c.Course.Lessons), quiz...)
	c.Out.Say(prompts.Strong, c.Course.Title)
	at := c.start(screens, from)
	c.say("At any time: hint, show, back, skip, help or quit.")
	if err := c.walk(screens, at, c.bookmark); err != nil {
		return err
	}
	return c.review(quiz)
}

func (c *Class) start(screens []*screen, from Name) int {
	lesson, index := from, 0
	if from == "" {
		lesson, index = c.progress.Lesson, c.progress.Step
	}
	at := max(0, slices.IndexFunc(screens, func(s *screen) bool { return s.part() == lesson && s.index == index }))
	if from == "" && at > 0 {
		c.say("Going on where you left off. To start again:")
		c.verbatim("  " + c.Course.learnCommand() + " --restart")
	}
	return at
}

// walk goes through screens until the last is behind it, calling arrive at each.
func (c *Class) walk(screens []*screen, at int, arrive func(*screen)) error {
	for at < len(screens) {
		arrive(screens[at])
		by, err := c.teach(screens[at], at, len(screens))
		if err != nil {
			c.farewell()
			return err
		}
		at += int(by)
	}
	return nil
}

// bookmark remembers a screen. A quiz is always taken from its first question.
func (c *Class) bookmark(s *screen) {
	if c.progress.Lesson, c.progress.Step = s.part(), s.index; s.inQuiz {
		c.progress.Step = 0
	}
	c.save()
}

func (c *Class) save() {
	err := c.progress.save(c.Store, c.Course.Name)
	if err != nil && !c.unsaved {
		c.Out.Alert(prompts.Warning, fmt.Sprintf("Your progress can't be saved in %s: %v. The lesson goes on.", c.Store.Dir, store.Cause(err)))
	}
	c.unsaved = err != nil
}

func (c *Class) farewell() {
	if c.save(); !c.unsaved {
		c.say("Your place is saved. To go on:")
		c.verbatim("  " + c.Course.learnCommand())
	}
}

// review gives the quiz's result, and goes back over the lessons behind what was missed.
func (c *Class) review(quiz []*screen) error {
	var again []*Lesson
	c.progress.Right, c.progress.Asked = 0, len(quiz)
	for _, s := range quiz {
		if s.solved && !s.slipped {
			c.progress.Right++
		} else if !slices.Contains(again, s.lesson) {
			again = append(again, s.lesson)
		}
	}
	c.save()
	c.say("")
	c.Out.Say(prompts.Strong, fmt.Sprintf("Quiz result: %d of %d right first time (seed %d).", c.progress.Right, len(quiz), c.Seed))
	if again != nil {
		var names []string
		for _, lesson := range again {
			names = append(names, string(lesson.Name))
		}
		c.say("Back to what you missed: " + text.And(names) + ". Type skip for a step that you know.")
		if err := c.walk(screensOf(again), 0, func(*screen) { c.save() }); err != nil {
			return err
		}
		c.save()
		c.say("")
	}
	c.Out.Say(prompts.Good, "That is the whole course. You are ready to play!")
	return nil
}

func (c *Class) say(words string) { c.Out.Say(prompts.Normal, words) }

// verbatim prints something to type, which wrapping would split. The console
// keeps a write error for Close to report.
func (c *Class) verbatim(line string) { _, _ = fmt.Fprintln(c.Out, line) }
