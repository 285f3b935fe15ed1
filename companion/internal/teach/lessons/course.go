// Package lessons teaches the games step by step. A course is a text file of
// positions and goals; the engine judges every move and works out every answer.
package lessons

import (
	"embed"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

//go:embed courses/*.txt
var files embed.FS

// Name is what a course or a lesson is called on the command line.
type Name string

// Quiz is the name of the last part of every course.
const Quiz Name = "quiz"

// Course is the lessons for one game or rule set, in order.
type Course struct {
	Name  Name
	Title string
	Game  notation.GameName
	// Rules is empty for Secret Square.
	Rules   smallplot.RuleSet
	Lessons []*Lesson
}

// Lesson is a few steps on one subject.
type Lesson struct {
	Name  Name
	Title string
	steps []step
	quiz  []topic // what the quiz asks about it
}

// step is one idea and one thing to do.
type step struct {
	rules  []engine.RuleID
	record string // the position, header and all
	then   string // the moves that a question is about, one to a line
	view   view
	goal   goal
	// say is the idea and task the thing to do. miss, if given, replaces hint
	// after a wrong try.
	say, task, hint, miss string
}

// goal is what a step asks for: a kind of move, or something to work out.
type goal struct {
	kind goalKind
	of   string // a verb or a player's name, for the kinds that take one
}

type goalKind string

// Courses reads every course, in the order that they are offered.
func Courses() ([]*Course, error) {
	courses := []*Course{
		{Name: Name(notation.SecretSquare), Game: notation.SecretSquare},
		{Name: Name(notation.SmallPlot), Game: notation.SmallPlot, Rules: smallplot.Standard},
		{Name: Name(smallplot.FirstDay), Game: notation.SmallPlot, Rules: smallplot.FirstDay},
		{Name: Name(smallplot.Family), Game: notation.SmallPlot, Rules: smallplot.Family},
	}
	for _, course := range courses {
		source, err := files.ReadFile("courses/" + string(course.Name) + ".txt")
		if err == nil {
			err = course.parse(string(source))
		}
		if err != nil {
			return nil, fmt.Errorf("the %s course can't be read: %w", course.Name, err)
		}
	}
	return courses, nil
}

// Parts names the course's lessons, and then its quiz.
func (c *Course) Parts() []Name {
	var names []Name
	for _, lesson := range c.Lessons {
		names = append(names, lesson.Name)
	}
	return append(names, Quiz)
}

func (c *Course) has(part Name) bool { return slices.Contains(c.Parts(), part) }

// PlayCommand is the command line that starts a real game with the coach on.
func (c *Course) PlayCommand() string {
	command := "tableside play " + string(c.Game)
	if c.Rules != "" && c.Rules != smallplot.Standard {
		command += " --rules " + string(c.Rules)
	}
	return command + " --coach"
}

func (c *Course) learnCommand() string { return "tableside learn " + string(c.Name) }
