package companion

import (
	"cmp"
	"errors"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
)

// ScoreOptions is the end of a game of The Small Plot that nobody tracked.
type ScoreOptions struct {
	Players, Rules, Ace, Colors string
	House                       string
	// Secrets and Piles are in seating order. With neither, they are asked for.
	Secrets, Piles []string
	JSON           bool
	// Save keeps the result as a finished game. That is the default for someone at a
	// terminal's prompts, but not for a script, which would pile up files unasked.
	Save, NoSave bool
}

// Score settles the switch, adds up both piles and names the winners.
func (c *Companion) Score(o ScoreOptions) error {
	asking := len(o.Secrets)+len(o.Piles) == 0
	if asking && o.JSON {
		return errors.New("--json needs the table in flags: give --secret and --pile for each player")
	}
	kind := able(game.Scores)
	answers := Setup{
		Game: string(kind.Name()), Players: o.Players, Rules: o.Rules, Ace: o.Ace, Colors: o.Colors,
		House: o.House,
	}.answers()
	o.Save = !o.NoSave && (o.Save || asking && c.out.Attended())
	if !asking {
		return c.scoreFlags(kind.Abilities().Scoring, answers, o)
	}
	how := c.opening(nil)
	how.NoSave = !o.Save
	c.out.Viewer.IsPerson = true // a script answers the same questions
	return c.show("", func() (session.Activity, error) { return c.lobby.Score(answers, how) })
}

func (c *Companion) scoreFlags(scoring game.Scoring, answers game.Answers, o ScoreOptions) error {
	if len(o.Secrets) == 0 {
		answers = scoring.Implied(answers)
	}
	m, err := c.lobby.Untracked(answers)
	if err != nil {
		return err
	}
	_, err = m.Enter(scoring.Opening(), match.Source{})
	if err != nil {
		return err
	}
	events, err := scoring.Enter(c.console(), m, o.Secrets, o.Piles)
	if err != nil {
		return err
	}
	if o.JSON {
		return c.scoreJSON(m, o)
	}
	n := c.narrator(m)
	c.out.Print(n.Consequences(events, m.Game()))
	c.out.Print(n.Now().Lines())
	if !o.Save {
		return nil
	}
	tally := new(history.Tally).Line(*c.store, m, "", language.English)
	if tally != "" {
		c.say(tally)
	}
	path, err := c.lobby.KeepScored(m)
	if err != nil {
		return err
	}
	c.out.Print(c.lobby.KeptNotice(path))
	return nil
}

func (c *Companion) scoreJSON(m *match.Match, o ScoreOptions) error {
	var report struct {
		record.Report
		ID string `json:"id,omitzero"` // of the saved game
	}
	whole := record.ReportOf(m)
	report.Rules, report.House, report.Winners = whole.Rules, whole.House, whole.Winners
	for _, p := range whole.Players {
		report.Players = append(report.Players, record.Player{
			Name: p.Name, Suit: p.Suit, Switched: cmp.Or(p.Switched, new(false)), Score: p.Score,
		})
	}
	if o.Save {
		path, err := c.lobby.KeepScored(m)
		if err != nil {
			return err
		}
		report.ID = store.ID(path)
	}
	return record.Encoder(c.out).Encode(report)
}
