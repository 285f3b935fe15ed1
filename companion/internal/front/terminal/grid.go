package terminal

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/prompts"
)

// cellSize is how many columns and lines one cell of a live grid takes.
type cellSize struct{ width, height int }

// rowLabel is the columns that a row's number takes.
const rowLabel = 2

// rowsInUse leaves out the rows that a short list of pictures does not reach.
func rowsInUse(g *scene.Grid) int {
	last := len(g.Cells) - 1
	for last > 0 && g.Cells[last].Piece == scene.Nothing {
		last--
	}
	return last/g.Side + 1
}

// columnsInUse leaves out the columns that no picture reaches.
func columnsInUse(g *scene.Grid) int {
	columns := 1
	for i, cell := range g.Cells {
		if cell.Piece != scene.Nothing {
			columns = max(columns, i%g.Side+1)
		}
	}
	return columns
}

// wanted is the largest cell whose grid fits in so many lines, as wide as it would like to be.
func wanted(g *scene.Grid, lines int) cellSize {
	const longestName, tallest = 14, 9
	size := cellSize{height: min(max(1, (lines-1)/rowsInUse(g)), tallest)}
	size.width = 2*size.height + 3 // which looks a little wider than it is tall
	around := len("[]")
	if size.height == 1 { // the picture goes beside its name
		around += len("xx ")
	}
	for _, cell := range g.Cells {
		if cell.Name != "" {
			name := max(ansi.StringWidth(cell.Name), ansi.StringWidth(cell.Second))
			size.width = max(size.width, min(name, longestName)+around)
		} else if cell.Hint != "" && size.height == 1 {
			size.width = max(size.width, 4+ansi.StringWidth(cell.Hint))
		}
	}
	return size
}

// drawGrid is a grid's lines, with its coordinates. Each cell can be clicked.
func (l *live) drawGrid(s scene.Scene, size cellSize, at image.Point) []string {
	g := s.Grid
	rows, columns := rowsInUse(g), columnsInUse(g)
	place := func(col, row int) grid.Cell {
		if l.Viewer.Flipped {
			return grid.Cell{Col: columns - 1 - col, Row: rows - 1 - row}
		}
		return grid.Cell{Col: col, Row: row}
	}
	lines := []string{strings.Repeat(" ", rowLabel)}
	for col := range columns {
		lines[0] += centre(l.Paint(prompts.Strong, place(col, 0).String()[:1]), size.width)
	}
	for row := range rows {
		band := slices.Repeat([]string{strings.Repeat(" ", rowLabel)}, size.height)
		band[(size.height-1)/2] = pad(l.Paint(prompts.Strong, place(0, row).String()[1:]), rowLabel)
		for col := range columns {
			cell := *g.At(place(col, row))
			face := l.faceOf(cell, s.Marks, place(col, row))
			for i, line := range l.drawFace(face, size) {
				band[i] += line
			}
			corner := at.Add(image.Pt(rowLabel+col*size.width, len(lines)))
			area := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size.width, size.height))}
			choice, found := s.ChoiceAt(place(col, row))
			if found {
				l.targets = append(l.targets, target{area, choice.ID})
			}
		}
		lines = append(lines, band...)
	}
	return lines
}

// face is what a cell shows, at any size.
type face struct {
	sign, label, second string
	// mark stands beside the sign, so that a marked picture can still be seen.
	mark  string
	frame frame
	// back is true for something face down, whose box is filled.
	back bool
	// named is true if the label is a picture's name, and not a hint.
	named bool
	tone  prompts.Tone
}

// frame is a box: its corners from the top left, its two edges, and the brackets
// that stand for it in a cell too low for one.
type frame string

const (
	noFrame     frame = "        "
	thinFrame   frame = "╭╮╰╯─│[]"
	thickFrame  frame = "┏┓┗┛━┃{}"
	cursorFrame frame = "╔╗╚╝═║><"
)

func (l *live) parts(f frame) []string {
	if l.ASCII() {
		f = map[frame]frame{noFrame: noFrame, thinFrame: "..''-|[]", thickFrame: "####=#{}", cursorFrame: "*****I><"}[f]
	}
	return strings.Split(string(f), "")
}

func (l *live) faceOf(cell scene.Cell, marks scene.Marks, place grid.Cell) face {
	spot := l.spot(cell)
	f := face{
		sign:   strings.Trim(spot.Sign, "[ ]"),
		label:  spot.Label,
		second: spot.Below,
		tone:   spot.Tone,
		frame:  thinFrame,
	}
	f.back = cell.Piece == scene.FaceDown || cell.Piece == scene.Unnamed
	f.named = cell.Piece == scene.Picture
	switch {
	case cell.Piece == scene.Nothing || cell.Piece == scene.Empty:
		f.frame = noFrame
		if !cell.Legal {
			f.tone = prompts.Faint
		}
	case cell.Last:
		f.frame = thickFrame
	}
	if cell.Legal && !cell.Fatal {
		f.tone = prompts.Good
	}
	if marks.Marked.Has(place) {
		f.mark, f.tone = "✗", prompts.Refused
		if marks.Stay {
			f.mark, f.tone = "✓", prompts.Right
		}
	}
	if marks.Active() && l.steering && place == l.cursor {
		f.frame = cursorFrame
	}
	return f
}

// drawFace is a cell's lines, each exactly as wide as the cell.
func (l *live) drawFace(f face, size cellSize) []string {
	part, inner := l.parts(f.frame), size.width-2
	if size.height < 3 {
		if f.named && f.frame == thinFrame {
			part = l.parts(noFrame) // brackets would cost a name two of its letters
		}
		top, bottom := strings.TrimSpace(f.mark+f.sign+" "+f.label), ""
		if size.height == 2 && f.second != "" {
			bottom = f.second
		} else if size.height == 2 && f.sign != "" {
			top, bottom = f.mark+f.sign, f.label
		} else if part[6] == " " && ansi.StringWidth(top) >= size.width { // every letter counts
			top = ansi.Truncate(f.mark+f.sign+f.label, size.width-1, "")
		}
		if part[6] != " " {
			top = part[6] + centre(l.fit(top, inner), min(inner, max(ansi.StringWidth(top), 2*size.height-1))) + part[7]
		}
		return []string{l.centred(f.tone, top, size.width), l.centred(f.tone, bottom, size.width)}[:size.height]
	}
	// In the lowest box a picture sits on the top edge, and leaves the inside to its name.
	onEdge, inside := f.mark, []string{f.sign}
	under := "" // and its second name on the bottom edge
	if f.second != "" && size.height > 4 {
		inside = []string{f.sign, f.label, f.second}
	} else if f.second != "" && size.height == 4 {
		onEdge, inside = strings.TrimSpace(f.mark+" "+f.sign), []string{f.label, f.second}
	} else if f.label != "" && size.height == 3 && f.frame != noFrame {
		onEdge, inside, under = strings.TrimSpace(f.mark+" "+f.sign), []string{f.label}, l.fit(f.second, inner)
	} else if f.label != "" {
		inside = append(inside, strings.Split(ansi.Wordwrap(f.label, inner, ""), "\n")...)
		if len(inside) > size.height-2 {
			inside = []string{f.sign, f.label}
		}
	} else if f.sign == "" && f.mark != "" {
		onEdge, inside = "", []string{f.mark}
	}
	onEdge = l.fit(onEdge, inner)
	if onEdge != "" && ansi.StringWidth(onEdge)+2 <= inner {
		onEdge = " " + onEdge + " "
	}
	lines, fill := []string{part[0] + between(onEdge, part[4], inner) + part[1]}, " "
	if f.back && !l.ASCII() {
		fill = "░"
	}
	inside = append(make([]string, (size.height-2-len(inside))/2), inside...)
	for _, line := range append(inside, make([]string, size.height)...)[:size.height-2] {
		line = l.fit(line, inner)
		if f.back && line != "" && ansi.StringWidth(line)+2 <= inner {
			line = " " + line + " "
		}
		lines = append(lines, part[5]+between(line, fill, inner)+part[5])
	}
	lines = append(lines, part[2]+between(under, part[4], inner)+part[3])
	for i, line := range lines {
		lines[i] = l.Paint(f.tone, line)
	}
	return lines
}

// centred is a text in the middle of a cell, with a column to part it from the next.
func (l *live) centred(tone prompts.Tone, s string, width int) string {
	return centre(l.Paint(tone, l.fit(s, width-1)), width)
}

// fit shortens a text to a width.
func (l *live) fit(s string, width int) string {
	return ansi.Truncate(l.Paint(prompts.Normal, s), width, l.Paint(prompts.Normal, "…"))
}

func pad(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-ansi.StringWidth(s)))
}

func centre(s string, width int) string { return between(s, " ", width) }

// between puts a text in the middle of a width, and fills the rest.
func between(s, fill string, width int) string {
	spare := max(0, width-ansi.StringWidth(s))
	return strings.Repeat(fill, spare/2) + s + strings.Repeat(fill, spare-spare/2)
}
