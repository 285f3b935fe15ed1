package match

import (
	"errors"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// ErrUnanswered is a question or guess that would be legal but has no answer.
var ErrUnanswered = errors.New("the question needs its answer: add yes or no after it")

// Table is what a question is read against in a state of this match.
func (m *Match) Table(g *secretsquare.Game) question.Layout {
	return question.Layout{Side: g.Options().Board, Names: g.Pictures(), Squares: g.Squares(), Set: m.Pictures}
}

// play makes a drafted move on game, as the one after prev.
func (m *Match) play(game engine.Game, prev *Step, draft notation.Draft, src Source) (*Step, []engine.Event, error) {
	action, err := draft.Resolve(game)
	if err != nil {
		return nil, nil, err
	}
	kept := action
	switch g := game.(type) {
	case *smallplot.Game:
		kept.Move = g.Meant(action.Move)
	case *secretsquare.Game:
		if ask, ok := action.Move.(secretsquare.Ask); ok && ask.Text != "" {
			src.Saved = src.Saved || draft.Judged
			if !src.Saved || action.Allowed {
				if m.spent.questions += 1 + len(ask.Text)/bytesPerQuestion; m.spent.questions > maxQuestions {
					return nil, nil, errTooManyQuestions
				}
			}
			ask.Meaning = m.meaning(g, ask, action.Allowed, src)
			action.Move, kept.Move = ask, g.Explicit(ask)
		}
	}
	if draft.Unanswered {
		return nil, nil, unanswered(game, action)
	}
	step := &Step{N: prev.N + 1, Line: src.Line, Seat: action.By, prev: prev}
	if step.Seat == engine.Anyone {
		step.Seat = game.Mover(action.Move)
	}
	events, err := game.Apply(action)
	if err != nil {
		return nil, nil, err
	}
	if len(events) > 0 {
		if override, ok := events[0].(engine.Overridden); ok {
			step.SetAside = override.SetAside
		}
	}
	kept.Allowed = kept.Allowed && step.SetAside != ""
	if ask, ok := kept.Move.(secretsquare.Ask); ok && !kept.Allowed && ask.Text != "" {
		// From here on only the list counts, just as when the game is read back.
		ask.Meaning = secretsquare.Meaning{}
		kept.Move = ask
	}
	step.Action = kept
	if _, slow := kept.Move.(secretsquare.Squares); slow || step.N%checkpointEvery == 0 {
		step.checkpoint = game.Clone()
	}
	return step, events, nil
}

// meaning reads a question. A saved one is read only if it was an override, and
// then only to name the rule that was set aside.
func (m *Match) meaning(g *secretsquare.Game, ask secretsquare.Ask, allowed bool, src Source) secretsquare.Meaning {
	if src.Saved && !allowed {
		return secretsquare.Meaning{}
	}
	meaning := question.Read(ask.Text, m.Table(g)).Meaning
	if src.Saved && (ask.List.Mode == "" || meaning.Kind == secretsquare.Naming) {
		return secretsquare.Meaning{}
	}
	return meaning
}

// unanswered is the refusal that either answer would get, or else ErrUnanswered.
func unanswered(game engine.Game, action engine.Action) (refusal error) {
	for _, yes := range []bool{false, true} {
		switch move := action.Move.(type) {
		case secretsquare.Ask:
			move.Yes = yes
			action.Move = move
		case secretsquare.Guess:
			move.Yes = yes
			action.Move = move
		}
		if _, refusal = game.Clone().Apply(action); refusal == nil {
			return ErrUnanswered
		}
	}
	return refusal
}

// Try judges a drafted move without making it.
func (m *Match) Try(draft notation.Draft) error {
	_, _, err := m.play(m.game.Clone(), m.Last(), draft, Source{})
	return err
}

// Repeats makes another match's move, and reports whether judging it afresh would
// have come to the same.
func (m *Match) Repeats(step *Step) bool {
	again, _, err := m.play(m.game.Clone(), m.Last(), notation.DraftOf(step.Signed()), Source{})
	step.redo(m.game)
	return err == nil && again.SetAside == step.SetAside && notation.Move(again.Action.Move) == notation.Move(step.Action.Move)
}
