package terminal

import (
	"errors"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// askGame is the set-up question that chooses the game, unless that is known.
func askGame(games notation.Games) game.Step {
	return func(a game.Answers) *game.Question {
		if a.Game(games) != "" {
			return nil
		}
		q := &game.Question{Text: "Which game?"}
		for _, g := range games {
			q.Options = append(q.Options, game.Option{Label: g.Title() + ": " + game.Of(g).Blurb(), Answers: a.With(notation.KeyGame, string(g.Name()))})
		}
		return q
	}
}

// SetUp asks for the game and then goes through its steps, if there are any. An answer that makes the
// game unplayable is asked again, and undo or Esc goes back a question.
func (t *Terminal) SetUp(games notation.Games, given game.Answers, stepsOf func(game.Definition) []game.Step) (game.Answers, error) {
	type asked struct {
		step   int
		before game.Answers
	}
	var trail []asked
	for i := 0; ; {
		steps := []game.Step{askGame(games)}
		if header, err := given.Header(games); err == nil && stepsOf != nil {
			steps = append(steps, stepsOf(game.Of(header.Game))...)
		} else if err != nil && given.Game(games) != "" {
			return nil, err // no answer could mend a bad flag
		}
		if i == len(steps) {
			return given, nil
		}
		next, err := t.ask(steps[i](given), len(trail) > 0)
		if err == nil && next != nil {
			_, err = next.Header(games)
		}
		switch {
		case errors.Is(err, prompts.ErrQuit):
			return nil, err
		case errors.Is(err, prompts.ErrBack) && len(trail) > 0:
			last := trail[len(trail)-1]
			i, given, trail = last.step, last.before, trail[:len(trail)-1]
		case errors.Is(err, prompts.ErrBack):
			t.Say(prompts.Normal, "This is the first question.")
		case err != nil:
			t.Alert(prompts.Refused, text.Sentence(err.Error()))
		case next == nil:
			i++
		default:
			i, given, trail = i+1, next, append(trail, asked{i, given})
		}
	}
}

func (t *Terminal) ask(q *game.Question, canGoBack bool) (game.Answers, error) {
	if q == nil {
		return nil, nil
	}
	put := prompts.Question{Text: q.Text, Help: q.Help}
	if q.Options == nil {
		typed, err := t.Input(put)
		return q.Read(typed), err
	}
	for _, option := range q.Options {
		put.Options = append(put.Options, option.Label)
	}
	if canGoBack {
		put.Options = append(put.Options, "Go back")
	}
	if q.Read != nil {
		return t.pickOrType(q, put)
	}
	i, err := t.Select(put)
	if i == len(q.Options) {
		return nil, prompts.ErrBack
	}
	if then := q.Options[i].Then; then != nil && err == nil {
		then()
	}
	return q.Options[i].Answers, err
}

// pickOrType is a menu at which the answer may just as well be typed out.
func (t *Terminal) pickOrType(q *game.Question, put prompts.Question) (game.Answers, error) {
	typed, err := t.Input(put)
	for i, label := range put.Options {
		if typed != strconv.Itoa(i+1) && !strings.HasPrefix(text.Fold(label), text.Fold(typed)) {
			continue
		}
		if i == len(q.Options) {
			return nil, prompts.ErrBack
		}
		return q.Options[i].Answers, err
	}
	return q.Read(typed), err
}
