package companion

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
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
	if _, pictured := header.Game.(square.Definition); pictured {
		return c.printPictures(header, paper, o)
	}
	if o.Pictures+o.Column+o.Encoding+o.Keep != "" || o.Count != 0 {
		return errors.New("--pictures, --count and --keep belong to Secret Square: leave them out")
	}
	pdf, notes, err := game.Of(header.Game).Print(header, paper)
	if err != nil {
		return err
	}
	return c.writeKit(pdf, notes, o)
}

// printPictures also keeps what it prints, so that a game can deal from the squares that there are.
func (c *Companion) printPictures(header notation.Header, paper kit.Paper, o PrintOptions) error {
	if o.Count < 0 {
		return errors.New("--count must be a number of pictures, such as 40")
	}
	name, err := shelf.CheckName(cmp.Or(o.Keep, c.shelf().Free("kit")))
	if err != nil {
		return fmt.Errorf("--keep: %w", err)
	}
	set, err := c.openPictures(o.Pictures, o.Column, o.Encoding)
	if err == nil {
		set, err = square.ToPrint(header, set, o.Count, seedOr(o.Seed))
	}
	if err != nil {
		return err
	}
	keptAlready := o.Keep == "" && o.Count == 0 && c.shelf().Has(o.Pictures) && !pictures.Exists(o.Pictures)
	if keptAlready {
		name = text.Clean(o.Pictures)
	}
	photos := kit.Photos{}
	pdf, notes, err := square.PrintSet(header, set, name, photos, paper)
	if err == nil {
		err = c.writeKit(pdf, notes, o)
	}
	if err != nil {
		return err
	}
	if !keptAlready {
		notes, err = c.shelf().KeepPrinted(name, set, photos)
		c.warn(notes)
	}
	switch command := square.PlayCommand(header, name); {
	case err != nil && o.Keep == "":
		c.warn([]string{text.Sentence(err.Error())})
		return nil
	case err == nil && o.Output == "-":
		c.out.Alert(prompts.Normal, "To play with these pictures: "+command)
	case err == nil:
		c.sayKept(name, set, command)
	}
	return err
}

func (c *Companion) writeKit(pdf []byte, notes []string, o PrintOptions) error {
	c.warn(notes)
	if o.Output == "-" {
		_, err := c.out.Write(pdf)
		return err
	}
	if err := c.store.Write(pdfFile, o.Output, pdf, o.Force); err != nil {
		return err
	}
	c.say("Wrote " + o.Output + `. Print it at 100%, not "fit to page".`)
	return nil
}

var pdfFile = store.Output{Name: "a PDF", Is: func(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF")) }}
