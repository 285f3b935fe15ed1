package kit

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"

	"example.com/tableside.git/companion/internal/text"
)

// repertoire knows which characters the font of the labels has. The PDF library
// prints a box for any other, and fails on an emoji.
type repertoire struct{ font *sfnt.Font }

func newRepertoire() (repertoire, error) {
	font, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		return repertoire{}, fmt.Errorf("can't read the built-in font: %w", err)
	}
	return repertoire{font}, nil
}

// printable is a name without the symbols that the font lacks. If it lacks a
// letter the result is empty, since a misspelt word would mislead a child.
func (r repertoire) printable(name string) string {
	var kept strings.Builder
	for _, c := range name {
		glyph, err := r.font.GlyphIndex(nil, c)
		switch {
		case err == nil && glyph != 0:
			kept.WriteRune(c)
		case unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) && !unicode.Is(unicode.Variation_Selector, c):
			return ""
		}
	}
	return text.Squeeze(kept.String())
}

// label writes a name as large as fits, or rules a line for an empty one.
func (d *document) label(name string, area box) {
	const largest, smallest, leading = 16.0, 7.0, 1.1
	if name == "" {
		d.pen(black, thin)
		d.pdf.Line(area.x+1, area.bottom()-1, area.right()-1, area.bottom()-1)
		return
	}
	for points := largest; ; points -= 0.5 {
		d.style(bold, points, black)
		lines, step := d.pdf.SplitText(name, area.w), points*mmPerPoint*leading
		height := float64(len(lines)) * step
		wholeWords := strings.Join(lines, " ") == name
		if points > smallest && (height > area.h || !wholeWords) {
			continue
		}
		for i, l := range lines {
			d.centred(box{area.x, area.y + (area.h-height)/2 + float64(i)*step, area.w, step}, l)
		}
		return
	}
}
