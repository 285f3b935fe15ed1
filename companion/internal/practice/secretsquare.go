package practice

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

const free = " That costs nothing: ask something else"

type squareOpponent struct{ seats }

func (o squareOpponent) game() *secretsquare.Game { return o.Match.Game().(*secretsquare.Game) }

func (o squareOpponent) hiding() bool { return o.game().Hider() == o.program }

// Human implements table.Opponent. A question counts whoever asked it, since the
// person either put it or answered it.
func (o squareOpponent) Human(step *match.Step) bool {
	switch step.Action.Move.(type) {
	case secretsquare.Squares:
		return false
	case secretsquare.Hide:
		return step.Seat == o.human
	}
	return true
}

// Next implements table.Opponent: it deals each round, and hides when it is the Hider.
func (o squareOpponent) Next() (notation.Draft, bool) {
	g, last := o.game(), o.Match.Last()
	if g.Status() != engine.Playing || g.Asked() {
		return notation.Draft{}, false
	}
	rng := rand.New(rand.NewPCG(o.Match.Header.Seed, uint64(last.N)))
	switch last.Action.Move.(type) {
	case nil, secretsquare.Guess, secretsquare.Found:
		return o.Match.Deal(rng, g.Options().Board*g.Options().Board), true
	}
	if _, hidden := g.Secret(); hidden || !o.hiding() {
		return notation.Draft{}, false
	}
	cells := g.Squares().Cells()
	return notation.Draft{By: o.program, Move: secretsquare.Hide{Cell: cells[rng.IntN(len(cells))]}}, true
}

// Take implements table.Opponent.
func (o squareOpponent) Take(draft notation.Draft) (notation.Draft, error) {
	action, err := draft.Resolve(o.game())
	if err != nil || o.game().Status() != engine.Playing {
		return draft, err
	}
	switch action.Move.(type) {
	case secretsquare.Ask, secretsquare.Guess, secretsquare.Found:
		if o.hiding() {
			return o.answer(action.Move)
		}
		return o.answered(action.Move, draft.Unanswered)
	case secretsquare.Hide, secretsquare.Rehide:
		action.By = o.human
	}
	action.Allowed = false
	return notation.DraftOf(action), nil
}

// answer is the program's own answer to the person's question, whatever they typed for one.
func (o squareOpponent) answer(move engine.Move) (notation.Draft, error) {
	secret, _ := o.game().Secret()
	draft := notation.Draft{By: o.human}
	if guess, ok := move.(secretsquare.Guess); ok {
		draft.Move = secretsquare.Guess{Cell: guess.Cell, Yes: guess.Cell == secret}
		return draft, nil
	}
	ask, _ := move.(secretsquare.Ask)
	r := question.Read(ask.Text, o.Match.Table(o.game()))
	switch {
	case ask.Text == "":
		return draft, errors.New(`the answers are mine to give this round. Type a question, such as "can it fly?", or a picture's name`)
	case r.Kind == secretsquare.Open:
		draft.Move = secretsquare.Ask{Text: ask.Text}
	case r.Kind == secretsquare.Naming:
		draft.Move = secretsquare.Guess{Cell: r.Cell, Yes: r.Cell == secret}
	case !r.Understood:
		return draft, errors.New("that is not a question that I understand." + free + ", or type advice")
	case r.Doubtful.Has(secret) && !r.TwoReadings:
		return draft, errors.New("it depends, so I can't say yes or no." + free)
	default:
		o.say("Read as: " + r.Gloss + ".")
		draft.Move = o.listed(ask.Text, r, r.Fits.Union(r.Likely).Has(secret))
	}
	return draft, nil
}

// answered is the program's question with the person's answer.
func (o squareOpponent) answered(move engine.Move, unanswered bool) (notation.Draft, error) {
	asked := question.Best(o.Match.Table(o.game()))
	r := question.Read(asked, o.Match.Table(o.game()))
	reply, isAnswer := move.(secretsquare.Ask)
	_, found := move.(secretsquare.Found)
	draft := notation.Draft{By: o.program}
	switch {
	case unanswered || reply.Text != "" || !isAnswer && (!found || r.Kind != secretsquare.Naming):
		return draft, errors.New("you are the Hider this round, so answer y or n: " + asked)
	case r.Kind == secretsquare.Naming:
		draft.Move = secretsquare.Guess{Cell: r.Cell, Yes: found || reply.Yes}
	default:
		draft.Move = o.listed(asked, r, reply.Yes)
	}
	return draft, nil
}

func (o squareOpponent) listed(text string, r question.Reading, yes bool) secretsquare.Ask {
	gone := r.Proposal(yes, o.game().Squares())
	return secretsquare.Ask{Text: text, Yes: yes, List: secretsquare.List{Mode: secretsquare.Remove, Cells: gone.Cells()}}
}

// Show implements table.Opponent.
func (o squareOpponent) Show() {
	switch g := o.game(); {
	case g.Status() != engine.Playing:
	case o.hiding():
		o.say(`Type a question, such as "can it fly?", or name a picture to guess it.`)
	default:
		if !g.Asked() {
			o.say("Think of one picture, and keep it to yourself.")
		}
		o.Out.Say(prompts.Strong, o.name(o.program)+": "+question.Best(o.Match.Table(g))+" (y or n)")
	}
}

// Advise implements table.Opponent.
func (o squareOpponent) Advise() {
	g := o.game()
	if g.Status() != engine.Playing || !o.hiding() {
		o.say("There is nothing for you to choose now.")
		return
	}
	best := question.Best(o.Match.Table(g))
	o.Out.Say(prompts.Strong, "Try: "+best)
	r := question.Read(best, o.Match.Table(g))
	if r.Kind == secretsquare.Naming {
		o.say("So few squares are left that a guess is the quickest way.")
		return
	}
	yes := r.Fits.Intersect(g.Squares()).Len()
	o.say(fmt.Sprintf("A Yes leaves %d squares and a No leaves %d. The more even the split, the less luck you need.", yes, g.Squares().Len()-yes))
}
