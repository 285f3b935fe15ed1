package table

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/match"
	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/question"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// reading is how a drafted question is understood. Any other move has none.
func (s *Session) reading(draft notation.Draft) question.Reading {
	action, _ := s.resolve(draft)
	if ask, ok := action.Move.(secretsquare.Ask); ok && ask.Text != "" {
		return question.Read(ask.Text, s.Match.Table(s.Match.Game().(*secretsquare.Game)))
	}
	return question.Reading{}
}

// fragment reads a line that is only a picture's name, or a scrap of a question
// such as "top row y".
func (s *Session) fragment(line string) ([]notation.Statement, bool) {
	if s.Match.Header.Game != notation.SecretSquare {
		return nil, false
	}
	statements, err := s.Match.Parser().Parse("ask " + line)
	if err != nil || len(statements) != 1 {
		return nil, false
	}
	return statements, s.reading(statements[0].(notation.Draft)).Understood
}

// answering joins a bare answer to the question that was waiting for it.
func (s *Session) answering(asked *engine.Action, draft notation.Draft) (notation.Draft, error) {
	if asked == nil {
		return draft, nil
	}
	reply, err := s.resolve(draft)
	if err != nil {
		return draft, err
	}
	answer, isAnswer := reply.Move.(secretsquare.Ask)
	_, found := reply.Move.(secretsquare.Found)
	if !found && (!isAnswer || answer.Text != "") {
		s.say("The question before had no answer, so it does not count.")
		return draft, nil
	}
	joined := *asked
	switch move := asked.Move.(type) {
	case secretsquare.Guess:
		move.Yes = found || answer.Yes
		joined.Move = move
	case secretsquare.Ask:
		answer.Text = move.Text
		if joined.Move = answer; found {
			joined.Move = reply.Move
		}
	}
	return notation.DraftOf(joined), nil
}

// squareMove makes a move of Secret Square, first asking for whatever it lacks.
func (s *Session) squareMove(g *secretsquare.Game, draft notation.Draft, last bool) error {
	action, err := s.resolve(draft)
	if err != nil {
		return err
	}
	if draft.Unanswered {
		if err := s.Match.Try(draft); !errors.Is(err, match.ErrUnanswered) || !s.Asks {
			return err
		}
		s.question = &action
		s.Out.Say(prompts.Strong, "What does "+s.Match.Players()[g.Hider()]+" say: yes, no or found? (y, n, f)")
		return nil
	}
	ask, isAsk := action.Move.(secretsquare.Ask)
	if !isAsk || ask.List.Mode != "" || g.Options().Track == secretsquare.TrackCounts {
		return s.enter(draft)
	}
	reading, squares := s.reading(draft), g.Squares()
	if last && s.needsPicker(g, action, reading) {
		return s.pick(g, action, reading)
	}
	if err := s.enter(draft); err != nil || !reading.Understood || reading.Kind == secretsquare.Naming {
		return err
	}
	s.say("Read as: " + reading.Gloss + ".")
	if now, ok := s.Match.Game().(*secretsquare.Game); ok && now.Status() == engine.Playing {
		if more := reading.Proposal(ask.Yes, squares).Intersect(now.Squares()); !more.Empty() {
			s.say(fmt.Sprintf("Proposed, but left to the Hider: take away %s. To record that, undo and add a list.", s.Squares(more)))
		}
	}
	return nil
}
