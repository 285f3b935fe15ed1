package kit

import (
	"embed"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

//go:embed art/*.png
var artFiles embed.FS

const artCredit = "Art: OpenMoji 17 (openmoji.org), rendered to PNG. Licence: CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0"

// artSource is where a square's picture came from.
type artSource uint8

const (
	noArt    artSource = iota
	ownArt             // the user's file
	emojiArt           // OpenMoji, by the picture's emoji
	nameArt            // OpenMoji, by the catalogue's emoji for the name
)

// format is a kind of image, by the PDF library's name for it.
type format string

const (
	pngFormat  format = "png"
	jpegFormat format = "jpeg"
)

// art is an image in a form that the PDF library can take.
type art struct {
	source artSource
	id     string
	format format
	data   []byte
}

func artFor(p pictures.Picture) (art, error) {
	if p.Image != "" {
		data, err := loadPhoto(p.Image)
		return art{ownArt, "file:" + p.Image, jpegFormat, data}, err
	}
	if a := openMoji(p.Emoji, emojiArt); a.source != noArt {
		return a, nil
	}
	known, _ := pictures.Catalogue().Find(p.Name)
	if p.Emoji == "" {
		return openMoji(known.Emoji, emojiArt), nil
	}
	return openMoji(known.Emoji, nameArt), nil
}

func openMoji(emoji string, source artSource) art {
	const emojiStyle = "\ufe0f"
	runes := []rune(strings.TrimSuffix(emoji, emojiStyle))
	if len(runes) != 1 {
		return art{}
	}
	name := fmt.Sprintf("art/%04X.png", runes[0])
	data, err := artFiles.ReadFile(name)
	if err != nil {
		return art{}
	}
	return art{source, name, pngFormat, data}
}
