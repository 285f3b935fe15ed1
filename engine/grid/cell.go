// Package grid names the cells of a square board and holds sets of them.
package grid

import "strconv"

// The sides that a board may have.
const (
	MinSide = 3
	MaxSide = 9
)

// Cell is a place, counted from zero: a1 is the zero Cell. It may lie off the
// board, so that a referee can say so.
type Cell struct{ Col, Row int }

// ParseCell reads a letter and a row number of one or two digits, in either case.
func ParseCell(name string) (Cell, bool) {
	if len(name) < 2 || len(name) > 3 {
		return Cell{}, false
	}
	letter := name[0] | ('a' - 'A')
	if letter < 'a' || letter > 'z' {
		return Cell{}, false
	}
	row := 0
	for _, digit := range []byte(name[1:]) {
		if digit < '0' || digit > '9' {
			return Cell{}, false
		}
		row = row*10 + int(digit-'0')
	}
	return Cell{Col: int(letter - 'a'), Row: row - 1}, true
}

// At is the cell at an index in reading order on a board of the given side.
func At(index, side int) Cell { return Cell{Col: index % side, Row: index / side} }

// Index is the cell's place in reading order on a board of the given side.
func (c Cell) Index(side int) int { return c.Row*side + c.Col }

// On reports whether a board of the given side has this cell.
func (c Cell) On(side int) bool {
	return c.Col >= 0 && c.Row >= 0 && c.Col < side && c.Row < side
}

func (c Cell) String() string { return string(rune('a'+c.Col)) + strconv.Itoa(c.Row+1) }

// MarshalText writes the cell's name, so that JSON shows "c3".
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }
