package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/learned"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// teachable reports whether a question is about the pictures themselves, so that what
// goes for it in one round would go in any.
func (h *host) teachable(g *secretsquare.Game, wording string, r question.Reading) bool {
	sort := r.Sort()
	return (sort == question.OfTrait || sort == question.OfSpelling || sort == question.NotKnown) &&
		g.Pictures() != nil && !gridless(g) && !h.practice() && question.Key(wording) != ""
}

// proposal is the squares to mark after an answer, and whether the table's own earlier
// marks made any difference to it.
func (h *host) proposal(g *secretsquare.Game, wording string, r question.Reading, yes bool) (_ grid.Set, taught bool) {
	read := r.Proposal(yes, g.Squares())
	if !h.teachable(g, wording, r) {
		return read, false
	}
	goes, marked := h.book.Goes(wording, yes, r.Understood), read
	for cell := range g.Squares().All() {
		if going, shown := goes[text.Caseless(g.Picture(cell))]; going {
			marked = marked.With(cell)
		} else if shown {
			marked = marked.Without(cell)
		}
	}
	if marked == g.Squares() { // the chip is under one of them, so the lesson is wrong here
		return read, false
	}
	return marked, marked != read
}

// learn takes the lesson of a question whose list differs from what would be proposed.
func (h *host) learn(step *match.Step) {
	ask, _ := step.Action.Move.(secretsquare.Ask)
	if ask.Text == "" || ask.List.Mode == "" {
		return
	}
	g := step.Before().State().(*secretsquare.Game)
	r, gone := readerFor(h.Match, g).Read(ask.Text, g), g.Squares().Minus(step.State().(*secretsquare.Game).Squares())
	proposed, _ := h.proposal(g, ask.Text, r, ask.Yes)
	if !h.teachable(g, ask.Text, r) || gone == proposed {
		return
	}
	stayed := g.Squares().Minus(gone)
	if r.Understood {
		gone, stayed = gone.Minus(proposed), stayed.Intersect(proposed)
	}
	lesson := learned.Lesson{
		Question: ask.Text, Yes: ask.Yes, Go: pictureNames(g, gone), Stay: pictureNames(g, stayed),
		Game: h.SavedAs, Line: step.Line,
	}
	if h.changeBook(func(all []learned.Lesson) []learned.Lesson { return append(all, lesson) }) && h.View.IsPerson {
		h.Say(h.T("I will propose that next time."))
	}
}

// relearn keeps the book in step with an undo, a redo or a correction.
func (h *host) relearn(statement notation.Statement) {
	steps, latest := h.Match.Steps(), 0
	stale := func(l learned.Lesson) bool {
		taughtIt := func(s *match.Step) bool { return s.Line == l.Line && h.Match.Words(s) == l.Question }
		return l.Game == h.SavedAs && l.Undone == slices.ContainsFunc(steps, taughtIt)
	}
	lessons, _ := h.book.Lessons()
	if slices.ContainsFunc(lessons, stale) {
		h.changeBook(func(all []learned.Lesson) []learned.Lesson {
			for i, l := range all {
				all[i].Undone = l.Undone != stale(l)
			}
			return all
		})
	}
	// A question that came without a list is kept with an empty one, which teaches nothing.
	edits, _ := statement.(notation.Correction)
	for _, step := range steps {
		latest = max(latest, step.Line)
	}
	for _, step := range steps {
		ask, _ := step.Action.Move.(secretsquare.Ask)
		isItsEdit := func(e notation.Edit) bool { return h.Match.Parser().Wording(e.Draft.Move) == ask.Text }
		if step.Line == latest && len(ask.List.Cells) > 0 && slices.ContainsFunc(edits, isItsEdit) {
			h.learn(step)
		}
	}
}

// changeBook edits the lessons, and warns once if they can't be kept.
func (h *host) changeBook(edit func([]learned.Lesson) []learned.Lesson) (kept bool) {
	err := h.book.Change(h.SavedAs != "" && !h.bookFailed, edit)
	if err != nil {
		h.bookFailed = true
		h.Alert(scene.Warning, h.T("What I learn now is not kept after this game: %s.", err))
	}
	return err == nil
}

func (h *host) listLearned(string) error {
	entries, err := h.book.Entries()
	h.Add(listLearned(entries, "forget")...)
	return err
}

// listLearned lists what was learned from the table. forget is the command that drops some.
func listLearned(entries []learned.Entry, forget string) (said scene.Script) {
	for i, entry := range entries {
		said.Say(entry.Lines(i + 1))
	}
	if said == nil {
		said.Say("Nothing has been learned yet. When the Hider marks squares that I did not propose, I propose them the next time.")
	} else {
		said.Say("To drop one: " + forget + " and its number. Or: " + forget + " all")
	}
	return said
}

func (h *host) forget(which string) error {
	n, err := h.book.Forget(which)
	if err == nil {
		h.Say("Forgot " + text.Count(n, "question") + ".")
	}
	return err
}
