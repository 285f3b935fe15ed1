package companion

import (
	"strings"

	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
)

// LearnOptions is what to learn. The zero LearnOptions offers the courses.
type LearnOptions struct {
	// Words is a course, a lesson, or a course and one of its lessons.
	Words         []string
	Rules         string
	Learner       string // whose progress; asked for on a terminal
	List, Restart bool
	Seed          Seed
	Share         string // as in Sitting
}

// Learn teaches a game, and then offers a real one.
func (c *Companion) Learn(o LearnOptions) error {
	courses, err := lobby.Courses(c.store.Games)
	if err != nil {
		return err
	}
	if o.Rules != "" {
		o.Rules, err = ruleSets().Parse(o.Rules)
	}
	if err != nil {
		return err
	}
	what := lobby.Learning{Options: c.opening(o.Seed), Restart: o.Restart, Shared: o.Share != ""}
	what.Course, what.From, err = lessons.Find(courses, o.Words, o.Rules)
	if err != nil {
		return err
	}
	learner, err := lessons.NewLearner(*c.store, o.Learner)
	if err != nil {
		return err
	}
	what.Learner = learner.Name
	if what.Course != nil {
		courses = []*lessons.Course{what.Course}
	}
	if o.List || what.Course == nil && !what.Ask {
		c.out.Print(lessons.List(learner, courses))
		return nil
	}
	return c.show(o.Share, func() (session.Activity, error) { return c.lobby.Learn(what) })
}

// LessonNames lists what may follow some words after "learn", for shell
// completion: every course and lesson, or the lessons of the course named.
func LessonNames(after []string) []string {
	courses, err := lobby.Courses(games)
	if err != nil {
		return nil
	}
	course, lesson, err := lessons.Find(courses, after, "")
	if err != nil || lesson != "" {
		return nil
	}
	if course != nil {
		return text.Strings(course.Parts())
	}
	return text.Strings(lessons.Names(courses))
}

// PuzzleOptions is which puzzles to set. The zero PuzzleOptions sets new ones of every kind.
type PuzzleOptions struct {
	// Words is a kind of puzzle, which may follow the game's name.
	Words []string
	Seed  Seed
	Share string // as in Sitting
}

// Puzzle sets puzzles until the solver leaves.
func (c *Companion) Puzzle(o PuzzleOptions) error {
	first := seedOr(o.Seed)
	if o.Seed == nil {
		first = lobby.PuzzleNumber(first)
	}
	return c.show(o.Share, func() (session.Activity, error) { return c.lobby.Puzzles(strings.Join(o.Words, " "), first) })
}

// PuzzleKinds lists the kinds of puzzle, for shell completion.
func PuzzleKinds() []string { return text.Strings(lobby.PuzzleCourse(games).Puzzles) }
