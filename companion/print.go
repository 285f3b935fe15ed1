package companion

import (
	"bytes"
	"cmp"
	"errors"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	squaresheets "example.com/tableside.git/companion/internal/games/secretsquare/sheets"
	plotsheets "example.com/tableside.git/companion/internal/games/smallplot/sheets"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// PrintOptions is which paper kit to make.
type PrintOptions struct {
	Setup
	Output   string // a path, "-" for the output, or empty for GAME.pdf
	Paper    string
	Pictures string // a file with the user's own set
	Count    int    // how many pictures; zero for a grid with spares, or all of a user's set
	Seed     Seed
	Force    bool // replace Output even if it is not a PDF
}

// Print makes a PDF of everything that a game needs.
func (c *Companion) Print(o PrintOptions) error {
	header, err := o.answers().Header()
	if err != nil {
		return err
	}
	paper, err := kit.ParsePaper(cmp.Or(o.Paper, string(kit.A4)))
	if err != nil {
		return err
	}
	var pdf []byte
	var notes []string
	var list []pictures.Picture
	switch {
	case header.Game == notation.SmallPlot && (o.Pictures != "" || o.Count != 0):
		err = errors.New("--pictures and --count belong to Secret Square: leave them out")
	case header.Game == notation.SmallPlot:
		pdf, err = plotsheets.Make(header.Plot, paper)
	default:
		if list, err = o.pictures(header); err == nil {
			pdf, notes, err = squaresheets.Make(header.Square, list, paper)
		}
	}
	if err != nil {
		return err
	}
	for _, note := range notes {
		c.out.Alert(prompts.Warning, note)
	}
	if o.Output == "-" {
		_, err = c.out.Write(pdf)
		return err
	}
	path := cmp.Or(o.Output, string(header.Game)+".pdf")
	if err := c.store.Write(pdfFile, path, pdf, o.Force); err != nil {
		return err
	}
	c.say("Wrote " + path + `. Print it at 100%, not "fit to page".`)
	return nil
}

// pictures fills whole pages of squares: the grid, and some to spare.
func (o PrintOptions) pictures(header notation.Header) ([]pictures.Picture, error) {
	const perPage, spares = 20, 6
	if o.Count < 0 {
		return nil, errors.New("--count must be a number of pictures, such as 40")
	}
	rng := newRand(seedOr(o.Seed))
	if o.Pictures == "" {
		game, _ := header.NewGame() // it was set up once already
		side := game.(*secretsquare.Game).Options().Board
		return pictures.Catalogue().Deal(rng, cmp.Or(o.Count, (side*side+spares+perPage-1)/perPage*perPage)), nil
	}
	set, err := pictures.Load(o.Pictures)
	switch {
	case err != nil:
		return nil, err
	case o.Count == 0:
		return set.All(), nil
	}
	return set.Deal(rng, o.Count), nil
}

var pdfFile = store.Output{Name: "a PDF", Is: func(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF")) }}
