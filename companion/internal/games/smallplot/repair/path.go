package repair

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// workedOut is the note on a move that nobody entered. The state that such moves lead to
// is the table's, but their order, and so who played which card, is only the likeliest.
const workedOut = "worked out from the table"

// WorkedOut reports whether a repair put a move in the record.
func WorkedOut(step *match.Step) bool { return step.Words == workedOut }

// path is one way through the record so far. It shares its past with others.
type path struct {
	game  smallplot.Game
	slips int
	// lateness adds up the move numbers of the slips.
	lateness int
	last     *change
	// refused is the refused move, once the path has made it.
	refused *Slip
	// unexplained means that the refused move would still be refused.
	unexplained bool
}

type change struct {
	edit notation.Edit
	// slip is nil for an edit that only follows from an earlier one.
	slip   *Slip
	before *change
}

// doubts is how much has to be believed for a path to be true.
func (p path) doubts() int {
	if p.unexplained {
		return 2*p.slips + 3 // a little more than one further slip
	}
	return 2 * p.slips
}

// with notes an edit that the path's game already reflects.
func (p path) with(edit notation.Edit, slip *Slip) path {
	p.last = &change{edit: edit, slip: slip, before: p.last}
	if slip != nil {
		p.slips++
		p.lateness += edit.N
	}
	return p
}

// follows makes a recorded move, and reports whether it still can be made.
func (p *path) follows(action engine.Action) bool {
	if action.By == engine.Anyone && !action.Allowed {
		return p.game.Try(action.Move)
	}
	_, err := p.game.Apply(action)
	return err == nil
}

// withRefused makes the refused move as move n, if it is now legal.
func (p path) withRefused(move engine.Move, n int) (made path, legal bool) {
	if move == nil {
		return p, false
	}
	if isBare(move) {
		move = asNeeded(&p.game, move)
	}
	p.refused = &Slip{Made: p.game.Meant(move), Seat: p.game.Turn(), Round: p.game.Round()}
	if !p.game.Try(move) {
		return p, false
	}
	return p.with(making(notation.Edit{Op: notation.Insert, N: n}, move), nil), true
}

// unreported ends a round of first-day whose suits are not all known, so that the piles
// are counted at the end.
func (p path) unreported(edit notation.Edit, slip *Slip) path {
	move := Of(&p.game).collected().Move()
	p.game.Try(move)
	return p.with(making(edit, move), slip)
}

// isUnreported reports whether the path's latest edit was made by unreported.
func (p path) isUnreported() bool {
	return p.last != nil && restates(p.last.edit.Draft.Move)
}

func (p path) plan() Plan {
	plan := Plan{After: p.game, Refused: p.refused}
	var edits notation.Correction
	for c := p.last; c != nil; c = c.before {
		edit := c.edit
		if c.slip != nil {
			plan.Slips = append(plan.Slips, *c.slip)
			edit.Draft.Words = workedOut
		}
		if edit.Op == notation.Drop {
			edit.Draft = notation.Draft{}
		}
		edits = append(edits, edit)
	}
	slices.Reverse(edits)
	slices.Reverse(plan.Slips)
	if edits != nil {
		plan.Change = edits
	}
	return plan
}

func making(edit notation.Edit, move engine.Move) notation.Edit {
	edit.Draft = notation.Draft{By: engine.Anyone, Move: move}
	return edit
}

// isBare reports whether a move could have been entered as a cell alone. That is taken
// for whichever piece the record needs, which may be the wrong one.
func isBare(move engine.Move) bool {
	switch piece := move.(type) {
	case smallplot.Card:
		return piece.Hint == smallplot.Hint{}
	case smallplot.Token:
		return piece.Request == ""
	}
	return false
}

// asNeeded is the piece that a game needs, on the cell of a bare move.
func asNeeded(g *smallplot.Game, bare engine.Move) engine.Move {
	cell, _ := CellOf(bare)
	return g.Piece(cell)
}
