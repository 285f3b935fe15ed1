package table

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/match"
	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// perform does one statement that a person typed. last is true for the one that
// ends its line, the only one that may lead to a further question.
func (s *Session) perform(statement notation.Statement, last bool) error {
	s.opponentMoves()
	asked := s.question
	s.refused, s.question = nil, nil
	draft, isMove := statement.(notation.Draft)
	if !isMove {
		return s.correct(statement)
	}
	if _, scoring := draft.Move.(smallplot.ScoreNow); scoring && s.Match.Game().Status() == engine.Scoring {
		s.changed = true // nothing is left to leave behind
		return nil
	}
	draft, err := s.answering(asked, draft)
	if err == nil && s.Opponent != nil {
		draft, err = s.Opponent.Take(draft)
	}
	if err != nil {
		s.question = asked
		return err
	}
	err = s.move(draft, last)
	if _, broken := errors.AsType[*engine.RuleError](err); broken {
		s.refused = &draft
	}
	return err
}

func (s *Session) move(draft notation.Draft, last bool) error {
	if game, ok := s.Match.Game().(*secretsquare.Game); ok {
		return s.squareMove(game, draft, last)
	}
	return s.enter(draft)
}

// correct enters a statement that is not a move. Undo and redo pass over the
// moves that no person made: the program's, and the opening.
func (s *Session) correct(statement notation.Statement) error {
	var human func(*match.Step) bool
	switch _, editing := statement.(notation.Correction); {
	case s.Opponent != nil && editing:
		return errors.New("in a practice game my moves follow from yours, so earlier ones can't be changed: undo goes back")
	case s.Opponent != nil:
		human = s.Opponent.Human
	case s.opening != nil:
		human = func(step *match.Step) bool { return step != s.opening }
	default:
		return s.enter(statement)
	}
	turns, enough := s.Match.Turns(statement, human)
	if undo, ok := statement.(notation.Undo); ok && !enough {
		if undo.N == 1 {
			return &engine.RuleError{Rule: engine.Phase, Reason: "There is nothing to undo."}
		}
		return &engine.RuleError{Rule: engine.Phase, Reason: "There is not that much to undo."}
	}
	return s.enter(turns)
}

func (s *Session) opponentMoves() {
	for s.Opponent != nil {
		draft, due := s.Opponent.Next()
		if !due {
			return
		}
		if err := s.enter(draft); err != nil {
			s.refuse(err)
			return
		}
	}
}

// enter applies a statement, saves it, and only then acknowledges it.
func (s *Session) enter(statement notation.Statement) error {
	before, names := s.Match.Game().Clone(), s.Match.Players()
	change, err := s.Match.Enter(statement, match.Source{Kept: true})
	if err != nil {
		return err
	}
	s.save(change.Line)
	s.changed, s.counting = true, nil
	switch made := change.Statement.(type) {
	case notation.Draft:
		s.acknowledge(change, before)
	case notation.Undo:
		s.travelled("Took back ", made, before)
	case notation.Redo:
		s.travelled("Made again ", made, before)
	case notation.Rename:
		s.say(names[made.Seat] + " is now " + made.Name + ".")
	case notation.Correction:
		s.corrected(change, before)
	}
	return nil
}

func (s *Session) acknowledge(change match.Change, before engine.Game) {
	game := s.Match.Game()
	if s.UntilScored {
		s.Consequences(change.Events, game)
	} else {
		s.Move(change.Step, change.Events, game)
	}
	switch move := change.Step.Action.Move.(type) {
	case secretsquare.Restart:
		s.say("On the table: " + s.Difference(before))
	case secretsquare.ScoreNow:
		s.say("If you only wanted to see the chips, undo.")
	case smallplot.Pile:
		if doubt := narrate.MayBeCounts(s.Match.Players()[change.Step.Seat], move); doubt != "" && !game.(*smallplot.Game).Dealt() {
			s.Out.Alert(prompts.Warning, doubt)
		}
	}
	if s.coach != nil {
		s.coach.Saw(change.Events)
	}
	s.noteAutomatic(change.Events)
}

func (s *Session) travelled(lead string, statement notation.Statement, before engine.Game) {
	const mostListed = 6
	entries := s.Match.Travelled(statement)
	for i, entry := range entries {
		switch {
		case i < mostListed-1 || i == len(entries)-1:
			s.say(lead + s.Entry(entry))
		case i == mostListed-1:
			s.say(lead + text.Count(len(entries)-mostListed, "more move") + ", and")
		}
	}
	if s.hasTable() {
		s.say("On the table: " + s.Difference(before, entries...))
	}
}

func (s *Session) corrected(change match.Change, before engine.Game) {
	s.say("Corrected: " + change.Line)
	if moved := change.Reassigned; len(moved) > 0 {
		s.Out.Say(prompts.Warning, fmt.Sprintf("The turns have shifted: %s, from move %s on, went to a different player. Compare log with the table, and undo if that is wrong.",
			text.Count(len(moved), "move"), strconv.Itoa(moved[0])))
	}
	if s.hasTable() {
		s.say("If the table followed the old record: " + s.Difference(before))
	}
}

// hasTable reports whether there are real pieces for the table to move.
func (s *Session) hasTable() bool { return s.Opponent == nil && !s.UntilScored }
