package table

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/question"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// needsPicker reports whether the Hider has something to decide, and is there to ask.
func (s *Session) needsPicker(g *secretsquare.Game, action engine.Action, r question.Reading) bool {
	settled := r.Kind == secretsquare.Open && !action.Allowed || r.Kind == secretsquare.Naming ||
		r.Kind == secretsquare.Place && r.Doubtful.Empty()
	if !s.Asks || settled || g.Squares().Len() < 2 || s.Out.Waiting() {
		return false
	}
	after := g.Clone()
	action.Move = secretsquare.Ask{}
	_, err := after.Apply(action)
	return err == nil && after.Status() == engine.Playing
}

func (s *Session) propose(g *secretsquare.Game, r question.Reading) {
	if !r.Understood {
		return
	}
	note := "Read as: " + r.Gloss + "."
	if r.TwoReadings {
		note += " It can be read another way, so check the marks."
	} else if doubtful := r.Doubtful.Minus(r.Unknown).Intersect(g.Squares()); !doubtful.Empty() {
		note += " Doubtful: " + s.Squares(doubtful) + "."
	}
	if unknown := r.Unknown.Intersect(g.Squares()); !unknown.Empty() {
		note += " Unknown to me: " + s.Squares(unknown) + "."
	}
	s.say(note)
}

// pick lets the Hider mark the squares that go, and makes the move.
func (s *Session) pick(g *secretsquare.Game, action engine.Action, r question.Reading) error {
	ask := action.Move.(secretsquare.Ask)
	s.propose(g, r)
	proposal := r.Proposal(ask.Yes, g.Squares())
	picker := prompts.Picker{Board: s.Board(), Open: g.Squares(), Marked: proposal, Read: marking(notation.LayoutOf(g))}
	for {
		var typed string
		var err error
		picker, typed, err = s.Out.Pick(picker)
		switch typed = text.Clean(typed); {
		case errors.Is(err, prompts.ErrBack) || strings.EqualFold(typed, "undo"):
			s.say("That question does not count. Nothing has changed.")
			s.changed = true
			return nil
		case err != nil:
		case typed == "":
			ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: picker.Going().Cells()}
			if err = s.enter(notation.Draft{By: action.By, Allowed: action.Allowed, Move: ask}); err == nil {
				return nil
			}
		case s.isNextLine(typed) && (picker.Going().Empty() || picker.Pasted && picker.Going() == proposal):
			// Typed ahead, just too late to keep the picker shut: nobody has seen the marks.
			s.ahead = typed
			return s.enter(notation.DraftOf(action))
		default:
			err = s.typedAtPicker(typed, picker)
		}
		if errors.Is(err, prompts.ErrQuit) {
			s.say("The last question was not finished, so it does not count.")
			return err
		}
		if err != nil {
			s.refuse(err)
		}
	}
}

// isNextLine reports whether text at the picker is a line for the move prompt.
// What starts with a cell is a list with a slip in it, not a guess.
func (s *Session) isNextLine(typed string) bool {
	_, isCell := grid.ParseCell(strings.TrimRight(strings.Fields(typed)[0], ",;"))
	_, _, isCommand := s.command(typed)
	_, err := s.Match.Parser().Parse(typed)
	return err == nil && !isCell && !isCommand
}

// typedAtPicker deals with text that is no list of squares.
func (s *Session) typedAtPicker(typed string, p prompts.Picker) error {
	command, rest, isCommand := s.command(typed)
	switch {
	case isCommand && command.looksOnly:
		err := command.run(s, rest)
		s.changed = false
		return err
	case isCommand || s.isNextLine(typed):
		return errors.New("first finish this question: Enter alone accepts the marks, and undo drops it")
	}
	_, err := p.Read(typed, p)
	return err
}
