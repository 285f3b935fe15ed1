package lessons

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

// Find reads a course, a lesson, or a course and one of its lessons. rules, if
// not empty, picks among the courses of a game that has rule sets. With no words and no rules
// the course is nil.
func Find(courses []*Course, words []string, rules string) (*Course, Name, error) {
	words = strings.Fields(strings.ReplaceAll(text.Fold(text.Clean(strings.Join(words, " "))), "-", " "))
	course, words := takeCourse(courses, words)
	if course != nil && course.main() {
		// "small-plot family" is the family course.
		variant, rest := takeCourse(courses, words)
		if variant != nil && variant.Game == course.Game && variant.Rules != "" {
			course, words = variant, rest
		}
	}
	switch {
	case rules == "":
	case course != nil && course.Rules == "":
		return nil, "", fmt.Errorf("only %s has rule sets: leave --rules out", named(courses, rules).Game.Title())
	case course == nil || course.main() || course.Rules == rules:
		course = named(courses, rules)
	default:
		return nil, "", fmt.Errorf("%s and --rules %s are different courses: give one of them", course.Name, rules)
	}
	lesson := Name(strings.Join(words, "-"))
	switch {
	case lesson == "" || course != nil && course.has(lesson):
		return course, lesson, nil
	case course != nil:
		return nil, "", unknown("the "+string(course.Name)+" course has no lesson", lesson, course.Parts())
	case lesson == Quiz:
		return nil, "", fmt.Errorf(`each course has a quiz: name one, as in "%s quiz"`, courses[0].learnCommand())
	}
	for _, course := range courses {
		if course.has(lesson) {
			return course, lesson, nil
		}
	}
	return nil, "", unknown("there is no course or lesson", lesson, Names(courses))
}

// Names lists what may follow "learn": the courses, then every lesson.
func Names(courses []*Course) []Name {
	var names []Name
	for _, course := range courses {
		names = append(names, course.Name)
	}
	for _, course := range courses {
		if course.main() && course.Rules != "" {
			names = append(names, Name(course.Rules))
		}
	}
	for _, course := range courses {
		for _, lesson := range course.Lessons {
			names = append(names, lesson.Name)
		}
	}
	return names
}

// takeCourse reads a course's name, of up to three words, from the front.
func takeCourse(courses []*Course, words []string) (*Course, []string) {
	for size := min(3, len(words)); size > 0; size-- {
		course := named(courses, strings.Join(words[:size], " "))
		if course != nil {
			return course, words[size:]
		}
	}
	return nil, words
}

func named(courses []*Course, name string) *Course {
	for _, course := range courses {
		_, err := notation.Choose("", name, string(course.Name), cmp.Or(course.Rules, string(course.Name)))
		if err == nil {
			return course
		}
	}
	return nil
}

func unknown(what string, typed Name, names []Name) error {
	return fmt.Errorf(`%s called %q.%s "tableside learn --list" shows them all`,
		what, text.Clip(string(typed), notation.MaxName), text.DidYouMean(string(typed), text.Strings(names)))
}
