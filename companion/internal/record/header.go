package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

const (
	// maxTitleLines is how much prose may stand above the header.
	maxTitleLines = 5
	// maxFields is far more lines than any header has.
	maxFields = 64
)

func (r *Record) readHeader() *Problem {
	fields, problem := r.scanHeader()
	saved := slices.ContainsFunc(fields, func(f notation.Field) bool { return f.Key == notation.KeySaved })
	whole := strings.LastIndexByte(r.text, '\n') + 1
	if saved && whole < len(r.text) {
		r.text, r.Torn = r.text[:whole], cmp.Or(text.Clean(r.text[whole:]), "(blank)")
		fields, problem = r.scanHeader()
	}
	if problem != nil {
		return problem
	}
	header, err := r.games.ParseHeader(fields)
	if bad, ok := errors.AsType[*notation.FieldError](err); ok {
		return ProblemOf(bad, cmp.Or(bad.Line, r.bodyLine), nil)
	}
	r.Match, err = match.New(header)
	if err != nil {
		return ProblemOf(err, r.blame(fields), nil)
	}
	return nil
}

// blame finds the header line that makes a game unplayable: the last one without
// which the rest would do, or else the players.
func (r *Record) blame(fields []notation.Field) int {
	players := 0
	for i, f := range slices.Backward(fields) {
		if f.Key == notation.KeyPlayers {
			players = f.Line
		}
		header, err := r.games.ParseHeader(slices.Delete(slices.Clone(fields), i, i+1))
		if err == nil && f.Key != notation.KeyRules {
			_, err = header.NewGame()
			if err == nil {
				return f.Line
			}
		}
	}
	return players
}

// scanHeader collects the header's lines and notes where the moves begin.
func (r *Record) scanHeader() ([]notation.Field, *Problem) {
	var fields []notation.Field
	var players []string
	titles, gap := 0, false // gap is a blank line or a comment below the players
	r.body, r.bodyLine = 0, 1
	for raw := range strings.Lines(r.text) {
		if len(strings.TrimSuffix(raw, "\n")) > notation.MaxLine {
			if players != nil {
				break
			}
			return fields, ProblemOf(notation.ErrLongLine, r.bodyLine, nil)
		}
		line := text.Clean(raw)
		if gap && notation.IsAside(line) {
			break
		}
		if notation.Blank(line) {
			r.body, r.bodyLine, gap = r.body+len(raw), r.bodyLine+1, players != nil
			continue
		}
		field, isField := notation.ParseField(line, r.bodyLine)
		switch {
		case isField && notation.Reserved(string(field.Key)) && len(fields) < maxFields:
			fields = append(fields, field)
			if field.Key == notation.KeyPlayers {
				players = field.Value.Names()
			}
		case isField && len(fields) < maxFields &&
			(r.isGamesKey(field, fields, players, gap) || r.looksLikeSetting(line, field, players, len(fields) == 0)):
			fields = append(fields, field)
		case len(fields) > 0:
			return fields, nil
		case titles == maxTitleLines || r.looksLikeMove(line):
			return fields, ProblemOf(fmt.Errorf(`%q comes before any header: a record starts with %s, then the players`,
				text.Clip(line, 30), r.games.Start()), r.bodyLine, nil)
		default:
			titles++
		}
		r.body += len(raw)
		r.bodyLine++
	}
	return fields, nil
}

// isGamesKey reports whether a line sets a key that a game has besides the reserved
// ones. A player may be named like such a key. The line is then theirs, unless it comes
// where the program writes the key, once and before any gap, and has a value for it.
func (r *Record) isGamesKey(field notation.Field, above []notation.Field, players []string, gap bool) bool {
	hasKey := func(game notation.Syntax) bool { return slices.Contains(game.Keys(), field.Key) }
	if !isPlayer(field.Key, players) {
		return slices.ContainsFunc(r.games, hasKey)
	}
	if gap || !slices.ContainsFunc(r.games, hasKey) {
		return false
	}
	_, err := r.games.ParseHeader(append(slices.Clone(above), field))
	return err == nil
}

func isPlayer(key notation.Key, players []string) bool {
	return slices.ContainsFunc(players, func(p string) bool {
		return strings.TrimRight(text.Fold(p), ".!") == text.Fold(string(key))
	})
}

// looksLikeSetting tells a mistyped header line from a named move and, at the
// very top, from a title such as "Friday: our first game".
func (r *Record) looksLikeSetting(line string, field notation.Field, players []string, top bool) bool {
	_, value, _ := strings.Cut(line, ":")
	if top {
		return (r.games.NearKey(field.Key) || len(strings.Fields(value)) == 1) && !r.looksLikeMove(value)
	}
	return !isPlayer(field.Key, players) && !r.looksLikeMove(value)
}

// looksLikeMove keeps a move from being passed over as a title.
func (r *Record) looksLikeMove(line string) bool {
	_, move, named := strings.Cut(line, ":")
	if named {
		line = move
	}
	for _, game := range r.games {
		m, err := match.New(notation.Header{Game: game, Players: []string{"A", "B"}, Options: game.NewOptions()})
		if err != nil {
			continue
		}
		changes, err := m.EnterLine(line, match.Source{Saved: true})
		if len(changes) > 0 && err == nil {
			return true
		}
	}
	return false
}
