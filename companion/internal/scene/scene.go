// Package scene is what there is to show, as data. It says what things are, and
// leaves it to each screen to lay them out.
package scene

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// Kind is what sort of thing a scene shows.
type Kind string

// The kinds of scene.
const (
	Game       Kind = "game"
	ScoreSheet Kind = "score" // the scoring of a game that nobody tracked
	Lesson     Kind = "lesson"
	Replay     Kind = "replay"
	Menu       Kind = "menu" // one question of a menu or of a set-up
	Checklist  Kind = "checklist"
)

// Scene is how things stand. Any part may be empty.
type Scene struct {
	Kind     Kind
	Revision Revision
	// Language is that of all its words.
	Language language.Language
	// Step is the revision at which the present question was put. It stays the same while
	// an answer is put together, as when squares are marked one by one.
	Step Revision
	// Title is the game or course, and Heading how far it has come.
	Title, Heading string
	// Round of Rounds is being played. They are zero where that is beside the point.
	Round, Rounds int
	Players       []Player
	// Intro comes before the grid and Notes after it.
	Intro, Notes Script
	Grid         *Grid
	// Result is how the game ended, which its last Moment tells too.
	Result Script
	// Task is what is to be done now, and Private what only its doer knows or is asked.
	Task    string
	Private Script
	// Help says more about the Task, for someone who asks.
	Help string
	// Detailed has fuller words, for a screen that prints each scene under the last.
	Detailed Details

	Choices []Choice
	// HintsFor says which piece the choices of the kind Hint go with.
	HintsFor string
	// Hiding is set while a person has a secret square, which their own screen may keep for
	// them. It changes whenever they must choose anew.
	Hiding string
	Pending
	// Recent is the last few moves, the latest last.
	Recent Script
	// News is what was said of the latest change: mostly what to do with one's hands.
	News   Script
	Moment *Moment
	Reply  *Reply
	// Over is true once there is nothing more to submit.
	Over bool
}

// Reply is the program's Yes or No to the latest question, for a screen to show first and large.
// The latest of the recent moves says it in words.
type Reply struct {
	// Move is the number of the question, which tells a new reply from one come back to by undo.
	Move int
	Icon Icon
}

// Details stand for a scene's Heading and Task where no grid or buttons stay in sight.
type Details struct{ Heading, Task string }

// Pending is what the next line will be taken as the answer to.
type Pending struct {
	// Question is put again until it is answered. DetailedQuestion, if not empty, stands
	// for it where no buttons show the answers.
	Question, DetailedQuestion string
	// Counting is the suit whose cards the question asks to count, if it does.
	Counting cards.Suit
	// Prompt is a word or two for the place where the line is typed.
	Prompt string
	Marks  Marks
	// Begun is not empty while a move has been given in part, such as a card without its
	// place. It changes with every part, and is not meant to be shown.
	Begun string
}

// UnderWay reports whether something has been begun that can be finished or dropped.
func (p Pending) UnderWay() bool { return p.Begun != "" || p.Marks.Active() }

// Player is someone at the table.
type Player struct {
	Name string
	// Picture stands for them where names are not read.
	Picture Icon
	Token   Token
	// Role is what they are just now, such as "Hider" or "blocked".
	Role string
	// Chips is nil in a game without them.
	Chips *int
	// Facts is what else they hold, such as "5 in hand".
	Facts        []string
	Turn, Winner bool
}

// Offer adds choices.
func (s *Scene) Offer(choices ...Choice) { s.Choices = append(s.Choices, choices...) }

// Choice finds a choice by its id.
func (s Scene) Choice(id ChoiceID) (Choice, bool) {
	return s.find(func(c Choice) bool { return c.ID == id })
}

// ChoiceAt finds the choice that a tap on a cell makes.
func (s Scene) ChoiceAt(place grid.Cell) (Choice, bool) {
	return s.find(func(c Choice) bool { return c.Kind == Place && c.Place == place })
}

func (s Scene) find(wanted func(Choice) bool) (Choice, bool) {
	i := slices.IndexFunc(s.Choices, wanted)
	if i < 0 {
		return Choice{}, false
	}
	return s.Choices[i], true
}

// Lines is the scene in words from top to bottom, without what is pending.
func (s Scene) Lines() Script {
	var lines Script
	heading := cmp.Or(s.Detailed.Heading, s.Heading)
	if heading != "" {
		lines.Tell(Strong, heading)
	}
	lines.Add(s.Intro...)
	lines.Draw(s.Grid)
	lines.Add(s.Result...)
	lines.Add(s.Notes...)
	task := cmp.Or(s.Detailed.Task, s.Task)
	if task != "" {
		lines.Tell(Strong, task)
	}
	lines.Add(s.Private...)
	if lines == nil {
		return nil
	}
	return slices.Insert(lines, 0, Message{})
}
