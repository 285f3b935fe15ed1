package question

import (
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
)

// Sense is what a question card asks. It is fixed, so the card's words are never read, and can be in
// any language.
type Sense struct {
	Sort  Sort
	claim func(*board) claim
}

// The senses of the cards about places.
var (
	InTopRow      = atEnd(way{axis: rows})
	InBottomRow   = atEnd(way{axis: rows, far: true})
	InLeftColumn  = atEnd(way{axis: columns})
	InRightColumn = atEnd(way{axis: columns, far: true})
)

func atEnd(w way) Sense {
	return Sense{OfPlace, func(b *board) claim { return b.endLine(w) }}
}

// The senses of the cards about spelling.
var (
	StartsAToM      = spelling(func(letters string) bool { return strings.IndexAny(letters, alphabet[:13]) == 0 })
	HasLetterE      = spelling(func(letters string) bool { return strings.Contains(letters, "e") })
	OverFiveLetters = spelling(func(letters string) bool { return utf8.RuneCountInString(letters) > 5 })
)

func spelling(holds func(letters string) bool) Sense {
	test := func(s square) pictures.Truth { return truth(holds(s.letters())) }
	return Sense{OfSpelling, func(b *board) claim { return b.judge(ofSpelling, "", test) }}
}

// HasTrait asks whether the thing has a trait.
func HasTrait(trait pictures.Trait) Sense {
	test := func(s square) pictures.Truth { return answer(trait, s.picture) }
	return Sense{OfTrait, func(b *board) claim { return b.judge(ofTrait, "", test) }}
}

// Splits is how each of some senses parts the squares that are left. It reads no English.
func Splits(t Layout, senses []Sense) []Split {
	b := boardOf(t, plainSquare)
	splits := make([]Split, len(senses))
	for i, sense := range senses {
		if sense.Sort == OfPlace && t.Placeless {
			splits[i] = Split{Unknown: t.Squares}
			continue
		}
		c := sense.claim(b)
		splits[i] = Split{
			Yes:     c.sure.Intersect(t.Squares),
			No:      t.Squares.Minus(c.possible),
			Depends: c.possible.Minus(c.sure).Minus(c.unknown).Intersect(t.Squares),
			Unknown: c.unknown.Intersect(t.Squares),
		}
	}
	return splits
}

// Split is the squares by their answer to a question. Each is in one of the four.
type Split struct {
	Yes, No, Depends, Unknown grid.Set
}

// Useful reports whether either answer would take some squares away.
func (s Split) Useful() bool { return !s.Yes.Empty() && !s.No.Empty() }

// MostLeft is how many squares the less helpful answer leaves.
func (s Split) MostLeft() int {
	return max(s.Yes.Len(), s.No.Len()) + s.Depends.Len() + s.Unknown.Len()
}
