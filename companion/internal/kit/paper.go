// Package kit draws paper pieces as a PDF: pages, rule sheets, mats, labels and
// photos. It knows no game.
//
// Lengths are in millimetres from the top left of the page, and type sizes in
// points.
package kit

import (
	"fmt"

	"example.com/tableside.git/companion/internal/text"
)

// Paper is a size of sheet.
type Paper string

// The sizes that a kit comes in.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// ParsePaper reads the name of a size, in any letter case.
func ParsePaper(name string) (Paper, error) {
	switch folded := text.Fold(text.Clean(name)); folded {
	case string(A4):
		return A4, nil
	case string(Letter), "us letter", "us-letter":
		return Letter, nil
	default:
		return "", fmt.Errorf("there is no paper size %q: choose %s or %s", text.Clip(folded, 40), A4, Letter)
	}
}

func (p Paper) size() (width, height float64) {
	if p == Letter {
		return 215.9, 279.4
	}
	return 210, 297
}
