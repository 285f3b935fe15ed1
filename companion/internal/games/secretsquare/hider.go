package secretsquare

import (
	"errors"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// The questions that are allowed, but that only a person could answer.
var (
	errNotUnderstood = errors.New("that is not a question that I understand. That costs nothing")
	errDepends       = errors.New("it depends, so I can't say yes or no. That costs nothing")
)

// asHider does the Hider's part in a move: it gives the true answer, if that is
// wanted, and lists the squares that the answer rules out.
func (i interpreter) asHider(m *match.Match, move engine.Move, answers bool) (engine.Move, error) {
	g := m.Game().(*secretsquare.Game)
	secret, _ := g.Secret()
	if guess, ok := move.(secretsquare.Guess); ok && answers {
		return answered(guess, guess.Cell == secret), nil
	}
	ask, ok := move.(secretsquare.Ask)
	if !ok {
		return move, nil
	}
	r := i.read(m, ask.Text)
	switch {
	case !answers || r.Kind == secretsquare.Open:
	case r.Kind == secretsquare.Naming:
		return secretsquare.Guess{Cell: r.Cell, Yes: r.Cell == secret}, nil
	case !r.Understood:
		return move, errNotUnderstood
	case r.Doubtful.Has(secret) && !r.TwoReadings:
		return move, errDepends
	default:
		ask.Yes = r.Fits.Union(r.Likely).Has(secret)
	}
	if r.Understood && r.Kind != secretsquare.Naming && ask.List.Mode == "" {
		ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: r.Proposal(ask.Yes, g.Squares()).Cells()}
	}
	return ask, nil
}
