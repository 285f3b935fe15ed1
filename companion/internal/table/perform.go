package table

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// perform does one statement that a person typed. last is true for the one that
// ends its line, the only one that may lead to a further question.
func (r *Referee) perform(statement notation.Statement, last bool) error {
	r.opponentMoves()
	asked := r.question
	r.refused, r.question = nil, nil
	draft, isMove := statement.(notation.Draft)
	if !isMove {
		return r.correct(statement)
	}
	if _, scoring := draft.Move.(smallplot.ScoreNow); scoring && r.Match.Game().Status() == engine.Scoring {
		r.changed = true // nothing is left to leave behind
		return nil
	}
	draft, err := r.answering(asked, draft)
	if err == nil && r.Opponent != nil {
		draft, err = r.Opponent.Take(draft)
	}
	if err != nil {
		r.question = asked
		return err
	}
	err = r.move(draft, last)
	if _, broken := errors.AsType[*engine.RuleError](err); broken {
		r.refused = &draft
	}
	return err
}

func (r *Referee) move(draft notation.Draft, last bool) error {
	if game, ok := r.Match.Game().(*secretsquare.Game); ok {
		return r.squareMove(game, draft, last)
	}
	return r.enter(draft)
}

// correct enters a statement that is not a move. Undo and redo pass over the
// moves that no person made: the program's, and the opening.
func (r *Referee) correct(statement notation.Statement) error {
	var human func(*match.Step) bool
	switch _, editing := statement.(notation.Correction); {
	case r.Opponent != nil && editing:
		return errors.New("in a practice game my moves follow from yours, so earlier ones can't be changed: undo goes back")
	case r.Opponent != nil:
		human = r.Opponent.Human
	case r.Opening != nil:
		human = func(step *match.Step) bool { return step != r.Opening }
	default:
		return r.enter(statement)
	}
	turns, enough := r.Match.Turns(statement, human)
	if undo, ok := statement.(notation.Undo); ok && !enough {
		if undo.N == 1 {
			return match.HistoryError("There is nothing to undo.")
		}
		return match.HistoryError("There is not that much to undo.")
	}
	return r.enter(turns)
}

func (r *Referee) opponentMoves() {
	for r.Opponent != nil {
		draft, due := r.Opponent.Next()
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
	before, names := r.Match.Game().Clone(), r.Match.Players()
	change, err := r.Match.Enter(statement, match.Source{Kept: true})
	if err != nil {
		return err
	}
	r.save(change.Line)
	r.changed, r.counting = true, nil
	switch made := change.Statement.(type) {
	case notation.Draft:
		r.acknowledge(change, before)
	case notation.Undo:
		r.travelled("Took back ", made, before)
	case notation.Redo:
		r.travelled("Made again ", made, before)
	case notation.Rename:
		r.say(names[made.Seat] + " is now " + made.Name + ".")
	case notation.Correction:
		r.corrected(change, before)
	}
	return nil
}

func (r *Referee) acknowledge(change match.Change, before engine.Game) {
	game := r.Match.Game()
	if r.UntilScored {
		r.Consequences(change.Events, game)
	} else {
		r.Move(change.Step, change.Events, game)
	}
	switch move := change.Step.Action.Move.(type) {
	case secretsquare.Restart:
		r.say("On the table: " + r.Difference(before))
	case secretsquare.ScoreNow:
		r.say("If you only wanted to see the chips, undo.")
	case smallplot.Pile:
		if doubt := narrate.MayBeCounts(r.Match.Players()[change.Step.Seat], move); doubt != "" && !game.(*smallplot.Game).Dealt() {
			r.Out.Alert(prompts.Warning, doubt)
		}
	}
	if r.coach != nil {
		r.coach.Saw(change.Events)
	}
	r.noteAutomatic(change.Events)
}

func (r *Referee) travelled(lead string, statement notation.Statement, before engine.Game) {
	const mostListed = 6
	entries := r.Match.Travelled(statement)
	for i, entry := range entries {
		switch {
		case i < mostListed-1 || i == len(entries)-1:
			r.say(lead + r.Entry(entry))
		case i == mostListed-1:
			r.say(lead + text.Count(len(entries)-mostListed, "more move") + ", and")
		}
	}
	if r.hasTable() {
		r.say("On the table: " + r.Difference(before, entries...))
	}
}

func (r *Referee) corrected(change match.Change, before engine.Game) {
	r.say("Corrected: " + change.Line)
	if moved := change.Reassigned; len(moved) > 0 {
		r.Out.Say(prompts.Warning, fmt.Sprintf("The turns have shifted: %s, from move %d on, went to a different player. Compare log with the table, and undo if that is wrong.",
			text.Count(len(moved), "move"), moved[0]))
	}
	if r.hasTable() {
		r.say("If the table followed the old record: " + r.Difference(before))
	}
}

// hasTable reports whether there are real pieces for the table to move.
func (r *Referee) hasTable() bool { return r.Opponent == nil && !r.UntilScored }
