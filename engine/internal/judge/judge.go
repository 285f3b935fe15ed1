// Package judge holds the checks that every move goes through in both games,
// and the way that a table's override sets a rule aside.
package judge

import (
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Call is the judging of one action. The first refusal sticks and later checks
// do nothing, so a move function can list its checks in order of precedence.
type Call struct {
	Seat    engine.Seat
	Quiet   bool // nobody will read the events, so none is built
	allowed bool
	refusal *engine.RuleError
	events  []engine.Event
}

// Open starts judging an action. owner is who the move belongs to, or Anyone.
func (c *Call) Open(a engine.Action, owner engine.Seat, seats int, over bool) {
	c.Seat, c.allowed = a.By, a.Allowed
	if a.By == engine.Anyone {
		c.Seat = owner
	}
	switch {
	case over:
		c.Impossible(engine.GameOver, "The game is over.")
	case a.By < engine.Anyone || int(a.By) >= seats:
		c.Impossible(engine.Turn, "Nobody sits there.")
	case owner != engine.Anyone && c.Seat != owner:
		c.Breaks(engine.Turn, fmt.Sprintf("That move is %v's to make, not %v's.", owner, c.Seat))
	}
}

// Breaks refuses the move, unless the table has allowed it.
func (c *Call) Breaks(rule engine.RuleID, reason string) {
	if c.allowed {
		c.Override(rule)
		return
	}
	c.Impossible(rule, reason)
}

// Impossible refuses a move that no table could have made.
func (c *Call) Impossible(rule engine.RuleID, reason string) {
	if c.refusal == nil {
		c.refusal = &engine.RuleError{Rule: rule, Reason: reason}
	}
}

// Override notes that a rule was set aside. A move is one override however many
// rules it breaks, so only the first is noted. Checks come before other events.
func (c *Call) Override(rule engine.RuleID) {
	if len(c.events) == 0 {
		Emit(c, engine.Overridden{SetAside: rule})
	}
}

// OnBoard refuses cells that the grid does not have.
func (c *Call) OnBoard(side int, cells ...grid.Cell) {
	for _, cell := range cells {
		if !cell.On(side) {
			last := grid.Cell{Col: side - 1, Row: side - 1}
			c.Impossible(engine.OffBoard, fmt.Sprintf("There is no %v: the grid runs from a1 to %v.", cell, last))
		}
	}
}

// Refused reports whether a check has failed. Nothing may change once it has.
func (c *Call) Refused() bool { return c.refusal != nil }

// Emit adds to what the action caused. It is generic so that a quiet call
// returns before the event is boxed, which is most of the cost of a move.
func Emit[E engine.Event](c *Call, e E) {
	if !c.Quiet {
		c.events = append(c.events, e)
	}
}

// Close is the result of Game.Apply. legal is asked only after a refusal.
func (c *Call) Close(legal func() []engine.Move) ([]engine.Event, error) {
	if c.refusal != nil {
		c.refusal.Legal = legal()
		return nil, c.refusal
	}
	return c.events, nil
}
