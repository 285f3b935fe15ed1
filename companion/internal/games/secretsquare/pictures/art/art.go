// Package art is OpenMoji's drawings of the emoji that pictures are likely to have, and of a
// few things that have no emoji.
package art

import (
	"embed"
	"fmt"
	"strings"
)

// Credit must be shown wherever the drawings are.
const Credit = "Art: OpenMoji 17 (openmoji.org), rendered to PNG. " +
	"Licence: CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0"

//go:embed *.png
var files embed.FS

// PNG is an emoji's drawing, 300 pixels square and on white, if there is one.
func PNG(emoji string) ([]byte, bool) {
	const emojiStyle = "\ufe0f"
	runes := []rune(strings.TrimSuffix(emoji, emojiStyle))
	if len(runes) != 1 {
		return nil, false
	}
	return read(fmt.Sprintf("%04X.png", runes[0]))
}

// Extra is OpenMoji's code for a drawing that has no emoji, such as "E1CF". The code point of
// that number is for private use and means nothing to a terminal or a font, so it is never made.
type Extra string

// PNG is the drawing, in the same form as an emoji's, if there is one.
func (e Extra) PNG() ([]byte, bool) { return read("extra-" + string(e) + ".png") }

func read(name string) ([]byte, bool) {
	data, err := files.ReadFile(name)
	return data, err == nil
}
