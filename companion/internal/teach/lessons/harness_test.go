package lessons_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/front/terminal"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/prompts"
)

func allCourses(t *testing.T) []*lessons.Course {
	t.Helper()
	courses := append(square.Definition{}.Courses(), plot.Definition{}.Courses()...)
	for _, course := range courses {
		err := course.Parse()
		if err != nil {
			t.Fatal(err)
		}
	}
	return courses
}

func prepared(t *testing.T, s lessons.Screen) *lessons.Exercise {
	t.Helper()
	e, err := s.Prepare()
	if err != nil {
		t.Fatalf("%q can't be set out: %v\n%s", s.Task, err, s.Record)
	}
	return e
}

// stepOf sets out a lesson's step, counted from one.
func stepOf(t *testing.T, name lessons.Name, n int) *lessons.Exercise {
	t.Helper()
	for _, course := range allCourses(t) {
		for _, s := range stepsOf(t, course) {
			if s.Lesson == name && s.Index == n-1 {
				return prepared(t, s)
			}
		}
	}
	t.Fatalf("no step %d in a lesson %s", n, name)
	return nil
}

// screensOf is a course's steps, and then its quiz.
func screensOf(t *testing.T, course *lessons.Course, seed uint64) []lessons.Screen {
	t.Helper()
	class, err := lessons.NewClass(lessons.Learner{}, course, "", seed, true)
	if err != nil {
		t.Fatal(err)
	}
	return class.Screens()
}

func stepsOf(t *testing.T, course *lessons.Course) []lessons.Screen {
	t.Helper()
	return slices.DeleteFunc(screensOf(t, course, 0), func(s lessons.Screen) bool { return s.Part == lessons.Quiz })
}

func quizOf(t *testing.T, course *lessons.Course, seed uint64) []lessons.Screen {
	t.Helper()
	return slices.DeleteFunc(screensOf(t, course, seed), func(s lessons.Screen) bool { return s.Part != lessons.Quiz })
}

// sitting is a course, and where its progress is kept: in a new folder, if none is given.
type sitting struct {
	Course  *lessons.Course
	Store   store.Store
	Learner string
}

func classOf(t *testing.T, s sitting, from lessons.Name, seed uint64) *lessons.Class {
	t.Helper()
	if s.Store.Dir == "" {
		s.Store.Dir = t.TempDir()
	}
	class, err := lessons.NewClass(lessons.Learner{Store: s.Store, Name: s.Learner}, s.Course, from, seed, false)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

// sit runs a class on typed lines, and returns all that it printed.
func sit(t *testing.T, s sitting, from lessons.Name, lines ...string) string {
	t.Helper()
	var printed bytes.Buffer
	out := terminal.New(prompts.New(strings.NewReader(strings.Join(lines, "\n")+"\n"), &printed, &printed, prompts.Options{}))
	last := out.Run(session.New(language.English, classOf(t, s, from, 0)))
	if last.Over && last.Refusal != nil {
		t.Fatal(last.Refusal)
	}
	err := out.Close()
	if err != nil {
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
		_, rest, found = strings.Cut(rest, phrase)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", phrase, printed)
		}
	}
}
