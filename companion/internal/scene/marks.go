package scene

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/grid"
)

// MarkVerb starts a typed line that changes the marks without accepting them.
const MarkVerb = "mark"

// Marks is squares being picked on the grid.
type Marks struct {
	Open grid.Set // the squares that can be marked
	// Marked is the squares that go or, with Stay, those that stay.
	Marked grid.Set
	Stay   bool
	// Ticks means that the marks choose from a list, and take nothing off the table.
	Ticks bool
}

// Active reports whether squares are being marked at all.
func (m Marks) Active() bool { return !m.Open.Empty() }

// Going is the squares that would leave the table.
func (m Marks) Going() grid.Set {
	if m.Stay {
		return m.Open.Minus(m.Marked)
	}
	return m.Marked
}

// Swapped marks the other squares, with the other meaning. With nothing marked, only
// the meaning of a mark changes.
func (m Marks) Swapped() Marks {
	m.Stay = !m.Stay
	if !m.Marked.Empty() {
		m.Marked = m.Open.Minus(m.Marked)
	}
	return m
}

// Toggled marks a square, or clears it.
func (m Marks) Toggled(place grid.Cell) Marks {
	if m.Marked.Has(place) {
		m.Marked = m.Marked.Without(place)
	} else {
		m.Marked = m.Marked.With(place)
	}
	return m
}

// With applies typed text. A list adds marks, a list after "-" or "not" clears them,
// keep, remove or none starts afresh, and swap marks the others.
func (m Marks) With(typed string, g *Grid) (Marks, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	first, rest, _ := strings.Cut(typed, " ")
	list, unmark := strings.CutPrefix(typed, "-")
	keep := first == "keep" || first == "k"
	remove := first == "remove" || first == "r"
	switch {
	case typed == "":
		return m, nil
	case typed == "swap":
		return m.Swapped(), nil
	case rest != "" && (keep || remove):
		list = rest
		m.Marked = grid.Set{}
		m.Stay = keep
	case first == "not":
		list = rest
		unmark = true
	case typed == "none":
		m.Marked = grid.Set{}
	}
	cells, err := m.read(list, g)
	if unmark {
		m.Marked = m.Marked.Minus(cells)
	} else {
		m.Marked = m.Marked.Union(cells)
	}
	return m, err
}

// read is the squares in a typed list, which must all be open.
func (m Marks) read(list string, g *Grid) (grid.Set, error) {
	layout := notation.Layout{Side: g.Side, Present: m.Open}
	for _, cell := range g.Cells {
		layout.Names = append(layout.Names, cell.Name)
		layout.Seconds = append(layout.Seconds, cell.Second)
	}
	cells, err := notation.ParseCells(list, layout)
	for _, cell := range cells {
		if m.Open.Has(cell) {
			continue
		}
		name := cell.String()
		if cell.On(g.Side) {
			name = cmp.Or(g.At(cell).Name, name)
		}
		return grid.Set{}, fmt.Errorf("%s is not on the table", name)
	}
	return grid.Of(cells...), err
}

// Count says what to mark, and how the marks stand.
func (m Marks) Count(l language.Language) string {
	going := m.Going().Len()
	staying := m.Open.Len() - going
	if m.Stay {
		return l.T("Mark the squares that stay: %d go, %d stay.", going, staying)
	}
	return l.T("Mark the squares that go: %d go, %d stay.", going, staying)
}

// Choices is a choice for each square that can be marked or cleared. toggle is told which was tapped.
func (m Marks) Choices(g *Grid, toggle func(grid.Cell) error) []Choice {
	var choices []Choice
	for place := range m.Open.All() {
		choice := CellChoice(place, func() error { return toggle(place) })
		choice.ID = ID("mark", place.String())
		choice.Label = cmp.Or(g.At(place).Name, place.String())
		choice.Chosen = m.Marked.Has(place)
		choices = append(choices, choice)
	}
	return choices
}
