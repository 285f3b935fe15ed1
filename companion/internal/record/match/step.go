package match

import (
	"iter"
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// checkpointEvery bounds the replaying that one undo needs, without keeping a
// whole state for every move.
const checkpointEvery = 16

// Step is a move that stands. It never changes once made.
type Step struct {
	N      int // as log numbers it
	Line   int // in the record
	Action engine.Action
	// Seat is who made it, whether or not Action names them; Anyone for the table.
	Seat engine.Seat
	// SetAside is the rule that the table overrode with it, if any.
	SetAside engine.RuleID
	notation.Note

	judged     engine.Move // as the engine was given it
	format     int
	prev       *Step
	checkpoint engine.Game
}

// Signed is the action as an export shows it: with its player's name.
func (s *Step) Signed() engine.Action {
	return engine.Action{By: s.Seat, Move: s.Action.Move, Allowed: s.Action.Allowed}
}

// Draft is the move as it is kept, with its note.
func (s *Step) Draft() notation.Draft {
	draft := notation.DraftOf(s.Action)
	draft.Note = s.Note
	return draft
}

// Text writes a move with its player's name.
func (m *Match) Text(s *Step) string {
	draft := s.Draft()
	draft.By, draft.Note = s.Seat, notation.Note{Member: s.Member}
	return m.Parser().Line(draft)
}

// PublicText is Text without what the players are meant to forget or not to see.
func (m *Match) PublicText(s *Step, hints bool) string { return m.publicText(m.Parser(), s, hints) }

func (m *Match) publicText(p notation.Parser, s *Step, hints bool) string {
	return p.Signed(s.Signed(), s.Credit(p.Named(m.Rules.FormatPublic(s.Action.Move, hints))))
}

// Before is the move before, whose N is zero if this was the first.
func (s *Step) Before() *Step { return s.prev }

// State is a new copy of the game as it stood after the move.
func (s *Step) State() engine.Game {
	if s.checkpoint != nil {
		return s.checkpoint.Clone()
	}
	game := s.prev.State()
	s.redo(game)
	return game
}

func (s *Step) apply(game engine.Game) ([]engine.Event, error) {
	return game.Apply(engine.Action{By: s.Action.By, Move: s.judged, Allowed: s.Action.Allowed})
}

// redo makes the move again. It was accepted in this very state, so it can't fail.
func (s *Step) redo(game engine.Game) []engine.Event {
	events, _ := s.apply(game)
	return events
}

// since splits the moves up to s: the one numbered n, and those after it.
func (s *Step) since(n int) (*Step, []*Step) {
	steps := make([]*Step, 0, s.N-n)
	for ; s.N > n; s = s.prev {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	return s, steps
}

// Steps lists the moves that stand, in order.
func (m *Match) Steps() []*Step {
	_, steps := m.Last().since(0)
	return steps
}

// Overrides lists the moves with which the table set a rule aside.
func (m *Match) Overrides() []*Step {
	var overrides []*Step
	for s := m.Last(); s.N > 0; s = s.prev {
		if s.SetAside != "" {
			overrides = append(overrides, s)
		}
	}
	slices.Reverse(overrides)
	return overrides
}

// Start is a new copy of the game before any move.
func (m *Match) Start() engine.Game { return m.versions[0].last.State() }

// Replay plays the moves that stand on game, which must come from Start, and
// yields each with its events.
func (m *Match) Replay(game engine.Game) iter.Seq2[*Step, []engine.Event] {
	return func(yield func(*Step, []engine.Event) bool) {
		for _, step := range m.Steps() {
			if !yield(step, step.redo(game)) {
				return
			}
		}
	}
}
