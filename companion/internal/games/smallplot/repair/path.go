package repair

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// workedOut is the note that a repair leaves in the record. The state that the moves up to
// there lead to is the table's, but their order, and who made each, is only the likeliest.
const workedOut = "put right up to here"

// WorkedOut reports whether a move has the note of a repair.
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

// plan is the path as a change to the record, whose moves are steps.
func (p path) plan(steps []*match.Step) Plan {
	plan := Plan{After: p.game, Refused: p.refused}
	var edits notation.Correction
	for c := p.last; c != nil; c = c.before {
		edits = append(edits, c.edit)
		if c.slip != nil {
			plan.Slips = append(plan.Slips, *c.slip)
		}
	}
	slices.Reverse(edits)
	slices.Reverse(plan.Slips)
	if edits != nil {
		plan.Change = noted(edits, steps)
	}
	return plan
}

// noted puts the workedOut note on the last move of the corrected record that can carry it.
// That may take one more edit, which changes nothing else.
func noted(edits notation.Correction, steps []*match.Step) notation.Correction {
	last := -1
	for i, edit := range edits {
		if takesNote(edit.Draft.Move) {
			last = i
		}
	}
	for _, step := range slices.Backward(steps) {
		if last >= 0 && step.N < edits[last].N {
			break
		}
		replaced := slices.ContainsFunc(edits, func(e notation.Edit) bool {
			return e.N == step.N && e.Op != notation.Insert
		})
		if !replaced && takesNote(step.Action.Move) {
			edits = append(edits, notation.Edit{Op: notation.Fix, N: step.N, Draft: step.Draft()})
			last = len(edits) - 1
			break
		}
	}
	if last >= 0 {
		edits[last].Draft.Words = workedOut
	}
	return edits
}

// takesNote is false for a card with a hint, which is the only wording that it keeps, and
// for the reports of the scoring, which a fix reads in its own way.
func takesNote(move engine.Move) bool {
	switch move := move.(type) {
	case nil, smallplot.Secret, smallplot.Pile, smallplot.RankAce:
		return false
	case smallplot.Card:
		return move.Hint == smallplot.Hint{}
	}
	return true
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
