package lessons

import (
	"cmp"
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/engine"
)

// exercise is a step set out on the engine, ready to judge replies.
type exercise struct {
	step
	// position is never played on, so every try starts from the same place.
	position *match.Match
	// sequel is the position after the step's own moves, if it has any.
	sequel played
	answer string // a right reply, as it would be typed
	judge  func(reply string) verdict
}

// played is a copy of a position, and what came of making moves on it.
type played struct {
	*match.Match
	changes []match.Change
	refusal error
}

type outcome uint8

const (
	unclear outcome = iota // not an attempt, so the quiz does not count it
	refused                // by the referee
	missed                 // legal, or readable, but not what was asked
	right
)

// verdict is what a reply came to.
type verdict struct {
	outcome outcome
	note    string
	rule    engine.RuleID // behind a refusal
	played  played        // what to narrate after a right reply
}

func (s step) open() (*match.Match, error) {
	r := record.Read([]byte(s.record))
	if r.Problem != nil {
		return nil, r.Problem
	}
	return r.Match, nil
}

func (s step) prepare() (*exercise, error) {
	e := &exercise{step: s}
	var err error
	if e.position, err = s.open(); err != nil {
		return nil, err
	}
	e.sequel = e.copy()
	for line := range strings.Lines(s.then) {
		if e.sequel.refusal == nil {
			e.sequel.play(line)
		}
	}
	_, broken := errors.AsType[*engine.RuleError](e.sequel.refusal)
	if e.sequel.refusal != nil && (!broken || s.goal.kind != isLegal) {
		return nil, e.sequel.refusal
	}
	if s.goal.wantsMove() {
		return e, e.poseMove()
	}
	return e, e.poseQuestion()
}

// copy opens the position again. It opened once, so it can't fail.
func (e *exercise) copy() played {
	m, _ := e.open()
	return played{Match: m}
}

// notQuite is the kind word for a wrong try.
func (e *exercise) notQuite() verdict {
	return verdict{outcome: missed, note: "Not quite. " + cmp.Or(e.miss, e.hint)}
}

// refusedBy gives the referee's own words. What is legal instead is left out
// unless it is wanted, as it may answer a different question from the lesson's.
func refusedBy(m *match.Match, err error, choices bool) verdict {
	referee := narrate.Narrator{Match: m, View: narrate.View{Unmarked: true}}
	v := verdict{outcome: unclear, note: referee.Refusal(err)}
	if refusal, broken := errors.AsType[*engine.RuleError](err); broken {
		v.outcome, v.rule = refused, refusal.Rule
	}
	if !choices {
		v.note = strings.TrimSuffix(v.note, "\n  "+referee.Choices())
	}
	return v
}

func (p played) events() []engine.Event {
	var events []engine.Event
	for _, change := range p.changes {
		events = append(events, change.Events...)
	}
	return events
}
