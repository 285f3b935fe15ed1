package match

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// Conflict is a correction that can't stand, because of the move numbered N.
type Conflict struct {
	N     int
	Move  string // empty when it is the correction's own move
	Cause error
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
		return conflict.lead() + refusal.Explain(m.Players())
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
	base, later := m.Last().since(first - 1)
	r := rewrite{Match: m, src: src, state: base.State(), was: base.State(), tip: base}
	// The nil stands for the place after the last move, where one can be inserted.
	for i, old := range append(later, nil) {
		if err := r.place(first+i, old, edits); err != nil {
			return Change{}, err
		}
		if old == nil {
			break
		}
		old.redo(r.was)
		// Twice, since the game is played both as it was and as it is to be.
		if r.cost += 2 * (1 + len(notation.Move(old.Action.Move))/bytesPerMove); m.spent.moves+r.cost > maxMoves {
			return Change{}, errTooManyMoves
		}
	}
	change, err := m.describe(r.resolved, r.cost+len(r.resolved), src)
	if err != nil {
		return Change{}, err
	}
	change.Reassigned = r.reassigned
	m.game = r.state
	m.push(version{r.tip, m.versions[m.at].names, r.resolved})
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
		if edit.Op != notation.Insert && slices.ContainsFunc(edits[:i], func(e notation.Edit) bool { return e.N == edit.N && e.Op != notation.Insert }) {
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
			if err := r.edit(edit); err != nil {
				return err
			}
		}
	}
	switch {
	case replacement != nil:
		return r.edit(r.keepingHint(*replacement, old))
	case old == nil:
		return nil
	}
	return r.keep(old)
}

// keepingHint carries a card's hint over when a fix gives just a new cell. The log
// hides hints, so nobody could type it again.
func (r *rewrite) keepingHint(edit notation.Edit, old *Step) notation.Edit {
	if g, ok := r.state.(*smallplot.Game); ok {
		if draft, ok := edit.Amended(g, old.Action); ok {
			edit.Draft = draft
		}
	}
	was, _ := old.Action.Move.(smallplot.Card)
	action, err := edit.Draft.Resolve(r.state)
	if card, ok := action.Move.(smallplot.Card); ok && err == nil && edit.Draft.Move == nil {
		card.Hint, card.Face = was.Hint, was.Face
		action.Move = card
		edit.Draft = notation.DraftOf(action)
	}
	return edit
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
		r.tip, edit.Draft = step, notation.DraftOf(step.Action)
	}
	r.resolved = append(r.resolved, edit)
	return nil
}

func (r *rewrite) keep(old *Step) error {
	draft, src := notation.DraftOf(old.Action), Source{Line: old.Line, Saved: true}
	ask, stale := r.reread(old)
	if r.spent.questions > maxQuestions && !r.src.Saved {
		return errTooManyQuestions
	}
	if stale {
		draft.Move, src.Saved = ask, false
	}
	step, _, err := r.play(r.state, r.tip, draft, src)
	if err != nil {
		return &Conflict{old.N, old.Veiled(r.Players(), false), err}
	}
	if stale && notation.Move(step.Action.Move) != notation.Move(old.Action.Move) {
		r.resolved = append(r.resolved, notation.Edit{Op: notation.Fix, N: old.N, Draft: notation.DraftOf(step.Action)})
	}
	if step.Seat != old.Seat {
		r.reassigned = append(r.reassigned, step.N)
	}
	r.tip = step
	return nil
}

// reread finds a later question that the corrected grid gives another effect, and
// returns it to be judged again. The outcome is saved as one more fix, so that
// reading the game back needs no wording.
func (r *rewrite) reread(old *Step) (secretsquare.Ask, bool) {
	ask, ok := old.Action.Move.(secretsquare.Ask)
	if !ok || ask.Text == "" || old.Action.Allowed || r.src.Saved {
		return ask, false
	}
	was, now := r.was.(*secretsquare.Game), r.state.(*secretsquare.Game)
	if was.Squares() == now.Squares() && slices.Equal(was.Pictures(), now.Pictures()) {
		return ask, false
	}
	r.spent.questions += 2 * (1 + len(ask.Text)/bytesPerQuestion)
	bare := secretsquare.Ask{Text: ask.Text, Yes: ask.Yes}
	switch meaning := question.Read(ask.Text, r.Table(now)).Meaning; {
	case meaning.Kind == secretsquare.Naming:
		return ask, true
	case meaning.Kind == secretsquare.Place && meaning.Doubtful.Empty():
		return bare, true
	}
	// Any other list is the table's own, unless it is just what was worked out then.
	meaning := question.Read(ask.Text, r.Table(was)).Meaning
	gone := grid.Of(ask.List.Cells...)
	if ask.List.Mode == secretsquare.Keep {
		gone = was.Squares().Minus(gone)
	}
	return bare, meaning.Kind != secretsquare.Unjudged && gone == meaning.RuledOut(ask.Yes, was.Squares())
}
