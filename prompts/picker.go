package prompts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/prompts/internal/keys"
	"example.com/tableside.git/prompts/internal/layout"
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
	if c.listen(); !c.live() {
		return c.pickByLine(p)
	}
	s := picking{Picker: p, console: c}
	if cells := p.Open.Cells(); len(cells) > 0 {
		s.cursor = cells[0]
	}
	defer s.erase()
	for s.Pasted = true; ; s.Pasted = s.Pasted && c.Waiting() {
		s.draw()
		key, err := c.nextKey()
		switch {
		case err != nil || key == keys.CtrlD:
			return p, "", ErrQuit
		case key == keys.Escape:
			return p, "", ErrBack
		case key == keys.Enter:
			s.settle()
			return s.Picker, s.typed, nil
		}
		s.press(key)
	}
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
	console *Console
	cursor  grid.Cell
	typed   string
	height  int // the lines drawn above the one being typed on
}

// preview is the marks with the typed text applied, if it can be.
func (s *picking) preview() (Picker, bool) {
	if strings.TrimSpace(s.typed) == "" {
		return s.Picker, true
	}
	if read, err := s.Read(s.typed, s.Picker); err == nil {
		return read, true
	}
	return s.Picker, false
}

// settle makes the typed text's marks stick.
func (s *picking) settle() {
	if read, ok := s.preview(); ok {
		s.Picker, s.typed = read, ""
	}
}

func (s *picking) press(key keys.Key) {
	switch {
	case key == keys.Space && s.typed == "":
		if s.Marked.Has(s.cursor) {
			s.Marked = s.Marked.Without(s.cursor)
		} else {
			s.Marked = s.Marked.With(s.cursor).Intersect(s.Open)
		}
	case key == keys.Tab:
		// With nothing marked, only the meaning of a mark changes.
		if s.settle(); !s.Marked.Empty() {
			s.Marked = s.Open.Minus(s.Marked)
		}
		s.Stay = !s.Stay
	case key == keys.Backspace:
		s.typed = layout.DropLast(s.typed)
	case key == keys.CtrlU:
		s.typed = ""
	case key.Printable() && len(s.typed) <= maxLine:
		s.typed += string(key)
	default:
		s.move(key)
	}
}

func (s *picking) move(key keys.Key) {
	way := slices.Index([]keys.Key{keys.Up, keys.Down, keys.Left, keys.Right}, key)
	if way < 0 {
		return
	}
	if s.settle(); s.Board.Flipped {
		way ^= 1
	}
	step := [...]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[way]
	if to := (grid.Cell{Col: s.cursor.Col + step.Col, Row: s.cursor.Row + step.Row}); to.On(s.Board.Side) {
		s.cursor = to
	}
}

func (s *picking) erase() {
	if s.height > 0 {
		s.console.print(fmt.Sprintf("\x1b[%dA", s.height))
	}
	s.console.print("\r\x1b[J")
	s.height = 0
}

func (s *picking) draw() {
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
		if spot.Tone = tone; spot.Label == "" {
			spot.Sign = "[" + mark + "]"
		} else {
			spot.Sign = mark
		}
	}
	going := shown.Going().Len()
	frame := c.wrap(Strong, fmt.Sprintf("Mark the squares that %s (%s). %d go, %d stay.", verb, mark, going, s.Open.Len()-going), true) +
		strings.Join(c.drawing(board, &s.cursor), "\n") + "\n" +
		c.wrap(Normal, "Arrows and space, or type. Tab: those that "+other+". Enter: done. Esc: cancel.", false)
	entry := c.clean(s.typed)
	if over := layout.Width(entry) - (c.Width() - len(verb) - 4); over > 0 {
		_, entry = layout.Split(entry, over+1)
	}
	s.erase()
	c.print(frame + verb + "> " + entry)
	s.height = strings.Count(frame, "\n")
}
