package question

import (
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
)

// label is a cell with the name of its picture, if it has one.
func (b *board) label(cell grid.Cell) string {
	for _, s := range b.squares {
		if s.cell != cell {
			continue
		}
		if b.Placeless {
			return s.name
		}
		return s.name + " at " + cell.String()
	}
	return cell.String()
}

// describe names a place from its cells and not from the words that were
// typed, so that a misreading shows. A shape with no short name gets the fallback.
func (b *board) describe(cells grid.Set, fallback string) string {
	const few = 6
	rest := b.full.Minus(cells)
	switch {
	case cells.Empty():
		return "no square"
	case rest.Empty():
		return "every square"
	case cells == b.through(rows, cells):
		return b.lineNames(rows, cells)
	case cells == b.through(columns, cells):
		return b.lineNames(columns, cells)
	case cells == b.corners():
		return "the corners"
	case rest == b.corners():
		return "not a corner"
	case cells == b.edge():
		return "the edge"
	case cells.Len() <= few:
		return cellNames(cells)
	case rest == b.edge():
		return "not on the edge"
	case rest.Len() <= few:
		return "all but " + cellNames(rest)
	}
	return fallback
}

func cellNames(cells grid.Set) string { return text.And(strings.Fields(cells.String())) }

func lineName(a axis, line int) string {
	if a == rows {
		return strconv.Itoa(line + 1)
	}
	return string(rune('a' + line))
}

func (a axis) String() string {
	if a == rows {
		return "row"
	}
	return "column"
}

func (b *board) lineNames(a axis, cells grid.Set) string {
	var names []string
	for line := range b.Side {
		if !cells.Intersect(b.span(a, line, line)).Empty() {
			names = append(names, lineName(a, line))
		}
	}
	if len(names) == 1 {
		return a.String() + " " + names[0]
	}
	return a.String() + "s " + text.And(names)
}

// opposite is the gloss of a claim's negation.
func opposite(gloss string) string {
	verb, rest, _ := strings.Cut(gloss, " ")
	if strings.Contains(rest, " or ") || strings.Contains(rest, " and ") {
		return "not (" + gloss + ")"
	}
	switch verb {
	case "is":
		return "is not " + rest
	case "can":
		return "can't " + rest
	case "has":
		return "does not have " + rest
	case "starts", "ends", "lives", "makes", "uses", "eats", "grows",
		"lays", "needs", "comes", "tastes", "gives", "holds", "keeps":
		return "does not " + strings.TrimSuffix(verb, "s") + " " + rest
	}
	return "not " + gloss
}
