package lessons

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
)

// progressFile does not end in .txt, so it is never taken for a saved game.
const progressFile = "learning.json"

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

// loadProgress takes a missing or damaged file for a fresh start.
func loadProgress(s store.Store) map[Name]progress {
	var all map[Name]progress
	raw, err := store.ReadFile(filepath.Join(s.Dir, progressFile))
	if err != nil || json.Unmarshal(raw, &all) != nil || all == nil {
		return map[Name]progress{}
	}
	return all
}

// save reads the file afresh, as another course may be open elsewhere.
func (p progress) save(s store.Store, course Name) error {
	all := loadProgress(s)
	all[course] = p
	raw, err := json.Marshal(all)
	if err != nil {
		return err
	}
	return store.Replace(filepath.Join(s.Dir, progressFile), append(raw, '\n'))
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
func List(s store.Store, courses []*Course) (said scene.Script) {
	all := loadProgress(s)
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
	said.Say("Start a course or a lesson by its name:\n  " + courses[0].learnCommand())
	return said
}
