package match

import (
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// Refusal is a question that was turned down. It is no part of the game, so undo leaves it.
type Refusal struct {
	// After is how many moves stood when it was asked.
	After int
	Seat  engine.Seat
	notation.Note
}

// Refusals lists the questions that were turned down, and that the table did not then allow.
// It leaves out those of a player whose joining was undone.
func (m *Match) Refusals() (list []Refusal) {
	for _, r := range m.refusals {
		if int(r.Seat) < len(m.Players()) {
			list = append(list, r)
		}
	}
	return list
}

// Words is the players' own words in a move, if it has any.
func (m *Match) Words(step *Step) string {
	if step.Words != "" {
		return step.Words
	}
	return m.Parser().Wording(step.Action.Move)
}

func (m *Match) refused(s notation.Refused, src Source) (Change, error) {
	change, err := m.describe(s, 1, src)
	words := m.Parser().Wording(s.Draft.Move)
	if err == nil && words != "" {
		note := notation.Note{Member: s.Draft.Member, Words: words}
		m.refusals = append(m.refusals, Refusal{m.Last().N, s.Draft.By, note})
	}
	return change, err
}

// withdraw forgets the latest refusal if a move is that question, allowed after all.
func (m *Match) withdraw(step *Step) {
	last := len(m.refusals) - 1
	if last < 0 || step.SetAside == "" {
		return
	}
	if m.refusals[last].After == step.N-1 && m.refusals[last].Words == m.Words(step) {
		m.refusals = m.refusals[:last]
	}
}
