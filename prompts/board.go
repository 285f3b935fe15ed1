package prompts

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/prompts/internal/layout"
)

// Board is a grid to draw.
type Board struct {
	Side int
	// Spots is in reading order.
	Spots []Spot
	// Flipped draws it as seen from the far side of the table.
	Flipped bool
	// Labels is any that are not shown now but may be, so that columns keep their place.
	Labels []string
}

// Spot is what one cell shows.
type Spot struct {
	Sign  string // a few columns: a piece or an emoji
	Label string // a name, shortened if need be
	Below string // a second name, on a line of its own
	Tone  Tone
	// Words says the same for a listener. An empty cell has none.
	Words string
}

const rowLabelWidth = 2

// Draw prints a board with its coordinates.
func (c *Console) Draw(b Board) {
	for _, line := range c.drawing(b, nil) {
		c.print(line + "\n")
	}
}

// Describe prints a board in words, a row to a line.
func (c *Console) Describe(b Board) {
	for row := 0; row < b.Side && b.reaches(row); row++ {
		var parts []string
		for col := range b.Side {
			cell := grid.Cell{Col: col, Row: row}
			words := b.Spots[cell.Index(b.Side)].Words
			if words != "" {
				parts = append(parts, cell.String()+" "+words)
			}
		}
		if parts == nil {
			parts = []string{"empty"}
		}
		c.Say(Normal, "Row "+strconv.Itoa(row+1)+": "+strings.Join(parts, "; ")+".")
	}
}

// reaches reports whether a row is in use: a short list of pictures stops early.
func (b Board) reaches(row int) bool {
	return slices.ContainsFunc(b.Spots[row*b.Side:], func(s Spot) bool { return s != Spot{} })
}

// spans reports whether a column is in use: twelve pictures take four.
func (b Board) spans(col int) bool {
	for i, spot := range b.Spots {
		if i%b.Side >= col && spot != (Spot{}) {
			return true
		}
	}
	return false
}

// shown is the cell drawn at a place on the screen.
func (b Board) shown(col, row int) grid.Cell {
	if b.Flipped {
		return grid.Cell{Col: b.Side - 1 - col, Row: b.Side - 1 - row}
	}
	return grid.Cell{Col: col, Row: row}
}

// Steer moves a cursor on the board as it is drawn, if a key is an arrow.
func (b Board) Steer(cursor *grid.Cell, key Key) Response {
	step, isArrow := map[Key]grid.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1}}[key]
	if !isArrow {
		return Ignored
	}
	at := b.shown(cursor.Col, cursor.Row)
	to := b.shown(at.Col+step.Col, at.Row+step.Row)
	if to.On(b.Side) {
		*cursor = to
	}
	return Handled
}

// cellShape is how every cell of one drawing is laid out: a leading column, the
// sign, and the label on one line or two.
type cellShape struct {
	width, sign int
	tall        bool
}

func (c *Console) shape(b Board) cellShape {
	const tallestWithTwoLines = 6
	shape, label := cellShape{sign: 1}, 0
	for _, spot := range b.Spots {
		shape.sign = max(shape.sign, layout.Width(c.clean(spot.Sign)))
		label = max(label, layout.Width(c.clean(spot.Label)), layout.Width(c.clean(spot.Below)))
	}
	for _, other := range b.Labels {
		label = max(label, layout.Width(c.clean(other)))
	}
	wanted := 1 + shape.sign
	if label > 0 {
		wanted += 1 + label
	}
	shape.width = min(wanted, (c.Width()-rowLabelWidth-1)/b.Side)
	shape.tall = wanted > shape.width && b.Side <= tallestWithTwoLines
	return shape
}

// lines lays out one cell, without its leading column.
func (c *Console) lines(s cellShape, spot Spot) [2]string {
	sign, label, more := layout.Pad(c.clean(spot.Sign), s.sign), c.clean(spot.Label), c.clean("…")
	room, below := s.width-s.sign-2, ""
	second := c.clean(spot.Below)
	if second != "" {
		below = strings.Repeat(" ", max(0, min(s.sign+1, s.width-1-layout.Width(second)))) + second
	} else if s.tall && layout.Width(label) > room {
		head, _ := layout.Split(label, room+1)
		cut := max(0, strings.LastIndexByte(head, ' '))
		label, below = label[:cut], strings.TrimSpace(label[cut:])
	}
	if room > 0 {
		sign += " " + layout.Fit(label, room, more)
	}
	return [2]string{sign, layout.Fit(below, s.width-1, more)}
}

// drawing is a board's lines. cursor, if not nil, is pointed at.
func (c *Console) drawing(b Board, cursor *grid.Cell) []string {
	shape := c.shape(b)
	header := strings.Repeat(" ", rowLabelWidth)
	for col := range b.Side {
		letter := b.shown(col, 0).String()[:1]
		if !b.spans(b.shown(col, 0).Col) {
			letter = ""
		}
		header += layout.Pad(strings.Repeat(" ", 1+(shape.sign-1)/2)+letter, shape.width)
	}
	lines := []string{strings.TrimRight(header, " ")}
	for row := range b.Side {
		if !b.reaches(b.shown(0, row).Row) {
			continue
		}
		top, bottom := layout.Pad(b.shown(0, row).String()[1:], rowLabelWidth), strings.Repeat(" ", rowLabelWidth)
		for col := range b.Side {
			cell, lead := b.shown(col, row), " "
			if cursor != nil && *cursor == cell {
				lead = c.paint(Strong, ">")
			}
			spot := b.Spots[cell.Index(b.Side)]
			parts := c.lines(shape, spot)
			top += lead + c.fill(spot.Tone, parts[0], shape.width-1)
			bottom += " " + c.fill(spot.Tone, parts[1], shape.width-1)
		}
		lines = append(lines, strings.TrimRight(top, " "))
		bottom = strings.TrimRight(bottom, " ")
		if bottom != "" {
			lines = append(lines, bottom)
		}
	}
	return lines
}

func (c *Console) fill(tone Tone, s string, width int) string {
	s = strings.TrimRight(s, " ")
	return c.paint(tone, s) + strings.Repeat(" ", max(0, width-layout.Width(s)))
}
