package scene

import "example.com/tableside.git/engine/cards"

// Moment is something worth stopping for. It lasts until the next change.
type Moment struct {
	Kind  MomentKind
	Title string
	// Found is the picture that was found, if it is known.
	Found Image
	// Steps tells what happened, in order.
	Steps []string
	// Grid is the grid that the steps speak of, if any.
	Grid *Grid
	// Standings is what the steps of a Switch or a Result say of each player, to be drawn.
	Standings []Standing
}

// MomentKind is a sort of Moment.
type MomentKind string

// The moments.
const (
	Find     MomentKind = "find"
	RoundEnd MomentKind = "round-end"
	Switch   MomentKind = "switch"
	Result   MomentKind = "result"
	Passed   MomentKind = "passed" // a course's quiz
)

// Staged reports whether the moment's steps are revealed one at a time.
func (m *Moment) Staged() bool { return m.Kind == Switch || m.Kind == Result }

// Standing is how one player comes out. A part that the game lacks is left empty.
type Standing struct {
	Name    string
	Picture Icon
	// Secret is their secret card, and Suit the suit that they score, after any switch.
	Secret   cards.Card
	Suit     cards.Suit
	Switched bool
	Sum      *Sum
	Chips    *int
	Won      bool
}

// Sum is the working of a score.
type Sum struct {
	For, Against         int
	ForSuit, AgainstSuit cards.Suit
	// Penalty is what each card against costs.
	Penalty int
	Points  int
}
