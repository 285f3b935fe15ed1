package secretsquare

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// because gives an event the rule that caused it.
type because struct{ rule engine.RuleID }

// Rule implements engine.Event.
func (b because) Rule() engine.RuleID { return b.rule }

// PicturesLaid is the pictures being named.
type PicturesLaid struct {
	because
	Count int
}

// Hidden is the chip going under a square: Again after ss-rehide. It never tells where.
type Hidden struct {
	because
	Hider engine.Seat
	Again bool
}

// Paid is a question's chip changing hands.
type Paid struct {
	because
	From, To engine.Seat
}

// Answered is the answer to a question or a wrong guess, and the squares that go.
type Answered struct {
	because
	Asker   engine.Seat
	Text    string
	Yes     bool
	Removed grid.Set
}

// TurnTaken says who asks after an answer.
type TurnTaken struct {
	because
	Seat  engine.Seat
	Again bool
}

// SquareFound finishes a round. Cell holds the square when it is Known.
type SquareFound struct {
	because
	Finder engine.Seat
	Cell   grid.Cell
	Known  bool
}

// RoundBegan asks for a full grid and a hidden chip, for a new or Restarted round.
type RoundBegan struct {
	because
	Round     int
	Hider     engine.Seat
	Restarted bool
}

// Joined is a player sitting down, with a Seeker's starting chips.
type Joined struct {
	because
	Seat engine.Seat
}

// Left is a player going, and their chips going back to the box.
type Left struct {
	because
	Seat engine.Seat
}

// Ended finishes the game. Broke is who ran out of chips, or Anyone.
type Ended struct {
	because
	Broke engine.Seat
}
