package grid_test

import (
	"testing"

	"example.com/tableside.git/engine/grid"
)

func TestCellsAreReadLetterFirstInEitherCase(t *testing.T) {
	for name, want := range map[string]grid.Cell{"a1": {}, "C2": {Col: 2, Row: 1}, "z10": {Col: 25, Row: 9}, "a0": {Row: -1}} {
		got, ok := grid.ParseCell(name)
		if !ok || got != want {
			t.Errorf("%s: got %+v, %v", name, got, ok)
		}
	}
	for _, name := range []string{"", "a", "3c", "a100", "aa", "a-1", "é1", "[1", "@1"} {
		got, ok := grid.ParseCell(name)
		if ok {
			t.Errorf("%q was read as %v", name, got)
		}
	}
}

func TestFullBoardListsItsCellsInReadingOrder(t *testing.T) {
	for side := grid.MinSide; side <= grid.MaxSide; side++ {
		full := grid.Full(side)
		if full.Len() != side*side {
			t.Errorf("side %d has %d cells", side, full.Len())
		}
		for i, c := range full.Cells() {
			again, _ := grid.ParseCell(c.String())
			if c != grid.At(i, side) || c.Index(side) != i || !c.On(side) || again != c {
				t.Errorf("side %d: cell %d is %v", side, i, c)
			}
		}
	}
}

func TestCellsTouchOnlyAlongAnEdge(t *testing.T) {
	for side := grid.MinSide; side <= grid.MaxSide; side++ {
		for a := range grid.Full(side).All() {
			want := grid.Where(side, func(b grid.Cell) bool {
				across, down := a.Col-b.Col, a.Row-b.Row
				return across*across+down*down == 1
			})
			got := grid.Of(a).Touching(grid.Full(side))
			if got != want {
				t.Errorf("side %d: %v touches %v, want %v", side, a, got, want)
			}
		}
	}
}

func TestSetsCombineAcrossTheWholeBoard(t *testing.T) {
	a1, e7, i9 := grid.Cell{}, grid.Cell{Col: 4, Row: 6}, grid.Cell{Col: 8, Row: 8}
	s, u := grid.Of(i9, a1), grid.Of(e7, i9)
	for want, got := range map[string]grid.Set{
		"a1 e7 i9": s.Union(u),
		"i9":       s.Intersect(u),
		"a1":       s.Minus(u),
		"e7":       u.Without(i9),
		"":         grid.Of(grid.Cell{Col: 9}, grid.Cell{Row: -1}),
	} {
		if got.String() != want || got.Empty() != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !s.Has(i9) || s.Has(e7) || (grid.Set{}).Cells() == nil {
		t.Error("Has is wrong, or an empty set lists nil")
	}
}
