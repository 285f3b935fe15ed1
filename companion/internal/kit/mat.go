package kit

import (
	"fmt"
	"math"
	"strconv"

	"example.com/tableside.git/engine/grid"
)

const (
	band      = 9.0 // the strip of column letters, or of row numbers
	clearance = 7.0 // between a seam and the middle of a cell, where its name is
	bleed     = 1.0 // so that the outer line is not cut in half
)

// mat is a labelled grid, printed over as many sheets as it takes.
type mat struct {
	name          string
	side          int
	width, height float64 // of a cell
}

// seams cuts a row of cells, with its band, into the fewest stretches that fit
// the room. It returns where they start and end, and keeps to the lines between
// cells unless that takes another sheet.
func seams(cells int, cell, room float64) []float64 {
	total := band + float64(cells)*cell + bleed
	onLines, anywhere := []float64{0}, []float64{0}
	for end := room; end < total; end += room {
		end = band + min(math.Floor((end-band)/cell), float64(cells-1))*cell
		onLines = append(onLines, end)
	}
	for end := room; end < total; end += room {
		end = min(end, total-clearance)
		if middle := band + (math.Floor((end-band)/cell)+0.5)*cell; math.Abs(end-middle) < clearance {
			end = middle - clearance
		}
		anywhere = append(anywhere, end)
	}
	if len(anywhere) < len(onLines) {
		return append(anywhere, total)
	}
	return append(onLines, total)
}

func (d *document) mat(m mat) {
	xs, ys := seams(m.side, m.width, d.body.w), seams(m.side, m.height, d.body.h)
	across, down := len(xs)-1, len(ys)-1
	for i := range across * down {
		col, row := i%across, i/across
		if across*down == 1 {
			d.page(m.name, "Lay this sheet with the letters at the top.")
		} else {
			d.page(fmt.Sprintf("%s, sheet %d of %d", m.name, i+1, across*down), assembly(col, row, across))
			d.key(across, down, i)
		}
		d.ruler()
		tile := box{d.body.x, d.body.y, xs[col+1] - xs[col], ys[row+1] - ys[row]}
		left, top := tile.x-xs[col], tile.y-ys[row]
		// The overlap keeps a line that lies on a seam whole on both sheets.
		shown := tile.inset(-thick / 2)
		d.pdf.ClipRect(shown.x, shown.y, shown.w, shown.h, false)
		d.cells(m, left, top, tile)
		d.joinMarks(m, xs, ys, left, top)
		d.pdf.ClipEnd()
		d.cutLines(tile, col > 0, row > 0)
	}
}

// assembly tells how a sheet joins those before it.
func assembly(col, row, across int) string {
	const join = "Cut along the dashes, lay it over %s so that the half circles meet, and tape it."
	n := row*across + col + 1
	switch {
	case col > 0 && row > 0:
		return fmt.Sprintf(join, fmt.Sprintf("the edges of sheets %d and %d", n-across, n-1))
	case col > 0:
		return fmt.Sprintf(join, fmt.Sprintf("the right edge of sheet %d", n-1))
	case row > 0:
		return fmt.Sprintf(join, fmt.Sprintf("the bottom edge of sheet %d", n-across))
	}
	return "Start with this sheet, at the top left. It needs no cutting."
}

// key is a small plan of the sheets, with this one filled in.
func (d *document) key(across, down, this int) {
	size := min(4, 13/float64(down))
	d.pen(black, thin)
	for i := range across * down {
		sheet := box{d.body.right() - float64(across-i%across)*size, 8 + float64(i/across)*size, size, size}
		paper, number := white, black
		if i == this {
			paper, number = black, white
		}
		d.fill(paper)
		d.rect(sheet, filledAndOutlined)
		d.style(regular, size*1.7, number)
		d.centred(sheet, strconv.Itoa(i+1))
	}
}

// cells draws the part of the mat that falls on a tile, given where its top left
// corner would be.
func (d *document) cells(m mat, left, top float64, tile box) {
	label := func(b box, s string) {
		if x, y := b.centre(); x > tile.x && x < tile.right() && y > tile.y && y < tile.bottom() {
			d.centred(b, s)
		}
	}
	d.pen(black, thick)
	for i := range m.side * m.side {
		cell := grid.At(i, m.side)
		name := cell.String()
		b := box{left + band + float64(cell.Col)*m.width, top + band + float64(cell.Row)*m.height, m.width, m.height}
		d.rect(b, outlined)
		d.style(regular, 24, faint)
		label(b, name)
		d.style(bold, 18, black)
		if cell.Row == 0 {
			label(box{b.x, top - 0.5, b.w, band}, name[:1])
		}
		if cell.Col == 0 {
			label(box{left, b.y, band, b.h}, name[1:])
		}
	}
}

// joinMarks puts two crossed circles on each stretch of seam. Each sheet gets
// half of them.
func (d *document) joinMarks(m mat, xs, ys []float64, left, top float64) {
	const radius = 3.0
	mark := func(x, y float64) {
		x, y = left+x, top+y
		d.pdf.Circle(x, y, radius, outlined)
		d.pdf.Line(x-radius, y, x+radius, y)
		d.pdf.Line(x, y-radius, x, y+radius)
	}
	d.pen(grey, thin)
	for _, x := range xs[1 : len(xs)-1] {
		for _, y := range markPlaces(ys, m.height) {
			mark(x, y)
		}
	}
	for _, y := range ys[1 : len(ys)-1] {
		for _, x := range markPlaces(xs, m.width) {
			mark(x, y)
		}
	}
}

// markPlaces picks a place near each end of every stretch, a quarter of the way
// into a cell so as to miss its lines and its name.
func markPlaces(edges []float64, cell float64) []float64 {
	var places []float64
	for i, end := range edges[1:] {
		var within []float64
		for at := band + cell/4; at < end-clearance; at += cell / 2 {
			if at > edges[i]+clearance {
				within = append(within, at)
			}
		}
		if len(within) > 0 {
			places = append(places, within[0], within[len(within)-1])
		}
	}
	return places
}

func (d *document) cutLines(tile box, left, top bool) {
	d.pen(grey, thin)
	d.pdf.SetDashPattern([]float64{2, 1.5}, 0)
	if left {
		d.pdf.Line(tile.x, tile.y-3, tile.x, tile.bottom()+4)
	}
	if top {
		d.pdf.Line(tile.x-5, tile.y, tile.right()+5, tile.y)
	}
	d.pdf.SetDashPattern(nil, 0)
}
