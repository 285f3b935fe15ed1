package kit

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"math"
	"math/bits"
	"slices"
)

// miscounted reports whether image/jpeg would lose its place in a file. In a scan of one
// channel it counts whole units between restart markers, where T.81 counts blocks (A.2.2).
func (f frame) miscounted() bool {
	grouped := slices.ContainsFunc(f.channels, func(c channel) bool { return c.across*c.down > 1 })
	return f.progressive && f.restarts && grouped
}

// readByChannel decodes such a file as three grey ones, in which a unit is one block.
func readByChannel(file []byte, f frame, width, height int) (image.Image, error) {
	finest := f.channels[0]
	if slices.ContainsFunc(f.channels, func(c channel) bool { return finest.across%c.across+finest.down%c.down > 0 }) {
		return nil, errors.New("colour is sampled more finely than brightness")
	}
	averages, err := readAverages(file, f, width, height)
	if err != nil {
		return nil, err
	}
	if max(width, height) >= blockSide*photoPixels {
		return averages.image, nil // it is as much as a square can show
	}
	photo := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio444)
	for i, plane := range [][]byte{photo.Y, photo.Cb, photo.Cr} {
		c := f.channels[i]
		spread := image.Pt(f.channels[0].across/c.across, f.channels[0].down/c.down) // pixels to a sample
		size := image.Pt(ceilDiv(width, spread.X), ceilDiv(height, spread.Y))
		decoded, err := jpeg.Decode(bytes.NewReader(greyFile(file, c, size, averages.coded(i, spread, size))))
		if err != nil {
			return nil, err
		}
		grey, isGrey := decoded.(*image.Gray)
		if !isGrey {
			return nil, errBadScan
		}
		for y := range height {
			for x := range width {
				plane[y*photo.YStride+x] = grey.GrayAt(x/spread.X, y/spread.Y).Y
			}
		}
	}
	return photo, nil
}

// greyFile is one channel of a progressive JPEG, as a file of its own. Its scans of detail are
// copied. The averages may have shared a scan with other channels, so they are given afresh.
func greyFile(file []byte, c channel, size image.Point, averages []byte) []byte {
	const precision, oneBlock, sizeBits = 8, 0x11, 4
	out := []byte{markerPrefix, startOfImage}
	add := func(marker byte, body ...byte) {
		out = append(out, markerPrefix, marker)
		out = binary.BigEndian.AppendUint16(out, uint16(len(body)+2))
		out = append(out, body...)
	}
	add(progressiveFrame, precision, byte(size.Y>>8), byte(size.Y), byte(size.X>>8), byte(size.X),
		1, c.id, oneBlock, c.quantTable)
	// In this code, the word for a difference of n bits is n itself.
	table := make([]byte, 17)
	table[sizeBits] = 15
	add(huffmanTables, append(table, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)...)
	add(startOfScan, 1, c.id, 0, 0, 0, 0)
	out = append(out, averages...)
	for marker, s := range segments(file) {
		b := s.body
		switch {
		case marker == huffmanTables, marker == quantTables, marker == restartInterval:
			add(marker, b...)
		case marker == startOfScan && len(b) == 6 && b[1] == c.id && b[3] > 0:
			add(marker, b...)
			out = append(out, s.codedData()...)
		}
	}
	return append(out, markerPrefix, endOfImage)
}

// coded is a channel's block averages, as greyFile's first scan holds them (T.81, F.1.2.1).
func (p *preview) coded(channel int, spread, size image.Point) []byte {
	plane := [...][]byte{p.image.Y, p.image.Cb, p.image.Cr}[channel]
	step := float64(max(1, p.steps[p.channels[channel].quantTable]))
	var out bitWriter
	last := 0
	for y := range ceilDiv(size.Y, blockSide) {
		for x := range ceilDiv(size.X, blockSide) {
			level := int(plane[p.image.YOffset(x*spread.X, y*spread.Y)])
			average := int(math.Round(float64((level-midGrey)*blockSide) / step))
			difference := average - last
			last = average
			length := bits.Len(uint(max(difference, -difference)))
			if difference < 0 {
				difference--
			}
			out.write(length, 4)
			out.write(difference, length)
		}
	}
	out.write(0xFF, (8-out.used)%8)
	return out.data
}

// bitWriter writes a scan's coded data.
type bitWriter struct {
	data    []byte
	current byte
	used    int
}

// write adds the lowest bits of a value.
func (w *bitWriter) write(value, length int) {
	for i := length - 1; i >= 0; i-- {
		w.current = w.current<<1 | byte(value>>i&1)
		w.used++
		if w.used < 8 {
			continue
		}
		w.data = append(w.data, w.current)
		if w.current == markerPrefix {
			w.data = append(w.data, 0)
		}
		w.used = 0
	}
}
