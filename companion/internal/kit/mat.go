package kit

import (
	"math"
	"strconv"

	"example.com/tableside.git/engine/grid"
)

const (
	band      = 9.0 // the strip of column letters, or of row numbers
	clearance = 7.0 // between a seam and the middle of a cell, where its name is
	bleed     = 1.0 // so that the outer line is not cut in half
)

// mat is the measurements of a grid.
type mat struct {
	columns, rows int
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
		middle := band + (math.Floor((end-band)/cell)+0.5)*cell
		if math.Abs(end-middle) < clearance {
			end = middle - clearance
		}
		anywhere = append(anywhere, end)
	}
	if len(anywhere) < len(onLines) {
		return append(anywhere, total)
	}
	return append(onLines, total)
}

// Mat prints a labelled grid of cells of the given size, over as many sheets as it takes.
func (d *Document) Mat(name string, columns, rows int, width, height float64) {
	m := mat{columns, rows, width, height}
	xs, ys := seams(m.columns, m.width, d.Body.W), seams(m.rows, m.height, d.Body.H)
	across, down := len(xs)-1, len(ys)-1
	for i := range across * down {
		col, row := i%across, i/across
		if across*down == 1 {
			d.Page(name, d.Language.T("Lay this sheet with the letters at the top."))
		} else {
			d.Page(d.Language.T("%s, sheet %d of %d", name, i+1, across*down), d.assembly(col, row, across))
			d.key(across, down, i)
		}
		d.Ruler()
		tile := Box{d.Body.X, d.Body.Y, xs[col+1] - xs[col], ys[row+1] - ys[row]}
		left, top := tile.X-xs[col], tile.Y-ys[row]
		// The overlap keeps a line that lies on a seam whole on both sheets.
		shown := tile.Inset(-Thick / 2)
		d.PDF.ClipRect(shown.X, shown.Y, shown.W, shown.H, false)
		d.cells(m, left, top, tile)
		d.joinMarks(m, xs, ys, left, top)
		d.PDF.ClipEnd()
		d.cutLines(tile, col > 0, row > 0)
	}
}

// assembly tells how a sheet joins those before it.
func (d *Document) assembly(col, row, across int) string {
	const join = "Cut along the dashes, lay it over %s so that the half circles meet, and tape it."
	n := row*across + col + 1
	switch {
	case col > 0 && row > 0:
		return d.Language.T(join, d.Language.T("the edges of sheets %d and %d", n-across, n-1))
	case col > 0:
		return d.Language.T(join, d.Language.T("the right edge of sheet %d", n-1))
	case row > 0:
		return d.Language.T(join, d.Language.T("the bottom edge of sheet %d", n-across))
	}
	return d.Language.T("Start with this sheet, at the top left. It needs no cutting.")
}

// key is a small plan of the sheets, with this one filled in.
func (d *Document) key(across, down, this int) {
	size := min(4, 13/float64(down))
	d.Pen(Black, Thin)
	for i := range across * down {
		sheet := Box{d.Body.Right() - float64(across-i%across)*size, 8 + float64(i/across)*size, size, size}
		paper, number := White, Black
		if i == this {
			paper, number = Black, White
		}
		d.Fill(paper)
		d.Rect(sheet, FilledAndOutlined)
		d.Style(Regular, size*1.7, number)
		d.Centred(sheet, strconv.Itoa(i+1))
	}
}

// cells draws the part of the mat that falls on a tile, given where its top left
// corner would be.
func (d *Document) cells(m mat, left, top float64, tile Box) {
	label := func(b Box, s string) {
		x, y := b.Centre()
		if x > tile.X && x < tile.Right() && y > tile.Y && y < tile.Bottom() {
			d.Centred(b, s)
		}
	}
	d.Pen(Black, Thick)
	for i := range m.columns * m.rows {
		cell := grid.At(i, m.columns)
		name := cell.String()
		b := Box{left + band + float64(cell.Col)*m.width, top + band + float64(cell.Row)*m.height, m.width, m.height}
		d.Rect(b, Outlined)
		d.Style(Regular, 24, Faint)
		label(b, name)
		d.Style(Bold, 18, Black)
		if cell.Row == 0 {
			label(Box{b.X, top - 0.5, b.W, band}, name[:1])
		}
		if cell.Col == 0 {
			label(Box{left, b.Y, band, b.H}, name[1:])
		}
	}
}

// joinMarks puts two crossed circles on each stretch of seam. Each sheet gets
// half of them.
func (d *Document) joinMarks(m mat, xs, ys []float64, left, top float64) {
	const radius = 3.0
	mark := func(x, y float64) {
		x, y = left+x, top+y
		d.PDF.Circle(x, y, radius, Outlined)
		d.PDF.Line(x-radius, y, x+radius, y)
		d.PDF.Line(x, y-radius, x, y+radius)
	}
	d.Pen(Grey, Thin)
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

func (d *Document) cutLines(tile Box, left, top bool) {
	d.Pen(Grey, Thin)
	d.PDF.SetDashPattern([]float64{2, 1.5}, 0)
	if left {
		d.PDF.Line(tile.X, tile.Y-3, tile.X, tile.Bottom()+4)
	}
	if top {
		d.PDF.Line(tile.X-5, tile.Y, tile.Right()+5, tile.Y)
	}
	d.PDF.SetDashPattern(nil, 0)
}
