package kit

// Box is a rectangle on the page.
type Box struct{ X, Y, W, H float64 }

// At is the box with its top left corner at x, y.
func At(x, y, w, h float64) Box { return Box{x, y, w, h} }

// Right is where the box ends across the page.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom is where the box ends down the page.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Centre is the middle of the box.
func (b Box) Centre() (x, y float64) { return b.X + b.W/2, b.Y + b.H/2 }

// Inset is the box less a margin on every side.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Ink is a colour, written 0xRRGGBB.
type Ink uint32

// The colours.
const (
	Black Ink = 0x000000
	Grey  Ink = 0x555555
	Faint Ink = 0xAAAAAA
	Shade Ink = 0xEBEBEB
	White Ink = 0xFFFFFF
	Red   Ink = 0xC62020
	Blue  Ink = 0x1560C0
	Gold  Ink = 0xFFE07A
)

func (i Ink) rgb() (r, g, b int) { return int(i >> 16), int(i >> 8 & 0xFF), int(i & 0xFF) }

// Weight is a face of the type, by the PDF library's name for it.
type Weight string

const typeface = "go"

// The faces.
const (
	Regular Weight = ""
	Bold    Weight = "B"
)

// The widths of lines.
const (
	Thin  = 0.2
	Thick = 0.6
)

// The PDF library's names for the ways to paint a shape.
const (
	Outlined          = "D"
	Filled            = "F"
	FilledAndOutlined = "FD"
)

const mmPerPoint = 25.4 / 72

// Style sets the type for the text that follows.
func (d *Document) Style(w Weight, points float64, colour Ink) {
	d.PDF.SetFont(typeface, string(w), points)
	d.PDF.SetTextColor(colour.rgb())
}

// Pen sets the colour and width of lines.
func (d *Document) Pen(colour Ink, width float64) {
	d.PDF.SetDrawColor(colour.rgb())
	d.PDF.SetLineWidth(width)
}

// Fill sets the colour inside shapes.
func (d *Document) Fill(colour Ink) { d.PDF.SetFillColor(colour.rgb()) }

// Rect paints a box.
func (d *Document) Rect(b Box, paint string) { d.PDF.Rect(b.X, b.Y, b.W, b.H, paint) }

// Centred writes one line in the middle of a box.
func (d *Document) Centred(b Box, s string) {
	const capitalHeight = 0.7
	x, y := b.Centre()
	_, size := d.PDF.GetFontSize()
	d.PDF.Text(x-d.PDF.GetStringWidth(s)/2, y+size*capitalHeight/2, s)
}
