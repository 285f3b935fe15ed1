package kit

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"

	"example.com/tableside.git/companion/internal/text"
)

var labelFont = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(gobold.TTF) // it is built in
	return font
})

// Printable is a name without the symbols that the labels' font lacks: the PDF
// library prints a box for those, and fails on an emoji. If the font lacks a
// letter the result is empty, since a misspelt word would mislead a child.
func Printable(name string) string {
	var kept strings.Builder
	for _, c := range name {
		glyph, err := labelFont().GlyphIndex(nil, c)
		switch {
		case err == nil && glyph != 0:
			kept.WriteRune(c)
		case unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) &&
			!unicode.Is(unicode.Variation_Selector, c):
			return ""
		}
	}
	return text.Squeeze(kept.String())
}

// Label writes a name as large as fits, or rules a line for an empty one.
func (d *Document) Label(name string, area Box) { d.label(name, Bold, 16, 7, area) }

// Sublabel is Label for a second, lesser name.
func (d *Document) Sublabel(name string, area Box) { d.label(name, Regular, 12, 6, area) }

func (d *Document) label(name string, w Weight, largest, smallest float64, area Box) {
	const leading = 1.1
	if name == "" {
		d.Pen(Black, Thin)
		d.PDF.Line(area.X+1, area.Bottom()-1, area.Right()-1, area.Bottom()-1)
		return
	}
	for points := largest; ; points -= 0.5 {
		d.Style(w, points, Black)
		lines, step := d.PDF.SplitText(name, area.W), points*mmPerPoint*leading
		height := float64(len(lines)) * step
		wholeWords := strings.Join(lines, " ") == name
		if points > smallest && (height > area.H || !wholeWords) {
			continue
		}
		for i, l := range lines {
			d.Centred(Box{area.X, area.Y + (area.H-height)/2 + float64(i)*step, area.W, step}, l)
		}
		return
	}
}
