package notation

import (
	"slices"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Quick reads a card or a token written just as the program writes it, as nine
// in ten lines of a record are, without the cost of Parse. For any other line it
// reports false. FuzzMove holds it to the same result as Parse.
func (p Parser) Quick(line string) (Draft, bool) {
	draft := Draft{By: engine.Anyone}
	if p.Header.Game != SmallPlot || len(line) > MaxLine {
		return draft, false
	}
	line, _, _ = strings.Cut(line, "#")
	if name, move, named := strings.Cut(line, ": "); named {
		if draft.By, line = engine.Seat(slices.Index(p.Players, name)), move; draft.By == engine.Anyone || Name(name) != name {
			return draft, false
		}
	}
	verb, rest, _ := strings.Cut(strings.TrimRight(line, " "), " ")
	place, hinted, hasHint := strings.Cut(rest, " hint ")
	cell, isCell := grid.ParseCell(place)
	hint, isHint := hintOf(hinted)
	switch {
	case verb == "card" && isHint == hasHint:
		draft.Move = smallplot.Card{Cell: cell, Hint: hint}
	case verb == "token" && !hasHint:
		draft.Move = smallplot.Token{Cell: cell}
	}
	return draft, isCell && draft.Move != nil
}
