package game

import (
	"errors"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// Referee is the referee, as a game's Host and Opponent see it during one action.
type Referee struct {
	// Narrator's View is that of whoever acts, or asks for the scene.
	*narrate.Narrator
	// Script is what has been said in answer to the action.
	scene.Script
	// Redraw asks for the position to be shown again.
	Redraw bool
	// SameStep says that the action only added to an answer, and that nothing new is asked.
	SameStep bool
	// Refused is the acting screen's latest move that a rule refused, if it may yet be allowed.
	Refused *Refusal
	// Seed makes chance repeatable.
	Seed uint64
	// Scripted means that no person is at this game, and no screen can join it.
	Scripted bool
	// Home is the data folder, and SavedAs the game's name there, or "" if it is not saved.
	Home, SavedAs string

	// Perform makes a person's move, tapped or typed. It goes by way of the Opponent and the Host.
	Perform func(notation.Draft) error
	// Enter applies a statement, saves it, and only then acknowledges it.
	Enter func(notation.Statement) error
}

// Refusal is a move that a rule refused.
type Refusal struct {
	Draft notation.Draft
	// LetStand is what the table's override does. If it is nil, that is to make the move as it is.
	LetStand func() error
}

// Judged passes on the verdict on a move, and keeps one that a rule refused.
func (r *Referee) Judged(draft notation.Draft, verdict error) error {
	if _, broken := errors.AsType[*engine.RuleError](verdict); broken {
		r.Refused = &Refusal{Draft: draft}
	}
	return verdict
}

// EnterUntold enters a statement that the host will tell of in its own words. All that is
// said of it is any warning about saving it.
func (r *Referee) EnterUntold(statement notation.Statement) error {
	before := r.Script
	r.Script = nil
	err := r.Enter(statement)
	warnings := r.Only(func(m scene.Message) bool { return m.Alert })
	r.Script = append(before, warnings...)
	return err
}

// Making is the action of a choice that makes a move, for whoever is on turn.
func (r *Referee) Making(move engine.Move) func() error {
	return func() error { return r.Perform(notation.Draft{By: engine.Anyone, Move: move}) }
}

// Refuses reports whether the rules would refuse a move now.
func (r *Referee) Refuses(by engine.Seat, move engine.Move) bool {
	_, err := r.Match.Game().Clone().Apply(engine.Action{By: by, Move: move})
	return err != nil
}

// Host is a game's own part in the flow of play. Whatever it has to ask is pending
// state, which a choice or the next line may answer.
type Host interface {
	// Commands is the game's own, besides the referee's.
	Commands() session.Commands
	// MoveHelp is the rows of help for typing the game's moves, and whether they are all the help that is wanted.
	MoveHelp() (rows [][]string, whole bool)
	// Completions is the words that can follow one, or start a line if that is "".
	Completions(after string) []string

	// Pending is what the host is waiting to be told.
	Pending() scene.Pending
	// Offer adds to a scene whatever can be chosen now, besides the commands' buttons.
	Offer(*scene.Scene)
	// TakeBack drops a move that has been given in part, and reports whether there was one.
	TakeBack() bool

	// Answer offers a line as the reply to what is pending, and reports whether it was
	// one. command is what the line would otherwise run, or nil.
	Answer(line string, command *session.Command) (taken bool, err error)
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
	WaysOut(engine.RuleID) (scene.Script, []scene.Choice)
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
	// Take turns a resolved move of the person's into the one that it amounts to.
	Take(notation.Draft) (notation.Draft, error)
	// Private is what only the person may see, or must answer.
	Private() scene.Script
	// Advise suggests a move and says why.
	Advise()
}
