// Package scene is what there is to show, as data. It says what things are, and
// leaves how they look to each screen.
package scene

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// Viewer is someone at a screen: how they want things shown, and how they type.
type Viewer struct {
	Flipped bool // from the far side
	Words   bool // the grid in words
	Hints   bool // hints stay on the grid and in the log
	// Unmarked leaves the legal cells unmarked, where that would give an answer away.
	Unmarked bool
	// Spoken puts words in place of symbols, as the text may be read aloud.
	Spoken bool
	// Drawn is a screen that stays in place, and shows the players and the choices as
	// well as the grid. It gets fewer words.
	Drawn bool
	// Remote is a page, which may not touch files or end the program.
	Remote bool
	// Asks is true for a person, who can be asked for whatever a line leaves out.
	Asks bool
	// Ahead means that more lines are waiting behind the one being submitted, and
	// Hurried that it came too fast for its writer to have seen the scene.
	Ahead, Hurried bool
}

// Scene is how things stand. Any part may be empty.
type Scene struct {
	Revision Revision
	// Title is the game or course, and Heading how far it has come.
	Title, Heading string
	// Round of Rounds is being played. They are zero where that is beside the point.
	Round, Rounds int
	Players       []Player
	// Intro comes before the grid and Notes after it.
	Intro, Notes Script
	Grid         *Grid
	// Task is what is to be done now, and Private what only its doer knows or is asked.
	Task    string
	Private Script
	Choices []Choice
	// Hiding is set while a person has a secret cell, which their own screen may keep for
	// them. It changes whenever they must choose anew.
	Hiding string
	Pending
	// Recent is the last few moves, the latest last.
	Recent []string
	// News is what was said of the latest change: mostly what to do with one's hands.
	News   Script
	Moment *Moment
	// Over is true once there is nothing more to submit.
	Over bool
}

// Pending is what the next line will be taken as the answer to.
type Pending struct {
	// Question is put again until it is answered.
	Question string
	// Prompt is a word or two for the place where the line is typed.
	Prompt string
	Marks  Marks
	// SoFar is the part of a move that has been given, such as a card without its place.
	SoFar string
}

// For leaves out the words that a viewer does not need.
func (s Scene) For(v Viewer) Scene {
	s.Intro, s.Notes, s.Private, s.News = s.Intro.For(v), s.Notes.For(v), s.Private.For(v), s.News.For(v)
	return s
}

// Lines is the scene in words from top to bottom, without what is pending.
func (s Scene) Lines() (lines Script) {
	if s.Heading != "" {
		lines.Tell(Strong, s.Heading)
	}
	lines.Add(s.Intro...)
	lines.Draw(s.Grid)
	if lines.Add(s.Notes...); s.Task != "" {
		lines.Tell(Strong, s.Task)
	}
	if lines.Add(s.Private...); lines == nil {
		return nil
	}
	return slices.Insert(lines, 0, Message{})
}

// Grid is the playing area.
type Grid struct {
	Side int
	// Cells is in reading order.
	Cells []Cell
	// InWords asks for it to be described, whatever the viewer's usual view.
	InWords bool
}

// At is the cell at a place.
func (g *Grid) At(place grid.Cell) *Cell { return &g.Cells[place.Index(g.Side)] }

// Piece is what lies on a cell.
type Piece uint8

// The pieces.
const (
	Nothing  Piece = iota // the cell is no part of the game
	Empty                 // nothing lies there now
	FaceDown              // a card, or a square whose picture is not known
	Picture
)

// Cell is one place in the grid.
type Cell struct {
	Piece Piece
	// Name and Emoji are the picture that belongs here. Name stays once it has gone.
	Name, Emoji string
	// Second is the picture's other name, which goes under the first.
	Second string
	// Token is true if Owner has one here.
	Token bool
	Owner engine.Seat
	// Legal means that the next piece may go here, and Fatal that then everyone loses.
	Legal, Fatal bool
	// Last marks where the latest move was made.
	Last bool
	// Line is what a click on the cell submits, if anything.
	Line string
	// Hint is a character or two for what was hinted here, and by whom.
	Hint string
	// Face is the card, once that is no secret, and Lie what was falsely hinted for it.
	Face cards.Card
	Lie  string
	// Words says what is here to a listener. An empty cell has none.
	Words string
}

// TokenSign is the shape of a player's token, so that nothing rests on its colour.
func TokenSign(seat engine.Seat) string { return [...]string{"●", "▲"}[seat] }

// The marks on a cell where the next piece may go.
const (
	LegalMark = "+"
	FatalMark = "!"
)
