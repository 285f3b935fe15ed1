package kit

import (
	"cmp"
	"math"
)

// textLeading is the depth of a line of running text, in sizes of its type.
const textLeading = 1.35

// Fitted writes one line from x along the baseline y, in smaller type if it would pass the width.
func (d *Document) Fitted(w Weight, points float64, colour Ink, x, y, width float64, s string) {
	d.Style(w, points, colour)
	needs := d.PDF.GetStringWidth(s)
	if needs > width {
		d.Style(w, points*width/needs, colour)
	}
	d.PDF.Text(x, y, s)
}

// Paragraph wraps text from the top of a box down, and returns where it ends.
func (d *Document) Paragraph(w Weight, points float64, colour Ink, b Box, s string) float64 {
	d.Style(w, points, colour)
	for _, l := range d.PDF.SplitText(s, b.W) {
		b.Y += points * mmPerPoint * textLeading
		d.PDF.Text(b.X, b.Y, l)
	}
	return b.Y
}

// Depth is the room that a Paragraph in regular type needs.
func (d *Document) Depth(points, width float64, s string) float64 {
	d.Style(Regular, points, Black)
	return float64(len(d.PDF.SplitText(s, width))) * points * mmPerPoint * textLeading
}

// Ledger draws rows of figures under their headings from y down, and returns where they end.
func (d *Document) Ledger(rows [][]string, y float64) float64 {
	const rowHeight, firstColumn = 4.8, 22.0
	width := (d.Body.W - firstColumn) / float64(len(rows[0])-1)
	face, rule := Bold, Black
	for _, row := range rows {
		d.Style(face, 8.5, Black)
		d.PDF.Text(d.Body.X, y+3.45, row[0])
		for i, content := range row[1:] {
			d.Centred(Box{d.Body.X + firstColumn + float64(i)*width, y, width, rowHeight}, content)
		}
		y += rowHeight
		d.Pen(rule, Thin)
		d.PDF.Line(d.Body.X, y, d.Body.Right(), y)
		face, rule = Regular, Shade
	}
	return y
}

// Bar is one value in a chart. Each is labelled and has its figure written by it, so
// that a chart needs no key, no scale and no colour.
type Bar struct {
	Label, Figure string
	Value         float64
	// OutOf, if not 0, is the value that would fill the chart, so that two charts can be compared.
	OutOf float64
}

// chart writes a chart's title. It returns the room below, and the range of the values and zero.
func (d *Document) chart(title string, bars []Bar, b Box) (plot Box, low, span float64) {
	const titleHeight = 6.0
	d.Fitted(Bold, 9.5, Black, b.X, b.Y+3, b.W, title)
	high := 0.0
	for _, bar := range bars {
		low, high = min(low, bar.Value), max(high, bar.Value, bar.OutOf)
	}
	return Box{b.X, b.Y + titleHeight, b.W, b.H - titleHeight}, low, cmp.Or(high-low, 1)
}

// Bars draws counts across a box, one under another.
func (d *Document) Bars(title string, bars []Bar, b Box) {
	const labelWidth, figureWidth, thickest = 35.0, 8.0, 8.0
	plot, _, span := d.chart(title, bars, b)
	step := min(plot.H/float64(len(bars)), thickest)
	for i, bar := range bars {
		length := (plot.W - labelWidth - figureWidth) * bar.Value / span
		shape := Box{plot.X + labelWidth, plot.Y + (float64(i)+0.15)*step, length, 0.7 * step}
		_, middle := shape.Centre()
		d.Fill(Blue)
		d.Rect(shape, Filled)
		d.Fitted(Regular, 8.5, Black, plot.X, middle+1, labelWidth-1, bar.Label)
		d.Fitted(Bold, 8.5, Black, shape.Right()+1.2, middle+1, figureWidth, bar.Figure)
	}
}

// Columns draws values side by side, up or down from a line at zero.
func (d *Document) Columns(title string, bars []Bar, b Box) {
	const line, widest = 5.0, 22.0
	plot, low, span := d.chart(title, bars, b)
	step, scale := min(plot.W/float64(len(bars)), widest), (plot.H-2*line)/span
	zero := plot.Bottom() - line + low*scale
	for i, bar := range bars {
		x, top := plot.X+float64(i)*step, zero-max(bar.Value, 0)*scale
		d.Fill(Blue)
		d.Rect(Box{x + 0.18*step, top, 0.64 * step, math.Abs(bar.Value) * scale}, Filled)
		d.Style(Bold, 8.5, Black)
		d.Centred(Box{x, top - line, step, line}, bar.Figure)
		d.Style(Regular, 8, Black)
		d.Centred(Box{x, plot.Bottom() - line, step, line}, bar.Label)
	}
	d.Pen(Grey, Thin)
	d.PDF.Line(plot.X, zero, plot.Right(), zero)
}
