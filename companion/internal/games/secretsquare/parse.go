package secretsquare

import (
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
)

// parse also takes a line that is only a picture's name, or a scrap of a question such
// as "top row y". canWait says that a question may come without its answer.
func parse(m *match.Match, line string, canWait bool) ([]notation.Statement, error) {
	if changesSeats(m, line) {
		return m.Parser().Parse(line)
	}
	// A picture called "skip" comes before the verb.
	first := m.Header
	first.Game = syntax.Syntax{First: true}
	_, err := notation.Parser{Header: &first, Players: m.Players()}.Parse(line)
	draft, ok := scrap(m, err)
	if ok && (canWait || !draft.Unanswered) {
		return []notation.Statement{draft}, nil
	}
	statements, err := m.Parser().Parse(line)
	draft, ok = scrap(m, err)
	if ok {
		return []notation.Statement{draft}, nil
	}
	return statements, err
}

// changesSeats reports whether a line is "join" or "leave" and then a name. That comes before
// any reading of it as a scrap of a question, though not before a picture of just that name.
func changesSeats(m *match.Match, line string) bool {
	words := notation.Lex(line)
	if !words.Take("join", "leave") || words.Done() || strings.Contains(line, "?") {
		return false
	}
	startsLine := func(picture string) bool {
		return picture != "" && strings.HasPrefix(text.Fold(line)+" ", text.Fold(picture)+" ")
	}
	return !slices.ContainsFunc(m.Game().(*secretsquare.Game).Pictures(), startsLine)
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
