package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

const asBefore = "Going by what the Hider marked before."

func (p inPlay) ifFound() scene.Message {
	return scene.Message{
		Text:     p.T("If that was the find, say so. It costs nothing more."),
		Detailed: p.T("If that was the find, answer found (f). It costs nothing more."),
	}
}

// picking is a question that has its answer, while the Hider marks the squares that go.
type picking struct {
	draft    notation.Draft
	proposal grid.Set
	marks    scene.Marks
}

// listed is the question with the squares that are marked to go.
func (p *picking) listed() notation.Draft {
	draft := p.draft
	ask := draft.Move.(secretsquare.Ask)
	ask.List = secretsquare.List{Mode: secretsquare.Remove, Cells: p.marks.Going().Cells()}
	draft.Move = ask
	return draft
}

// needsPicking reports whether the Hider has something to decide, and is there to ask.
func (h *host) needsPicking(draft notation.Draft, reading question.Reading) bool {
	refused := reading.Kind == secretsquare.Open && !draft.Allowed
	workedOut := reading.Kind == secretsquare.Naming || reading.Kind == secretsquare.Place && reading.Doubtful.Empty()
	nobodyToAsk := !h.View.IsPerson || h.View.MoreLinesWait
	if refused || workedOut || nobodyToAsk || h.game().Squares().Len() < 2 {
		return false
	}
	after := h.game().Clone()
	_, err := after.Apply(engine.Action{By: draft.By, Move: secretsquare.Ask{}, Allowed: draft.Allowed})
	return err == nil && after.Status() == engine.Playing
}

func (h *host) beginPicking(draft notation.Draft, reading question.Reading) {
	g := h.game()
	ask := draft.Move.(secretsquare.Ask)
	proposal, taught := h.proposal(g, ask.Text, reading, ask.Yes)
	h.picking = &picking{draft: draft, proposal: proposal, marks: scene.Marks{Open: g.Squares(), Marked: proposal}}
	// If the record has no room for this, the move itself will be refused and say so.
	_ = h.Enter(notation.Marking{Draft: draft})
	switch {
	case taught:
		h.Say(h.T(asBefore))
		return
	case reading.NamesOne() && ask.Yes:
		h.Add(h.ifFound())
	case reading.Unplaced:
		h.Say(h.T("I don't know where the pictures lie, so that is for the Hider to mark."))
	}
	told := h.howRead(g, reading)
	if reading.Understood && told != "" {
		h.Add(scene.Message{Text: told, Aside: true})
	}
}

// howRead says what a question was taken to ask, and which squares the Hider should look at twice.
func (h *host) howRead(g *secretsquare.Game, reading question.Reading) string {
	var sentences []string
	if h.glosses(reading) {
		sentences = append(sentences, "Read as: "+reading.Gloss+".")
	}
	unknown := reading.Unknown.Intersect(g.Squares())
	doubtful := reading.Doubtful.Intersect(g.Squares()).Minus(unknown)
	if reading.TwoReadings {
		sentences = append(sentences, h.T("It can be read another way, so check the marks."))
	} else if !doubtful.Empty() {
		sentences = append(sentences, h.T("Doubtful: %s.", h.words().squareList(g, doubtful)))
	}
	if !unknown.Empty() {
		sentences = append(sentences, h.T("Unknown to me: %s.", h.words().squareList(g, unknown)))
	}
	return strings.Join(sentences, " ")
}

// offerMarks is for a Hider who marks the squares that go, or those that stay.
func (h *host) offerMarks(s *scene.Scene) {
	p := h.picking
	ask := p.draft.Move.(secretsquare.Ask)
	reading := h.reading(ask)
	said := h.T("%s %s says %s.", h.put(ask.Text), h.Name(h.game().Hider()), h.words().answer(ask.Yes))
	s.Intro.Tell(scene.Strong, strings.TrimSpace(said))
	s.Task = p.marks.Count(h.View.Language)

	listed := p.listed().Move.(secretsquare.Ask)
	listed.Meaning = reading.Meaning
	done := scene.Onward("done", h.acceptMarks)
	done.Removes = p.marks.Going()
	done.Illegal = !p.draft.Allowed && h.Refuses(engine.Anyone, listed)
	s.Offer(done)
	if ask.Yes && reading.NamesOne() {
		found := h.foundChoice()
		found.Do = h.foundAfterAll
		s.Offer(found)
	}
	swap := scene.Choice{
		ID: "swap", Kind: scene.Tool, Label: h.T("mark those that stay"), Icon: scene.AgainIcon, Key: scene.TabKey,
	}
	if p.marks.Stay {
		swap.Label = h.T("mark those that go")
	}
	swap.Do = func() error { return h.mark(p.marks.Swapped()) }
	s.Offer(swap)
	s.Offer(p.marks.Choices(s.Grid, func(place grid.Cell) error { return h.mark(p.marks.Toggled(place)) })...)
}

func (h *host) mark(marks scene.Marks) error {
	h.picking.marks = marks
	h.SameStep = true
	return nil
}

// acceptMarks makes the move. If that is refused, the marks are to be mended and not allowed.
func (h *host) acceptMarks() error {
	err := h.enterListed(h.picking.listed())
	h.Refused = nil
	return err
}

// foundAfterAll makes a find of a question that named a thing, and got a Yes.
func (h *host) foundAfterAll() error {
	draft := h.picking.draft
	draft.Words = draft.Move.(secretsquare.Ask).Text
	draft.Move = secretsquare.Found{}
	return h.Enter(draft)
}

// pick takes a line while squares are being marked. A list, or an empty line, makes the move.
func (h *host) pick(line string, command *session.Command) (taken bool, err error) {
	lower := strings.ToLower(line)
	list, onlyMarks := strings.CutPrefix(lower, scene.MarkVerb+" ")
	if onlyMarks || lower == "swap" {
		marks, err := h.picking.marks.With(list, h.GridNow())
		if err != nil {
			return true, err
		}
		return true, h.mark(marks)
	}
	marks, err := h.readList(line, command)
	switch {
	case err == nil:
		h.picking.marks = marks
		return true, h.acceptMarks()
	case command == nil && h.isMove(line):
		return false, h.acceptBefore(line)
	case command == nil || command.Name == string(secretsquare.Keep): // a list with a slip in it
		return true, err
	case command.ShowsOnly:
		return false, nil
	}
	return true, h.Errorf("first finish this question: done (Enter) accepts the marks, and undo drops it")
}

// readList is the marks with a typed list applied.
func (h *host) readList(line string, command *session.Command) (scene.Marks, error) {
	marks, err := h.picking.marks.With(h.words().withoutArticle(h.game(), line), h.GridNow())
	// "log" is a part of "log cabin", and "no" of "no entry", but neither means the picture.
	isName := slices.ContainsFunc(h.game().Pictures(), func(picture string) bool {
		return language.Bare(h.words().name(picture)) == language.Bare(line) || strings.EqualFold(picture, line)
	})
	oneWord := line != "" && !strings.Contains(line, " ")
	if err == nil && oneWord && !isName && (command != nil || h.isMove(line)) {
		return marks, h.Errorf("that is no list of squares")
	}
	return marks, err
}

// acceptBefore accepts the marks because the next move has been typed, unless that came too
// fast for anyone to have seen them.
func (h *host) acceptBefore(next string) error {
	p := h.picking
	unseen := (h.View.TypedTooSoon || !h.View.IsPerson) && p.marks.Going() == p.proposal
	draft := p.listed()
	if unseen || p.marks.Going().Empty() {
		draft = p.draft
	}
	err := h.enterListed(draft)
	if err != nil {
		return err
	}
	h.Restate(h.Now().Lines()...)
	h.Restate(scene.Message{Text: h.T("Next line: %s", next)})
	h.Redraw = false
	return nil
}

// isMove reports whether a line that is no list of squares is the next move. What
// starts with a cell is a list with a slip in it, not a guess.
func (h *host) isMove(line string) bool {
	words := notation.Lex(line)
	_, isCell := grid.ParseCell(words.Word(0))
	_, err := h.Match.Parser().Parse(h.words().inEnglish(h.game(), line))
	return err == nil && !isCell
}
