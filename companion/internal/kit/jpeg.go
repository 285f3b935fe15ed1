package kit

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The markers of a JPEG's segments (ITU T.81, table B.1).
const (
	baselineFrame    = 0xC0
	progressiveFrame = 0xC2
	huffmanTables    = 0xC4
	firstRestart     = 0xD0
	lastRestart      = 0xD7
	startOfImage     = 0xD8
	endOfImage       = 0xD9
	startOfScan      = 0xDA
	quantTables      = 0xDB
	restartInterval  = 0xDD
	jfifData         = 0xE0
	exifData         = 0xE1
	adobeData        = 0xEE
	markerPrefix     = 0xFF
)

// segment is what follows a marker. A scan's coded data comes after its body.
type segment struct{ body, after []byte }

// blockSide is the pixels along each side of a block.
const blockSide = 8

// codedData is a scan's data, with its restart markers.
func (s segment) codedData() []byte {
	for i := 0; i+1 < len(s.after); i++ {
		if s.after[i] == markerPrefix && !isInScan(s.after[i+1]) {
			return s.after[:i]
		}
	}
	return s.after
}

// isInScan reports whether the byte after a marker's prefix leaves the coded data going on.
func isInScan(marker byte) bool {
	return marker == 0 || marker == markerPrefix || marker >= firstRestart && marker <= lastRestart
}

// segments walks a JPEG as leniently as image/jpeg does: fill bytes, stray
// bytes and coded data are all passed over on the way to the next marker.
func segments(file []byte) iter.Seq2[byte, segment] {
	return func(yield func(byte, segment) bool) {
		for rest := skip(file, 2); ; {
			_, rest, _ = bytes.Cut(rest, []byte{markerPrefix})
			if len(rest) < 3 || rest[0] == endOfImage {
				return
			}
			marker := rest[0]
			if isInScan(marker) {
				continue
			}
			end := min(len(rest), 1+max(2, int(binary.BigEndian.Uint16(rest[1:]))))
			if !yield(marker, segment{rest[3:end], rest[end:]}) {
				return
			}
			rest = rest[end:]
		}
	}
}

// channel is one of a JPEG's components: brightness, or a part of the colour.
type channel struct {
	id, quantTable byte
	across, down   int // its blocks in each unit of the image
}

// frame is how a JPEG is laid out.
type frame struct {
	progressive bool
	restarts    bool // it has restart markers
	channels    []channel
	// lateColour means that the colour space may change after DecodeConfig has read it.
	lateColour bool
}

// readFrame is for a file that image.DecodeConfig has accepted.
func readFrame(file []byte) frame {
	var f frame
	for marker, s := range segments(file) {
		switch {
		case marker == restartInterval:
			f.restarts = f.restarts || !bytes.Equal(s.body, []byte{0, 0})
		case f.channels != nil:
			f.lateColour = f.lateColour || marker == jfifData || marker == adobeData
		case marker >= baselineFrame && marker <= progressiveFrame:
			f.progressive = marker == progressiveFrame
			for c := skip(s.body, 6); len(c) >= 3; c = c[3:] {
				across, down := int(c[1]>>4), int(c[1]&0xF)
				f.channels = append(f.channels, channel{id: c[0], across: across, down: down, quantTable: c[2]})
			}
		}
	}
	if len(f.channels) == 1 { // a lone channel is never grouped into larger units
		f.channels[0].across, f.channels[0].down = 1, 1
	}
	return f
}

// samplesPerPixel is 1.5 for a phone's photo, which keeps colour at half size, and at most 4.
func (f frame) samplesPerPixel() float64 {
	var samples float64
	for _, c := range f.channels {
		samples += float64(c.across*c.down) / float64(f.channels[0].across*f.channels[0].down)
	}
	return samples
}
