package lessons

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
)

// Find reads a course, a lesson, or a course and one of its lessons. rules, if
// not empty, picks among The Small Plot's courses. With no words and no rules
// the course is nil.
func Find(courses []*Course, words []string, rules smallplot.RuleSet) (*Course, Name, error) {
	words = strings.Fields(strings.ReplaceAll(text.Fold(text.Clean(strings.Join(words, " "))), "-", " "))
	course, words := takeCourse(courses, words)
	if course != nil && course.Rules == smallplot.Standard {
		// "small-plot family" is the family course.
		if variant, rest := takeCourse(courses, words); variant != nil && variant.Rules != "" {
			course, words = variant, rest
		}
	}
	switch {
	case rules == "":
	case course == nil || course.Rules == smallplot.Standard || course.Rules == rules:
		course = named(courses, string(rules))
	case course.Rules == "":
		return nil, "", errors.New("only The Small Plot has rule sets: leave --rules out")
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
	names = append(names, Name(smallplot.Standard))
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
		name := strings.Join(words[:size], "-")
		if game, err := notation.ParseGame(name); err == nil {
			name = string(game)
		}
		if course := named(courses, name); course != nil {
			return course, words[size:]
		}
	}
	return nil, words
}

func named(courses []*Course, name string) *Course {
	for _, course := range courses {
		if name == string(course.Name) || name == string(course.Rules) {
			return course
		}
	}
	return nil
}

func unknown(what string, typed Name, names []Name) error {
	candidates := make([]string, len(names))
	for i, name := range names {
		candidates[i] = string(name)
	}
	return fmt.Errorf(`%s called %q.%s "tableside learn --list" shows them all`,
		what, text.Clip(string(typed), notation.MaxName), text.DidYouMean(string(typed), candidates))
}
