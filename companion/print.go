package companion

import (
	"bytes"
	"cmp"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/store"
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
	header, err := o.answers().Header(c.store.Games)
	if err != nil {
		return err
	}
	paper, err := kit.ParsePaper(cmp.Or(o.Paper, string(kit.A4)))
	if err != nil {
		return err
	}
	pdf, notes, err := game.Of(header.Game).Print(header, game.Printing{Paper: paper, Pictures: o.Pictures, Count: o.Count, Seed: seedOr(o.Seed)})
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
	path := cmp.Or(o.Output, string(header.Game.Name())+".pdf")
	if err := c.store.Write(pdfFile, path, pdf, o.Force); err != nil {
		return err
	}
	c.say("Wrote " + path + `. Print it at 100%, not "fit to page".`)
	return nil
}

var pdfFile = store.Output{Name: "a PDF", Is: func(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF")) }}
