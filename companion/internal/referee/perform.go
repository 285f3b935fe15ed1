package referee

import (
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// perform does one statement that a person typed or tapped. last is true for the one that
// ends its line, the only one that may lead to a further question.
func (r *Referee) perform(statement notation.Statement, last bool) error {
	r.opponentMoves()
	r.lent.Refused = nil
	draft, isMove := statement.(notation.Draft)
	if !isMove {
		return r.correct(statement)
	}
	draft, err := draft.Resolve(r.match().Game())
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
	_, editing := statement.(notation.Correction)
	if r.opponent != nil && editing {
		return r.lent.Errorf("in a practice game my moves follow from yours, so earlier ones can't be changed: undo goes back")
	}
	if r.opponent == nil && r.lent.Opening == nil {
		return r.enter(statement)
	}
	turns, enough := r.match().Turns(statement, r.byPerson)
	if undo, ok := statement.(notation.Undo); ok && !enough {
		if undo.N == 1 {
			return match.HistoryError(r.lent.T("There is nothing to undo."))
		}
		return match.HistoryError(r.lent.T("There is not that much to undo."))
	}
	return r.enter(turns)
}

// byPerson reports whether a person made a move.
func (r *Referee) byPerson(step *match.Step) bool {
	if r.opponent != nil {
		return r.opponent.Human(step)
	}
	return step != r.lent.Opening
}

func (r *Referee) canUndo() bool {
	_, enough := r.match().Turns(notation.Undo{N: 1}, r.byPerson)
	return enough
}

func (r *Referee) opponentMoves() {
	for r.opponent != nil {
		draft, due := r.opponent.Next()
		if !due {
			return
		}
		err := r.enter(draft)
		if err != nil {
			r.refuse(err)
			return
		}
	}
}

// enter applies a statement, saves it, and only then acknowledges it.
func (r *Referee) enter(statement notation.Statement) error {
	before := r.match().Game().Clone()
	names := r.match().Players()
	change, err := r.match().Enter(statement, match.Source{ToSave: true})
	if draft, isMove := statement.(notation.Draft); isMove {
		err = r.lent.Judged(draft, err)
	}
	if err != nil {
		return err
	}
	r.save(change.Line)
	switch statement.(type) {
	case notation.Refused, notation.Marking: // which are no part of the game
		return nil
	}
	r.lent.Redraw = true
	r.moved = true
	r.forgetRefusals()
	switch made := change.Statement.(type) {
	case notation.Draft:
		r.acknowledge(change, before)
	case notation.Undo:
		r.travelled(tookBack, made, before)
	case notation.Redo:
		r.travelled(madeAgain, made, before)
	case notation.Rename:
		r.lent.Say(r.lent.T("%s is now %s.", names[made.Seat], made.Name))
	case notation.Correction:
		r.corrected(change, before)
	}
	r.host.Entered(change, before)
	return nil
}

func (r *Referee) acknowledge(change match.Change, before engine.Game) {
	after := r.match().Game()
	if r.ScoreOnly {
		r.lent.Add(r.lent.Consequences(change.Events, after)...)
	} else {
		r.lent.Add(r.lent.Move(change.Step, change.Events, after)...)
	}
	moment := r.lent.Voice.Moment(change.Events, before)
	if moment != nil && r.moment != nil { // one line may end a round, settle the switch and score
		moment.Steps = append(r.moment.Steps, moment.Steps...)
		moment.Grid = nil
	}
	if moment != nil {
		r.moment = moment
	}
	if r.coach != nil {
		r.coach.Saw(change.Events)
	}
	r.noteAutomatic(change.Events)
}

// direction is the messages for going back or forward through the moves.
type direction struct{ more, correction, line, move, numbered, told string }

var (
	tookBack = direction{
		more: "Took back %s, and", correction: "Took back a correction.", line: "Took back %s",
		move: "Took back a move.", numbered: "Took back move %d, %s", told: "Took back: %s",
	}
	madeAgain = direction{
		more: "Made again %s, and", correction: "Made again a correction.", line: "Made again %s",
		move: "Made again a move.", numbered: "Made again move %d, %s", told: "Made again: %s",
	}
)

// travelled tells what an undo or a redo passed over: the first few, and the last.
func (r *Referee) travelled(way direction, statement notation.Statement, before engine.Game) {
	const mostListed = 6
	entries := r.match().Travelled(statement, r.lent.View.Hints)
	for i, entry := range entries {
		switch {
		case i < mostListed-1 || i == len(entries)-1:
			r.lent.Add(r.passedOver(way, entry))
		case i == mostListed-1:
			r.lent.Say(r.lent.T(way.more, r.lent.Count(len(entries)-mostListed, "more move")))
		}
	}
	if r.hasTable() {
		r.lent.Say(r.lent.T("On the table: %s", r.lent.Difference(before, entries...)))
	}
}

func (r *Referee) passedOver(way direction, entry match.Entry) scene.Message {
	if entry.Step == nil {
		return scene.Message{Text: r.lent.T(way.correction), Detailed: r.lent.T(way.line, entry.Line)}
	}
	told := scene.Message{
		Text:     r.lent.T(way.move),
		Detailed: r.lent.T(way.numbered, entry.Step.N, entry.Line),
	}
	// A newcomer's name goes with the undoing of their arrival, and then their moves can't be told.
	if len(entry.Players) <= len(r.match().Players()) {
		echo := r.lent.Voice.Echo(entry.Step, entry.Step.State(), r.lent.View.Hints)
		told.Text = r.lent.T(way.told, echo.Text)
		told.Detailed = r.lent.Notation(told.Detailed)
	}
	return told
}

func (r *Referee) corrected(change match.Change, before engine.Game) {
	r.lent.Add(scene.Message{
		Text: r.lent.T("An earlier move has been corrected."), Detailed: r.lent.T("Corrected: %s", change.Line),
	})
	shifted := change.Reassigned
	if len(shifted) > 0 {
		const warning = "The turns have shifted: %s, from move %d on, went to a different player. Compare log with the table, and undo if that is wrong."
		r.lent.Tell(scene.Warning, r.lent.T(warning, r.lent.Count(len(shifted), "move"), shifted[0]))
	}
	if r.hasTable() {
		r.lent.Say(r.lent.T("If the table followed the old record: %s", r.lent.Difference(before)))
	}
}

// hasTable reports whether there are real pieces for the table to move.
func (r *Referee) hasTable() bool { return r.opponent == nil && !r.ScoreOnly }
