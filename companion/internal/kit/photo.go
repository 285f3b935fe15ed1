package kit

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // for image.Decode
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"

	"example.com/tableside.git/companion/internal/text"
)

// The limits of a user's image.
const (
	maxPhotoBytes = 64 << 20
	maxMegapixels = 120
	maxSide       = 1<<16 - 1 // a JPEG's own; it keeps a PNG's row buffers small
	// photoMemory is for the file and its pixels. Resizing and the rest of the
	// program fit in what it leaves of 400 MB.
	photoMemory = 315e6
)

// photoPixels is the longer side of a photo in the PDF: over 300 dots an inch.
const photoPixels = 600

// Image draws a PNG or JPEG as large as fits in the frame, in its own
// proportions. An image that is drawn again is stored once.
func (d *Document) Image(data []byte, frame Box) {
	id, options := string(data), fpdf.ImageOptions{ImageType: "jpeg"}
	if isPNG(data) {
		options.ImageType = "png"
	}
	info := d.PDF.RegisterImageOptionsReader(id, options, bytes.NewReader(data))
	if d.PDF.Err() {
		return
	}
	scale := min(frame.W/info.Width(), frame.H/info.Height())
	w, h := info.Width()*scale, info.Height()*scale
	x, y := frame.Centre()
	d.PDF.ImageOptions(id, x-w/2, y-h/2, w, h, false, options, 0, "")
}

func isPNG(file []byte) bool { return bytes.HasPrefix(file, []byte("\x89PNG")) }

// Photos remembers what LoadPhoto made of each path, as a large one takes seconds.
type Photos map[string][]byte

// Load is LoadPhoto, once for each path.
func (p Photos) Load(path string) (photo []byte, err error) {
	if p[path] == nil {
		p[path], err = LoadPhoto(path)
	}
	return p[path], err
}

// LoadPhoto reads a PNG or JPEG of any kind and returns it as a small, upright,
// opaque JPEG, as the PDF library takes only the simplest kinds.
func LoadPhoto(path string) ([]byte, error) {
	data, err := convertPhoto(path)
	debug.FreeOSMemory() // or the next photo would be decoded beside this one's pixels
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
	switch {
	case kind != "jpeg" && kind != "png":
		return nil, errors.New("it is not a PNG or JPEG, whatever its name says: export it as one of those")
	case err != nil:
		return nil, fmt.Errorf(unreadable, err)
	case config.Width < 1 || config.Height < 1:
		return nil, errors.New("it has no pixels: name another image")
	case max(config.Width, config.Height) > maxSide:
		return nil, fmt.Errorf("it is %d×%d pixels, over the limit of %d a side: save a smaller copy",
			config.Width, config.Height, maxSide)
	}
	var f frame
	cost, megapixels := pngCost(raw), float64(config.Width)*float64(config.Height)/1e6
	if !isPNG(raw) {
		f = readFrame(raw)
		cost = jpegCost(f, config.ColorModel)
	}
	var photo image.Image
	limit := min(maxMegapixels, (photoMemory-float64(len(raw)))/cost/1e6)
	switch {
	case f.miscounted() && config.ColorModel == color.YCbCrModel && megapixels <= maxMegapixels:
		photo, err = readByChannel(raw, f, config.Width, config.Height)
	case megapixels <= limit:
		photo, _, err = image.Decode(bytes.NewReader(raw))
	case !f.progressive || !isNative(config.ColorModel):
		return nil, tooManyPixels(config, limit)
	case megapixels > maxMegapixels:
		return nil, tooManyPixels(config, maxMegapixels)
	default:
		photo, err = readPreview(raw, f, config.Width, config.Height)
	}
	if err != nil {
		return nil, fmt.Errorf(unreadable, err)
	}
	return photo, nil
}

func tooManyPixels(config image.Config, limit float64) error {
	return fmt.Errorf("it is %d×%d pixels, over the limit of %d megapixels for an image of its kind: save a smaller copy",
		config.Width, config.Height, int(limit))
}

// isNative reports whether image/jpeg returns such pixels without making a converted copy.
func isNative(model color.Model) bool { return model == color.YCbCrModel || model == color.GrayModel }

// jpegCost is the bytes that image/jpeg takes for each pixel.
func jpegCost(f frame, model color.Model) float64 {
	const coefficient, convertedCopy = 4, 4
	cost := f.samplesPerPixel()
	if f.progressive {
		cost *= 1 + coefficient
	}
	if !isNative(model) || f.lateColour {
		cost += convertedCopy
	}
	return cost
}

// pngCost is the most bytes that image/png takes for each pixel. Even grey
// becomes four channels if it has a transparent shade.
func pngCost(file []byte) float64 {
	const depthAt, interlaceAt = 24, 28 // in the header, which comes first
	cost := 4.0
	if len(file) <= interlaceAt || string(file[12:16]) != "IHDR" {
		return 4 * cost
	}
	if file[depthAt] == 16 {
		cost *= 2
	}
	if file[interlaceAt] != 0 { // each pass is decoded apart, then copied in
		cost *= 2
	}
	return cost
}

// resize brings a photo to the size that it prints at, on white.
func resize(photo image.Image) *image.RGBA {
	// The good filter reads every pixel, which takes seconds on a phone's photo.
	const roughPixels = 3 * photoPixels
	size := photo.Bounds().Size()
	if max(size.X, size.Y) > roughPixels {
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
