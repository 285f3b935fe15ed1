package table

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/match"
	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/question"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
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
		if err := s.Match.Try(draft); !errors.Is(err, match.ErrUnanswered) {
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

// needsPicker reports whether the Hider has something to decide, and is there to ask.
func (s *Session) needsPicker(g *secretsquare.Game, action engine.Action, r question.Reading) bool {
	settled := r.Kind == secretsquare.Open && !action.Allowed || r.Kind == secretsquare.Naming ||
		r.Kind == secretsquare.Place && r.Doubtful.Empty()
	if !s.Asks || settled || g.Squares().Len() < 2 || s.Out.Waiting() {
		return false
	}
	after := g.Clone()
	action.Move = secretsquare.Ask{}
	_, err := after.Apply(action)
	return err == nil && after.Status() == engine.Playing
}

func (s *Session) propose(g *secretsquare.Game, r question.Reading) {
	if !r.Understood {
		return
	}
	note := "Read as: " + r.Gloss + "."
	if r.TwoReadings {
		note += " It can be read another way, so check the marks."
	} else if doubtful := r.Doubtful.Minus(r.Unknown).Intersect(g.Squares()); !doubtful.Empty() {
		note += " Doubtful: " + s.Squares(doubtful) + "."
	}
	if unknown := r.Unknown.Intersect(g.Squares()); !unknown.Empty() {
		note += " Unknown to me: " + s.Squares(unknown) + "."
	}
	s.say(note)
}

// pick lets the Hider mark the squares that go, and makes the move.
func (s *Session) pick(g *secretsquare.Game, action engine.Action, r question.Reading) error {
	ask := action.Move.(secretsquare.Ask)
	s.propose(g, r)
	picker := prompts.Picker{Board: s.Board(), Open: g.Squares(), Marked: r.Proposal(ask.Yes, g.Squares()), Read: marking(notation.LayoutOf(g))}
	for {
		var typed string
		var err error
		picker, typed, err = s.Out.Pick(picker)
		typed = strings.TrimSpace(typed)
		if errors.Is(err, prompts.ErrBack) || strings.EqualFold(typed, "undo") {
			s.say("That question does not count. Nothing has changed.")
			s.changed = true
			return nil
		}
		if err == nil && typed != "" {
			var accept bool
			if accept, err = s.typedAtPicker(typed, picker); err == nil && !accept {
				continue
			}
		}
		if errors.Is(err, prompts.ErrQuit) {
			s.say("The last question was not finished, so it does not count.")
			return err
		}
		if err == nil {
			ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: picker.Going().Cells()}
			action.Move = ask
			if err = s.enter(notation.DraftOf(action)); err == nil {
				return nil
			}
		}
		s.refuse(err)
		if s.ahead != nil {
			return nil
		}
	}
}

// typedAtPicker deals with text that is no list of squares: a command, or the
// next move typed ahead, which accepts the marks as they are.
func (s *Session) typedAtPicker(typed string, p prompts.Picker) (accept bool, err error) {
	if command, rest, ok := s.command(typed); ok && command.looksOnly {
		err = command.run(s, rest)
		s.changed = false
		return false, err
	}
	_, listErr := p.Read(typed, p)
	// What starts with a cell is a list with a slip in it, not a guess.
	_, isCell := grid.ParseCell(strings.TrimRight(strings.Fields(typed)[0], ",;"))
	if _, err := s.Match.Parser().Parse(typed); err != nil || isCell {
		return false, listErr
	}
	s.ahead = append(s.ahead, typed)
	return true, nil
}
