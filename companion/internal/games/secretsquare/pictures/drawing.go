package pictures

import "example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"

// Art is the drawing of a picture's emoji, or else the catalogue's drawing of a thing that has
// no emoji. A picture with neither, and no photo, is shown as its word.
func (p Picture) Art() (png []byte, found bool) {
	png, found = art.PNG(p.Emoji)
	if found {
		return png, true
	}
	return p.Extra.PNG()
}
