package companion

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/results"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// StatsOptions is whose games to count, and how to give the result.
type StatsOptions struct {
	Player    string // empty for everyone
	All       bool   // every player's report, in place of the stats
	Group     string // a saved group to keep to
	Since     string // the first day to count
	JSON, CSV bool
	Output    string // a path for the reports' pages, as a PDF
	Paper     string
	Force     bool // replace Output even if it is not a PDF
}

func (o StatsOptions) check() error {
	notPDF := o.CSV || o.Output == "-" || !slices.Contains([]string{"", ".pdf"}, strings.ToLower(filepath.Ext(o.Output)))
	switch {
	case o.Output != "" && notPDF:
		return errors.New("-o writes a PDF: give a name such as report.pdf. For a spreadsheet, use --csv > report.csv")
	case o.Player != "" && (o.All || o.Group != ""):
		return errors.New("a name is one player's report, and --all and --group are for several: give one or the other")
	case o.Output != "" && o.Player == "" && !o.All && o.Group == "":
		return errors.New("-o writes players' pages: name one, as in tableside stats Ana -o ana.pdf, or give --all")
	}
	return nil
}

// Stats is StatsOf everyone.
func (c *Companion) Stats(asJSON bool) error { return c.StatsOf(StatsOptions{JSON: asJSON}) }

// StatsOf counts each player's and each pair's results, or reports on one player or on all.
func (c *Companion) StatsOf(o StatsOptions) error {
	o.Player = text.Clean(o.Player)
	since, err := history.ParseSince(o.Since, time.Now())
	err = cmp.Or(err, o.check())
	if err != nil {
		return err
	}
	scope, err := results.Scope{Store: *c.store, Since: since}.Within(o.Group)
	switch {
	case err != nil:
		return err
	case o.Player != "":
		return c.reportOn(scope, o)
	case o.All || o.Output != "":
		return c.reportOnAll(scope, o)
	}
	stats, err := scope.Count()
	switch {
	case err != nil:
		return err
	case o.JSON:
		return record.Encoder(c.out).Encode(stats)
	case o.CSV:
		err = stats.Sheet().Write(c.out)
	default:
		c.out.Print(stats.Script())
	}
	c.noteUncounted(stats.Unreadable)
	return err
}

func (c *Companion) reportOn(scope results.Scope, o StatsOptions) error {
	r, err := scope.Reporting().On(scope.Store, o.Player, scope.Since)
	if err != nil {
		return err
	}
	err = c.giveReports(scope, []game.PlayerReport{r}, o)
	if err == nil && o.JSON {
		return record.Encoder(c.out).Encode(r)
	}
	return err
}

func (c *Companion) reportOnAll(scope results.Scope, o StatsOptions) error {
	reports, absent, err := scope.Reports()
	if err != nil {
		return err
	}
	if absent != nil {
		c.out.Alert(prompts.Warning, "No game is saved for "+text.And(absent)+", so there is no report.")
	}
	err = c.giveReports(scope, reports, o)
	if err == nil && o.JSON {
		return record.Encoder(c.out).Encode(struct {
			Reports []game.PlayerReport `json:"reports"`
		}{reports})
	}
	return err
}

// giveReports writes the PDF if one is wanted, and prints whatever is not JSON.
func (c *Companion) giveReports(scope results.Scope, reports []game.PlayerReport, o StatsOptions) (err error) {
	if o.Output != "" {
		err = c.writePages(scope, reports, o)
	}
	switch {
	case err != nil || o.JSON:
		return err
	case o.CSV:
		sheet := reports[0].Sheet()
		for _, r := range reports[1:] {
			sheet.Append(r.Sheet())
		}
		err = sheet.Write(c.out)
	case o.Output != "" && len(reports) > 1:
		c.say("Wrote " + o.Output + ", with " + text.Count(len(reports), "page") + ".")
	case o.Output != "":
		c.say("Wrote " + o.Output + ".")
	default:
		for i, r := range reports {
			if i > 0 {
				c.say("")
			}
			c.out.Print(r.Script())
		}
	}
	c.noteUncounted(reports[0].Uncounted())
	return err
}

func (c *Companion) writePages(scope results.Scope, reports []game.PlayerReport, o StatsOptions) error {
	paper, err := kit.ParsePaper(cmp.Or(o.Paper, string(kit.A4)))
	if err != nil {
		return err
	}
	pdf, notes, err := scope.Reporting().Pages(reports, paper)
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
