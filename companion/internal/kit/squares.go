package kit

import (
	"bytes"
	"fmt"

	"codeberg.org/go-pdf/fpdf"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
)

const (
	squarePadding = 2.0
	artHeight     = 30.0
)

// shortfalls is the names of the pictures that could not be printed as asked.
type shortfalls struct {
	noArt, otherArt, trimmed, unnamed []string
}

func (d *document) squares(all []pictures.Picture) error {
	font, err := newRepertoire()
	if err != nil {
		return err
	}
	credited := false
	newPage := func() {
		d.page("picture squares", "Print on card, or glue to some, so that a chip does not show through. Cut along the lines.")
		credited = false
	}
	var short shortfalls
	for i, square := range d.slots(len(all), squareSize, newPage) {
		p := all[i]
		name := text.Clip(text.Squeeze(text.Clean(p.Name)), pictures.MaxName)
		art, err := artFor(p)
		if err != nil {
			return fmt.Errorf(`the image for "%s": %w`, name, err)
		}
		label := font.printable(name)
		short.record(name, label, art.source)

		d.pen(grey, thin)
		d.rect(square, outlined)
		inner := square.inset(squarePadding)
		if art.source != noArt {
			d.image(art, box{inner.x, inner.y, inner.w, artHeight})
		}
		d.label(label, box{inner.x, inner.y + artHeight + 0.5, inner.w, inner.h - artHeight})
		if !credited && (art.source == emojiArt || art.source == nameArt) {
			d.footnote(artCredit)
			credited = true
		}
	}
	d.notes = append(d.notes, short.notes()...)
	return nil
}

// image draws art as large as fits in the frame, in its own proportions.
func (d *document) image(a art, frame box) {
	options := fpdf.ImageOptions{ImageType: string(a.format)}
	info := d.pdf.RegisterImageOptionsReader(a.id, options, bytes.NewReader(a.data))
	if d.pdf.Err() {
		return
	}
	scale := min(frame.w/info.Width(), frame.h/info.Height())
	w, h := info.Width()*scale, info.Height()*scale
	x, y := frame.centre()
	d.pdf.ImageOptions(a.id, x-w/2, y-h/2, w, h, false, options, 0, "")
}

func (s *shortfalls) record(name, label string, source artSource) {
	quoted := `"` + name + `"`
	if source == noArt {
		s.noArt = append(s.noArt, quoted)
	}
	if source == nameArt {
		s.otherArt = append(s.otherArt, quoted)
	}
	if label == "" {
		s.unnamed = append(s.unnamed, quoted)
	} else if label != name {
		s.trimmed = append(s.trimmed, quoted)
	}
}

func (s *shortfalls) notes() []string {
	const mostNamed = 12
	var notes []string
	add := func(names []string, format string) {
		if len(names) > mostNamed+1 {
			names = append(names[:mostNamed:mostNamed], fmt.Sprintf("%d more", len(names)-mostNamed))
		}
		if len(names) > 0 {
			notes = append(notes, fmt.Sprintf(format, text.And(names)))
		}
	}
	add(s.noArt, "There is no art for %s, so there is room to draw it. To print a picture, name a PNG or JPEG in an image column.")
	add(s.otherArt, "There is no art for the emoji of %s, so the catalogue's picture of that name is printed. To change it, name a PNG or JPEG in an image column.")
	add(s.trimmed, "The font lacks some symbols in %s, so they are left out.")
	add(s.unnamed, "The font lacks letters of %s, so there is a line to write the name on. It covers most European languages.")
	return notes
}
