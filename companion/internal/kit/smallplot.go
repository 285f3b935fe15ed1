package kit

import (
	"fmt"
	"io"

	"codeberg.org/go-pdf/fpdf"

	"example.com/tableside.git/engine/smallplot"
)

// A playing card, and the room around it in a cell.
const (
	cardWidth  = 63.0
	cardHeight = 88.0
	cardSlack  = 4.0
)

// SmallPlotOptions is what goes into a kit for The Small Plot.
type SmallPlotOptions struct {
	Paper Paper
	Game  smallplot.Options
}

// SmallPlot writes a PDF of the rule set's aid, tokens and mat. The notes are
// warnings for the user. Nothing is written unless the whole kit could be made.
func SmallPlot(w io.Writer, o SmallPlotOptions) (notes []string, err error) {
	game, err := smallplot.New(o.Game)
	if err != nil {
		return nil, err
	}
	d, err := newDocument("The Small Plot", o.Paper)
	if err != nil {
		return nil, err
	}
	side := game.Options().Board
	d.aid(game)
	// A blocked player can leave the other nearly the whole grid (sp-blocked).
	d.tokens(side * side)
	d.mat(mat{name: "mat", side: side, width: cardWidth + cardSlack, height: cardHeight + cardSlack})
	return d.finish(w)
}

func (d *document) tokens(each int) {
	const pitch, gap = 27.0, 1.0
	newPage := func() {
		d.page("tokens", fmt.Sprintf("Cut out %d each: solid red circles for the first player, striped blue triangles for the second.", each))
		d.ruler()
	}
	for i, slot := range d.slots(2*each, pitch, newPage) {
		if i < each {
			d.circleToken(slot.inset(gap))
		} else {
			d.triangleToken(slot.inset(gap / 2))
		}
	}
}

func (d *document) circleToken(b box) {
	x, y := b.centre()
	d.pen(black, thin)
	d.fill(red)
	d.pdf.Circle(x, y, b.w/2, filledAndOutlined)
}

func (d *document) triangleToken(b box) {
	const stripe = 1.2
	x, _ := b.centre()
	top, bottom := b.y+1, b.bottom()-1
	corners := []fpdf.PointType{{X: x, Y: top}, {X: b.right(), Y: bottom}, {X: b.x, Y: bottom}}
	d.fill(blue)
	d.pdf.ClipPolygon(corners, false)
	for y := bottom - stripe; y > top-stripe; y -= 2 * stripe {
		d.rect(box{b.x, y, b.w, stripe}, filled)
	}
	d.pdf.ClipEnd()
	d.pen(blue, thick)
	d.pdf.Polygon(corners, outlined)
}
