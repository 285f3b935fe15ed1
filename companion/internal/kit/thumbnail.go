package kit

import (
	"bytes"
	"image/jpeg"

	"golang.org/x/image/draw"
)

// Thumbnail is LoadPhoto for a screen: small enough that a grid of them loads at once.
func Thumbnail(path string) ([]byte, error) {
	const pixels, budget = 300, 12 << 10
	printed, err := LoadPhoto(path)
	if err != nil {
		return nil, err
	}
	photo, err := jpeg.Decode(bytes.NewReader(printed))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	for side, quality := pixels, 80; err == nil && (out.Len() == 0 || out.Len() > budget); {
		out.Reset()
		err = jpeg.Encode(&out, scale(photo, side, draw.BiLinear), &jpeg.Options{Quality: quality})
		if quality > 50 {
			quality -= 15
		} else {
			side = side * 7 / 8
		}
	}
	return out.Bytes(), err
}
