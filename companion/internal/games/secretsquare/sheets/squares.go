package sheets

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/text"
)

const (
	squarePadding = 2.0
	artHeight     = 30.0
)

// shortfalls is the quoted names of the pictures that could not be printed as asked.
type shortfalls struct {
	noArt, otherArt, trimmed, unnamed []string
}

func squares(d *kit.Document, all []pictures.Picture) (short shortfalls, err error) {
	credited := false
	newPage := func() {
		d.Page("picture squares", "Print on card, or glue to some, so that a chip does not show through. Cut along the lines.")
		credited = false
	}
	for i, square := range d.Slots(len(all), squareSize, newPage) {
		p := all[i]
		name := text.Clip(text.Squeeze(text.Clean(p.Name)), pictures.MaxName)
		label, quoted := kit.Printable(name), `"`+name+`"`
		image, err := short.imageFor(p, quoted)
		if err != nil {
			return short, fmt.Errorf("the image for %s: %w", quoted, err)
		}
		if label == "" {
			short.unnamed = append(short.unnamed, quoted)
		} else if label != name {
			short.trimmed = append(short.trimmed, quoted)
		}

		d.Pen(kit.Grey, kit.Thin)
		d.Rect(square, kit.Outlined)
		inner := square.Inset(squarePadding)
		if image != nil {
			d.Image(image, kit.At(inner.X, inner.Y, inner.W, artHeight))
		}
		d.Label(label, kit.At(inner.X, inner.Y+artHeight+0.5, inner.W, inner.H-artHeight))
		if !credited && image != nil && p.Image == "" {
			d.Footnote(art.Credit)
			credited = true
		}
	}
	return short, nil
}

// imageFor is a picture's own photo, the art for its emoji, the catalogue's art
// for its name, or nil.
func (s *shortfalls) imageFor(p pictures.Picture, quoted string) ([]byte, error) {
	if p.Image != "" {
		return kit.LoadPhoto(p.Image)
	}
	if drawn, found := art.PNG(p.Emoji); found {
		return drawn, nil
	}
	known, _ := pictures.Catalogue().Find(p.Name)
	image, found := art.PNG(known.Emoji)
	if !found {
		s.noArt = append(s.noArt, quoted)
	} else if p.Emoji != "" {
		s.otherArt = append(s.otherArt, quoted)
	}
	return image, nil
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
