// Package kit draws paper pieces as a PDF: pages, rule sheets, mats, labels and
// photos. It knows no game.
//
// Lengths are in millimetres from the top left of the page, and type sizes in
// points.
package kit

import (
	"bytes"
	"fmt"
	"iter"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/text"
)

// Paper is a size of sheet.
type Paper string

// The sizes that a kit comes in.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// ParsePaper reads the name of a size, in any letter case.
func ParsePaper(name string) (Paper, error) {
	folded := text.Fold(text.Clean(name))
	switch folded {
	case string(A4):
		return A4, nil
	case string(Letter), "us letter", "us-letter":
		return Letter, nil
	default:
		return "", fmt.Errorf("there is no paper size %q: choose %s or %s", text.Clip(folded, 40), A4, Letter)
	}
}

func (p Paper) size() (width, height float64) {
	if p == Letter {
		return 215.9, 279.4
	}
	return 210, 297
}

// The room left around a page's body, wide enough for a home printer.
const (
	sideMargin   = 10.0
	headerHeight = 24.0
	footerHeight = 16.0
)

// Document is a kit as it is being drawn.
type Document struct {
	PDF  *fpdf.Fpdf
	game string
	// Language is that of the words which every kit has.
	Language language.Language
	Body     Box // the part of each page between its header and footer
}

// New starts a game's kit.
func New(game string, paper Paper) *Document {
	width, height := paper.size()
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	// The library pads a font's tables in place, so it gets a copy.
	pdf.AddUTF8FontFromBytes(typeface, string(Regular), bytes.Clone(goregular.TTF))
	pdf.AddUTF8FontFromBytes(typeface, string(Bold), bytes.Clone(gobold.TTF))
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.SetLineJoinStyle("round")
	pdf.SetTitle(game+": paper kit", true)
	pdf.SetCreator("tableside", true)
	body := Box{sideMargin, headerHeight, width - 2*sideMargin, height - headerHeight - footerHeight}
	return &Document{PDF: pdf, game: game, Body: body}
}

// Page starts a page, with a heading and one line on what to do with it.
func (d *Document) Page(heading, instruction string) {
	d.PDF.AddPage()
	d.Style(Bold, 14, Black)
	d.PDF.Text(d.Body.X, 13.5, d.game+": "+heading)
	d.Style(Regular, 8.5, Black)
	d.PDF.Text(d.Body.X, 18.5, instruction)
	d.Style(Regular, 7, Grey)
	number := d.Language.T("tableside, page %d", d.PDF.PageNo())
	d.PDF.Text(d.Body.Right()-d.PDF.GetStringWidth(number), d.footerLine(), number)
}

func (d *Document) footerLine() float64 { return d.Body.Bottom() + 8 }

// Footnote writes small print at the foot of the page.
func (d *Document) Footnote(s string) {
	d.Style(Regular, 7, Grey)
	d.PDF.Text(d.Body.X, d.footerLine(), s)
}

// Ruler shows whether the printer has scaled the page.
func (d *Document) Ruler() {
	const length, step = 50.0, 10.0
	x, y := d.Body.X, d.footerLine()
	d.Pen(Black, Thin)
	d.PDF.Line(x, y, x+length, y)
	for tick := 0.0; tick <= length; tick += step {
		d.PDF.Line(x+tick, y, x+tick, y-1.5)
	}
	d.Style(Regular, 7, Grey)
	d.PDF.Text(x+length+2, y, d.Language.T("Print at actual size (100%%), so that this line is %.0f mm long.", length))
}

// Slots shares the body out among pieces of one size, and calls newPage for each
// page that they need. It yields each piece's number and place.
func (d *Document) Slots(count int, size float64, newPage func()) iter.Seq2[int, Box] {
	across, down := int(d.Body.W/size), int(d.Body.H/size)
	left := d.Body.X + (d.Body.W-float64(across)*size)/2
	return func(yield func(int, Box) bool) {
		for i := range count {
			n := i % (across * down)
			if n == 0 {
				newPage()
			}
			if !yield(i, Box{left + float64(n%across)*size, d.Body.Y + float64(n/across)*size, size, size}) {
				return
			}
		}
	}
}

// Finish is the whole PDF.
func (d *Document) Finish() ([]byte, error) {
	var whole bytes.Buffer
	err := d.PDF.Output(&whole)
	if err != nil {
		return nil, fmt.Errorf("can't make the PDF: %w", err)
	}
	return whole.Bytes(), nil
}
