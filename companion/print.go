package companion

import (
	"bytes"
	"cmp"
	"fmt"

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
	Pictures string // a file, a folder, a kept set's name or "catalogue"
	Column   string // as in a Sitting
	Encoding string
	Keep     string // the name to keep the printed pictures under; empty for a free one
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
	o.Output = cmp.Or(o.Output, string(header.Game.Name())+".pdf")
	printing := game.Printing{
		Language: c.language, Header: header, Paper: paper, Seed: seedOr(o.Seed), Count: o.Count, Keep: o.Keep, ToOutput: o.Output == "-",
		Pictures: game.PictureSource{Set: o.Pictures, Column: o.Column, Encoding: o.Encoding},
		Write:    func(pdf []byte, notes []string) error { return c.writeKit(pdf, notes, o) },
	}
	abilities := game.Of(header.Game).Abilities()
	asksForPictures := printing.Pictures != game.PictureSource{} || o.Keep != "" || o.Count != 0
	switch {
	case abilities.Print == nil:
		return fmt.Errorf("there is nothing to print for %s", header.Game.Title())
	case asksForPictures && abilities.Pictures == nil:
		return fmt.Errorf("--pictures, --count and --keep belong to %s: leave them out", able(game.HasPictures).Title())
	}
	return abilities.Print(c.console(), printing)
}

func (c *Companion) warn(notes []string) {
	for _, note := range notes {
		c.out.Alert(prompts.Warning, note)
	}
}

func (c *Companion) writeKit(pdf []byte, notes []string, o PrintOptions) error {
	c.warn(notes)
	if o.Output == "-" {
		_, err := c.out.Write(pdf)
		return err
	}
	err := c.store.Write(pdfFile, o.Output, pdf, o.Force)
	if err != nil {
		return err
	}
	c.say("Wrote " + o.Output + `. Print it at 100%, not "fit to page".`)
	return nil
}

var pdfFile = store.Output{
	Name: "a PDF", Is: func(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF")) },
}
