package lessons

import (
	"errors"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

var (
	errOneMove = errors.New("a step takes one plain move. Type hint for a nudge, or help for the commands")
	// errNoAnswer is a question that is allowed, but that only a person could answer.
	errNoAnswer = errors.New("the question is left to the Hider")
)

// play makes one move, or records why it can't be made.
func (p *played) play(line string) {
	draft, err := p.read(line)
	if g, ok := p.Game().(*secretsquare.Game); ok && err == nil {
		draft, err = p.asHider(g, draft)
	}
	var change match.Change
	if err == nil {
		change, err = p.Enter(draft, match.Source{})
	}
	if p.refusal = err; err == nil {
		p.changes = append(p.changes, change)
	}
}

func (p *played) read(line string) (notation.Draft, error) {
	statements, err := p.Parser().Parse(line)
	if _, unknown := errors.AsType[*notation.UnknownError](err); unknown {
		// As at the table, a picture's name or a scrap such as "top row" is a question.
		if g, ok := p.Game().(*secretsquare.Game); ok && question.Read(line, p.Table(g)).Understood {
			statements, err = p.Parser().Parse("ask " + line)
		}
	}
	if err != nil {
		return notation.Draft{}, err
	}
	if len(statements) == 1 {
		if draft, isMove := statements[0].(notation.Draft); isMove && !draft.Allowed {
			return draft, nil
		}
	}
	return notation.Draft{}, errOneMove
}

// asHider does the Hider's part: it answers a question that came without an
// answer, and takes away the squares that the answer rules out.
func (p *played) asHider(g *secretsquare.Game, draft notation.Draft) (notation.Draft, error) {
	action, err := draft.Resolve(g)
	if err != nil {
		return draft, err
	}
	secret, _ := g.Secret()
	switch move := action.Move.(type) {
	case secretsquare.Guess:
		if draft.Unanswered {
			move.Yes = move.Cell == secret
		}
		action.Move = move
	case secretsquare.Ask:
		reading := question.Read(move.Text, p.Table(g))
		switch {
		case !draft.Unanswered || reading.Kind == secretsquare.Open:
		case reading.Kind == secretsquare.Naming:
			move.Yes = reading.Cell == secret
		case !reading.Understood || reading.Doubtful.Has(secret):
			return draft, errNoAnswer
		default:
			move.Yes = reading.Fits.Has(secret)
		}
		if reading.Understood && reading.Kind != secretsquare.Naming && move.List.Mode == "" {
			move.List = secretsquare.List{Mode: secretsquare.Remove, Cells: reading.RuledOut(move.Yes, g.Squares()).Cells()}
		}
		action.Move = move
	}
	return notation.DraftOf(action), nil
}
