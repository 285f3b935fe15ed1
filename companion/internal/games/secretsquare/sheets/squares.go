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
	secondHeight  = 5.0
)

// shortfalls is the quoted names of the pictures that could not be printed as asked.
type shortfalls struct {
	noArt, otherArt, trimmed, unnamed []string
}

func squares(d *kit.Document, k Kit) (short shortfalls, err error) {
	credited, heading := false, d.Language.T("picture squares")
	name := kit.Printable(k.Name)
	if name != "" {
		heading += " (" + text.Clip(name, 30) + ")"
	}
	newPage := func() {
		d.Page(heading, d.Language.T("Print on card, or glue to some, so that a chip does not show through. Cut along the lines."))
		credited = false
	}
	for i, square := range d.Slots(len(k.Pictures), squareSize, newPage) {
		p := k.Pictures[i]
		image, err := short.imageFor(p, k.Photos)
		if err != nil {
			return short, fmt.Errorf("the image for %s: %w", quote(p.Name), err)
		}
		d.Pen(kit.Grey, kit.Thin)
		d.Rect(square, kit.Outlined)
		inner, height := square.Inset(squarePadding), artHeight
		if p.Second != "" {
			height -= secondHeight - 1
			inner.H -= secondHeight
			d.Sublabel(short.label(p.Second), kit.At(inner.X, inner.Bottom()+0.5, inner.W, secondHeight+0.5))
		}
		if image != nil {
			d.Image(image, kit.At(inner.X, inner.Y, inner.W, height))
		}
		d.Label(short.label(p.Name), kit.At(inner.X, inner.Y+height+0.5, inner.W, inner.H-height))
		if !credited && image != nil && p.Image == "" {
			d.Footnote(art.Credit)
			credited = true
		}
	}
	return short, nil
}

func quote(name string) string { return `"` + name + `"` }

// label is as much of a name as can be printed.
func (s *shortfalls) label(name string) string {
	label := kit.Printable(name)
	if label == "" {
		s.unnamed = append(s.unnamed, quote(name))
	} else if label != name {
		s.trimmed = append(s.trimmed, quote(name))
	}
	return label
}

// imageFor is a picture's own photo, or else its art, or nil.
func (s *shortfalls) imageFor(p pictures.Picture, photos kit.Photos) ([]byte, error) {
	if p.Image != "" {
		return photos.Load(p.Image)
	}
	drawing, drawn := p.Art()
	_, ofItsEmoji := art.PNG(p.Emoji)
	switch {
	case !drawn:
		s.noArt = append(s.noArt, quote(p.Name))
	case p.Emoji != "" && !ofItsEmoji:
		s.otherArt = append(s.otherArt, quote(p.Name))
	}
	return drawing, nil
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
	add(s.noArt, "There is no art for %s, so there is room to draw it. To print a picture, add a photo: tableside pictures add NAME --photos FOLDER")
	add(s.otherArt, "There is no art for the emoji of %s, so the catalogue's picture of that name is printed. To change it, add a photo: tableside pictures add NAME --photos FOLDER")
	add(s.trimmed, "The font lacks some symbols in %s, so they are left out.")
	add(s.unnamed, "The font lacks letters of %s, so there is a line to write the name on. It covers most European languages.")
	return notes
}
