package companion

import (
	"bytes"
	"encoding/json"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// ExportOptions is which game to export, and where to.
type ExportOptions struct {
	Game   string // a saved game's name or a record's path; empty for the one played last
	Output string // a path; "-" or empty for the output
	JSON   bool   // which goes to the output even when it goes to a file too
	Force  bool   // replace Output even if it is not an export
}

func (c *Companion) isExport(content []byte) bool {
	var report struct{ Game, Status string }
	r := record.Read(content, c.store.Games)
	return r.Problem == nil && !r.Saved() || json.Unmarshal(content, &report) == nil && report.Game != "" && report.Status != ""
}

// Export is ExportTo the output.
func (c *Companion) Export(game string, asJSON bool) error {
	return c.ExportTo(ExportOptions{Game: game, JSON: asJSON})
}

// ExportTo writes a game as a clean record, with its corrections applied, or as
// JSON with its moves.
func (c *Companion) ExportTo(o ExportOptions) error {
	r, err := c.readGame(o.Game, o.JSON)
	if err != nil {
		return err
	}
	if r.Match.Header.Practice() && r.Match.Game().Status() != engine.Finished {
		c.out.Alert(prompts.Warning, "This practice game is unfinished, and its export shows the hiding place or the deck: reading it spoils the game.")
	}
	var export bytes.Buffer
	if o.JSON {
		report := r.Report()
		report.Moves = record.MovesOf(r.Match)
		err = record.Encoder(&export).Encode(report)
	} else {
		export.WriteString(record.Export(r.Match))
	}
	toFile := o.Output != "" && o.Output != "-"
	if err == nil && toFile {
		err = c.store.Write(store.Output{Name: "an exported game", Is: c.isExport}, o.Output, export.Bytes(), o.Force)
	}
	switch {
	case err != nil:
		return err
	case toFile && !o.JSON:
		c.say("Wrote " + o.Output + ".")
	default:
		_, _ = c.out.Write(export.Bytes()) // Finish reports a failure
	}
	c.reported = o.JSON
	return problem(r)
}
