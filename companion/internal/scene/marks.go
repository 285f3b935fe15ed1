package scene

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/grid"
)

// MarkVerb starts a line that changes the marks without accepting them.
const MarkVerb = "mark"

// Marks is squares being picked on the grid. Nothing is, while Open is empty.
type Marks struct {
	Open grid.Set // the squares that can be marked
	// Marked is the squares that go or, with Stay, those that stay.
	Marked grid.Set
	Stay   bool
	// Ticks means that the marks choose from a list, and take nothing off the table.
	Ticks bool
}

// Going is the squares that would leave the table.
func (m Marks) Going() grid.Set {
	if m.Stay {
		return m.Open.Minus(m.Marked)
	}
	return m.Marked
}

// With applies typed text. A list adds marks, a list after "-" or "not" clears them,
// keep, remove or none starts afresh, and swap marks the others.
func (m Marks) With(typed string, g *Grid) (Marks, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	first, rest, _ := strings.Cut(typed, " ")
	list, unmark := strings.CutPrefix(typed, "-")
	switch stay := first == "keep" || first == "k"; {
	case typed == "":
		return m, nil
	case typed == "swap":
		// With nothing marked, only the meaning of a mark changes.
		if m.Stay = !m.Stay; !m.Marked.Empty() {
			m.Marked = m.Open.Minus(m.Marked)
		}
		return m, nil
	case rest != "" && (stay || first == "remove" || first == "r"):
		list, m.Marked, m.Stay = rest, grid.Set{}, stay
	case first == "not":
		list, unmark = rest, true
	case typed == "none":
		m.Marked = grid.Set{}
	}
	layout := notation.Layout{Side: g.Side, Present: m.Open}
	for _, cell := range g.Cells {
		layout.Names, layout.Seconds = append(layout.Names, cell.Name), append(layout.Seconds, cell.Second)
	}
	cells, err := notation.ParseCells(list, layout)
	for _, cell := range cells {
		if !m.Open.Has(cell) {
			name := cell.String()
			if cell.On(g.Side) {
				name = cmp.Or(g.At(cell).Name, name)
			}
			return m, fmt.Errorf("%s is not on the table", name)
		}
	}
	if unmark {
		m.Marked = m.Marked.Minus(grid.Of(cells...))
	} else {
		m.Marked = m.Marked.Union(grid.Of(cells...))
	}
	return m, err
}

// Count says what to mark, and how the marks stand.
func (m Marks) Count() string {
	verb := "go"
	if m.Stay {
		verb = "stay"
	}
	return fmt.Sprintf("Mark the squares that %s: %d go, %d stay.", verb, m.Going().Len(), m.Open.Minus(m.Going()).Len())
}

// Offer turns a scene into the one for marking: a click on a square marks it or clears it.
func (m Marks) Offer(s *Scene) {
	other := "stay"
	if m.Stay {
		other = "go"
	}
	s.Marks, s.Task = m, m.Count()
	s.Choices = []Choice{
		{Kind: Answer, Label: "done", Key: "Enter", Removes: m.Going()},
		{Kind: Tool, Label: "mark those that " + other, Line: MarkVerb + " swap", Key: "Tab"},
	}
	for place := range grid.Full(s.Grid.Side).All() {
		switch cell := s.Grid.At(place); {
		case m.Marked.Has(place):
			cell.Line = MarkVerb + " -" + place.String()
		case m.Open.Has(place):
			cell.Line = MarkVerb + " " + place.String()
		default:
			cell.Line = ""
		}
	}
}
