package kit

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// cornerPhoto is twice as wide as high, and dark only in its top left quarter.
func cornerPhoto(t testing.TB, kind string) []byte {
	t.Helper()
	photo := image.NewNRGBA64(image.Rect(0, 0, 64, 32))
	encode := func(out *bytes.Buffer) error { return png.Encode(out, photo) }
	if kind == "jpeg" {
		draw.Draw(photo, photo.Rect, image.White, image.Point{}, draw.Src)
		encode = func(out *bytes.Buffer) error { return jpeg.Encode(out, photo, nil) }
	}
	draw.Draw(photo, image.Rect(0, 0, 32, 16), image.Black, image.Point{}, draw.Src)
	var out bytes.Buffer
	err := encode(&out)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func withExif(file []byte, o orientation) []byte {
	exif := []byte("Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01")
	exif = append(binary.BigEndian.AppendUint16(exif, uint16(o)), 0, 0)
	return slices.Concat(file[:2], []byte("\xFF\xE1\x00\x1E"), exif, file[2:])
}

func loadBytes(t *testing.T, file []byte) ([]byte, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "photo.jpg")
	err := os.WriteFile(path, file, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return LoadPhoto(path)
}

// printed says which way a photo lies, and which of its quarters are dark.
func printed(t *testing.T, file []byte) string {
	t.Helper()
	data, err := loadBytes(t, file)
	if err != nil {
		t.Fatal(err)
	}
	photo, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	size, look := photo.Bounds().Size(), "wide"
	if size.Y > size.X {
		look = "tall"
	}
	for i, quarter := range []string{"top left", "top right", "bottom left", "bottom right"} {
		r, _, _, _ := color.GrayModel.Convert(photo.At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)).RGBA()
		if r < 0x8000 {
			look += " " + quarter
		}
	}
	return look
}

func TestADeepTransparentPNGPrintsOnWhiteWhateverItsName(t *testing.T) {
	got := printed(t, cornerPhoto(t, "png"))
	if got != "wide top left" {
		t.Errorf("got %s", got)
	}
}

func TestAPhonePhotoPrintsUpright(t *testing.T) {
	for o, want := range map[orientation]string{
		1: "wide top left", 2: "wide top right", 3: "wide bottom right", 4: "wide bottom left",
		5: "tall top left", 6: "tall top right", 7: "tall bottom right", 8: "tall bottom left", 9: "wide top left",
	} {
		got := printed(t, withExif(cornerPhoto(t, "jpeg"), o))
		if got != want {
			t.Errorf("orientation %d: got %s, want %s", o, got, want)
		}
	}
}

func TestAPhotoPrintsUprightWhateverComesBeforeItsExif(t *testing.T) {
	turned := withExif(cornerPhoto(t, "jpeg"), 6)
	for _, before := range []string{"\xFF", "\xFF\xFF\xFF", "\xFF\x00", "\xFF\xD0", "\xFF\xFE\x00\x04hi\x00\x00", "\xFF\xE1\x00\x05xmp\xFF"} {
		got := printed(t, slices.Concat(turned[:2], []byte(before), turned[2:]))
		if got != "tall top right" {
			t.Errorf("after %q: got %s", before, got)
		}
	}
}

// claiming is a PNG whose header gives another size.
func claiming(file []byte, width, height uint32) []byte {
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestAnUnusableImageSaysWhy(t *testing.T) {
	whole := cornerPhoto(t, "jpeg")
	huge := bytes.Replace(whole, []byte("\x08\x00\x20\x00\x40"), []byte("\x08\xFF\xFF\xFF\xFF"), 1)
	for want, file := range map[string][]byte{
		"not a PNG or JPEG": []byte("\x00\x00\x00\x18ftypheic"),
		"damaged":           whole[:len(whole)-20],
		"120 megapixels":    huge,
		"39 megapixels":     claiming(cornerPhoto(t, "png"), 7000, 7000),
		"65535 a side":      claiming(cornerPhoto(t, "png"), 30e6, 1),
	} {
		_, err := loadBytes(t, file)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAnyFileHasAValidOrientation(f *testing.F) {
	f.Add(withExif(cornerPhoto(f, "jpeg"), 6))
	f.Add([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x1aeXIfII*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		o := readOrientation(file)
		if o < 1 || o > 8 {
			t.Errorf("got %d", o)
		}
	})
}

// Each pair was made by cjpeg -progressive from one image, with and without -restart.
func TestRestartMarkersDoNotChangeAProgressivePhoto(t *testing.T) {
	decode := func(name string) image.Image {
		raw, err := os.ReadFile(filepath.Join("testdata", "restarts", name+".jpg"))
		if err != nil {
			t.Fatal(err)
		}
		photo, err := decodePhoto(raw)
		if err != nil {
			t.Fatal(name, err)
		}
		return photo
	}
	for _, sampling := range []string{"2x2", "2x1"} {
		want, got := decode(sampling), decode(sampling+"-restarts")
		if got.Bounds() != want.Bounds() {
			t.Fatalf("%s is %v, want %v", sampling, got.Bounds(), want.Bounds())
		}
		worst := 0
		for y := range want.Bounds().Dy() {
			for x := range want.Bounds().Dx() {
				a, b := got.At(x, y).(color.YCbCr), want.At(x, y).(color.YCbCr)
				for _, miss := range []int{int(a.Y) - int(b.Y), int(a.Cb) - int(b.Cb), int(a.Cr) - int(b.Cr)} {
					worst = max(worst, miss, -miss)
				}
			}
		}
		if worst > 3 {
			t.Errorf("%s is out by up to %d levels of 255", sampling, worst)
		}
	}
}

func FuzzAPhotoWithRestartsKeepsItsSizeOrIsRefused(f *testing.F) {
	seed, err := os.ReadFile(filepath.Join("testdata", "restarts", "2x2-restarts.jpg"))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, file []byte) {
		config, err := jpeg.DecodeConfig(bytes.NewReader(file))
		if err != nil || max(config.Width, config.Height) > 500 {
			return
		}
		photo, err := decodePhoto(file)
		if err == nil && photo.Bounds().Size() != image.Pt(config.Width, config.Height) {
			t.Errorf("it is %v, and says %d by %d", photo.Bounds(), config.Width, config.Height)
		}
	})
}
