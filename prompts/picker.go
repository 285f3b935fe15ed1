package prompts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/engine/grid"
)

// Picker asks, on the grid itself, which squares go.
type Picker struct {
	Board Board
	Open  grid.Set // the squares that can be marked
	// Marked is the squares that go or, with Stay, those that stay.
	Marked grid.Set
	Stay   bool
	// Read applies typed text to the marks. It is called on every key, so that
	// the grid shows what Enter would accept.
	Read func(typed string, p Picker) (Picker, error)
	// Pasted is set by Pick when the whole line came at once, faster than typing.
	Pasted bool
}

// Going is the squares that would leave the table.
func (p Picker) Going() grid.Set {
	if p.Stay {
		return p.Open.Minus(p.Marked)
	}
	return p.Marked
}

// Pick runs a picker until Enter. It returns the marks, and any typed text that
// Read could not use, which may be a command. Esc gives ErrBack.
func (c *Console) Pick(p Picker) (Picker, string, error) {
	c.listen()
	if !c.Live() {
		return c.pickByLine(p)
	}
	s := picking{Picker: p, console: c}
	cells := p.Open.Cells()
	if len(cells) > 0 {
		s.cursor = cells[0]
	}
	s.Pasted = c.Waiting()
	err := c.Show(Screen{Inline: true, Draw: s.draw, Handle: s.handle})
	if err != nil || s.cancelled {
		return p, "", cmp.Or(err, ErrBack)
	}
	return s.Picker, s.typed, nil
}

func (c *Console) pickByLine(p Picker) (Picker, string, error) {
	var marked []string
	for cell := range p.Going().All() {
		marked = append(marked, strings.TrimSpace(p.Board.Spots[cell.Index(p.Board.Side)].Label+" "+cell.String()))
	}
	c.Say(Strong, "Which squares go? Enter takes: "+cmp.Or(strings.Join(marked, ", "), "none")+".")
	c.Say(Normal, "Or type more squares, or not and some to spare, or remove or keep and a whole list.")
	line, err := c.ReadLine("squares> ", nil)
	s := picking{Picker: p, typed: line}
	s.settle()
	return s.Picker, s.typed, err
}

// picking is a picker on the screen.
type picking struct {
	Picker
	console   *Console
	cursor    grid.Cell
	typed     string
	cancelled bool
}

// preview is the marks with the typed text applied, if it can be.
func (s *picking) preview() (Picker, bool) {
	if strings.TrimSpace(s.typed) == "" {
		return s.Picker, true
	}
	read, err := s.Read(s.typed, s.Picker)
	if err == nil {
		return read, true
	}
	return s.Picker, false
}

// settle makes the typed text's marks stick.
func (s *picking) settle() {
	read, ok := s.preview()
	if ok {
		s.Picker, s.typed = read, ""
	}
}

func (s *picking) handle(e Event) Response {
	s.typed = e.Line
	switch {
	case e.Kind == Entered:
		s.settle()
		return Done
	case e.Key == "esc":
		s.cancelled = true
		return Done
	case e.Line != "":
		return Ignored
	case e.Key == "space" && s.Marked.Has(s.cursor):
		s.Marked = s.Marked.Without(s.cursor)
	case e.Key == "space":
		s.Marked = s.Marked.With(s.cursor).Intersect(s.Open)
	case e.Key == "tab":
		s.Stay = !s.Stay
		if !s.Marked.Empty() {
			s.Marked = s.Open.Minus(s.Marked)
		}
	default:
		return s.Board.Steer(&s.cursor, e.Key)
	}
	return Handled
}

func (s *picking) draw(_, _ int, typed string) Frame {
	s.typed = typed
	c := s.console
	shown, _ := s.preview()
	board := shown.Board
	board.Spots = slices.Clone(board.Spots)
	mark, tone, verb, other := "✗", Refused, "go", "stay"
	if shown.Stay {
		mark, tone, verb, other = "✓", Right, "stay", "go"
	}
	for cell := range shown.Marked.All() {
		spot := &board.Spots[cell.Index(board.Side)]
		spot.Tone = tone
		if spot.Label == "" {
			spot.Sign = "[" + mark + "]"
		} else {
			spot.Sign = mark
		}
	}
	going := shown.Going().Len()
	frame := c.wrap(Strong, fmt.Sprintf("Mark the squares that %s (%s). %d go, %d stay.",
		verb, mark, going, s.Open.Len()-going), true) +
		strings.Join(c.drawing(board, &s.cursor), "\n") + "\n" +
		c.wrap(Normal, "Arrows and space, or type. Tab: those that "+other+". Enter: done. Esc: cancel.", false)
	return Frame{Lines: strings.Split(strings.TrimSuffix(frame, "\n"), "\n"), Prompt: verb + "> "}
}
