// Package lessons teaches the games step by step. A course is a text file of
// positions and goals; the engine judges every move and works out every answer.
package lessons

import (
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

// Name is what a course or a lesson is called on the command line.
type Name string

// Quiz is the name of the last part of every course.
const Quiz Name = "quiz"

// Course is the lessons for one game or rule set, in order.
type Course struct {
	// Language is English, unless the course comes from In.
	Language language.Language
	Name     Name
	Game     notation.Syntax
	// Rules is the rule set, in a game that has them.
	Rules string
	// Source is the course's file, from which Parse fills in the rest.
	Source string
	Tutor  Tutor
	// TutorIn is the tutor for another language, if the course is translated.
	TutorIn func(language.Language) Tutor
	// Puzzles is the topics that the tutor can go on asking about without end.
	Puzzles []Topic

	// Next says what to do after the course, besides play.
	Title, Next string
	Lessons     []*Lesson
}

// Tutor is one game's part in teaching it.
type Tutor interface {
	// Book has the usual numbers: a lesson teaches the whole game, however small its position.
	Book() lookup.Book
	// Parse reads a line played on a position.
	Parse(m *match.Match, line string) ([]notation.Statement, error)
	// Respond adds to a move whatever the other side would supply, such as a question's answer.
	Respond(m *match.Match, draft notation.Draft) (notation.Draft, error)
	// Pose gives an exercise its judge, if the goal is one of the game's own.
	Pose(*Exercise)
	// Describe tells of the narrator's last move in plain words, with nothing kept secret.
	Describe(*narrate.Narrator) string
	// Figure is what a step's view shows besides the grid.
	Figure(*Exercise, *narrate.Narrator) scene.Script
	// Tell says what a right reply led to. The narrator tells of what was played.
	Tell(*Exercise, *narrate.Narrator, []engine.Event) scene.Script
	// Ask makes up a quiz question. The answer comes from the engine, as for any step.
	Ask(Topic, *rand.Rand) (Step, error)
}

// Lesson is a few steps on one subject.
type Lesson struct {
	Name  Name
	Title string
	steps []Step
	quiz  []Topic // what the quiz asks about it
}

// Topic is a kind of quiz question.
type Topic string

// Step is one idea and one thing to do.
type Step struct {
	Rules  []engine.RuleID
	Record string // the position, header and all
	Then   string // the moves that a question is about, one to a line
	View   View
	Goal   Goal
	Given  string // what the learner is taken to know, in the game's own terms
	// Say is the idea and Task the thing to do. Miss, if given, replaces Hint
	// after a wrong try.
	Say, Task, Hint, Miss string
	// Ruling follows Say, where the published rules are silent.
	Ruling string
}

// View is how much of a position a step shows.
type View string

// The views.
const (
	TableView   View = ""        // the grid, and each player's chips or tokens
	GridView    View = "grid"    // the grid alone
	RefereeView View = "referee" // all that play shows, with the legal moves
	CardsView   View = "cards"   // no grid, only what has been turned up
)

// Goal is what a step asks for: a kind of move, or something to work out.
type Goal struct {
	Kind GoalKind
	Of   string // a verb, a number or a player's name, for the kinds that take one
}

// GoalKind is a sort of Goal. Each game has more of its own.
type GoalKind string

// The goals that any game can set. All but the first ask what a step's own moves lead to.
const (
	AnyMove   GoalKind = "move" // of the verb named
	IsLegal   GoalKind = "legal"
	IsOver    GoalKind = "over"
	WhoseTurn GoalKind = "turn"
	WhoWins   GoalKind = "winners"
)

// Pick is one of some things, by chance.
func Pick[T comparable](rng *rand.Rand, among []T) T { return among[rng.IntN(len(among))] }

// Parts names the course's lessons, and then its quiz.
func (c *Course) Parts() []Name {
	var names []Name
	for _, lesson := range c.Lessons {
		names = append(names, lesson.Name)
	}
	return append(names, Quiz)
}

func (c *Course) has(part Name) bool { return slices.Contains(c.Parts(), part) }

// main reports whether the course is the game's own, on which those of its other rule sets build.
func (c *Course) main() bool { return c.Name == Name(c.Game.Name()) }

// PlayCommand is the command line that starts a real game with the coach on.
func (c *Course) PlayCommand() string {
	command := "tableside play " + string(c.Game.Name())
	if string(c.Name) == c.Rules {
		command += " --rules " + c.Rules
	}
	return command + " --coach"
}

func (c *Course) learnCommand() string { return "tableside learn " + string(c.Name) }
