package lessons

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// Class is one learner going through one course, or its puzzles. It is a session.Activity.
type Class struct {
	session.Base
	// Onward is the ways on from the course's end, such as a real game.
	Onward []session.Option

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
	firstRuling   *screen // the first screen that has shown one
	visit
	ways *session.Question // what to do next, once the course is over
	news scene.Script      // of the latest change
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
	// slipped and solved are how the learner has fared with it since the class began.
	slipped, solved bool
	// unaided means that it was solved without the answer being shown.
	unaided bool
}

func (s *screen) part() Name {
	if s.inQuiz {
		return Quiz
	}
	return s.lesson.Name
}

func (s *screen) rightFirstTime() bool { return s.solved && !s.slipped }

func screensOf(lessons []*Lesson) []*screen {
	var screens []*screen
	for _, lesson := range lessons {
		for i, s := range lesson.steps {
			screens = append(screens, &screen{Step: s, lesson: lesson, index: i})
		}
	}
	return screens
}

// PuzzlesName is what puzzles are shared under.
const PuzzlesName = "course.puzzles"

// NameFor is what a course is shared under. Each learner has an address of their own for it.
func (course *Course) NameFor(l Learner) string {
	name := "course." + string(course.Name)
	if l.Name != "" {
		name += "." + l.id()
	}
	return name
}

// About implements session.Activity.
func (c *Class) About() session.About {
	name := c.course.NameFor(c.learner)
	if c.puzzles != nil {
		name = PuzzlesName
	}
	about := session.About{Name: name, Continues: name}
	if c.exercise != nil {
		about.Match = c.exercise.Position
	}
	return about
}

// Act implements session.Activity.
func (c *Class) Act(action func() error) {
	c.Base.Act(action)
	if c.Reply.Changed {
		c.news = c.Reply.Said
	}
}

// Begin implements session.Activity.
func (c *Class) Begin() error {
	at := c.place(c.from, 0)
	if c.from == "" {
		at = c.place(c.progress.Lesson, c.progress.Step)
	}
	said := &c.Reply.Said
	said.Restate(scene.Message{Tone: scene.Strong, Text: c.course.Title})
	if c.from == "" && at > 0 {
		said.Add(scene.Message{
			Text:     c.course.Language.T("Going on where you left off."),
			Detailed: c.course.Language.T("Going on where you left off. To start again:"),
		})
		said.Restate(scene.Message{Text: "  " + c.learner.command(c.course) + " --restart", Literal: true})
	}
	if c.puzzles != nil {
		said.Say("Points are for this round's cards.")
	}
	said.Restate(scene.Message{Text: c.course.Language.T("At any time: hint, show, back, skip, help or quit.")})
	return c.goTo(at)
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

// Leave implements session.Activity.
func (c *Class) Leave() error {
	if c.puzzles != nil {
		c.tally()
		return nil
	}
	c.save()
	switch {
	case c.over() && c.Reply.Over:
		c.Reply.Said.Command(c.course.Language.T("For a real game with the coach on:"), c.course.PlayCommand())
	case !c.over() && !c.unsaved:
		c.Reply.Said.Command(c.course.Language.T("Your place is saved. To go on:"), c.learner.command(c.course))
	}
	return nil
}

func (c *Class) over() bool { return c.at == len(c.screens) }

// goTo sets out a screen or, after the last, what comes next. If that can't be done, the class is over.
func (c *Class) goTo(at int) error {
	err := c.setOut(at)
	if err != nil {
		c.Reply.Over = true
	}
	return err
}

func (c *Class) setOut(at int) error {
	c.at = at
	c.Reply.Changed = true
	if c.over() && c.puzzles != nil {
		err := c.addPuzzle()
		if err != nil {
			return err
		}
	}
	if c.over() && !c.reviewing {
		c.review()
	}
	if c.over() {
		c.finish()
		return nil
	}
	s := c.screens[c.at]
	if s.inQuiz { // which is always taken from its first question
		c.progress.Lesson = Quiz
		c.progress.Step = 0
	} else if !c.reviewing {
		c.progress.Lesson = s.lesson.Name
		c.progress.Step = s.index
	}
	c.save()
	e, err := c.course.prepare(s.Step)
	if err != nil {
		return fmt.Errorf("the lesson %s can't be set out: %w", s.lesson.Name, err)
	}
	if c.firstRuling == nil && s.Ruling != "" {
		c.firstRuling = s
	}
	c.visit = visit{screen: s, exercise: e, marks: scene.Marks{Open: e.Markable}, picks: picks{}}
	c.Reply.Redraw = true
	return nil
}

func (c *Class) save() {
	if c.puzzles != nil {
		return
	}
	err := c.learner.save(c.course.Name, c.progress)
	if err != nil && !c.unsaved {
		const warning = "Your progress can't be saved in %s: %v. The lesson goes on."
		c.Reply.Said.Alert(scene.Warning, fmt.Sprintf(warning, c.learner.Store.Dir, store.Cause(err)))
	}
	c.unsaved = err != nil
}

// review gives the quiz's result, and goes back over the lessons behind what was missed.
func (c *Class) review() {
	var again []*Lesson
	var titles []string
	c.progress.Right = 0
	c.progress.Asked = len(c.quiz)
	for _, s := range c.quiz {
		if s.rightFirstTime() {
			c.progress.Right++
		} else if !slices.Contains(again, s.lesson) {
			again = append(again, s.lesson)
			titles = append(titles, `"`+s.lesson.Title+`"`)
		}
	}
	c.save()
	c.say("")
	result := c.course.Language.T("Quiz result: %d of %d right first time", c.progress.Right, len(c.quiz))
	c.Reply.Said.Add(scene.Message{
		Tone: scene.Strong, Text: result + ".", Detailed: c.course.Language.T("%s (seed %d).", result, c.seed),
	})
	if again != nil {
		c.say(c.course.Language.T("Back to what you missed: %s. Skip any step that you know.", c.course.Language.And(titles)))
	}
	c.screens = screensOf(again)
	c.at = 0
	c.reviewing = true
}

func (c *Class) say(words string) { c.Reply.Said.Say(words) }
