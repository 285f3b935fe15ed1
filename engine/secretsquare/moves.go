package secretsquare

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Squares names the pictures in reading order. An empty name is a gap.
type Squares struct{ Names []string }

// Hide tells the referee where the chip is, so that answers can be checked.
type Hide struct{ Cell grid.Cell }

// Ask is a question and its answer.
type Ask struct {
	Text    string // may be empty
	Yes     bool
	List    List
	Meaning Meaning
}

// List is the table's own word on which squares go. The zero List is no word.
type List struct {
	Mode  ListMode
	Cells []grid.Cell
}

// ListMode tells whether a List names the squares that stay or those that go.
type ListMode string

// The two ways to give a list.
const (
	Keep   ListMode = "keep"
	Remove ListMode = "remove"
)

// Meaning is what a question's words were understood to ask. The engine reads no
// English, so the caller supplies it. The zero Meaning leaves all to the table.
type Meaning struct {
	Kind Kind
	// Fits is the cells where the answer is Yes, and Doubtful those where it
	// could be either.
	Fits, Doubtful grid.Set
	Cell           grid.Cell // for Naming
}

// Kind is a sort of question.
type Kind uint8

// The sorts of question that the rules treat differently.
const (
	Unjudged Kind = iota // only the table can tell what goes
	Open                 // Yes or No can't answer it
	Naming               // it names one square, so it is a guess
	Place                // the grid decides what goes
	Spelling             // the names decide what goes, unless the table gives a list
)

// RuledOut is the cells, among those given, that an answer surely rules out.
func (m Meaning) RuledOut(yes bool, among grid.Set) grid.Set {
	if yes {
		return among.Minus(m.Fits).Minus(m.Doubtful)
	}
	return among.Intersect(m.Fits)
}

// Guess names a square.
type Guess struct {
	Cell grid.Cell
	Yes  bool
}

// Found is a right guess whose square was not typed.
type Found struct{}

// Rehide moves an exposed or forgotten chip: to Cell, if that is Told.
type Rehide struct {
	Cell grid.Cell
	Told bool
}

// Restart plays the round again.
type Restart struct{}

// Moved says that the squares no longer lie as they were named. The pictures have no
// places until they are named again.
type Moved struct{}

// Skip gives up a turn.
type Skip struct{}

// Join brings a player to the table, after another or, if After is engine.Anyone, last.
// Seat is any that is not at the table: a new one, or that of someone who left.
type Join struct{ Seat, After engine.Seat }

// Leave takes a player from the table.
type Leave struct{ Seat engine.Seat }

// ScoreNow ends the game where it stands. Chips, if given, is what each player
// really holds. It is an override.
type ScoreNow struct{ Chips []int }

// Verb implements engine.Move.
func (Squares) Verb() engine.Verb { return "squares" }

// Verb implements engine.Move.
func (Hide) Verb() engine.Verb { return "hide" }

// Verb implements engine.Move.
func (Ask) Verb() engine.Verb { return "ask" }

// Verb implements engine.Move.
func (Guess) Verb() engine.Verb { return "guess" }

// Verb implements engine.Move.
func (Found) Verb() engine.Verb { return "found" }

// Verb implements engine.Move.
func (Rehide) Verb() engine.Verb { return "rehide" }

// Verb implements engine.Move.
func (Restart) Verb() engine.Verb { return "restart" }

// Verb implements engine.Move.
func (ScoreNow) Verb() engine.Verb { return "score" }

// Verb implements engine.Move.
func (Moved) Verb() engine.Verb { return "moved" }

// Verb implements engine.Move.
func (Skip) Verb() engine.Verb { return "skip" }

// Verb implements engine.Move.
func (Join) Verb() engine.Verb { return "join" }

// Verb implements engine.Move.
func (Leave) Verb() engine.Verb { return "leave" }
