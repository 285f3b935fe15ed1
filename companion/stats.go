package companion

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// StatsOptions is whose games to count, and how to give the result.
type StatsOptions struct {
	Player    string // empty for everyone
	Since     string // the first day to count
	JSON, CSV bool
	Output    string // a path for a player's page, as a PDF
	Paper     string
	Force     bool // replace Output even if it is not a PDF
}

// Stats is StatsOf everyone.
func (c *Companion) Stats(asJSON bool) error { return c.StatsOf(StatsOptions{JSON: asJSON}) }

// StatsOf counts each player's and each pair's results, or reports on one player.
func (c *Companion) StatsOf(o StatsOptions) error {
	since, err := history.ParseSince(o.Since, time.Now())
	o.Player = text.Clean(o.Player)
	switch {
	case err != nil:
		return err
	case o.Output != "" && (o.CSV || !slices.Contains([]string{"", ".pdf"}, strings.ToLower(filepath.Ext(o.Output))) || o.Output == "-"):
		return errors.New("-o writes a PDF: give a name such as report.pdf. For a spreadsheet, use --csv > report.csv")
	case o.Output != "" && o.Player == "":
		return errors.New("-o writes one player's page: name the player, as in tableside stats Ana -o ana.pdf")
	case o.Player != "":
		return c.reportOn(o, since)
	}
	games, err := c.store.Summaries()
	if err != nil {
		return err
	}
	s := history.Count(slices.DeleteFunc(games, func(saved store.Summary) bool { return saved.Saved.Before(since) }))
	if o.JSON {
		return record.Encoder(c.out).Encode(s)
	}
	defer c.noteUncounted(s.Unreadable)
	if o.CSV {
		return s.Sheet().Write(c.out)
	}
	counted := text.Count(s.Finished, "finished game")
	if !since.IsZero() {
		counted += " since " + since.Format(time.DateOnly)
	}
	c.out.Print(s.Tables())
	c.say(fmt.Sprintf("%s. Not counted: %d unfinished, %d practice.", counted, s.Unfinished, s.Practice))
	return nil
}

func (c *Companion) reportOn(o StatsOptions, since time.Time) error {
	r, err := able(game.Reports).Abilities().ReportOn(*c.store, o.Player, since)
	if err == nil && o.Output != "" {
		err = c.writePage(r, o)
	}
	switch {
	case err != nil:
		return err
	case o.JSON:
		return record.Encoder(c.out).Encode(r)
	case o.CSV:
		err = r.Sheet().Write(c.out)
	case o.Output != "":
		c.say("Wrote " + o.Output + ".")
	default:
		c.out.Print(r.Script())
	}
	c.noteUncounted(r.Uncounted())
	return err
}

func (c *Companion) writePage(r game.PlayerReport, o StatsOptions) error {
	paper, err := kit.ParsePaper(cmp.Or(o.Paper, string(kit.A4)))
	if err != nil {
		return err
	}
	pdf, notes, err := r.Page(paper)
	if err != nil {
		return err
	}
	c.warn(notes)
	return c.store.Write(pdfFile, o.Output, pdf, o.Force)
}

func (c *Companion) noteUncounted(ids []string) {
	for _, id := range ids {
		c.out.Alert(prompts.Warning, id+` is damaged or unreadable, and is not counted. "tableside games" says why.`)
	}
}
