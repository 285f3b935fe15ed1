package kit

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
)

func progressivePhotos(t testing.TB) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob("testdata/progressive-*.jpg")
	if len(paths) == 0 {
		t.Fatal("there are no photos to read")
	}
	files := map[string][]byte{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = file
	}
	return files
}

// near allows for colour that is kept at half size.
func near(a, b color.Color) bool {
	const slack = 24 << 8
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) < slack
}

func TestAPreviewLooksLikeTheWholePhoto(t *testing.T) {
	for name, file := range progressivePhotos(t) {
		whole, err := jpeg.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		size := whole.Bounds().Size()
		small, err := readPreview(file, readFrame(file), size.X, size.Y)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for y := 4; y < size.Y; y += 8 {
			for x := 2; x < size.X; x += 8 {
				got, want := small.At(x/8, y/8), whole.At(x, y)
				if !near(got, want) {
					t.Fatalf("%s at %d,%d: got %v, want %v", name, x, y, got, want)
				}
			}
		}
		cut := file[:bytes.Index(file, []byte{markerPrefix, startOfScan})+20]
		_, err = readPreview(cut, readFrame(cut), size.X, size.Y)
		if err == nil {
			t.Errorf("%s was read without the end of its first scan", name)
		}
	}
}

func FuzzAPreviewIsAnEighthOrAnError(f *testing.F) {
	for _, file := range progressivePhotos(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		config, err := jpeg.DecodeConfig(bytes.NewReader(file))
		if err != nil || !isNative(config.ColorModel) || config.Width*config.Height > 1e6 {
			t.Skip()
		}
		small, err := readPreview(file, readFrame(file), config.Width, config.Height)
		if err == nil && small.Bounds() != image.Rect(0, 0, (config.Width+7)/8, (config.Height+7)/8) {
			t.Errorf("%v is not an eighth of %d×%d", small.Bounds(), config.Width, config.Height)
		}
	})
}
