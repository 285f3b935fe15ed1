package lessons

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// progress is how far the learner has come in one course.
type progress struct {
	// Lesson and Step, counted from zero, are where to go on.
	Lesson Name `json:"lesson"`
	Step   int  `json:"step"`
	// Solved lists each lesson's steps that have been answered.
	Solved map[Name][]int `json:"solved,omitempty"`
	// Right and Asked are the latest quiz's result.
	Right int `json:"right,omitempty"`
	Asked int `json:"asked,omitempty"`
}

func (p *progress) solve(lesson Name, index int) {
	if p.Solved == nil {
		p.Solved = map[Name][]int{}
	}
	if !slices.Contains(p.Solved[lesson], index) {
		p.Solved[lesson] = append(p.Solved[lesson], index)
	}
}

func (p progress) status(lesson *Lesson) string {
	solved := 0
	for i := range lesson.steps {
		if slices.Contains(p.Solved[lesson.Name], i) {
			solved++
		}
	}
	switch solved {
	case 0:
		return ""
	case len(lesson.steps):
		return " (done)"
	}
	return fmt.Sprintf(" (%d of %d steps)", solved, len(lesson.steps))
}

// List is courses with their lessons, and how far the learner has come.
func List(l Learner, courses []*Course) (said scene.Script) {
	all := l.load()
	if l.Name != "" {
		said.Say(l.Name + "'s progress\n")
	} else if names := Learners(l.Store); names != nil {
		said.Say("This is the progress with no name. --learner shows that of " + text.Or(names) + ".\n")
	}
	for _, course := range courses {
		p := all[course.Name]
		said.Tell(scene.Strong, string(course.Name)+": "+course.Title)
		var rows [][]string
		for _, lesson := range course.Lessons {
			rows = append(rows, []string{"  " + string(lesson.Name), lesson.Title + p.status(lesson)})
		}
		quiz := "New positions each time"
		if p.Asked > 0 {
			quiz += fmt.Sprintf(" (last time: %d of %d)", p.Right, p.Asked)
		}
		said.Table(nil, append(rows, []string{"  " + string(Quiz), quiz}))
		said.Say("")
	}
	said.Say("Start a course or a lesson by its name:\n  " + l.command(courses[0]))
	return said
}
