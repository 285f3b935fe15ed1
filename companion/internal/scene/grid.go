package scene

import (
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// Grid is the playing area.
type Grid struct {
	Side int
	// Cells is in reading order.
	Cells []Cell
	// Placeless means that the cells only keep the pictures apart, and are not where they lie.
	Placeless bool
	// InWords asks for it to be described, whatever the viewer's usual view.
	InWords bool
}

// At is the cell at a place.
func (g *Grid) At(place grid.Cell) *Cell { return &g.Cells[place.Index(g.Side)] }

// Piece is what lies on a cell.
type Piece uint8

// The pieces.
const (
	Nothing  Piece = iota // the cell is no part of the game
	Empty                 // nothing lies there now
	FaceDown              // a card
	Picture               // a square whose picture is known
	Unnamed               // a square that lies face up, with a picture that only the table knows
)

// Image is what it takes to draw a picture.
type Image struct {
	Name, Emoji string
	// Entry is its name in the catalogue, if it is there, which may have art for it.
	Entry string
	// Photo is the path of the table's own photo of it, if there is one.
	Photo string
}

// Cell is one place in the grid.
type Cell struct {
	Piece Piece
	// Image is the picture that belongs here. Its name stays once it has gone.
	Image
	// Second is the picture's other name, which goes under the first.
	Second string
	// Lang and SecondLang are the codes of the two names' languages, where they are not the table's.
	Lang, SecondLang string
	Token            Token
	// Legal means that the next piece may go here, and Fatal that then everyone loses.
	Legal, Fatal bool
	// Last marks where the latest move was made.
	Last bool
	// Hint is a character or two for what was hinted here, and by whom. HintColor is the
	// colour of the suits that it names, if they have just one.
	Hint      string
	HintColor cards.Color
	// Face is the card, once that is no secret, and Lie what was falsely hinted for it.
	Face cards.Card
	Lie  string
	// Words says what is here to a listener. An empty cell has none.
	Words string
}

// Token is the look of one player's tokens.
type Token uint8

// The tokens.
const (
	NoToken Token = iota
	RedDisc
	BlueTriangle
)

// Sign is the token's shape, so that nothing rests on its colour.
func (t Token) Sign() string { return [...]string{"", "●", "▲"}[t] }

// Color counts the players' colours from zero.
func (t Token) Color() int { return int(t - RedDisc) }

// The marks on a cell where the next piece may go.
const (
	LegalMark = "+"
	FatalMark = "!"
)
