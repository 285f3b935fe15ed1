package match

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// Seats lists those at the table in a state of the game, clockwise.
func (m *Match) Seats(g engine.Game) []engine.Seat {
	if changing, ok := g.(interface{ Seated() []engine.Seat }); ok {
		return changing.Seated()
	}
	seats := make([]engine.Seat, len(m.Header.Players))
	for i := range seats {
		seats[i] = engine.Seat(i)
	}
	return seats
}

// Seated is the names of those at the table now, clockwise.
func (m *Match) Seated() (names []string) {
	for _, seat := range m.Seats(m.game) {
		names = append(names, m.Players()[seat])
	}
	return names
}

// namesWith is the names once some moves have brought in their newcomers.
func (m *Match) namesWith(drafts ...notation.Draft) *[]string {
	names := m.versions[m.at].names
	for _, draft := range drafts {
		if draft.Newcomer != "" {
			names = new(append(slices.Clip(*names), draft.Newcomer))
		}
	}
	return names
}
