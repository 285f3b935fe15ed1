// Package engine is what both games share: the Game interface, the rule table
// and RuleError. Nothing here or below it does I/O, reads a clock or draws a
// random number.
package engine

import "strconv"

// Seat is a place at the table, counted clockwise from zero.
type Seat int

// Anyone stands for a player who was not named: whoever the move belongs to.
const Anyone Seat = -1

// String is a mark that RuleError.Explain replaces with the player's name.
func (s Seat) String() string { return "{player " + strconv.Itoa(int(s)+1) + "}" }

// Status is how far a game has come.
type Status string

// The stages of a game.
const (
	Playing  Status = "playing"  // moves are being made
	Scoring  Status = "scoring"  // waiting for secret cards and piles
	Finished Status = "finished" // the winners are known
)

// Verb is the word that a record uses for a kind of move.
type Verb string

// Move is something done at the table. Each game defines its own.
type Move interface{ Verb() Verb }

// Action is a move and who made it.
type Action struct {
	By   Seat // Anyone, or a seat to check against the turn
	Move Move
	// Allowed lets the move stand against the rules, as the table's own
	// decision, where it is physically possible.
	Allowed bool
}

// Event is something that followed from an action. Each game defines its own.
type Event interface {
	// Rule is the rule that made it happen.
	Rule() RuleID
}

// Overridden reports that the table set a rule aside.
type Overridden struct{ SetAside RuleID }

// Rule implements Event.
func (e Overridden) Rule() RuleID { return e.SetAside }

// Game is a game in progress.
type Game interface {
	// Scope tells which rules are in force.
	Scope() Scope
	Status() Status
	// Round counts from 1 and stays at the last one played.
	Round() int
	// Turn is whose move it is, or Anyone once play is over.
	Turn() Seat
	// Mover is who would be making this move if no name came with it.
	Mover(Move) Seat
	// Legal lists the choices open now. Free-form details (hints, wording, lists
	// of squares) and reports of what cards show are not enumerated.
	Legal() []Move
	// Apply makes a move and returns what followed. A refusal is a *RuleError
	// and changes nothing.
	Apply(Action) ([]Event, error)
	// Winners is in seating order, and empty until the game is finished.
	Winners() []Seat
	// Rulings lists our rulings that decided the result.
	Rulings() []Ruling
	// Clone is a copy that later moves on either game do not affect.
	Clone() Game
}
