package lessons

import (
	"example.com/tableside.git/companion/internal/language"
)

// In is a parsed course in a language. One that has no TutorIn stays in English.
func (c *Course) In(l language.Language) *Course {
	if c.TutorIn == nil || l == language.English {
		return c
	}
	course := *c
	course.Language = l
	course.Tutor = c.TutorIn(l)
	course.Lessons = nil
	for _, english := range c.Lessons {
		lesson := *english
		lesson.Title = l.Text(lesson.Title)
		lesson.steps = nil
		for _, step := range english.steps {
			lesson.steps = append(lesson.steps, step.in(l))
		}
		course.Lessons = append(course.Lessons, &lesson)
	}
	return &course
}

func (s Step) in(l language.Language) Step {
	s.Say = l.Text(s.Say)
	s.Ruling = l.Text(s.Ruling)
	s.Task = l.Text(s.Task)
	s.Hint = l.Text(s.Hint)
	s.Miss = l.Text(s.Miss)
	return s
}
