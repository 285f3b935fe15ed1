package lessons

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/prompts"
)

func allCourses(t *testing.T) []*Course {
	t.Helper()
	courses, err := Courses()
	if err != nil {
		t.Fatal(err)
	}
	return courses
}

func prepared(t *testing.T, s step) *exercise {
	t.Helper()
	e, err := s.prepare()
	if err != nil {
		t.Fatalf("%q can't be set out: %v\n%s", s.task, err, s.record)
	}
	return e
}

// stepOf sets out a lesson's step, counted from one.
func stepOf(t *testing.T, name Name, n int) *exercise {
	t.Helper()
	for _, course := range allCourses(t) {
		for _, lesson := range course.Lessons {
			if lesson.Name == name {
				return prepared(t, lesson.steps[n-1])
			}
		}
	}
	t.Fatalf("no lesson %s", name)
	return nil
}

func quizOf(t *testing.T, course *Course, seed uint64) []*screen {
	t.Helper()
	quiz, err := course.quiz(seed)
	if err != nil {
		t.Fatal(err)
	}
	return quiz
}

// sit runs a class on typed lines, and returns all that it printed.
func sit(t *testing.T, c Class, from Name, lines ...string) string {
	t.Helper()
	var printed bytes.Buffer
	c.Out = prompts.New(strings.NewReader(strings.Join(lines, "\n")+"\n"), &printed, &printed, prompts.Options{})
	if c.Store.Dir == "" {
		c.Store = store.Store{Dir: t.TempDir()}
	}
	if err := c.Run(from); err != nil && !errors.Is(err, prompts.ErrQuit) {
		t.Fatal(err)
	}
	if err := c.Out.Close(); err != nil {
		t.Fatal(err)
	}
	return printed.String()
}

// says checks that a text has some phrases in order, however it was wrapped.
func says(t *testing.T, printed string, phrases ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(printed), " ")
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", phrase, printed)
		}
	}
}
