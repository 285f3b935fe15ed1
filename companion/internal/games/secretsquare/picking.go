package secretsquare

import (
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

const (
	asBefore = "Going by what the Hider marked before."
	ifFound  = "If that was the find, answer found (f). It costs nothing more."
)

// picking is a question that has its answer, while the Hider marks the squares that go.
type picking struct {
	draft    notation.Draft
	proposal grid.Set
	marks    scene.Marks
}

// listed is the question with the squares that are marked to go.
func (p *picking) listed() notation.Draft {
	draft, ask := p.draft, p.draft.Move.(secretsquare.Ask)
	ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: p.marks.Going().Cells()}
	draft.Move = ask
	return draft
}

// needsPicking reports whether the Hider has something to decide, and is there to ask.
func (h *host) needsPicking(draft notation.Draft, reading question.Reading) bool {
	settled := reading.Kind == secretsquare.Open && !draft.Allowed || reading.Kind == secretsquare.Naming ||
		reading.Kind == secretsquare.Place && reading.Doubtful.Empty()
	if !h.View.Asks || h.View.Ahead || settled || h.game().Squares().Len() < 2 {
		return false
	}
	after := h.game().Clone()
	_, err := after.Apply(engine.Action{By: draft.By, Move: secretsquare.Ask{}, Allowed: draft.Allowed})
	return err == nil && after.Status() == engine.Playing
}

func (h *host) beginPicking(draft notation.Draft, reading question.Reading) {
	g, ask := h.game(), draft.Move.(secretsquare.Ask)
	proposal, taught := h.proposal(g, ask.Text, reading, ask.Yes)
	switch h.picking = (&picking{draft, proposal, scene.Marks{Open: g.Squares(), Marked: proposal}}); {
	case taught:
		h.Say(asBefore)
		return
	case reading.NamesOne() && ask.Yes:
		h.Say(ifFound)
	case reading.Unplaced:
		h.Say("I don't know where the pictures lie, so that is for the Hider to mark.")
	}
	if !reading.Understood {
		return
	}
	note := "Read as: " + reading.Gloss + "."
	if reading.TwoReadings {
		note += " It can be read another way, so check the marks."
	} else if doubtful := reading.Doubtful.Minus(reading.Unknown).Intersect(g.Squares()); !doubtful.Empty() {
		note += " Doubtful: " + squareList(g, doubtful) + "."
	}
	if unknown := reading.Unknown.Intersect(g.Squares()); !unknown.Empty() {
		note += " Unknown to me: " + squareList(g, unknown) + "."
	}
	h.Say(note)
}

// pick takes a line while squares are being marked. A list, or an empty line, makes the move.
func (h *host) pick(line string, command *game.Command) (taken bool, err error) {
	p := h.picking
	marks, err := p.marks.With(line, h.GridNow())
	// "log" is a part of "log cabin", and "no" of "no entry", but neither means the picture.
	isName := slices.ContainsFunc(h.game().Pictures(), func(name string) bool { return strings.EqualFold(name, line) })
	if err == nil && line != "" && line != "swap" && !isName && !strings.Contains(line, " ") && (command != nil || h.isMove(line)) {
		err = errors.New("that is no list of squares")
	}
	list, marking := strings.CutPrefix(strings.ToLower(line), scene.MarkVerb+" ")
	switch {
	case err == nil && line != "swap":
		p.marks = marks
		err, h.Refused = h.enterListed(p.listed()), nil
	case marking || err == nil:
		if marks, err = p.marks.With(list, h.GridNow()); err == nil {
			p.marks = marks
		}
	case strings.EqualFold(line, "undo"):
		h.picking, h.Redraw, err = nil, true, nil
		h.Say("That question does not count. Nothing has changed.")
	case command != nil && command.Looks:
		return false, nil
	case command == nil && !h.isMove(line), command != nil && command.Name == string(secretsquare.Keep): // a list with a slip in it
	case command == nil:
		// The next move accepts the marks, unless it came too fast for anyone to have seen them.
		draft := p.listed()
		if p.marks.Going().Empty() || (h.View.Hurried || !h.View.Asks) && p.marks.Going() == p.proposal {
			draft = p.draft
		}
		if err = h.enterListed(draft); err == nil {
			h.Spell(append(h.Now().Lines(), scene.Message{Text: "Next line: " + line})...)
			h.Redraw = false
		}
		return false, err
	default:
		err = errors.New("first finish this question: done (Enter) accepts the marks, and undo drops it")
	}
	return true, err
}

// isMove reports whether a line that is no list of squares is the next move. What
// starts with a cell is a list with a slip in it, not a guess.
func (h *host) isMove(line string) bool {
	words := notation.Lex(line)
	_, isCell := grid.ParseCell(words.Word(0))
	_, err := h.Match.Parser().Parse(line)
	return err == nil && !isCell
}
