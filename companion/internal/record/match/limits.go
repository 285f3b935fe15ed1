package match

import (
	"errors"

	"example.com/tableside.git/companion/internal/record/notation"
)

// The limits that keep any record quick to judge. Size alone does not: each
// correction plays the rest of the game again, and reading a question takes a
// hundred times as long as a move.
const (
	maxMoves     = 200_000
	maxQuestions = 2_000
	// bytesPerMove is how much text counts as one more move.
	bytesPerMove = 8
	// bytesPerQuestion is how much of a question counts as one more.
	bytesPerQuestion = 50
)

var (
	// ErrTooLarge refuses a record past notation.MaxRecord.
	ErrTooLarge = errors.New("the record would be larger than the limit of 8 MiB: export the game, and resume the export")

	errTooManyMoves = errors.New("the game is past the limit of 200,000 moves, counting those undone or played again by a correction, " +
		"and long lines as several: export it, and resume the export")
	errTooManyQuestions = errors.New("the game is past the limit of 2,000 questions to be read in one go, counting long ones as several: " +
		"leave their wording out, or quit and resume")
)

// spent is how much of each limit a match has used.
type spent struct{ moves, questions, bytes, lines int }

// Holds tells the match how large its saved record is so far.
func (m *Match) Holds(bytes, lines int) { m.spent.bytes, m.spent.lines = bytes, lines }

// charge counts a statement, and the line that it is saved as, against the limits.
// It is the last thing that can refuse one.
func (m *Match) charge(moves int, saved string) error {
	next := m.spent
	next.moves += moves + len(saved)/bytesPerMove
	if saved != "" {
		next.bytes, next.lines = next.bytes+len(saved)+len("\n"), next.lines+1
	}
	switch {
	case len(saved) > notation.MaxLine:
		return notation.ErrLongLine
	case next.moves > maxMoves:
		return errTooManyMoves
	case saved != "" && next.bytes > notation.MaxRecord:
		return ErrTooLarge
	}
	m.spent = next
	return nil
}

// Reads counts the reading of a question's wording against its limit.
func (m *Match) Reads(wording string) error {
	m.spent.questions += 1 + len(wording)/bytesPerQuestion
	if m.spent.questions > maxQuestions {
		return errTooManyQuestions
	}
	return nil
}

// weight is how many moves playing a step again counts as.
func (s *Step) weight(rules Rules) int { return 1 + len(rules.FormatMove(s.Action.Move))/bytesPerMove }

// effort is how many moves it counts as to get back to the state after a step.
func (s *Step) effort(rules Rules) int {
	if s.checkpoint != nil {
		return 1
	}
	return s.weight(rules) + s.prev.effort(rules)
}
