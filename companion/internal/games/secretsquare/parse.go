package secretsquare

import (
	"errors"

	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

// parse also takes a line that is only a picture's name, or a scrap of a question such
// as "top row y". canWait says that a question may come without its answer.
func parse(m *match.Match, line string, canWait bool) ([]notation.Statement, error) {
	// A picture called "skip" comes before the verb.
	first := m.Header
	first.Game = syntax.Syntax{First: true}
	_, err := notation.Parser{Header: &first, Players: m.Players()}.Parse(line)
	if draft, ok := scrap(m, err); ok && (canWait || !draft.Unanswered) {
		return []notation.Statement{draft}, nil
	}
	statements, err := m.Parser().Parse(line)
	if draft, ok := scrap(m, err); ok {
		return []notation.Statement{draft}, nil
	}
	return statements, err
}

// scrap is the question that a line with no verb is, if it is understood as one.
func scrap(m *match.Match, refusal error) (notation.Draft, bool) {
	unknown, ok := errors.AsType[*notation.UnknownError](refusal)
	if !ok || unknown.Maybe == nil {
		return notation.Draft{}, false
	}
	g := m.Game().(*secretsquare.Game)
	draft, err := unknown.Maybe.Resolve(g)
	words := draft.Words + Definition{}.Wording(draft.Move)
	return draft, err == nil && words != "" && readerFor(m, g).Read(words, g).Understood
}
