package notation

import (
	"slices"

	"example.com/tableside.git/engine"
)

// Statement is one thing that a line does. A line may hold several.
type Statement interface{ statement() }

// Draft is a move as typed. Some, such as a bare cell or a picture's name, have
// a meaning only once the state of the game is known.
type Draft struct {
	By      engine.Seat
	Allowed bool
	// Unanswered marks a question whose answer was not typed.
	Unanswered bool
	// Judged marks a question whose wording is not to be read again.
	Judged bool
	Move   engine.Move
	later  func(engine.Game) (engine.Move, error)
	// Then, if not nil, is a second move that the draft's last word is in some states.
	Then func(engine.Game) (engine.Move, bool)
}

// Unfold is a line's statements with the first made two, if it is two in this state.
func Unfold(statements []Statement, g engine.Game) []Statement {
	if draft, ok := statements[0].(Draft); ok && draft.Then != nil {
		if move, follows := draft.Then(g); follows {
			return slices.Insert(statements, 1, Statement(Draft{By: engine.Anyone, Move: move}))
		}
	}
	return statements
}

// Resolve is the action that the draft stands for in a given state.
func (d Draft) Resolve(g engine.Game) (a engine.Action, err error) {
	a = engine.Action{By: d.By, Move: d.Move, Allowed: d.Allowed}
	if d.later != nil {
		a.Move, err = d.later(g)
	}
	return a, err
}

// DraftOf is the draft of an action that is already known.
func DraftOf(a engine.Action) Draft { return Draft{By: a.By, Allowed: a.Allowed, Move: a.Move} }

// Undo takes back the last N moves or corrections.
type Undo struct{ N int }

// Redo makes again the last N that were undone.
type Redo struct{ N int }

// Rename gives a player a new name.
type Rename struct {
	Seat engine.Seat
	Name string
}

func (Draft) statement()      {}
func (Undo) statement()       {}
func (Redo) statement()       {}
func (Rename) statement()     {}
func (Correction) statement() {}
