package table

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// needsPicker reports whether the Hider has something to decide, and is there to ask.
func (r *Referee) needsPicker(g *secretsquare.Game, action engine.Action, reading question.Reading) bool {
	settled := reading.Kind == secretsquare.Open && !action.Allowed || reading.Kind == secretsquare.Naming ||
		reading.Kind == secretsquare.Place && reading.Doubtful.Empty()
	if !r.Asks || settled || g.Squares().Len() < 2 || r.Out.Waiting() {
		return false
	}
	after := g.Clone()
	action.Move = secretsquare.Ask{}
	_, err := after.Apply(action)
	return err == nil && after.Status() == engine.Playing
}

func (r *Referee) propose(g *secretsquare.Game, reading question.Reading) {
	if !reading.Understood {
		return
	}
	note := "Read as: " + reading.Gloss + "."
	if reading.TwoReadings {
		note += " It can be read another way, so check the marks."
	} else if doubtful := reading.Doubtful.Minus(reading.Unknown).Intersect(g.Squares()); !doubtful.Empty() {
		note += " Doubtful: " + r.Squares(doubtful) + "."
	}
	if unknown := reading.Unknown.Intersect(g.Squares()); !unknown.Empty() {
		note += " Unknown to me: " + r.Squares(unknown) + "."
	}
	r.say(note)
}

// pick lets the Hider mark the squares that go, and makes the move.
func (r *Referee) pick(g *secretsquare.Game, action engine.Action, reading question.Reading) error {
	ask := action.Move.(secretsquare.Ask)
	r.propose(g, reading)
	proposal := reading.Proposal(ask.Yes, g.Squares())
	picker := prompts.Picker{Board: r.Board(), Open: g.Squares(), Marked: proposal, Read: marking(notation.LayoutOf(g))}
	for {
		var typed string
		var err error
		picker, typed, err = r.Out.Pick(picker)
		switch typed = text.Clean(typed); {
		case errors.Is(err, prompts.ErrBack) || strings.EqualFold(typed, "undo"):
			r.say("That question does not count. Nothing has changed.")
			r.changed = true
			return nil
		case err != nil:
		case typed == "":
			ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: picker.Going().Cells()}
			if err = r.enter(notation.Draft{By: action.By, Allowed: action.Allowed, Move: ask}); err == nil {
				return nil
			}
		case r.isNextLine(typed) && (picker.Going().Empty() || picker.Pasted && picker.Going() == proposal):
			// Typed ahead, just too late to keep the picker shut: nobody has seen the marks.
			r.ahead = typed
			return r.enter(notation.DraftOf(action))
		default:
			err = r.typedAtPicker(typed, picker)
		}
		if errors.Is(err, prompts.ErrQuit) {
			r.say("The last question was not finished, so it does not count.")
			return err
		}
		if err != nil {
			r.refuse(err)
		}
	}
}

// isNextLine reports whether text at the picker is a line for the move prompt.
// What starts with a cell is a list with a slip in it, not a guess.
func (r *Referee) isNextLine(typed string) bool {
	_, isCell := grid.ParseCell(strings.TrimRight(strings.Fields(typed)[0], ",;"))
	_, _, isCommand := r.command(typed)
	_, err := r.Match.Parser().Parse(typed)
	return err == nil && !isCell && !isCommand
}

// typedAtPicker deals with text that is no list of squares.
func (r *Referee) typedAtPicker(typed string, p prompts.Picker) error {
	command, rest, isCommand := r.command(typed)
	switch {
	case isCommand && command.looksOnly:
		err := command.run(r, rest)
		r.changed = false
		return err
	case isCommand || r.isNextLine(typed):
		return errors.New("first finish this question: Enter alone accepts the marks, and undo drops it")
	}
	_, err := p.Read(typed, p)
	return err
}
