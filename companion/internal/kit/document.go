package kit

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The room left around a page's body, wide enough for a home printer.
const (
	sideMargin   = 10.0
	headerHeight = 24.0
	footerHeight = 16.0
)

// document is a kit as it is being drawn.
type document struct {
	pdf   *fpdf.Fpdf
	game  string
	body  box // the part of each page between its header and footer
	notes []string
}

func newDocument(game string, paper Paper) (*document, error) {
	paper, err := ParsePaper(string(cmp.Or(paper, A4)))
	if err != nil {
		return nil, err
	}
	width, height := paper.size()
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	// The library pads a font's tables in place, so it gets a copy.
	pdf.AddUTF8FontFromBytes(typeface, string(regular), bytes.Clone(goregular.TTF))
	pdf.AddUTF8FontFromBytes(typeface, string(bold), bytes.Clone(gobold.TTF))
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.SetLineJoinStyle("round")
	pdf.SetTitle(game+": paper kit", true)
	pdf.SetCreator("tableside", true)
	body := box{sideMargin, headerHeight, width - 2*sideMargin, height - headerHeight - footerHeight}
	return &document{pdf: pdf, game: game, body: body}, nil
}

// page starts a page, with a heading and one line on what to do with it.
func (d *document) page(heading, instruction string) {
	d.pdf.AddPage()
	d.style(bold, 14, black)
	d.pdf.Text(d.body.x, 13.5, d.game+": "+heading)
	d.style(regular, 8.5, black)
	d.pdf.Text(d.body.x, 18.5, instruction)
	d.style(regular, 7, grey)
	number := fmt.Sprintf("tableside, page %d", d.pdf.PageNo())
	d.pdf.Text(d.body.right()-d.pdf.GetStringWidth(number), d.footerLine(), number)
}

func (d *document) footerLine() float64 { return d.body.bottom() + 8 }

func (d *document) footnote(s string) {
	d.style(regular, 7, grey)
	d.pdf.Text(d.body.x, d.footerLine(), s)
}

// ruler shows whether the printer has scaled the page.
func (d *document) ruler() {
	const length, step = 50.0, 10.0
	x, y := d.body.x, d.footerLine()
	d.pen(black, thin)
	d.pdf.Line(x, y, x+length, y)
	for tick := 0.0; tick <= length; tick += step {
		d.pdf.Line(x+tick, y, x+tick, y-1.5)
	}
	d.style(regular, 7, grey)
	d.pdf.Text(x+length+2, y, fmt.Sprintf("Print at actual size (100%%), so that this line is %.0f mm long.", length))
}

// slots shares the body out among pieces of one size, and calls newPage for each
// page that they need. It yields each piece's number and place.
func (d *document) slots(count int, size float64, newPage func()) iter.Seq2[int, box] {
	across, down := int(d.body.w/size), int(d.body.h/size)
	left := d.body.x + (d.body.w-float64(across)*size)/2
	return func(yield func(int, box) bool) {
		for i := range count {
			n := i % (across * down)
			if n == 0 {
				newPage()
			}
			if !yield(i, box{left + float64(n%across)*size, d.body.y + float64(n/across)*size, size, size}) {
				return
			}
		}
	}
}

// finish writes the PDF, or nothing if it can't be made whole.
func (d *document) finish(w io.Writer) ([]string, error) {
	var whole bytes.Buffer
	if err := d.pdf.Output(&whole); err != nil {
		return nil, fmt.Errorf("can't make the PDF: %w", err)
	}
	if _, err := whole.WriteTo(w); err != nil {
		return nil, fmt.Errorf("can't write the PDF: %w", err)
	}
	return d.notes, nil
}
