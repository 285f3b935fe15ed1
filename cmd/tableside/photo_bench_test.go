//go:build linux

package main

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func bigEndian(n, size int) []byte {
	return []byte{byte(n >> 24), byte(n >> 16), byte(n >> 8), byte(n)}[4-size:]
}

// flatJPEG is one grey all over. Each of the samplings is a channel's blocks
// across and down, as 0x22. It is written by hand so that this process stays
// small: a child's peak memory starts from its parent's.
func flatJPEG(width, height int, progressive bool, samplings ...byte) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return slices.Concat([]byte{0xFF, marker}, bigEndian(len(body)+2, 2), body)
	}
	frame := slices.Concat([]byte{8}, bigEndian(height, 2), bigEndian(width, 2), []byte{byte(len(samplings))})
	scan := []byte{byte(len(samplings))}
	for i, s := range samplings {
		frame, scan = append(frame, byte(i+1), s, 0), append(scan, byte(i+1), 0)
	}
	kind, lastCoefficient := byte(0xC0), byte(63)
	if progressive {
		kind, lastCoefficient = 0xC2, 0
	}
	oneWord := append([]byte{1}, make([]byte, 16)...) // a zero bit: no change, or no more detail
	return slices.Concat([]byte{0xFF, 0xD8}, segment(0xEE, []byte("Adobe\x00\x64\x00\x00\x00\x00\x01")...),
		segment(0xDB, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...), segment(kind, frame...),
		segment(0xC4, slices.Concat([]byte{0x00}, oneWord, []byte{0x10}, oneWord)...),
		segment(0xDA, append(scan, 0, lastCoefficient, 0)...), make([]byte, width*height/50), []byte{0xFF, 0xD9})
}

// clearPNG is transparent all over. Its sides must be multiples of 8.
func clearPNG(width, height int, depth, interlace byte) []byte {
	chunk := func(name string, body []byte) []byte {
		named := append([]byte(name), body...)
		return slices.Concat(bigEndian(len(body), 4), named, bigEndian(int(crc32.ChecksumIEEE(named)), 4))
	}
	passes := [][2]int{{1, 1}}
	if interlace != 0 {
		passes = [][2]int{{8, 8}, {8, 8}, {4, 8}, {4, 4}, {2, 4}, {2, 2}, {1, 2}}
	}
	var pixels bytes.Buffer
	w, _ := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	for _, step := range passes {
		row := make([]byte, 1+width/step[0]*int(depth)/2)
		for range height / step[1] {
			_, _ = w.Write(row)
		}
	}
	_ = w.Close()
	header := slices.Concat(bigEndian(width, 4), bigEndian(height, 4), []byte{depth, 6, 0, 0, interlace})
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), chunk("IDAT", pixels.Bytes()), chunk("IEND", nil))
}

// BenchmarkPhotoMemory prints three images of each kind in one kit, and reports
// the peak. All but the phone's are about the costliest that their kind may be.
func BenchmarkPhotoMemory(b *testing.B) {
	for _, c := range []struct {
		name    string
		file    []byte
		padding int64
	}{
		{"phone-50MP", flatJPEG(8160, 6144, false, 0x22, 0x11, 0x11), 15e6},
		{"jpeg-120MP-64MiB", flatJPEG(10950, 10950, false, 0x22, 0x11, 0x11), 64e6},
		{"jpeg-444-104MP", flatJPEG(10200, 10200, false, 0x11, 0x11, 0x11), 0},
		{"progressive-444-20MP", flatJPEG(4570, 4570, true, 0x11, 0x11, 0x11), 0},
		{"progressive-444-120MP", flatJPEG(10950, 10950, true, 0x11, 0x11, 0x11), 0},
		{"cmyk-39MP", flatJPEG(6260, 6260, false, 0x11, 0x11, 0x11, 0x11), 0},
		{"cmyk-progressive-13MP", flatJPEG(3610, 3610, true, 0x11, 0x11, 0x11, 0x11), 0},
		{"png-78MP", clearPNG(8856, 8856, 8, 0), 0},
		{"png-61MP-64MiB", clearPNG(7864, 7864, 8, 0), 66e6},
		{"png-16bit-interlaced-19MP", clearPNG(4424, 4424, 16, 1), 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir, list := b.TempDir(), []string{"name,image"}
			for _, name := range []string{"ant", "bee", "cow"} {
				path := filepath.Join(dir, name+".img")
				if os.WriteFile(path, c.file, 0o600) != nil || os.Truncate(path, int64(len(c.file))+c.padding) != nil {
					b.Fatal("can't write", path)
				}
				list = append(list, fmt.Sprintf("%[1]s,%[1]s.img", name))
			}
			set := filepath.Join(dir, "set.csv")
			err := os.WriteFile(set, []byte(strings.Join(list, "\n")), 0o600)
			if err != nil {
				b.Fatal(err)
			}
			var peak int64
			for b.Loop() {
				cmd := exec.Command(binary, "print", "secret-square", "--pictures", set, "-o", filepath.Join(dir, "kit.pdf"))
				out, err := cmd.CombinedOutput()
				if err != nil {
					b.Fatalf("%v: %s", err, out)
				}
				peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			b.ReportMetric(float64(peak)*1024/1e6, "peak-MB")
		})
	}
}
