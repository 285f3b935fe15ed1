package match

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
)

// Seated is the names of those at the table now, clockwise.
func (m *Match) Seated() (names []string) {
	for _, seat := range m.Rules.Seated(m.game) {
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
