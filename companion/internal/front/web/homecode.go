package web

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// code is a QR code as an SVG path, on a square of Side units.
type code struct {
	Side int
	Path string
}

func codeOf(address string) code {
	qr, err := qrcode.New(address, qrcode.Medium)
	if err != nil {
		return code{} // only a text of thousands of characters is refused
	}
	var path strings.Builder
	rows := qr.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return code{Side: len(rows), Path: path.String()}
}
