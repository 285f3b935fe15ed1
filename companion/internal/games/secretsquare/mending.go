package secretsquare

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// mendable is the pictures with a name or a gap for every cell, if they can be changed.
func (h *host) mendable() ([]string, error) {
	g := h.game()
	switch {
	case h.practice():
		return nil, h.Errorf("in a practice game the pictures are as I dealt them")
	case g.Status() != engine.Playing:
		return nil, h.Errorf("the game is over: undo goes back into it")
	case g.Pictures() == nil:
		return nil, h.Errorf("no pictures are named yet. First: squares owl, cake, bus")
	}
	names := make([]string, g.Options().Board*g.Options().Board)
	copy(names, g.Pictures())
	return names, nil
}

// correct gives one square another name.
func (h *host) correct(rest string) error {
	names, err := h.mendable()
	if err != nil {
		return err
	}
	w, side := notation.Lex(rest), h.game().Options().Board
	cell, err := syntax.LayoutOf(h.game()).TakeSquare(&w)
	if w.Len() > 1 {
		w.Take("to")
	}
	name := w.Names()
	switch {
	case err != nil && rest != "":
		return err
	case len(name) != 1 || !cell.On(side):
		return h.Errorf(`correct takes a square of the grid and its right name: "correct owl, eagle" or "correct c3 eagle"`)
	case utf8.RuneCountInString(name[0]) > notation.MaxName:
		return h.Errorf("the name %q is longer than the limit of %d characters: use a shorter one",
			text.Clip(name[0], 20), notation.MaxName)
	default:
		names[cell.Index(side)] = name[0]
		return h.mend(names, nil, h.T("Corrected: %s is now %s.", h.words().square(h.game(), cell), name[0]))
	}
}

// swap gives two pictures each other's place.
func (h *host) swap(rest string) error {
	names, err := h.mendable()
	if err != nil {
		return err
	}
	g, side := h.game(), h.game().Options().Board
	pair, err := notation.ParseCells(strings.Replace(rest, " with ", ", ", 1), syntax.LayoutOf(g))
	switch {
	case g.Placeless():
		return h.Errorf("the pictures have no places now, so there is nothing to swap")
	case err != nil && rest != "":
		return err
	case len(pair) != 2 || !pair[1].On(side) || !pair[0].On(side):
		return h.Errorf(`swap takes two squares of the grid: "swap owl, cake" or "swap a1 b2"`)
	}
	a, b := pair[0].Index(side), pair[1].Index(side)
	names[a], names[b] = names[b], names[a]
	done := h.T("Swapped %s and %s.", h.words().square(g, pair[0]), h.words().square(g, pair[1]))
	return h.mend(names, map[grid.Cell]grid.Cell{pair[0]: pair[1], pair[1]: pair[0]}, done)
}

// mend names the pictures anew as of the round's first question, in one correction.
// Earlier rounds keep theirs.
func (h *host) mend(names []string, swapped map[grid.Cell]grid.Cell, done string) error {
	for names[len(names)-1] == "" {
		names = names[:len(names)-1]
	}
	var edits notation.Correction
	step := h.Match.Last()
	for ; step.State().(*secretsquare.Game).Asked(); step = step.Before() {
		draft := h.following(step, swapped)
		if written(draft.Move) != written(step.Action.Move) {
			edits = append(edits, notation.Edit{Op: notation.Fix, N: step.N, Draft: draft})
		}
	}
	insert := func(move engine.Move) {
		edits = append(edits, notation.Edit{
			Op: notation.Insert, N: step.N + 1, Draft: notation.Draft{By: engine.Anyone, Move: move},
		})
	}
	insert(secretsquare.Squares{Names: names})
	g := step.State().(*secretsquare.Game)
	if g.Placeless() && g.Options().Track != secretsquare.TrackNames {
		insert(secretsquare.Moved{})
	}
	err := h.EnterUntold(edits)
	if conflict, ok := errors.AsType[*match.Conflict](err); ok && conflict.Move == "" {
		return errors.New(h.Match.Explain(conflict.Cause))
	}
	if err == nil {
		h.Say(done)
	}
	return err
}

// following is a move after a swap: what went by its picture follows the picture, and
// what went by its place does not.
func (h *host) following(step *match.Step, swapped map[grid.Cell]grid.Cell) notation.Draft {
	draft := step.Draft()
	follow := func(cell grid.Cell) grid.Cell {
		if other, moved := swapped[cell]; moved {
			return other
		}
		return cell
	}
	switch m := draft.Move.(type) {
	case secretsquare.Guess:
		if !strings.Contains(text.Fold(step.Words), m.Cell.String()) {
			draft.Move = secretsquare.Guess{Cell: follow(m.Cell), Yes: m.Yes}
		}
	case secretsquare.Ask:
		g := step.Before().State().(*secretsquare.Game)
		if swapped != nil && readerFor(h.Match, g).Read(m.Text, g).Kind != secretsquare.Place {
			m.List.Cells = slices.Clone(m.List.Cells)
			for i, cell := range m.List.Cells {
				m.List.Cells[i] = follow(cell)
			}
			draft.Move = m
		}
	}
	return draft
}
