package companion

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
)

// ReviewOptions is which game to review, and where its story goes.
type ReviewOptions struct {
	Game   string // a saved game's name or a record's path; empty for the one played last
	Output string // the path of an HTML file, or "-" for the output
	JSON   bool   // which goes to the output even when a file is written too
	Force  bool   // replace Output even if it is not a review
	View   string
}

// Review tells the story of a game, as far as its record is sound.
func (c *Companion) Review(o ReviewOptions) error {
	ext := strings.ToLower(filepath.Ext(o.Output))
	switch {
	case ext != "" && ext != ".html" && ext != ".htm":
		return fmt.Errorf("a review is written as HTML, not as %s: use -o %s.html, and print that from a browser",
			ext, strings.TrimSuffix(o.Output, filepath.Ext(o.Output)))
	case o.Output == "-" && o.JSON:
		return errors.New("--json and -o - both need the output: give -o a file, such as story.html")
	}
	err := c.look("", o.View)
	if err != nil {
		return err
	}
	r, err := c.readGame(o.Game, o.JSON)
	if err != nil {
		return err
	}
	c.recallPictures(r.Match)
	s := story.Of(r.Match, c.out.Viewer)
	s.Error = r.Problem
	if o.Output != "" {
		err = c.writeReview(s, o)
	} else if !o.JSON {
		c.out.Print(s.Script())
		if o.Game == "" && r.Match.Game().Status() != engine.Finished {
			c.say("That is the game played last. To review another, name one that tableside games lists.")
		}
	}
	if err == nil && o.JSON {
		err, c.reported = record.Encoder(c.out).Encode(s), true
	}
	if err != nil {
		return err
	}
	return problem(r)
}

func (c *Companion) writeReview(s *story.Story, o ReviewOptions) error {
	page, err := s.HTML()
	if err != nil {
		return err
	}
	if o.Output == "-" {
		_, _ = c.out.Write(page) // Finish reports a failure
		return nil
	}
	err = c.store.Write(store.Output{Name: "a review", Is: story.IsHTML}, o.Output, page, o.Force)
	if err == nil && !o.JSON {
		c.say("Wrote " + o.Output + ". Open it in a browser.")
	}
	return err
}
