package kit

import (
	"math"
	"testing"

	"example.com/tableside.git/engine/grid"
)

func TestSeamsFitThePaperAndMissTheNames(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		body := New("", paper).Body
		for _, c := range [][2]float64{{45, body.W}, {45, body.H}, {67, body.W}, {92, body.H}} { // a picture square and a playing card
			for side := grid.MinSide; side <= grid.MaxSide; side++ {
				cell, room := c[0], c[1]
				edges := seams(side, cell, room)
				for i, edge := range edges[1:] {
					fromName := math.Abs(math.Mod(edge-band, cell) - cell/2)
					length := edge - edges[i]
					if length <= 0 || length > room+0.01 || fromName < clearance-0.01 {
						t.Errorf("%d cells of %v in %v: %v", side, cell, room, edges)
					}
				}
			}
		}
	}
}

func TestPaperNamesIgnoreCase(t *testing.T) {
	for name, want := range map[string]Paper{"A4": A4, " Letter": Letter, "legal": ""} {
		got, err := ParsePaper(name)
		if got != want || (err != nil) != (want == "") {
			t.Errorf("ParsePaper(%q) = %q, %v", name, got, err)
		}
	}
}
