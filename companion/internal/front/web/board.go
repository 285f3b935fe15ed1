package web

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
)

type board struct {
	Side  int
	Live  bool
	Cells []cell
}

type cell struct {
	Place, Class, Line string
	// Label is all that the cell shows, for a screen reader.
	Label              string
	Name, Image, Emoji string
	Hint, Second       string
	// Token and Sign name icons.
	Token, Sign string
	Piece, Red  bool
}

func (s *Server) board(g *scene.Grid, marks scene.Marks, live bool) *board {
	if g == nil {
		return nil
	}
	b, going := &board{Side: sideInUse(g), Live: live}, marks.Going()
	for i, from := range g.Cells {
		if i/g.Side >= b.Side || i%g.Side >= b.Side {
			continue
		}
		place := grid.At(i, g.Side)
		c := cell{Place: place.String(), Line: from.Line, Hint: from.Hint, Second: from.Second, Piece: from.Piece >= scene.FaceDown}
		c.Red = strings.ContainsAny(from.Hint, "♦♥")
		classes, words := []string{[...]string{"nothing", "empty", "down", "picture"}[from.Piece]}, []string{c.Place, cmp.Or(from.Words, "empty")}
		note := func(applies bool, class, sign, said string) {
			if applies {
				classes, words, c.Sign = append(classes, class), append(words, said), cmp.Or(sign, c.Sign)
			}
		}
		note(from.Legal && !from.Fatal, "legal", "plus", "legal")
		note(from.Fatal, "fatal", "danger", "everyone loses")
		note(going.Has(place) && !marks.Ticks, "going", "no", "goes")
		note(marks.Stay && marks.Marked.Has(place), "staying", "yes", "stays")
		if from.Piece == scene.FaceDown && from.Words == "square" { // it lies face up, with a picture that only the table knows
			classes[0] = "blank"
		}
		note(from.Last, "last", "", "latest move")
		if from.Piece == scene.Picture {
			c.Name, c.Image, c.Emoji = from.Name, s.source(from.Name, from.Emoji), from.Emoji
		}
		if from.Token {
			c.Token = fmt.Sprint("token", int(from.Owner))
		}
		c.Class, c.Label = strings.Join(classes, " "), strings.Join(words, ", ")
		b.Cells = append(b.Cells, c)
	}
	return b
}

// sideInUse leaves out rows and columns that are no part of the game, so that a few pictures are drawn large.
func sideInUse(g *scene.Grid) int {
	side := min(g.Side, grid.MinSide)
	for i, c := range g.Cells {
		if c.Piece != scene.Nothing {
			side = max(side, i/g.Side+1, i%g.Side+1)
		}
	}
	return side
}
