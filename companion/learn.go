package companion

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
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

// coursesOf reads every course, in the order that they are offered.
func coursesOf(games notation.Games) (courses []*lessons.Course, err error) {
	for _, listed := range games {
		for _, course := range game.Of(listed).Courses() {
			courses, err = append(courses, course), errors.Join(err, course.Parse())
		}
	}
	return courses, err
}

// Learn teaches a game, and then offers a real one.
func (c *Companion) Learn(o LearnOptions) error {
	var rules smallplot.RuleSet
	courses, err := coursesOf(c.store.Games)
	if err == nil && o.Rules != "" {
		rules, err = syntax.ParseRuleSet(o.Rules)
	}
	if err != nil {
		return err
	}
	course, lesson, err := lessons.Find(courses, o.Words, string(rules))
	if err != nil {
		return err
	}
	learner, err := lessons.NewLearner(*c.store, o.Learner)
	courseNamed := course != nil
	switch {
	case err != nil:
		return err
	case o.List || course == nil && !c.out.Attended():
		if course != nil {
			courses = []*lessons.Course{course}
		}
		c.out.Print(lessons.List(learner, courses))
		return nil
	case course == nil:
		if course, err = c.chooseCourse(courses); err != nil {
			return err
		}
	}
	if learner.Name == "" && c.out.Attended() {
		if learner, err = c.askLearner(courseNamed); err != nil {
			return err
		}
	}
	class, err := lessons.NewClass(learner, course, lesson, seedOr(o.Seed), o.Restart)
	if err != nil {
		return err
	}
	stop, err := c.shareCourse(string(course.Name), o)
	if err != nil {
		return err
	}
	last := c.out.Run(class)
	if stop(); !last.Over || last.Quit {
		return nil
	} else if last.Refusal != nil {
		return last.Refusal
	}
	return c.offerGame(course, o.Share)
}

func (c *Companion) chooseCourse(courses []*lessons.Course) (*lessons.Course, error) {
	q := prompts.Question{Text: "What would you like to learn?", Help: "The last three courses build on The Small Plot."}
	for _, course := range courses {
		q.Options = append(q.Options, course.Title)
	}
	i, err := c.choose(q)
	return courses[i], err
}

func (c *Companion) offerGame(course *lessons.Course, share string) error {
	if c.out.Attended() {
		i, err := c.choose(prompts.Question{
			Text: "Set up a real game now, with the coach on?", Options: []string{"Yes", "No"},
			Help: "The coach brings up each rule when it first matters.",
		})
		if err != nil {
			return err
		}
		if i == 0 {
			return c.Play(PlayOptions{Setup: Setup{Game: string(course.Game.Name()), Rules: course.Rules}, Sitting: Sitting{Coach: true, Share: share}})
		}
	}
	c.say("For a real game with the coach on:")
	_, err := fmt.Fprintln(c.out, "  "+course.PlayCommand())
	return err
}

// LessonNames lists what may follow some words after "learn", for shell
// completion: every course and lesson, or the lessons of the course named.
func LessonNames(after []string) []string {
	courses, err := coursesOf(games)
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
