package repair

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Table is the pieces that are really on the grid.
type Table struct {
	Cards  grid.Set
	Tokens [2]grid.Set
}

// Of is the table that a game would have.
func Of(g *smallplot.Game) Table {
	return Table{Cards: g.Cards(), Tokens: [2]grid.Set{g.Tokens(0), g.Tokens(1)}}
}

// Stated is the table that a statement describes. Tokens that it leaves unsaid are as
// the engine would take them to be.
func Stated(g *smallplot.Game, statement smallplot.Table) Table {
	statement = g.Meant(statement).(smallplot.Table)
	table := Table{Cards: grid.Of(statement.Cells...)}
	if statement.Tokens == nil {
		return table
	}
	for seat, cells := range statement.Tokens {
		table.Tokens[seat] = grid.Of(cells...)
		table.Cards = table.Cards.Union(table.Tokens[seat])
	}
	return table
}

// Move is the override that states every card and token of the table.
func (t Table) Move() smallplot.Table {
	tokens := [2][]grid.Cell{t.Tokens[0].Cells(), t.Tokens[1].Cells()}
	return smallplot.Table{Cells: t.Cards.Cells(), Tokens: &tokens}
}

// Differences is the cells on which two tables disagree.
func (t Table) Differences(u Table) grid.Set {
	cells := inJustOne(t.Cards, u.Cards)
	for seat := range t.Tokens {
		cells = cells.Union(inJustOne(t.Tokens[seat], u.Tokens[seat]))
	}
	return cells
}

func inJustOne(a, b grid.Set) grid.Set { return a.Minus(b).Union(b.Minus(a)) }

// free is the cards that have no token.
func (t Table) free() grid.Set { return t.Cards.Minus(t.Tokens[0]).Minus(t.Tokens[1]) }

// collected is the table once both players have taken their cards.
func (t Table) collected() Table { return Table{Cards: t.free()} }

// partlyCollects reports whether t is the other table after none, one or both of the
// players have taken their cards.
func (t Table) partlyCollects(other Table) bool {
	for seat, tokens := range t.Tokens {
		if !tokens.Empty() && tokens != other.Tokens[seat] {
			return false
		}
	}
	return t.free() == other.free()
}

// CellOf is where a card or a token went.
func CellOf(move engine.Move) (grid.Cell, bool) {
	switch piece := move.(type) {
	case smallplot.Card:
		return piece.Cell, true
	case smallplot.Token:
		return piece.Cell, true
	}
	return grid.Cell{}, false
}

// CellsOf is CellOf as a set, which is empty for a move that places nothing.
func CellsOf(move engine.Move) grid.Set {
	cell, isPiece := CellOf(move)
	if !isPiece {
		return grid.Set{}
	}
	return grid.Of(cell)
}
