package referee

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// perform does one statement that a person typed. last is true for the one that
// ends its line, the only one that may lead to a further question.
func (r *Referee) perform(statement notation.Statement, last bool) error {
	r.opponentMoves()
	r.table.Refused = nil
	draft, isMove := statement.(notation.Draft)
	if !isMove {
		return r.correct(statement)
	}
	draft, err := draft.Resolve(r.table.Match.Game())
	if err == nil && r.opponent != nil {
		draft, err = r.opponent.Take(draft)
	}
	if err != nil {
		return err
	}
	// A question that replaces another is a change, though the same prompt is pending.
	err = r.host.Play(draft, last)
	r.moved = r.moved || err == nil
	return err
}

// correct enters a statement that is not a move. Undo and redo pass over the
// moves that no person made: the program's, and the opening.
func (r *Referee) correct(statement notation.Statement) error {
	var human func(*match.Step) bool
	switch _, editing := statement.(notation.Correction); {
	case r.opponent != nil && editing:
		return errors.New("in a practice game my moves follow from yours, so earlier ones can't be changed: undo goes back")
	case r.opponent != nil:
		human = r.opponent.Human
	case r.table.Opening != nil:
		human = func(step *match.Step) bool { return step != r.table.Opening }
	default:
		return r.enter(statement)
	}
	turns, enough := r.table.Match.Turns(statement, human)
	if undo, ok := statement.(notation.Undo); ok && !enough {
		if undo.N == 1 {
			return match.HistoryError("There is nothing to undo.")
		}
		return match.HistoryError("There is not that much to undo.")
	}
	return r.enter(turns)
}

func (r *Referee) opponentMoves() {
	for r.opponent != nil {
		draft, due := r.opponent.Next()
		if !due {
			return
		}
		if err := r.enter(draft); err != nil {
			r.refuse(err)
			return
		}
	}
}

// enter applies a statement, saves it, and only then acknowledges it.
func (r *Referee) enter(statement notation.Statement) error {
	before, names := r.table.Match.Game().Clone(), r.table.Match.Players()
	change, err := r.table.Match.Enter(statement, match.Source{ToSave: true})
	if draft, isMove := statement.(notation.Draft); isMove {
		err = r.table.Judged(draft, err)
	}
	if err != nil {
		return err
	}
	r.save(change.Line)
	if _, aside := statement.(notation.Refused); aside {
		return nil
	}
	r.table.Redraw, r.moved = true, true
	switch made := change.Statement.(type) {
	case notation.Draft:
		r.acknowledge(change, before)
	case notation.Undo:
		r.travelled("Took back ", made, before)
	case notation.Redo:
		r.travelled("Made again ", made, before)
	case notation.Rename:
		r.table.Say(names[made.Seat] + " is now " + made.Name + ".")
	case notation.Correction:
		r.corrected(change, before)
	}
	r.host.Entered(change, before)
	return nil
}

func (r *Referee) acknowledge(change match.Change, before engine.Game) {
	if game := r.table.Match.Game(); r.ScoreOnly {
		r.table.Add(r.table.Consequences(change.Events, game)...)
	} else {
		r.table.Add(r.table.Move(change.Step, change.Events, game)...)
	}
	if moment := r.table.Voice.Moment(change.Events, before); moment != nil {
		if r.moment != nil { // one line may end a round, settle the switch and score
			moment.Steps, moment.Grid = append(r.moment.Steps, moment.Steps...), nil
		}
		r.moment = moment
	}
	if r.coach != nil {
		r.coach.Saw(change.Events)
	}
	r.noteAutomatic(change.Events)
}

func (r *Referee) travelled(lead string, statement notation.Statement, before engine.Game) {
	const mostListed = 6
	entries := r.table.Match.Travelled(statement, r.table.View.Hints)
	for i, entry := range entries {
		switch listed := i < mostListed-1 || i == len(entries)-1; {
		case listed && entry.Step != nil:
			r.table.Add(scene.Message{Text: fmt.Sprintf("%smove %d, %s", lead, entry.Step.N, entry.Line), Brief: lead + entry.Line})
		case listed:
			r.table.Say(lead + entry.Line)
		case i == mostListed-1:
			r.table.Say(lead + text.Count(len(entries)-mostListed, "more move") + ", and")
		}
	}
	if r.hasTable() {
		r.table.Say("On the table: " + r.table.Difference(before, entries...))
	}
}

func (r *Referee) corrected(change match.Change, before engine.Game) {
	r.table.Say("Corrected: " + change.Line)
	if moved := change.Reassigned; len(moved) > 0 {
		r.table.Tell(scene.Warning, fmt.Sprintf("The turns have shifted: %s, from move %d on, went to a different player. Compare log with the table, and undo if that is wrong.",
			text.Count(len(moved), "move"), moved[0]))
	}
	if r.hasTable() {
		r.table.Say("If the table followed the old record: " + r.table.Difference(before))
	}
}

// hasTable reports whether there are real pieces for the table to move.
func (r *Referee) hasTable() bool { return r.opponent == nil && !r.ScoreOnly }
