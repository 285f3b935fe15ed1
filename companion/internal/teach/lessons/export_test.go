package lessons

// The tests take the real courses, whose games import this package, so they stand outside it.

const ProgressFile = progressFile

// Screen is a step in its place in a course.
type Screen struct {
	Step
	Course       *Course
	Lesson, Part Name
	Index        int
}

// Screens is every step of a class that has not started, and then its quiz.
func (c *Class) Screens() (all []Screen) {
	for _, s := range c.screens {
		all = append(all, Screen{s.Step, c.course, s.lesson.Name, s.part(), s.index})
	}
	return all
}

func (s Screen) Prepare() (*Exercise, error) { return s.Course.prepare(s.Step) }
