package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode reads a file saved as UTF-8, UTF-16 or Windows-1252, with or without a
// byte order mark, and turns CRLF and CR into LF.
func Decode(raw []byte) string {
	order, wide := utf16Order(raw)
	if wide {
		narrow, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(raw)
		if err == nil {
			raw = narrow
		}
	}
	s := string(bytes.TrimPrefix(raw, []byte("\xEF\xBB\xBF")))
	s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	if utf8.ValidString(s) {
		return s
	}
	// Line by line, so that one damaged line can't change how the others read.
	var decoded strings.Builder
	for line := range strings.Lines(s) {
		decoded.WriteString(DecodeLine(line))
	}
	return decoded.String()
}

// DecodeLine reads one line as UTF-8 or, failing that, as Windows-1252.
func DecodeLine(line string) string {
	if utf8.ValidString(line) {
		return line
	}
	decoded, _ := charmap.Windows1252.NewDecoder().String(line) // it has a character for every byte
	return decoded
}

// Wide reports whether a file is UTF-16, and so can't be appended to as UTF-8.
func Wide(raw []byte) bool {
	_, wide := utf16Order(raw)
	return wide
}

// utf16Order recognises UTF-16 by its mark, or by the zero byte beside each of
// the first letters.
func utf16Order(raw []byte) (unicode.Endianness, bool) {
	switch {
	case len(raw) < 4:
	case raw[0] == 0xFF && raw[1] == 0xFE, raw[0] != 0 && raw[1] == 0 && raw[2] != 0 && raw[3] == 0:
		return unicode.LittleEndian, true
	case raw[0] == 0xFE && raw[1] == 0xFF, raw[0] == 0 && raw[1] != 0 && raw[2] == 0 && raw[3] != 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}
