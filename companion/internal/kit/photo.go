package kit

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // for image.Decode
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"

	"example.com/tableside.git/companion/internal/text"
)

// The limits of a user's image. A decoded PNG takes up to 8 bytes a pixel, and
// a phone's JPEG 1.5, so they differ.
const (
	maxPhotoBytes     = 64 << 20
	maxJPEGMegapixels = 120
	maxPNGMegapixels  = 50
)

// photoPixels is the longer side of a photo in the PDF: over 300 dots an inch.
const photoPixels = 600

// loadPhoto reads a PNG or JPEG of any kind and returns it as a small, upright,
// opaque JPEG, as the PDF library takes only the simplest kinds.
func loadPhoto(path string) ([]byte, error) {
	data, err := convertPhoto(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%w: the path in the image column starts from the folder of the pictures file", failure.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("can't use %s: %w", text.Clean(path), err)
	}
	return data, nil
}

func convertPhoto(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file: name a PNG or JPEG")
	case info.Size() > maxPhotoBytes:
		return nil, fmt.Errorf("it is over the limit of %d MiB: save a smaller copy", maxPhotoBytes>>20)
	}
	raw, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	photo, err := decodePhoto(raw)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, readOrientation(raw).upright(resize(photo)), &jpeg.Options{Quality: 92})
	return out.Bytes(), err
}

func decodePhoto(raw []byte) (image.Image, error) {
	const unreadable = "it is damaged, or of a rare kind (%w): open it in an image editor and save it again"
	config, kind, err := image.DecodeConfig(bytes.NewReader(raw))
	limit := maxPNGMegapixels
	if format(kind) == jpegFormat {
		limit = maxJPEGMegapixels
	}
	switch {
	case format(kind) != jpegFormat && format(kind) != pngFormat:
		return nil, errors.New("it is not a PNG or JPEG, whatever its name says: export it as one of those")
	case err != nil:
		return nil, fmt.Errorf(unreadable, err)
	case config.Width < 1 || config.Height < 1:
		return nil, errors.New("it has no pixels: name another image")
	case int64(config.Width)*int64(config.Height) > int64(limit)*1e6:
		return nil, fmt.Errorf("it is %d×%d pixels, over the limit of %d megapixels: save a smaller copy", config.Width, config.Height, limit)
	}
	photo, _, err := image.Decode(bytes.NewReader(raw))
	if err != nil {
		return nil, fmt.Errorf(unreadable, err)
	}
	return photo, nil
}

// resize brings a photo to the size that it prints at, on white.
func resize(photo image.Image) *image.RGBA {
	// The good filter reads every pixel, which takes seconds on a phone's photo.
	const roughPixels = 3 * photoPixels
	if size := photo.Bounds().Size(); max(size.X, size.Y) > roughPixels {
		photo = scale(photo, roughPixels, draw.ApproxBiLinear)
	}
	return scale(photo, photoPixels, draw.BiLinear)
}

func scale(photo image.Image, longest int, filter draw.Scaler) *image.RGBA {
	size := photo.Bounds().Size()
	was := max(size.X, size.Y)
	scaled := image.NewRGBA(image.Rect(0, 0, max(1, size.X*longest/was), max(1, size.Y*longest/was)))
	draw.Draw(scaled, scaled.Rect, image.White, image.Point{}, draw.Src)
	filter.Scale(scaled, scaled.Rect, photo, photo.Bounds(), draw.Over, nil)
	return scaled
}
