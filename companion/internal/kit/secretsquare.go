package kit

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
)

const (
	squareSize = 43.0
	squareCell = squareSize + 2
	chipSize   = 21.0
)

// SecretSquareOptions is what goes into a Secret Square kit.
type SecretSquareOptions struct {
	Paper    Paper
	Pictures []pictures.Picture   // one square is printed for each
	Game     secretsquare.Options // Players is ignored: a kit is for a full table
}

// SecretSquare writes a PDF of the rules, squares, chips, round counters and
// grid. The notes are warnings for the user. Nothing is written unless the
// whole kit could be made.
func SecretSquare(w io.Writer, o SecretSquareOptions) (notes []string, err error) {
	o.Game.Players = secretsquare.MaxPlayers
	game, err := secretsquare.New(o.Game)
	if err != nil {
		return nil, err
	}
	if len(o.Pictures) == 0 {
		return nil, errors.New("there are no pictures to print: give at least one")
	}
	d, err := newDocument("Secret Square", o.Paper)
	if err != nil {
		return nil, err
	}
	setup := game.Options()
	cells := setup.Board * setup.Board
	if len(o.Pictures) < cells {
		d.notes = append(d.notes, fmt.Sprintf("The grid has %d cells and the kit has %s, so some cells will stay empty.",
			cells, text.Count(len(o.Pictures), "picture")))
	}

	d.page("rules", fmt.Sprintf("This kit has %s and a %d×%d grid, so lay out %d in each round.",
		text.Count(len(o.Pictures), "square"), setup.Board, setup.Board, min(cells, len(o.Pictures))))
	d.ruleColumns(sheetRules(game.Rules()), d.body)
	if err := d.squares(o.Pictures); err != nil {
		return nil, err
	}
	d.chipsAndCounters(setup)
	d.mat(mat{name: "grid", side: setup.Board, width: squareCell, height: squareCell})
	return d.finish(w)
}

func (d *document) chipsAndCounters(setup secretsquare.Options) {
	const pitch, counterSize = chipSize + 2, 30.0
	chips := max(1, setup.Chips.Hider+setup.Chips.Seeker*(setup.Players-1)) // there is always one to hide
	newPage := func() {
		d.page("chips and round counters",
			fmt.Sprintf("Cut out %s, enough for %d players. Coins or buttons will do as well.", text.Count(chips, "chip"), setup.Players))
		d.ruler()
	}
	var y float64
	for _, slot := range d.slots(chips, pitch, newPage) {
		d.chip(slot)
		y = slot.bottom()
	}

	across := min(setup.Rounds, int(d.body.w/counterSize))
	left := d.body.x + (d.body.w-float64(across)*counterSize)/2
	d.style(regular, 8.5, black)
	d.pdf.Text(d.body.x, min(y+10, d.body.bottom()+3), "Round counters stand in for spare squares: put one aside for each finished round.")
	y += 14
	for i := range setup.Rounds {
		if i > 0 && i%across == 0 {
			y += counterSize
		}
		if y+counterSize > d.body.bottom() {
			newPage()
			y = d.body.y
		}
		counter := box{left + float64(i%across)*counterSize, y, counterSize, counterSize}
		d.pen(grey, thin)
		d.rect(counter, outlined)
		d.style(regular, 10, black)
		d.centred(box{counter.x, counter.y + 3, counter.w, 6}, "round")
		d.style(bold, 36, black)
		d.centred(box{counter.x, counter.y + 6, counter.w, counter.h - 6}, strconv.Itoa(i+1))
	}
}

func (d *document) chip(slot box) {
	x, y := slot.centre()
	d.pen(black, thin)
	d.fill(gold)
	d.pdf.Circle(x, y, chipSize/2, filledAndOutlined)
	d.fill(white)
	d.pdf.Circle(x, y, chipSize/3, filledAndOutlined)
	d.style(bold, 20, black)
	d.centred(slot, "?")
}
