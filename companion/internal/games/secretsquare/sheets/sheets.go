// Package sheets draws Secret Square's paper kit.
package sheets

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

const (
	squareSize = 43.0
	squareCell = squareSize + 2
	chipSize   = 21.0
)

// Kit is what there is to print.
type Kit struct {
	Language language.Language
	Pictures []pictures.Picture
	Photos   kit.Photos
	// Name is what the pictures are kept as, and Command starts a game with them. Both may be empty.
	Name, Command string
}

// Make is a PDF of how to play, the rules, a square for each picture, the chips,
// the round counters and the grid. It is for a full table, whoever is playing.
// The notes are warnings for the user.
func Make(o secretsquare.Options, k Kit, paper kit.Paper) (pdf []byte, notes []string, err error) {
	o.Players = secretsquare.MaxPlayers
	game, err := secretsquare.New(o)
	if err != nil {
		return nil, nil, err
	}
	if len(k.Pictures) == 0 {
		return nil, nil, errors.New("there are no pictures to print: give at least one")
	}
	if k.Photos == nil {
		k.Photos = kit.Photos{}
	}
	d, setup, book := kit.New("Secret Square", paper), game.Options(), rulebook.In(k.Language, game)
	d.Language = k.Language
	columns, rows := fit(d.Language, book.Rules, len(k.Pictures), setup.Board)
	firstPage(d, book, k)
	d.Page(d.Language.T("all the rules"), d.Language.T("For when there is a doubt. This page goes on the back of page 1. Print the pages after it on one side only."))
	d.Rules(book.Rules, d.Body.Y)
	short, err := squares(d, k)
	if err != nil {
		return nil, nil, err
	}
	chipsAndCounters(d, setup)
	d.Mat(d.Language.T("grid"), columns, rows, squareCell, squareCell)
	pdf, err = d.Finish()
	return pdf, short.notes(), err
}

// fit is the shape that the pictures are laid in. If they are too few for the
// grid, it words the rules for them.
func fit(l language.Language, rules []engine.Rule, pictures, side int) (columns, rows int) {
	if pictures >= side*side {
		return side, side
	}
	columns = int(math.Ceil(math.Sqrt(float64(pictures))))
	rows = (pictures + columns - 1) / columns
	shape := l.T("%d by %d", columns, rows)
	last := pictures % columns
	if last > 0 {
		shape = l.T("in rows of %d, with %d in the last", columns, last)
	}
	// The rule's first sentence is the one that counts the squares.
	setup := &rules[slices.IndexFunc(rules, func(r engine.Rule) bool { return r.ID == engine.SSSetup })]
	_, rest, _ := strings.Cut(setup.Text, ". ")
	setup.Text = l.T("Mix the %s and lay them face up, %s. %s", l.Count(pictures, "picture square"), shape, rest)
	return columns, rows
}

func chipsAndCounters(d *kit.Document, setup secretsquare.Options) {
	const pitch, counterSize = chipSize + 2, 30.0
	chips := max(1, setup.Chips.Hider+setup.Chips.Seeker*(setup.Players-1)) // there is always one to hide
	newPage := func() {
		d.Page(d.Language.T("chips and round counters"),
			d.Language.T("Cut out %s, enough for %d players. Coins or buttons will do as well.",
				d.Language.Count(chips, "chip"), setup.Players))
		d.Ruler()
	}
	var y float64
	for _, slot := range d.Slots(chips, pitch, newPage) {
		chip(d, slot)
		y = slot.Bottom()
	}

	across := min(setup.Rounds, int(d.Body.W/counterSize))
	left := d.Body.X + (d.Body.W-float64(across)*counterSize)/2
	d.Style(kit.Regular, 8.5, kit.Black)
	d.PDF.Text(d.Body.X, min(y+10, d.Body.Bottom()+3), d.Language.T("Round counters stand in for spare squares: put one aside for each finished round."))
	y += 14
	for i := range setup.Rounds {
		if i > 0 && i%across == 0 {
			y += counterSize
		}
		if y+counterSize > d.Body.Bottom() {
			newPage()
			y = d.Body.Y
		}
		counter := kit.At(left+float64(i%across)*counterSize, y, counterSize, counterSize)
		d.Pen(kit.Grey, kit.Thin)
		d.Rect(counter, kit.Outlined)
		d.Style(kit.Regular, 10, kit.Black)
		d.Centred(kit.At(counter.X, counter.Y+3, counter.W, 6), d.Language.T("round"))
		d.Style(kit.Bold, 36, kit.Black)
		d.Centred(kit.At(counter.X, counter.Y+6, counter.W, counter.H-6), strconv.Itoa(i+1))
	}
}

func chip(d *kit.Document, slot kit.Box) {
	x, y := slot.Centre()
	d.Pen(kit.Black, kit.Thin)
	d.Fill(kit.Gold)
	d.PDF.Circle(x, y, chipSize/2, kit.FilledAndOutlined)
	d.Fill(kit.White)
	d.PDF.Circle(x, y, chipSize/3, kit.FilledAndOutlined)
	d.Style(kit.Bold, 20, kit.Black)
	d.Centred(slot, "?")
}
