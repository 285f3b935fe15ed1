package game

import (
	"errors"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/engine"
)

// Table is what the referee lends a game's Host and Opponent while a line is dealt with.
type Table struct {
	// Narrator's View is that of whoever submitted the line, or asks for the scene.
	*narrate.Narrator
	// Script is what has been said in answer to the line.
	scene.Script
	// Redraw asks for the position to be shown again.
	Redraw bool
	// Refused is the move that a bare allow stands for.
	Refused *notation.Draft
	// Seed makes the sitting's chance repeatable.
	Seed uint64
	// Home is the data folder, and SavedAs the game's name there, or "" if it is not saved.
	Home, SavedAs string
	// Enter applies a statement, saves it, and only then acknowledges it.
	Enter func(notation.Statement) error
}

// Judged passes on the verdict on a move, and keeps one that a rule refused for allow.
func (t *Table) Judged(draft notation.Draft, verdict error) error {
	if _, broken := errors.AsType[*engine.RuleError](verdict); broken {
		t.Refused = &draft
	}
	return verdict
}

// Command is a word at the prompt that is not part of the record.
type Command struct {
	Name string
	Run  func(rest string) error
	// Takes lists the words that may follow it, for completion.
	Takes []string
	// Alone means that with more words after it the line is something else, as
	// "why is it red?" is a question.
	Alone bool
	// Verbatim means that the words after it are the table's own text, and keep their case.
	Verbatim bool
	// Looks means that it changes nothing, so it is safe while something is pending.
	Looks bool
	// Local means that it touches files or the process, so a page may not run it.
	Local bool
	// Yields means that a picture of the same name comes first: commands that are
	// added must not take a name away.
	Yields bool
}

// Host is a game's own part in the flow of play. Whatever it has to ask is pending
// state, which the next line may answer.
type Host interface {
	// Commands is the game's own, besides the referee's.
	Commands() []Command
	// Help is the rows of help for the game's moves, and whether they are all there is.
	Help() (rows [][]string, whole bool)
	// Completions is the words that can follow one, or start a line if that is "".
	Completions(after string) []string
	// Pending is what the host is waiting to be told.
	Pending() scene.Pending
	// Offer adds to the scene for a drawn screen whatever can be chosen now.
	Offer(*scene.Scene)
	// Answer offers a line as the reply to what is pending, and reports whether it was
	// one. command is what the line would otherwise run, or nil.
	Answer(line string, command *Command) (taken bool, err error)
	// Parse reads any other line that is no command.
	Parse(line string) ([]notation.Statement, error)
	// Play makes a resolved move through Enter, or first asks for what it lacks. Only
	// the last move of a line may ask.
	Play(draft notation.Draft, last bool) error
	// Entered is told of every statement that stands, and may add to what was said.
	Entered(change match.Change, before engine.Game)
	// Resumed adds what a table that comes back needs besides the position.
	Resumed()
	// WaysOut is what else the table can do about a move that a rule has refused.
	WaysOut(engine.RuleID) []string
}

// Opponent is the program as a player. Its choices depend only on the record so
// far, so undo and resume need nothing more.
type Opponent interface {
	// Seat is where it sits.
	Seat() engine.Seat
	// Human reports whether a person made a move.
	Human(*match.Step) bool
	// Next is the move that the program makes now, if it has one.
	Next() (notation.Draft, bool)
	// Take turns a resolved move that the person typed into the one that it amounts to.
	Take(notation.Draft) (notation.Draft, error)
	// Private is what only the person may see, or must answer.
	Private() scene.Script
	// Advise suggests a move and says why.
	Advise()
}
