package lessons

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/language"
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
	// Language is the course's.
	Language language.Language
	// Position is never played on, so every try starts from the same place.
	Position *match.Match
	// Sequel is the position after the step's own moves, if it has any.
	Sequel Played
	// Answer is a right reply, as it would be typed.
	Answer string
	// InWords, if set, is the Answer as it is told.
	InWords string
	// Judge reads a typed reply. Whatever is tapped is judged by one of the fields below.
	Judge func(reply string) Verdict

	// Answers is the replies that one tap gives.
	Answers []Answer
	// MoveOn is the move that a tap on a cell makes, where that is a reply. Parts can be picked for it first.
	MoveOn func(grid.Cell) engine.Move
	Parts  []Part
	// Markable is the squares that can be marked, where the reply is some of them.
	Markable     grid.Set
	JudgeSquares func(grid.Set) Verdict

	// Reword, if set, has the last word on the verdict on a move.
	Reword func(Verdict) Verdict
	// Label, if set, writes on the grid what the learner knows of it.
	Label func(*scene.Grid)

	course *Course
	wanted *wantedMove // nil unless the goal is met by making a move
}

// Answer is a reply that one tap gives.
type Answer struct {
	Choice  scene.Choice
	Verdict func() Verdict
}

// Offer adds a reply that one tap gives.
func (e *Exercise) Offer(choice scene.Choice, verdict func() Verdict) {
	e.Answers = append(e.Answers, Answer{choice, verdict})
}

// wantedMove is a goal that is met by making a move.
type wantedMove struct {
	// candidates is the lines among which the answer is to be found.
	candidates []string
	met        func(move engine.Move, after engine.Game) bool
	// listLegal has a refusal say what is legal instead.
	listLegal bool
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
	// Detailed is Note with rule ids and what is legal, if that differs.
	Detailed string
	Rule     engine.RuleID // behind a refusal
	Played   Played        // what to narrate after a right reply
	Grid     *scene.Grid   // what a right reply leads to, where Note tells of that instead
	// After is the grid to keep in sight after a right reply, where nothing that is said draws one.
	After *scene.Grid
}

var errOneMove = errors.New("a step takes one plain move. Try hint for a nudge, or help for the commands")

func (c *Course) prepare(s Step) (*Exercise, error) {
	r := record.Read([]byte(s.Record), notation.Games{c.Game})
	if r.Problem != nil {
		return nil, r.Problem
	}
	e := &Exercise{Step: s, Language: c.Language, Position: r.Match, course: c}
	e.Sequel = e.play(slices.Collect(strings.Lines(s.Then))...)
	// A step may ask about a move that breaks a rule. Any other refusal is a fault in the course.
	_, broken := errors.AsType[*engine.RuleError](e.Sequel.Refusal)
	if e.Sequel.Refusal != nil && (!broken || s.Goal.Kind != IsLegal) {
		return nil, e.Sequel.Refusal
	}
	return e, e.pose()
}

// fresh is a copy of the position.
func (e *Exercise) fresh() Played {
	return Played{Match: record.Read([]byte(e.Record), notation.Games{e.course.Game}).Match}
}

// play makes typed moves on a copy of the position, up to the first that can't be made.
func (e *Exercise) play(lines ...string) Played {
	p := e.fresh()
	for _, line := range lines {
		var draft notation.Draft
		draft, p.Refusal = e.readMove(p.Match, line)
		if p.Refusal == nil {
			e.enter(&p, draft)
		}
		if p.Refusal != nil {
			break
		}
	}
	return p
}

// readMove reads a line that must be one move, and no override.
func (e *Exercise) readMove(m *match.Match, line string) (notation.Draft, error) {
	statements, err := e.course.Tutor.Parse(m, line)
	if err != nil {
		return notation.Draft{}, err
	}
	if len(statements) != 1 {
		return notation.Draft{}, errOneMove
	}
	draft, isMove := statements[0].(notation.Draft)
	if !isMove || draft.Allowed {
		return notation.Draft{}, errOneMove
	}
	return draft, nil
}

// enter makes a move, with the other side's part in it.
func (e *Exercise) enter(p *Played, draft notation.Draft) {
	draft, p.Refusal = e.course.Tutor.Respond(p.Match, draft)
	if p.Refusal != nil {
		return
	}
	change, err := p.Enter(draft, match.Source{})
	p.Refusal = err
	p.Events = append(p.Events, change.Events...)
	p.moved = p.moved || err == nil
}

// ExpectMove judges replies as moves, which must meet the goal. The answer is the first
// candidate that does, so a step that has none can't be set. listLegal is as for RefusedBy.
func (e *Exercise) ExpectMove(candidates []string, listLegal bool, met func(move engine.Move, after engine.Game) bool) {
	e.wanted = &wantedMove{candidates: candidates, met: met, listLegal: listLegal}
	e.Judge = func(reply string) Verdict {
		try := e.play(reply)
		if _, unknown := errors.AsType[*notation.UnknownError](try.Refusal); unknown {
			return Verdict{Note: e.Language.T("I can't read %q as a move. %s", text.Clip(reply, 30), e.Hint), Played: try}
		}
		return e.judgePlayed(try)
	}
}

// JudgeMove is the verdict on a move that was tapped. Where it needs an answer, the other side gives that.
func (e *Exercise) JudgeMove(move engine.Move) Verdict {
	try := e.fresh()
	e.enter(&try, notation.Draft{By: engine.Anyone, Move: move, Unanswered: true})
	return e.judgePlayed(try)
}

func (e *Exercise) judgePlayed(try Played) Verdict {
	var v Verdict
	switch {
	case try.Refusal != nil:
		v = e.RefusedBy(try.Refusal, e.wanted.listLegal)
	case try.Last().SetAside != "":
		v.Note = text.Sentence(errOneMove.Error())
	case e.meetsGoal(try.Last().Action.Move, try.Game()):
		v.Result = Right
	default:
		v = e.NotQuite()
	}
	v.Played = try
	if e.Reword != nil {
		return e.Reword(v)
	}
	return v
}

func (e *Exercise) meetsGoal(move engine.Move, after engine.Game) bool {
	if e.Goal.Kind == AnyMove && move.Verb() == engine.Verb(e.Goal.Of) {
		return true
	}
	return e.wanted.met(move, after)
}

// WantsMove reports whether the goal is met by making a move.
func (e *Exercise) WantsMove() bool { return e.wanted != nil }

// AnswerInWords is a right reply with no notation in it.
func (e *Exercise) AnswerInWords() string {
	if !e.WantsMove() {
		return cmp.Or(e.InWords, e.Answer)
	}
	played := e.Judge(e.Answer).Played
	if !played.moved {
		return e.Answer
	}
	return e.course.Tutor.Describe(narrate.New(played.Match, scene.Viewer{Language: e.Language}))
}

// NotQuite is the kind word for a wrong try.
func (e *Exercise) NotQuite() Verdict {
	return Verdict{Result: Missed, Note: e.Language.T("Not quite. %s", cmp.Or(e.Miss, e.Hint))}
}

// RefusedBy gives the referee's own words. What is legal instead is left out
// unless it is wanted, as it may answer a different question from the lesson's.
func (e *Exercise) RefusedBy(err error, listLegal bool) Verdict {
	n := narrate.New(e.Position, scene.Viewer{Language: e.Language, Unmarked: true})
	refusal := n.Refusal(err)
	v := Verdict{Note: refusal.Text, Detailed: refusal.Detailed}
	_, v.Rule = n.Reason(err)
	if v.Rule != "" {
		v.Result = Refused
	}
	if !listLegal {
		v.Detailed = strings.TrimSuffix(v.Detailed, "\n  "+n.Legal())
	}
	return v
}

// figure is the position that the task is about.
func (e *Exercise) figure(v scene.Viewer) scene.Scene {
	n := narrate.New(e.Position, scene.Viewer{Language: v.Language, Spoken: v.Spoken, Unmarked: e.View != RefereeView})
	if e.View == RefereeView {
		return n.Now()
	}
	var s scene.Scene
	if e.View != CardsView {
		s.Grid = n.GridNow()
	}
	if s.Grid != nil && e.Label != nil {
		e.Label(s.Grid)
	}
	if e.View != GridView {
		s.Notes = e.course.Tutor.Figure(e, n)
	}
	s.Players = e.picturedPlayers(e.Position)
	return s
}

// picturedPlayers is the players, in a game that has pictures of them. Who has won is left
// out, as a step may ask that.
func (e *Exercise) picturedPlayers(position *match.Match) (pictured []scene.Player) {
	if e.View != TableView {
		return nil
	}
	for _, p := range narrate.New(position, scene.Viewer{Language: e.Language}).Now().Players {
		p.Winner = false
		if p.Picture != "" {
			pictured = append(pictured, p)
		}
	}
	return pictured
}
