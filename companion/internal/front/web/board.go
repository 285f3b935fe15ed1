package web

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

type board struct {
	Side int
	// Live boards are made of buttons. A Placeless one has no names on its cells.
	Live, Placeless bool
	Cells           []cell
}

type cell struct {
	Place, Class string
	// Choice is what a tap on it chooses, if anything.
	Choice scene.ChoiceID
	// Label is all that the cell shows, for a screen reader.
	Label string
	// Holds names the picture that belongs here, even once it has gone.
	Holds              string
	Name, Image, Emoji string
	Hint, Second       string
	// Lang and SecondLang are set for names in another language than the page's.
	Lang, SecondLang string
	// Token and Sign name icons.
	Token, Sign string
	Piece, Red  bool
}

var pieceClasses = map[scene.Piece]string{
	scene.Nothing: "nothing", scene.Empty: "empty", scene.FaceDown: "down", scene.Picture: "picture", scene.Unnamed: "blank",
}

// figure is a grid that is only to be looked at.
func (t *table) figure(g *scene.Grid) *board { return t.board(scene.Scene{Grid: g}, false) }

func (t *table) board(now scene.Scene, live bool) *board {
	g := now.Grid
	if g == nil {
		return nil
	}
	b := &board{Side: sideInUse(g), Live: live, Placeless: g.Placeless}
	for place := range grid.Full(b.Side).All() {
		b.Cells = append(b.Cells, t.cell(now, place))
	}
	return b
}

func (t *table) cell(now scene.Scene, place grid.Cell) cell {
	from := now.Grid.At(place)
	choice, _ := now.ChoiceAt(place)
	c := cell{Place: place.String(), Choice: choice.ID, Holds: from.Name, Hint: from.Hint, Second: from.Second}
	c.Piece = from.Piece != scene.Nothing && from.Piece != scene.Empty
	c.Red = from.HintColor == cards.Red
	if from.Piece == scene.Picture {
		c.Name = from.Name
		c.Lang = from.Lang
		c.SecondLang = from.SecondLang
		c.Image = t.source(from.Image)
		c.Emoji = from.Emoji
	}
	if from.Token != scene.NoToken {
		c.Token = fmt.Sprint("token", from.Token.Color())
	}

	classes := []string{pieceClasses[from.Piece]}
	words := []string{c.Place, cmp.Or(from.Words, now.Language.T("empty"))}
	if now.Grid.Placeless {
		words = words[1:]
	}
	note := func(applies bool, class, sign, said string) {
		if applies {
			classes = append(classes, class)
			words = append(words, now.Language.Text(said))
			c.Sign = cmp.Or(sign, c.Sign)
		}
	}
	marks := now.Marks
	note(from.Legal && !from.Fatal, "legal", "plus", "legal")
	note(from.Fatal, "fatal", "danger", "everyone loses")
	note(marks.Going().Has(place) && !marks.Ticks, "going", "no", "goes")
	note(marks.Stay && marks.Marked.Has(place), "staying", "yes", "stays")
	note(from.Last, "last", "", "latest move")
	c.Class = strings.Join(classes, " ")
	c.Label = strings.Join(words, ", ")
	return c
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
