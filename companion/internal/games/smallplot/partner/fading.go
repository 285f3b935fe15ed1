package partner

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Recall is a level of memory.
type Recall string

// The levels of memory.
const (
	Perfect Recall = "perfect"
	Good    Recall = "good"
	Hazy    Recall = "hazy"
	Poor    Recall = "poor"
)

// Recalls lists the levels of memory, the best first.
func Recalls() []Recall { return []Recall{Perfect, Good, Hazy, Poor} }

// ParseRecall reads a level of memory.
func ParseRecall(name string) (Recall, error) {
	recall := Recall(text.Fold(name))
	if slices.Contains(Recalls(), recall) {
		return recall, nil
	}
	return "", fmt.Errorf("there is no memory %q: choose %s", text.Clip(name, 30), text.Or(text.Strings(Recalls())))
}

// faults is what a level stands for: the number of pieces played after which half of the
// cards are forgotten, and the share of rounds in which the room left is not counted.
// They are chosen to span a range, and were not measured on people.
func (r Recall) faults() (halfLife, lapse float64) {
	switch r {
	case Good:
		return 20, 0.1
	case Hazy:
		return 10, 0.25
	case Poor:
		return 5, 0.5
	}
	return math.Inf(1), 0
}

// Model is a sentence on what the level forgets.
func (r Recall) Model() string {
	if r == Perfect {
		return "With a perfect memory it never forgets a card, and always counts the room that the next round needs."
	}
	halfLife, lapse := r.faults()
	const model = "With a %s memory it forgets half of the cards within %g pieces played, " +
		"and fails to count the room in 1 round of %g."
	return fmt.Sprintf(model, r, halfLife, 1/lapse)
}

// fading is the part of a memory that loses things. The zero fading loses none.
type fading struct {
	slip, lapse float64 // for each card with each piece played, and for each round
	luck        rand.PCG
	fresh       grid.Set // the cards with no token that are still remembered
	careless    bool     // in this round, it does not count the room for the next
}

// NewMemory is this style's memory for a seat, given the game before its first move.
// What fades follows from the seat's own cards, so a game that is resumed forgets
// the same things, and no hidden card has a say.
func (s Style) NewMemory(start *smallplot.Game, seat engine.Seat) Memory {
	m := NewMemory(seat)
	halfLife, lapse := s.Recall().faults()
	hand, secret := start.Held(seat)
	m.slip, m.lapse = 1-math.Exp2(-1/halfLife), lapse
	m.luck.Seed(uint64(hand), uint64(secret.Suit)<<8|uint64(secret.Rank))
	return m
}

func (f *fading) happens(chance float64) bool {
	return chance > 0 && float64(f.luck.Uint64()) < chance*math.MaxUint64
}

// fade gives each card its chance of being forgotten, both the face and the hint.
func (m *Memory) fade() {
	if m.slip == 0 {
		return
	}
	for cell := range m.fresh.All() {
		if m.happens(m.slip) {
			m.open = m.open.minus(m.at(cell).said()).plus(evenly())
			m.notes[cell.Row][cell.Col], m.fresh, m.outlook.priced = note{}, m.fresh.Without(cell), grid.Set{}
		}
	}
}
