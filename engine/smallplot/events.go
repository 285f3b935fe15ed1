package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// because gives an event the rule that caused it.
type because struct{ rule engine.RuleID }

// Rule implements engine.Event.
func (b because) Rule() engine.RuleID { return b.rule }

// RoundBegan asks both players to draw.
type RoundBegan struct {
	because
	Round, Hand int
	Starter     engine.Seat
}

// CardPlaced is a card going down. It never tells which card.
type CardPlaced struct {
	because
	Seat engine.Seat
	Cell grid.Cell
	Hint Hint
}

// HandsEmptied begins the token phase.
type HandsEmptied struct {
	because
	Starter engine.Seat
}

// TokenPlaced is a token going down.
type TokenPlaced struct {
	because
	Seat    engine.Seat
	Cell    grid.Cell
	Request Request
}

// Passed is a turn given up in standard: by choice, or Forced by being blocked.
type Passed struct {
	because
	Seat   engine.Seat
	Forced bool
}

// Stopped is a stop: by choice, or Forced by being blocked.
type Stopped struct {
	because
	Seat   engine.Seat
	Forced bool
}

// RoundEnded closes the token phase. By is Anyone when nobody chose it.
type RoundEnded struct {
	because
	Round int
	By    engine.Seat
}

// Collected is a player taking the cards under their tokens. Kept is fewer than
// the cells only in first-day.
type Collected struct {
	because
	Seat  engine.Seat
	Cells grid.Set
	Kept  int
}

// InOrder is the cells in the order in which to pick their cards up (sp-reveal).
func (e Collected) InOrder() []grid.Cell { return e.Cells.Cells() }

// BothLost ends the game on the grid. Seat is who could not move, or Anyone if that is not known.
type BothLost struct {
	because
	Seat engine.Seat
}

// TableStated is the table saying which cards are really on the grid.
type TableStated struct {
	because
	Cards grid.Set
}

// ScoringBegan asks for secret cards and piles.
type ScoringBegan struct{ because }

// SecretShown is a secret card turned up.
type SecretShown struct {
	because
	Seat engine.Seat
	Card cards.Card
}

// SwitchSettled follows the second secret card in standard.
type SwitchSettled struct {
	because
	Switch Switch
}

// PileCounted is a pile accepted.
type PileCounted struct {
	because
	Seat engine.Seat
	Pile Pile
}

// Scored ends a game that was played out.
type Scored struct{ because }
