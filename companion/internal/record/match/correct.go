package match

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// Conflict is a correction that can't stand, because of the move numbered N.
type Conflict struct {
	N     int
	Move  string // empty when it is the correction's own move
	Cause error
	names []string // with any newcomers that the correction brought
}

func (c *Conflict) Error() string { return c.lead() + c.Cause.Error() }
func (c *Conflict) Unwrap() error { return c.Cause }

func (c *Conflict) lead() string {
	if c.Move == "" {
		return fmt.Sprintf("Nothing changed: that can't be move %d. ", c.N)
	}
	return fmt.Sprintf("Nothing changed: move %d (%s) would no longer be legal. ", c.N, c.Move)
}

// Explain puts a refusal into words, with the players' names and without the rule's id.
func (m *Match) Explain(err error) string {
	refusal, broken := errors.AsType[*engine.RuleError](err)
	if !broken {
		return err.Error()
	}
	if conflict, ok := errors.AsType[*Conflict](err); ok {
		return conflict.lead() + refusal.Explain(conflict.names)
	}
	return refusal.Explain(m.Players())
}

// rewrite is a correction being tried: the game is played again from the first
// move that it touches.
type rewrite struct {
	*Match
	src        Source
	state      engine.Game
	was        engine.Game // the uncorrected game, kept in step
	tip        *Step
	resolved   notation.Correction
	reassigned []int
	cost       int
}

func (m *Match) correct(edits notation.Correction, src Source) (Change, error) {
	first, err := m.checkEdits(edits)
	if err != nil {
		return Change{}, err
	}
	var drafts []notation.Draft
	for _, edit := range edits {
		drafts = append(drafts, edit.Draft)
	}
	names := m.namesWith(drafts...)
	base, later := m.Last().since(first - 1)
	r := rewrite{Match: m, src: src, state: base.State(), was: base.State(), tip: base}
	// The nil stands for the place after the last move, where one can be inserted.
	for i, old := range append(later, nil) {
		err := r.place(first+i, old, edits)
		if err != nil {
			if conflict, ok := errors.AsType[*Conflict](err); ok {
				conflict.names = *names
			}
			return Change{}, err
		}
		if old == nil {
			break
		}
		old.redo(r.was)
		// Twice, since the game is played both as it was and as it is to be.
		r.cost += 2 * old.weight(r.Rules)
		if m.spent.moves+r.cost > maxMoves {
			return Change{}, errTooManyMoves
		}
	}
	change := Change{Statement: r.resolved}
	if src.ToSave {
		change.Line = notation.Parser{Header: &m.Header, Players: *names}.Line(r.resolved)
	}
	err = m.charge(r.cost+len(r.resolved), change.Line)
	if err != nil {
		return Change{}, err
	}
	change.Reassigned = r.reassigned
	m.game = r.state
	for step := r.tip; step != base; step = step.prev {
		m.format = max(m.format, step.format)
	}
	m.push(version{r.tip, names, r.resolved})
	return change, nil
}

// checkEdits returns the lowest move number that the edits touch.
func (m *Match) checkEdits(edits notation.Correction) (int, error) {
	first := m.Last().N + 1
	for i, edit := range edits {
		most := m.Last().N
		if edit.Op == notation.Insert {
			most++
		}
		if edit.N < 1 || edit.N > most {
			return 0, HistoryError(fmt.Sprintf("There is no move %d: the log has %d.", edit.N, m.Last().N))
		}
		replacesSame := func(e notation.Edit) bool { return e.N == edit.N && e.Op != notation.Insert }
		if edit.Op != notation.Insert && slices.ContainsFunc(edits[:i], replacesSame) {
			return 0, fmt.Errorf("move %d is corrected twice: on one line, every number is as log shows it now", edit.N)
		}
		first = min(first, edit.N)
	}
	return first, nil
}

// place plays whatever now belongs where move n was: inserts, then the move.
func (r *rewrite) place(n int, old *Step, edits notation.Correction) error {
	var replacement *notation.Edit
	for i, edit := range edits {
		switch {
		case edit.N != n:
		case edit.Op != notation.Insert:
			replacement = &edits[i]
		default:
			err := r.edit(edit)
			if err != nil {
				return err
			}
		}
	}
	switch {
	case replacement != nil:
		edit := *replacement
		if edit.Op == notation.Fix {
			edit.Draft = r.Rules.CompleteFix(r.state, edit, old.Action)
		}
		return r.edit(edit)
	case old == nil:
		return nil
	}
	return r.keep(old)
}

func (r *rewrite) edit(edit notation.Edit) error {
	if len(notation.Unfold([]notation.Statement{edit.Draft}, r.state)) > 1 {
		return notation.ErrOneMove
	}
	if edit.Op != notation.Drop {
		step, _, err := r.play(r.state, r.tip, edit.Draft, r.src)
		if err != nil {
			return &Conflict{N: edit.N, Cause: err}
		}
		r.tip, edit.Draft = step, step.Draft()
	}
	r.resolved = append(r.resolved, edit)
	return nil
}

// keep plays a later move again. If it has to be judged afresh, the outcome is saved
// as one more fix, so that reading the game back needs no wording.
func (r *rewrite) keep(old *Step) (err error) {
	draft := old.Draft()
	var revised engine.Move
	if !r.src.Saved {
		revised, err = r.Rules.Rejudge(r.Match, r.was, r.state, old.Action)
		if err != nil {
			return err
		}
	}
	if revised != nil {
		draft.Move = revised
	}
	step, _, err := r.play(r.state, r.tip, draft, Source{Line: old.Line, Saved: revised == nil})
	if err != nil {
		return &Conflict{N: old.N, Move: r.PublicText(old, false), Cause: err}
	}
	if revised != nil && !r.sameMove(step, old) {
		r.resolved = append(r.resolved, notation.Edit{Op: notation.Fix, N: old.N, Draft: step.Draft()})
	}
	if step.Seat != old.Seat {
		r.reassigned = append(r.reassigned, step.N)
	}
	r.tip = step
	return nil
}
