package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// LearnOptions is what to learn. The zero LearnOptions offers the courses.
type LearnOptions struct {
	// Words is a course, a lesson, or a course and one of its lessons.
	Words         []string
	Rules         string
	List, Restart bool
	Seed          Seed
}

func (o LearnOptions) find(courses []*lessons.Course) (course *lessons.Course, lesson lessons.Name, err error) {
	var rules smallplot.RuleSet
	if o.Rules != "" {
		if rules, err = notation.ParseRuleSet(o.Rules); err != nil {
			return nil, "", err
		}
	}
	return lessons.Find(courses, o.Words, rules)
}

// Learn teaches a game, and then offers a real one.
func (c *Companion) Learn(o LearnOptions) error {
	courses, err := lessons.Courses()
	if err != nil {
		return err
	}
	course, lesson, err := o.find(courses)
	switch {
	case err != nil:
		return err
	case o.List || course == nil && !c.out.Attended():
		if course != nil {
			courses = []*lessons.Course{course}
		}
		lessons.List(c.out, c.store, courses)
		return nil
	case course == nil:
		if course, err = c.chooseCourse(courses); err != nil {
			return err
		}
	}
	class := lessons.Class{Out: c.out, Store: c.store, Course: course, Seed: seedOr(o.Seed), Restart: o.Restart}
	if err := class.Run(lesson); err != nil {
		return err
	}
	return c.offerGame(course)
}

func (c *Companion) chooseCourse(courses []*lessons.Course) (*lessons.Course, error) {
	q := prompts.Question{Text: "What would you like to learn?", Help: "The last two courses build on The Small Plot."}
	for _, course := range courses {
		q.Options = append(q.Options, course.Title)
	}
	i, err := c.choose(q)
	return courses[i], err
}

func (c *Companion) offerGame(course *lessons.Course) error {
	if c.out.Attended() {
		i, err := c.choose(prompts.Question{
			Text: "Set up a real game now, with the coach on?", Options: []string{"Yes", "No"},
			Help: "The coach brings up each rule when it first matters.",
		})
		if err != nil {
			return err
		}
		if i == 0 {
			return c.Play(PlayOptions{Setup: Setup{Game: string(course.Game), Rules: string(course.Rules)}, Sitting: Sitting{Coach: true}})
		}
	}
	c.say("For a real game with the coach on:")
	_, err := fmt.Fprintln(c.out, "  "+course.PlayCommand())
	return err
}

// LessonNames lists what may follow some words after "learn", for shell
// completion: every course and lesson, or the lessons of the course named.
func LessonNames(after []string) []string {
	courses, err := lessons.Courses()
	if err != nil {
		return nil
	}
	course, lesson, err := lessons.Find(courses, after, "")
	if err != nil || lesson != "" {
		return nil
	}
	fitting := lessons.Names(courses)
	if course != nil {
		fitting = course.Parts()
	}
	names := make([]string, len(fitting))
	for i, name := range fitting {
		names[i] = string(name)
	}
	return names
}
