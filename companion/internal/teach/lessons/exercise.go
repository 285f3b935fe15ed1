package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Exercise is a step set out on the engine, ready to judge replies.
type Exercise struct {
	Step
	// Position is never played on, so every try starts from the same place.
	Position *match.Match
	// Sequel is the position after the step's own moves, if it has any.
	Sequel Played
	Answer string // a right reply, as it would be typed
	Judge  func(reply string) Verdict
	// Choices is the replies to click. A card from the hand or a hint is no reply by itself,
	// and waits for its cell. Markable is the squares that can be marked, where the reply is a list.
	Choices  []scene.Choice
	Markable grid.Set
	// Label, if set, writes on the grid what the learner knows of it.
	Label func(*scene.Grid)

	course     *Course
	candidates []string // moves among which the answer is to be found
}

// Played is a copy of a position, and what came of making moves on it.
type Played struct {
	*match.Match
	Events  []engine.Event
	Refusal error
	moved   bool
}

// Result is how a reply fared.
type Result uint8

// The results.
const (
	Unclear Result = iota // not an attempt, so the quiz does not count it
	Refused               // by the referee
	Missed                // legal, or readable, but not what was asked
	Right
)

// Verdict is what a reply came to.
type Verdict struct {
	Result Result
	Note   string
	Brief  string        // Note for a drawn screen, if that differs
	Rule   engine.RuleID // behind a refusal
	Played Played        // what to narrate after a right reply
	Grid   *scene.Grid   // what a right reply leads to, where Note tells of that instead
}

var errOneMove = errors.New("a step takes one plain move. Try hint for a nudge, or help for the commands")

func (c *Course) prepare(s Step) (*Exercise, error) {
	r := record.Read([]byte(s.Record), notation.Games{c.Game})
	if r.Problem != nil {
		return nil, r.Problem
	}
	e := &Exercise{Step: s, Position: r.Match, course: c}
	e.Sequel = e.play(slices.Collect(strings.Lines(s.Then))...)
	if _, broken := errors.AsType[*engine.RuleError](e.Sequel.Refusal); e.Sequel.Refusal != nil && (!broken || s.Goal.Kind != IsLegal) {
		return nil, e.Sequel.Refusal
	}
	return e, e.pose()
}

// play makes moves on a copy of the position, up to the first that can't be made.
func (e *Exercise) play(lines ...string) Played {
	p := Played{Match: record.Read([]byte(e.Record), notation.Games{e.course.Game}).Match}
	for _, line := range lines {
		statements, err := e.course.Tutor.Parse(p.Match, line)
		if err == nil && (len(statements) != 1 || !isPlainMove(statements[0])) {
			err = errOneMove
		}
		var change match.Change
		if err == nil {
			change, err = p.Enter(statements[0], match.Source{})
		}
		if p.Refusal = err; err != nil {
			break
		}
		p.Events, p.moved = append(p.Events, change.Events...), true
	}
	return p
}

func isPlainMove(statement notation.Statement) bool {
	draft, isMove := statement.(notation.Draft)
	return isMove && !draft.Allowed
}

// ExpectMove judges replies as moves, which must meet the goal. The answer is the first
// candidate that does, so a step that has none can't be set. choices is as for RefusedBy.
func (e *Exercise) ExpectMove(candidates []string, choices bool, met func(move engine.Move, after engine.Game) bool) {
	e.candidates = candidates
	e.Judge = func(reply string) (v Verdict) {
		try := e.play(reply)
		switch _, unknown := errors.AsType[*notation.UnknownError](try.Refusal); {
		case unknown:
			v.Note = fmt.Sprintf("I can't read %q as a move. %s", text.Clip(reply, 30), e.Hint)
		case try.Refusal != nil:
			v = e.RefusedBy(try.Refusal, choices)
		case try.Last().SetAside != "":
			v.Note = text.Sentence(errOneMove.Error())
		case e.Goal.Kind == AnyMove && try.Last().Action.Move.Verb() == engine.Verb(e.Goal.Of), met(try.Last().Action.Move, try.Game()):
			v.Result = Right
		default:
			v = e.NotQuite()
		}
		v.Played = try
		return v
	}
}

// WantsMove reports whether the goal is met by making a move.
func (e *Exercise) WantsMove() bool { return e.candidates != nil }

// NotQuite is the kind word for a wrong try.
func (e *Exercise) NotQuite() Verdict {
	return Verdict{Result: Missed, Note: "Not quite. " + cmp.Or(e.Miss, e.Hint)}
}

// RefusedBy gives the referee's own words. What is legal instead is left out
// unless it is wanted, as it may answer a different question from the lesson's.
func (e *Exercise) RefusedBy(err error, choices bool) Verdict {
	n := narrate.New(e.Position, scene.Viewer{Unmarked: true})
	refusal := n.Refusal(err)
	v := Verdict{Note: refusal.Text, Brief: refusal.Brief}
	if _, v.Rule = n.Reason(err); v.Rule != "" {
		v.Result = Refused
	}
	if !choices {
		v.Note = strings.TrimSuffix(v.Note, "\n  "+n.Legal())
	}
	return v
}

// figure is the position that the task is about.
func (e *Exercise) figure(v scene.Viewer) (s scene.Scene) {
	n := narrate.New(e.Position, scene.Viewer{Spoken: v.Spoken, Drawn: v.Drawn, Unmarked: e.View != RefereeView})
	switch e.View {
	case RefereeView:
		return n.Now()
	case TableView, GridView:
		if s.Grid = n.GridNow(); e.Label != nil {
			e.Label(s.Grid)
		}
	}
	if e.View != GridView {
		s.Notes = e.course.Tutor.Figure(e, n)
	}
	return s
}
