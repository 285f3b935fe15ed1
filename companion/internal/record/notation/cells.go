package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
)

// Layout is what a typed list of squares is read against.
type Layout struct {
	Side  int
	Names []string // the pictures in reading order, if any
	// Seconds is their second names, if those are known.
	Seconds []string
	// Present is what a range, row or column may select. Cells named singly are
	// kept even when absent, so that the referee can object.
	Present grid.Set

	folded map[string]int // Names, once one is looked up
}

// JoinCell reads "c3", or "c 3" as two words, and returns how many it used.
func (w *Words) JoinCell() (string, int) {
	_, digits := Number(w.Word(1))
	if digits && len(w.Word(0)) == 1 {
		return w.Word(0) + w.Word(1), 2
	}
	return w.Word(0), 1
}

// TakeCell reads a cell if one comes next.
func (w *Words) TakeCell() (grid.Cell, bool) {
	name, size := w.JoinCell()
	cell, ok := grid.ParseCell(name)
	if ok {
		w.Skip(size)
	}
	return cell, ok
}

// ParseCells reads a list of cells, ranges, rows, columns and picture names.
func ParseCells(s string, l Layout) ([]grid.Cell, error) {
	return l.Cells(Lex(s))
}

// Cells is ParseCells for the rest of a line.
func (l Layout) Cells(list Words) ([]grid.Cell, error) {
	w := &list
	if !w.More() {
		return nil, errors.New(`the list is empty: name some squares, such as "a1 b2", "row 1" or "a1-c2", or write "none"`)
	}
	// A set, so that a line of overlapping ranges stays small. One cell that no
	// board has is enough for the referee to refuse.
	var set grid.Set
	var outside []grid.Cell
	add := func(cells ...grid.Cell) {
		for _, cell := range cells {
			set = set.With(cell)
			if !cell.On(grid.MaxSide) && outside == nil {
				outside = []grid.Cell{cell}
			}
		}
	}
	for w.More() {
		cell, ok := grid.ParseCell(w.Word(0))
		if ok && cell.On(l.Side) && !isDash(w.Word(1)) {
			add(cell) // nearly every item, so it is tried first
			w.Skip(1)
			continue
		}
		cells, err := l.takeItem(w)
		if err != nil {
			return nil, err
		}
		add(cells...)
	}
	return append(set.Cells(), outside...), nil
}

// takeItem reads one item of a list. A word such as "and" is an item with no cell.
func (l *Layout) takeItem(w *Words) ([]grid.Cell, error) {
	cell, ok := l.takePicture(w)
	if ok {
		return []grid.Cell{cell}, nil
	}
	span, ok := l.takeSpan(w)
	if ok {
		return span, nil
	}
	cell, ok = w.TakeCell()
	if ok {
		return []grid.Cell{cell}, nil
	}
	filler := w.Take("and", "&", "the", "none", "nothing")
	if filler {
		return nil, nil
	}
	cell, err := l.takePart(w)
	return []grid.Cell{cell}, err
}

// TakeSquare reads one cell or picture.
func (l Layout) TakeSquare(w *Words) (grid.Cell, error) {
	for {
		cell, ok := l.takePicture(w)
		if ok {
			return cell, nil
		}
		cell, ok = w.TakeCell()
		if ok {
			return cell, nil
		}
		if !w.Take("the", "a", "an", "under") {
			return l.takePart(w)
		}
	}
}

// takePart reads a second name, or some words of a name, as "duck" for the rubber duck.
// They must fit one picture alone, or one alone of those that are left.
func (l Layout) takePart(w *Words) (grid.Cell, error) {
	const longestPart = 4 // words
	spaced := func(s string) string { return " " + text.Caseless(strings.ReplaceAll(s, "-", " ")) + " " }
	for size := min(longestPart, w.Len()); size > 0; size-- {
		part := Words{w.line, w.tokens[:size]}
		typed := spaced(strings.TrimRight(part.Text(), ".!?"))
		var fits grid.Set
		for i, name := range l.Names {
			inSecond := i < len(l.Seconds) && l.Seconds[i] != "" && strings.Contains(spaced(l.Seconds[i]), typed)
			if name != "" && (inSecond || strings.Contains(spaced(name), typed)) {
				fits = fits.With(grid.At(i, l.Side))
			}
		}
		left := fits.Intersect(l.Present)
		if !left.Empty() {
			fits = left
		}
		if fits.Len() == 1 {
			w.Skip(size)
			return fits.Cells()[0], nil
		}
		var names []string
		for cell := range fits.All() {
			names = append(names, l.Names[cell.Index(l.Side)])
		}
		if names != nil {
			return grid.Cell{}, fmt.Errorf("%q could be %s: give more of its name", part.Text(), text.Or(names))
		}
	}
	return grid.Cell{}, l.notASquare(w)
}

func (l Layout) notASquare(w *Words) error {
	if len(l.Names) == 0 {
		return fmt.Errorf("expected a cell, letter first, such as c3, and found %s", w.Shown())
	}
	return fmt.Errorf("expected a cell or one of the pictures, and found %s.%s",
		w.Shown(), text.DidYouMean(w.At(0).Text, l.Names))
}

// takePicture reads the longest picture name that comes next. A cell of the
// board, or "none", is never a name unless quoted: saved games rely on that.
func (l *Layout) takePicture(w *Words) (grid.Cell, bool) {
	const longestName = 8 // words
	cell, ok := grid.ParseCell(w.Word(0))
	if len(l.Names) == 0 || w.Word(0) == "none" || ok && cell.On(l.Side) {
		return grid.Cell{}, false
	}
	if l.folded == nil {
		l.folded = make(map[string]int, len(l.Names))
		for i, name := range l.Names {
			l.folded[text.Caseless(name)] = i
		}
	}
	for size := min(longestName, len(w.tokens)); size > 0; size-- {
		part := Words{w.line, w.tokens[:size]}
		typed := part.Text()
		for _, name := range [...]string{typed, strings.TrimRight(typed, ".!?")} {
			if i, known := l.folded[text.Caseless(name)]; known && name != "" {
				// Two names may differ by no more than Caseless ignores.
				exact := slices.Index(l.Names, name)
				if exact >= 0 {
					i = exact
				}
				w.Skip(size)
				return grid.At(i, l.Side), true
			}
		}
	}
	return grid.Cell{}, false
}

func isDash(s string) bool { return s == "-" || s == "–" || s == "to" }

// takeEnds reads "x-y", "x - y" or "x to y", where read accepts both ends.
func takeEnds[T grid.Cell | int](w *Words, read func(string) (T, bool)) (from, to T, ok bool) {
	first, last, joined := strings.Cut(strings.ReplaceAll(w.Word(0), "–", "-"), "-")
	size := 1
	if !joined && isDash(w.Word(1)) {
		last, size = w.Word(2), 3
	}
	from, okFrom := read(first)
	to, okTo := read(last)
	if okFrom && okTo {
		w.Skip(size)
	}
	return from, to, okFrom && okTo
}

// takeSpan reads "a1-c2", "row 1", "rows 1-2", "col b" or "columns a c".
func (l Layout) takeSpan(w *Words) ([]grid.Cell, bool) {
	from, to, ok := takeEnds(w, grid.ParseCell)
	if ok {
		return l.between(from, to), true
	}
	rest := *w
	read, corner := rowOf, func(line, along int) grid.Cell { return grid.Cell{Col: along, Row: line} }
	if !rest.Take("row", "rows") {
		read, corner = columnOf, func(line, along int) grid.Cell { return grid.Cell{Col: line, Row: along} }
		if !rest.Take("col", "cols", "column", "columns") {
			return nil, false
		}
	}
	cells, found := []grid.Cell{}, false
	for {
		from, to, ok := takeEnds(&rest, read)
		if !ok {
			from, ok = read(rest.Word(0))
			if !ok {
				return cells, found
			}
			to = from
			rest.Skip(1)
		}
		cells, found, *w = append(cells, l.between(corner(from, 0), corner(to, l.Side-1))...), true, rest
		rest.More()
		rest.Take("and", "&")
	}
}

func rowOf(s string) (int, bool) {
	n, ok := Number(s)
	return n - 1, ok && n < 100
}

func columnOf(s string) (int, bool) {
	cell, ok := grid.ParseCell(s + "1")
	return cell.Col, ok && len(s) == 1
}

// between is the rectangle with two given corners. Corners off the board are
// returned as they are, for the referee to refuse.
func (l Layout) between(a, b grid.Cell) []grid.Cell {
	if !a.On(l.Side) || !b.On(l.Side) {
		return []grid.Cell{a, b}
	}
	return grid.Where(l.Side, func(c grid.Cell) bool {
		inColumns := min(a.Col, b.Col) <= c.Col && c.Col <= max(a.Col, b.Col)
		inRows := min(a.Row, b.Row) <= c.Row && c.Row <= max(a.Row, b.Row)
		return inColumns && inRows
	}).Intersect(l.Present).Cells()
}

// FormatCells writes a list of cells in reading order.
func FormatCells(cells []grid.Cell) string {
	if len(cells) == 0 {
		return "none"
	}
	cells = slices.SortedFunc(slices.Values(cells), func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return strings.Join(slices.Compact(names), " ")
}
