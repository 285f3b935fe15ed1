// Package record reads a whole game from its text, and writes it out again as a
// clean record or as JSON.
package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// ErrTooLarge refuses a record past notation.MaxRecord.
var ErrTooLarge = errors.New("the record is larger than the limit of 8 MiB: check that this is the right file")

// Record is a game as read, up to its first bad line.
type Record struct {
	// Match is nil when the header can't be used.
	Match *match.Match
	// Problem is the first bad line, if any.
	Problem *Problem
	// Torn is a saved game's half-written last line, which was set aside.
	Torn string

	games      notation.Games
	text       string // decoded, without the torn line
	body, good int    // offsets in text: of the first move, and after the last good line
	bodyLine   int
}

// Problem is why a record stops short.
type Problem struct {
	Line    int           `json:"line,omitempty"` // zero when no one line is at fault
	Rule    engine.RuleID `json:"rule,omitempty"` // empty when the line is unreadable
	Message string        `json:"message"`
	cause   error
}

func (p *Problem) Error() string {
	message := p.Message
	if p.Rule != "" {
		message += " [" + string(p.Rule) + "]"
	}
	if p.Line == 0 {
		return message
	}
	return fmt.Sprintf("line %d: %s", p.Line, message)
}

func (p *Problem) Unwrap() error { return p.cause }

// ProblemOf describes an error. m supplies the players' names, and may be nil.
func ProblemOf(err error, line int, m *match.Match) *Problem {
	if known, ok := errors.AsType[*Problem](err); ok {
		return known
	}
	p := &Problem{Line: line, Message: err.Error(), cause: err}
	if _, ok := errors.AsType[match.HistoryError](err); ok {
		p.Rule = engine.Phase
	}
	if refusal, broken := errors.AsType[*engine.RuleError](err); broken && m != nil {
		p.Rule, p.Message = refusal.Rule, m.Explain(err)
	}
	p.Message = text.Clean(p.Message)
	return p
}

// Slurp reads a record's bytes, stopping as soon as they pass the limit.
func Slurp(r io.Reader) ([]byte, error) {
	const usualSize = 4 << 10
	raw := bytes.NewBuffer(make([]byte, 0, usualSize))
	_, err := raw.ReadFrom(io.LimitReader(r, notation.MaxRecord+1))
	if raw.Len() > notation.MaxRecord {
		return nil, ErrTooLarge
	}
	return raw.Bytes(), err
}

// Read judges a record.
func Read(raw []byte, games notation.Games) *Record {
	r := &Record{games: games, text: text.Decode(raw)}
	r.Problem = r.readHeader()
	if r.Problem == nil {
		r.good, r.Problem = r.play(r.Match, match.Source{Saved: r.Saved()}, nil)
		r.Match.Holds(len(raw), strings.Count(r.text, "\n"))
		r.noteSecondGame()
	}
	return r
}

// noteSecondGame names the real cause when what can't be read is another record.
func (r *Record) noteSecondGame() {
	if r.Problem == nil || r.Problem.Rule != "" {
		return
	}
	lines := strings.SplitN(r.text[r.good:], "\n", maxFields+1)
	for i, line := range lines[:min(len(lines), maxFields)] {
		field, ok := notation.ParseField(text.Clean(line), 0)
		if ok && field.Key == notation.KeyGame {
			r.Problem.Message = fmt.Sprintf("this file holds two games, the second named on line %d: put each in a file of its own",
				r.Problem.Line+i)
			return
		}
		if i > 0 && r.looksLikeMove(line) {
			return
		}
	}
}

// Saved reports whether the program's own store wrote this record.
func (r *Record) Saved() bool { return r.Match != nil && !r.Match.Header.Saved.IsZero() }

// play enters the moves, and returns the offset after the last good line.
func (r *Record) play(m *match.Match, src match.Source, each func(match.Change)) (int, *Problem) {
	good := r.body
	src.Line = r.bodyLine
	for line := range strings.Lines(r.text[r.body:]) {
		changes, err := m.EnterLine(strings.TrimSuffix(line, "\n"), src)
		for i := 0; each != nil && i < len(changes); i++ {
			each(changes[i])
		}
		if err != nil {
			return good, ProblemOf(err, src.Line, m)
		}
		good += len(line)
		src.Line++
	}
	return good, nil
}
