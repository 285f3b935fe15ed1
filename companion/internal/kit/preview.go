package kit

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"slices"
)

var errBadScan = errors.New("bad first scan")

// preview reads a grey or YCbCr progressive JPEG at an eighth of its size.
//
// Its first scans hold the average of every 8×8 block, which in a large photo is
// still more than a square can show. image/jpeg can't stop there, and keeps up
// to 15 bytes a pixel until the last scan.
type preview struct {
	frame
	image    *image.YCbCr
	codes    [16]huffman
	steps    [16]int // of each quantization table, for a block's average
	interval int     // units between restart markers
}

func readPreview(file []byte, f frame, width, height int) (image.Image, error) {
	p, err := readAverages(file, f, width, height)
	if err != nil {
		return nil, err
	}
	return p.image, nil
}

func readAverages(file []byte, f frame, width, height int) (*preview, error) {
	blocks := image.Rect(0, 0, ceilDiv(width, blockSide), ceilDiv(height, blockSide))
	p := &preview{frame: f, image: image.NewYCbCr(blocks, image.YCbCrSubsampleRatio444)}
	for i := range p.image.Cb {
		p.image.Cb[i], p.image.Cr[i] = midGrey, midGrey
	}
	unread := len(f.channels)
	for marker, s := range segments(file) {
		b := s.body
		switch {
		case marker == huffmanTables:
			p.readCodes(b)
		case marker == quantTables:
			for ; len(b) > 2; b = skip(b, 1+64*int64(1+b[0]>>4)) {
				p.steps[b[0]&0xF] = int(b[1])
				if b[0]>>4 != 0 {
					p.steps[b[0]&0xF] = int(binary.BigEndian.Uint16(b[1:]))
				}
			}
		case marker == restartInterval && len(b) == 2:
			p.interval = int(binary.BigEndian.Uint16(b))
		case marker == startOfScan && holdsAverages(b):
			err := p.scan(b[1:len(b)-3], b[len(b)-1], &bitReader{data: s.after})
			if err != nil {
				return nil, err
			}
			unread -= (len(b) - 4) / 2
			if unread <= 0 {
				return p, nil
			}
		}
	}
	return nil, errBadScan
}

const midGrey = 128

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// scan reads block averages (T.81, G.1.2.1). The selectors pair each channel
// with its code, and the low bits of every average were left for a later scan.
func (p *preview) scan(selectors []byte, lowBits byte, in *bitReader) error {
	type part struct {
		channel
		plane         []byte
		code          huffman
		width, height int // of one of its blocks, in the preview's pixels
		average       int
	}
	var parts []*part
	for ; len(selectors) >= 2; selectors = selectors[2:] {
		i := slices.IndexFunc(p.channels, func(c channel) bool { return c.id == selectors[0] })
		if i < 0 || int(p.channels[i].quantTable) >= len(p.steps) {
			return errBadScan
		}
		c, planes := p.channels[i], [...][]byte{p.image.Y, p.image.Cb, p.image.Cr}
		width, height := p.channels[0].across/c.across, p.channels[0].down/c.down
		parts = append(parts, &part{c, planes[i], p.codes[selectors[1]>>4], width, height, 0})
	}
	switch len(parts) {
	case 0:
		return errBadScan
	case 1: // a channel alone is read block by block
		parts[0].across, parts[0].down = 1, 1
	}
	size, unit := p.image.Rect.Size(), image.Pt(parts[0].across*parts[0].width, parts[0].down*parts[0].height)
	columns := ceilDiv(size.X, unit.X)
	for n := 0; n < columns*ceilDiv(size.Y, unit.Y) && !in.failed; n++ {
		restart := n > 0 && p.interval > 0 && n%p.interval == 0
		if restart {
			in.restart()
		}
		for _, c := range parts {
			if restart {
				c.average = 0
			}
			for i := range c.across * c.down {
				c.average += in.difference(&c.code)
				at := image.Pt(n%columns*unit.X+i%c.across*c.width, n/columns*unit.Y+i/c.across*c.height)
				level := midGrey + (c.average<<lowBits)*p.steps[c.quantTable]/blockSide
				p.paint(c.plane, image.Rect(0, 0, c.width, c.height).Add(at), level)
			}
		}
	}
	if in.failed {
		return errBadScan
	}
	return nil
}

func (p *preview) paint(plane []byte, block image.Rectangle, level int) {
	block = block.Intersect(p.image.Rect)
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			plane[p.image.YOffset(x, y)] = byte(min(max(level, 0), 255))
		}
	}
}

// huffman is a code: how many words it has of each length, and what they stand for.
type huffman struct{ counts, values []byte }

func (p *preview) readCodes(tables []byte) {
	const header = 17
	for len(tables) >= header {
		end := header
		for _, count := range tables[1:header] {
			end = min(end+int(count), len(tables))
		}
		id := int(tables[0])
		if id < len(p.codes) { // the higher ids are for detail
			p.codes[id] = huffman{tables[1:header], tables[header:end]}
		}
		tables = tables[end:]
	}
}

// bitReader reads a scan's coded data. Once it has failed, it gives zeros.
type bitReader struct {
	data          []byte
	current, left byte
	failed        bool
}

func (r *bitReader) bit() int {
	if r.left == 0 {
		var escaped bool
		r.data, escaped = bytes.CutPrefix(r.data, []byte{markerPrefix, 0})
		if escaped {
			r.current = markerPrefix
		} else if len(r.data) > 0 && r.data[0] != markerPrefix {
			r.current, r.data = r.data[0], r.data[1:]
		} else {
			r.current, r.failed = 0, true
		}
		r.left = 8
	}
	r.left--
	return int(r.current >> r.left & 1)
}

// restart steps over a restart marker and any fill before it.
func (r *bitReader) restart() {
	for len(r.data) > 0 && (r.data[0] < firstRestart || r.data[0] > lastRestart) {
		r.data = r.data[1:]
	}
	r.data, r.left = skip(r.data, 1), 0
}

// difference reads how far a block's average is from the last (T.81, F.2.2.1).
func (r *bitReader) difference(code *huffman) int {
	word, passed := 0, 0
	for _, count := range code.counts {
		word = word<<1 | r.bit()
		if word < int(count) && passed+word < len(code.values) {
			value, size := 0, code.values[passed+word]&0xF
			for range size {
				value = value<<1 | r.bit()
			}
			if value < 1<<size>>1 { // a leading zero makes it negative
				value -= 1<<size - 1
			}
			return value
		}
		word, passed = word-int(count), passed+int(count)
		if word < 0 {
			break
		}
	}
	r.failed = true
	return 0
}

// holdsAverages reports whether a scan's header is that of block averages, and not of a refinement of them.
func holdsAverages(header []byte) bool {
	return len(header) > 4 && header[len(header)-3] == 0 && header[len(header)-1]>>4 == 0
}
