// Package art is OpenMoji's drawings of the emoji that pictures are likely to have.
package art

import (
	"embed"
	"fmt"
	"strings"
)

// Credit must be shown wherever the drawings are.
const Credit = "Art: OpenMoji 17 (openmoji.org), rendered to PNG. Licence: CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0"

//go:embed *.png
var files embed.FS

// PNG is an emoji's drawing, 300 pixels square and on white, if there is one.
func PNG(emoji string) ([]byte, bool) {
	const emojiStyle = "\ufe0f"
	runes := []rune(strings.TrimSuffix(emoji, emojiStyle))
	if len(runes) != 1 {
		return nil, false
	}
	data, err := files.ReadFile(fmt.Sprintf("%04X.png", runes[0]))
	return data, err == nil
}
