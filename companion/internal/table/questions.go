package table

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// reading is how a drafted question is understood. Any other move has none.
func (r *Referee) reading(draft notation.Draft) question.Reading {
	action, _ := r.resolve(draft)
	if ask, ok := action.Move.(secretsquare.Ask); ok && ask.Text != "" {
		return question.Read(ask.Text, r.Match.Table(r.Match.Game().(*secretsquare.Game)))
	}
	return question.Reading{}
}

// fragment reads a line that is only a picture's name, or a scrap of a question
// such as "top row y".
func (r *Referee) fragment(line string) ([]notation.Statement, bool) {
	if r.Match.Header.Game != notation.SecretSquare {
		return nil, false
	}
	statements, err := r.Match.Parser().Parse("ask " + line)
	if err != nil || len(statements) != 1 {
		return nil, false
	}
	return statements, r.reading(statements[0].(notation.Draft)).Understood
}

// answering joins a bare answer to the question that was waiting for it.
func (r *Referee) answering(asked *engine.Action, draft notation.Draft) (notation.Draft, error) {
	if asked == nil {
		return draft, nil
	}
	reply, err := r.resolve(draft)
	if err != nil {
		return draft, err
	}
	answer, isAnswer := reply.Move.(secretsquare.Ask)
	_, found := reply.Move.(secretsquare.Found)
	if !found && (!isAnswer || answer.Text != "") {
		r.say("The question before had no answer, so it does not count.")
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
func (r *Referee) squareMove(g *secretsquare.Game, draft notation.Draft, last bool) error {
	action, err := r.resolve(draft)
	if err != nil {
		return err
	}
	if draft.Unanswered {
		if err := r.Match.Try(draft); !errors.Is(err, match.ErrUnanswered) || !r.Asks {
			return err
		}
		r.question = &action
		r.Out.Say(prompts.Strong, "What does "+r.Match.Players()[g.Hider()]+" say: yes, no or found? (y, n, f)")
		return nil
	}
	ask, isAsk := action.Move.(secretsquare.Ask)
	if !isAsk || ask.List.Mode != "" || g.Options().Track == secretsquare.TrackCounts {
		return r.enter(draft)
	}
	reading, squares := r.reading(draft), g.Squares()
	if last && r.needsPicker(g, action, reading) {
		return r.pick(g, action, reading)
	}
	if err := r.enter(draft); err != nil || !reading.Understood || reading.Kind == secretsquare.Naming {
		return err
	}
	r.say("Read as: " + reading.Gloss + ".")
	if now, ok := r.Match.Game().(*secretsquare.Game); ok && now.Status() == engine.Playing {
		if more := reading.Proposal(ask.Yes, squares).Intersect(now.Squares()); !more.Empty() {
			r.say(fmt.Sprintf("Proposed, but left to the Hider: take away %s. To record that, undo and add a list.", r.Squares(more)))
		}
	}
	return nil
}
