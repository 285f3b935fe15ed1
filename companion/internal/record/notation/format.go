package notation

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/text"
)

// The versions of the record. A saved game carries the lowest that can hold it, so that
// an earlier release opens all that it can read, and refuses the rest cleanly.
const (
	Format1 = 1
	Format2 = 2
	Format3 = 3
	// Format is the newest that this program reads and writes.
	Format = Format3
)

// Format is the lowest format that has all of the header.
func (h Header) Format() int { return h.Options.Format() }

func checkFormat(value string) error {
	n, ok := Number(value)
	if n > Format {
		return fmt.Errorf("format is %d and this program reads up to format %d, so %w", n, Format, ErrNewerFormat)
	}
	if !ok || n < Format1 || len(value) > 1 {
		_, err := Choose("format", value, strconv.Itoa(Format1), strconv.Itoa(Format2), strconv.Itoa(Format3))
		return err
	}
	return nil
}

// No player can be named after these keys, so the first match is the header's.
var (
	formatLine = text.Pattern(`(?i)(?:^|[\r\n])[^\pL#\r\n]*format[ \t]*:[ \t"]*\d`)
	savedLine  = text.Pattern(`(?i)(?:^|[\r\n])[^\pL#\r\n]*saved[^\r\n]*[\r\n]+`)
)

// RaiseFormat is a saved game's text with a format of at least the one given. That
// changes one byte, unless somebody has taken the header's line out.
func RaiseFormat(saved []byte, format int) []byte {
	digit := byte('0' + format)
	at := formatLine().FindIndex(saved)
	if at != nil {
		raised := slices.Clone(saved)
		raised[at[1]-1] = max(raised[at[1]-1], digit)
		return raised
	}
	at = savedLine().FindIndex(saved)
	if at != nil && format > Format1 {
		return slices.Concat(saved[:at[1]], []byte(KeyFormat+": "), []byte{digit, '\n'}, saved[at[1]:])
	}
	return saved
}
