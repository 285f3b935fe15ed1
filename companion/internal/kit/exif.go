package kit

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation is Exif's number, 1 to 8, for the way that a camera was held.
type orientation uint16

const asStored orientation = 1

// readOrientation never fails: a photo whose Exif is missing or damaged prints
// as it is stored.
func readOrientation(file []byte) orientation {
	const header, entrySize, orientationTag = 8, 12, 0x0112
	tiff := exifOfJPEG(file)
	if isPNG(file) {
		tiff = exifOfPNG(file)
	}
	if len(tiff) < header {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := skip(tiff, int64(order.Uint32(tiff[4:])))
	if len(directory) < 2 {
		return asStored
	}
	entries := directory[2:]
	for left := order.Uint16(directory); left > 0 && len(entries) >= entrySize; left-- {
		o := orientation(order.Uint16(entries[8:]))
		if order.Uint16(entries) == orientationTag && o >= 1 && o <= 8 {
			return o
		}
		entries = entries[entrySize:]
	}
	return asStored
}

func exifOfJPEG(file []byte) []byte {
	for marker, s := range segments(file) {
		tiff, found := bytes.CutPrefix(s.body, []byte("Exif\x00\x00"))
		if found && marker == exifData {
			return tiff
		}
	}
	return nil
}

func exifOfPNG(file []byte) []byte {
	const signature, chunkHeader, checksum = 8, 8, 4
	for rest := skip(file, signature); len(rest) >= chunkHeader; {
		if string(rest[4:chunkHeader]) == "eXIf" {
			return rest[chunkHeader:]
		}
		rest = skip(rest, chunkHeader+int64(binary.BigEndian.Uint32(rest))+checksum)
	}
	return nil
}

func skip(data []byte, n int64) []byte { return data[min(n, int64(len(data))):] }

// upright undoes the turn or mirroring that the orientation records.
func (o orientation) upright(stored *image.RGBA) *image.RGBA {
	flipX, flipY, transpose := o == 2 || o == 3 || o == 7 || o == 8, o == 3 || o == 4 || o == 6 || o == 7, o >= 5
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	bounds := image.Rect(0, 0, width, height)
	if transpose {
		bounds = image.Rect(0, 0, height, width)
	}
	shown := image.NewRGBA(bounds)
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if flipX {
				to.X = width - 1 - x
			}
			if flipY {
				to.Y = height - 1 - y
			}
			if transpose {
				to.X, to.Y = to.Y, to.X
			}
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}
