package pictures

import "example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"

// Art is the drawing of a picture's emoji, or else that of its entry in the catalogue.
// A picture with neither, and no photo, is shown as its word.
func (p Picture) Art() (png []byte, found bool) {
	png, found = art.PNG(p.Emoji)
	if found || p.Entry == "" {
		return png, found
	}
	known, _ := Catalogue().lookup(p.Entry)
	if known.Extra != "" {
		return known.Extra.PNG()
	}
	return art.PNG(known.Emoji)
}
