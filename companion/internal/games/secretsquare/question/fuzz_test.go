package question_test

import (
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
)

// Whatever follows the opening of a guess in another language, and whatever is on the table, the
// reading must hold together, with names and without.
func FuzzForeignGuess(f *testing.F) {
	openings := []string{
		"¿Es el ", "¿Es una ", "Son los ", "C'est l'", "Est-ce que c'est un ", "Ist es die ", "der ", "es",
	}
	for i, name := range []string{"perro?", "nevera", "", "oiseau ?", "poisson", "Katze?", "'", " l'"} {
		f.Add(uint8(i), name, "la "+name)
	}
	f.Fuzz(func(t *testing.T, opening uint8, said, laid string) {
		q := openings[int(opening)%len(openings)] + said
		table := namedTable()
		table.Names[0] = laid
		checkSound(t, q, table)
		checkSound(t, q, question.Layout{Side: table.Side, Squares: table.Squares})
	})
}

// Every card must put each square that is left under exactly one answer, and no other square under any.
func FuzzCardsSplitTheSquaresThatAreLeft(f *testing.F) {
	senses := []question.Sense{
		question.InTopRow, question.InBottomRow, question.InLeftColumn, question.InRightColumn,
		question.StartsAToM, question.HasLetterE, question.OverFiveLetters,
		question.HasTrait("animal"), question.HasTrait("fluffy"), question.HasTrait(pictures.Colours()[0]),
	}
	f.Add("owl,lamp,éclair,,harpoon,猫,3,fire engine", uint8(2), uint64(0), false)
	f.Add("cow,pig,hen,sty", uint8(1), uint64(0b0110), true)
	f.Add("", uint8(0), uint64(1), false)
	f.Fuzz(func(t *testing.T, names string, size uint8, gone uint64, placeless bool) {
		side := 1 + int(size)%grid.MaxSide
		table := question.Layout{Side: side, Names: make([]string, side*side), Placeless: placeless}
		copy(table.Names, strings.Split(names, ","))
		table.Squares = grid.Where(side, func(c grid.Cell) bool {
			i := c.Index(side)
			return table.Names[i] != "" && gone>>i&1 == 0
		})
		for i, s := range question.Splits(table, senses) {
			all := s.Yes.Union(s.No).Union(s.Depends).Union(s.Unknown)
			count := s.Yes.Len() + s.No.Len() + s.Depends.Len() + s.Unknown.Len()
			if all != table.Squares || count != all.Len() {
				t.Errorf("card %d splits %v as %+v", i, table.Squares, s)
			}
			if s.Useful() && s.MostLeft() >= count {
				t.Errorf("card %d is useful, but may leave %d squares of %d", i, s.MostLeft(), count)
			}
		}
	})
}
