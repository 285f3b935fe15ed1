package kit

// box is a rectangle on the page.
type box struct{ x, y, w, h float64 }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }

func (b box) centre() (x, y float64) { return b.x + b.w/2, b.y + b.h/2 }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// ink is a colour, written 0xRRGGBB.
type ink uint32

const (
	black ink = 0x000000
	grey  ink = 0x555555
	faint ink = 0xAAAAAA
	shade ink = 0xEBEBEB
	white ink = 0xFFFFFF
	red   ink = 0xC62020
	blue  ink = 0x1560C0
	gold  ink = 0xFFE07A
)

func (i ink) rgb() (r, g, b int) { return int(i >> 16), int(i >> 8 & 0xFF), int(i & 0xFF) }

// weight is a face of the type, by the PDF library's name for it.
type weight string

const (
	typeface = "go"

	regular weight = ""
	bold    weight = "B"
)

// The widths of lines.
const (
	thin  = 0.2
	thick = 0.6
)

// The PDF library's names for the ways to paint a shape.
const (
	outlined          = "D"
	filled            = "F"
	filledAndOutlined = "FD"
)

const mmPerPoint = 25.4 / 72

func (d *document) style(w weight, points float64, colour ink) {
	d.pdf.SetFont(typeface, string(w), points)
	d.pdf.SetTextColor(colour.rgb())
}

func (d *document) pen(colour ink, width float64) {
	d.pdf.SetDrawColor(colour.rgb())
	d.pdf.SetLineWidth(width)
}

func (d *document) fill(colour ink) { d.pdf.SetFillColor(colour.rgb()) }

func (d *document) rect(b box, paint string) { d.pdf.Rect(b.x, b.y, b.w, b.h, paint) }

// centred writes one line in the middle of a box.
func (d *document) centred(b box, s string) {
	const capitalHeight = 0.7
	x, y := b.centre()
	_, size := d.pdf.GetFontSize()
	d.pdf.Text(x-d.pdf.GetStringWidth(s)/2, y+size*capitalHeight/2, s)
}
