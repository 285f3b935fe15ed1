package match

import (
	"errors"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// ErrUnanswered is a question or guess that would be legal but has no answer.
var ErrUnanswered = errors.New("the question needs its answer: add yes or no after it")

// Rules is what a match needs of a game besides its notation and its engine.
type Rules interface {
	notation.Syntax
	// Interpret is a resolved draft's move as the engine is to judge it, and as it is to
	// be kept: in a form that means the same without its wording being understood.
	Interpret(m *Match, g engine.Game, draft notation.Draft) (judged, kept engine.Move, err error)
	// CompleteFix is the move that a fix stands for, with what it leaves unsaid taken from the move that it replaces.
	CompleteFix(g engine.Game, fix notation.Edit, old engine.Action) notation.Draft
	// Rejudge is asked about each move after a correction. was is the state in which the move
	// was made, and now the one in which it comes. It returns a move to judge afresh, or nil to keep it.
	Rejudge(m *Match, was, now engine.Game, old engine.Action) (engine.Move, error)
	// FormatPublic writes a move without what the players are meant to forget or not to see.
	FormatPublic(move engine.Move, hints bool) string
	// MoveFormat is the lowest format in which a move, as it is kept, can be made in a state.
	MoveFormat(before engine.Game, kept notation.Draft) int
	// Seated lists those at the table in a state, clockwise.
	Seated(engine.Game) []engine.Seat
}

// play makes a drafted move on game, as the one after prev.
func (m *Match) play(game engine.Game, prev *Step, draft notation.Draft, src Source) (*Step, []engine.Event, error) {
	draft, err := draft.Resolve(game)
	if err != nil {
		return nil, nil, err
	}
	draft.Judged = draft.Judged || src.Saved
	step := &Step{N: prev.N + 1, Line: src.Line, Seat: draft.By, Action: draft.Action(), prev: prev}
	step.judged, step.Action.Move, err = m.Rules.Interpret(m, game, draft)
	if err != nil {
		return nil, nil, err
	}
	step.Note = m.noteFor(draft, step.Action.Move, src)
	if step.Seat == engine.Anyone {
		step.Seat = game.Mover(step.judged)
	}
	draft.Move = step.Action.Move
	step.format = m.Rules.MoveFormat(game, draft)
	events, err := step.apply(game)
	if err != nil {
		return nil, nil, err
	}
	if len(events) > 0 {
		if override, ok := events[0].(engine.Overridden); ok {
			step.SetAside = override.SetAside
		}
	}
	step.Action.Allowed = draft.Allowed && step.SetAside != ""
	if step.N%checkpointEvery == 0 {
		step.checkpoint = game.Clone()
	}
	return step, events, nil
}

// noteFor is a draft's note, with whatever the move that is kept no longer tells.
func (m *Match) noteFor(draft notation.Draft, kept engine.Move, src Source) notation.Note {
	p, note := m.Parser(), draft.Note
	switch {
	case p.Wording(kept) != "":
		note.Words = ""
	case note.Words == "":
		note.Words = p.Wording(draft.Move)
	}
	// In a saved line, an empty list may have been put there by the program.
	typedNone := !src.Saved && !draft.Unlisted && p.HasEmptyList(draft.Move)
	note.NoneGo = typedNone || note.NoneGo && p.HasEmptyList(kept)
	return note
}

// Try judges a drafted move without making it.
func (m *Match) Try(draft notation.Draft) error {
	_, _, err := m.play(m.game.Clone(), m.Last(), draft, Source{})
	return err
}

// Repeats plays a move from another match on this one's game. It reports whether reading the
// move's wording afresh would have given the same move, with the same rule set aside.
func (m *Match) Repeats(step *Step) bool {
	again, _, err := m.play(m.game.Clone(), m.Last(), notation.DraftOf(step.Signed()), Source{})
	step.redo(m.game)
	return err == nil && again.SetAside == step.SetAside && m.sameMove(again, step)
}

func (m *Match) sameMove(a, b *Step) bool {
	return m.Rules.FormatMove(a.Action.Move) == m.Rules.FormatMove(b.Action.Move)
}
