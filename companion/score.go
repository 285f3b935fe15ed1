package companion

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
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
func (c *Companion) Score(o ScoreOptions) (err error) {
	asking := len(o.Secrets)+len(o.Piles) == 0
	if asking && o.JSON {
		return errors.New("--json needs the table in flags: give --secret and --pile for each player")
	}
	answers := Setup{Game: string(plot.Definition{}.Name()), Players: o.Players, Rules: o.Rules, Ace: o.Ace, Colors: o.Colors, House: o.House}.answers()
	if o.Colors != "" && o.Rules == "" && len(o.Secrets) == 0 {
		answers[notation.KeyRules] = string(smallplot.FirstDay)
	}
	if asking && o.Players == "" && c.out.Attended() {
		steps := slices.Insert(plot.ScoreSetup(), 0, c.askRegulars(c.pastGames()))
		if answers, err = c.out.SetUp(c.store.Games, answers, func(game.Definition) []game.Step { return steps }); err != nil {
			return err
		}
	}
	header, err := answers.Header(c.store.Games)
	if err != nil {
		return err
	}
	m, err := match.New(header)
	if err != nil {
		return err
	}
	o.Save = !o.NoSave && (o.Save || asking && c.out.Attended())
	ready := referee.Sitting{ScoreOnly: true}
	if o.Save {
		ready.Store = *c.store // for the tally
	}
	r := referee.New(m, ready)
	if err := r.Open(notation.Draft{By: engine.Anyone, Move: smallplot.ScoreNow{Untracked: true}}); err != nil {
		return err
	}
	if !asking {
		return c.scoreFlags(m, o)
	}
	c.out.Viewer.Asks = true // a script answers the same questions
	if last := c.out.RunInLines(r); !last.Over && !c.out.Attended() {
		return errors.New("the input ended before the score was complete: answer each question, or give --secret and --pile for each player")
	}
	return c.keepAndSay(m, o)
}

// keep saves a scored game whole, so that one left half scored leaves nothing to resume.
func (c *Companion) keep(scored *match.Match) (path string, err error) {
	header, steps := plot.AsAgreed(scored)
	header.Saved = now()
	m, err := match.New(header)
	if err != nil {
		return "", err
	}
	lines := header.String()
	for _, step := range steps {
		change, err := m.Enter(notation.DraftOf(step.Signed()), match.Source{ToSave: true})
		if err != nil {
			return "", err
		}
		lines += change.Line + "\n"
	}
	journal := c.store.Begin(header.Game.Name(), header.Saved, lines)
	defer journal.Close()
	if err := journal.Sync().Err; err != nil {
		return "", fmt.Errorf("the result is NOT SAVED: %w: %s", err, journal.Path())
	}
	return journal.Path(), nil
}

func (c *Companion) keepAndSay(m *match.Match, o ScoreOptions) error {
	if !o.Save || m.Game().Status() != engine.Finished {
		return nil
	}
	path, err := c.keep(m)
	if err == nil {
		c.say("Saved, and counted in stats. To take it out:")
		_, err = fmt.Fprintln(c.out, "  tableside delete "+c.store.Argument(path))
	}
	return err
}

// reports reads the flags as the moves that end a game.
func (o ScoreOptions) reports(h notation.Header) ([]notation.Draft, error) {
	rules := syntax.OptionsOf(h).Rules
	switch {
	case !rules.HasSecrets() && len(o.Secrets) > 0:
		return nil, errors.New("first-day has no secret cards: give --colors red,black in place of --secret")
	case rules.HasSecrets() && len(o.Secrets) != 2:
		return nil, fmt.Errorf("give --secret twice, the first player's first: found %d", len(o.Secrets))
	case len(o.Piles) != 2:
		return nil, fmt.Errorf("give --pile twice, the first player's first: found %d", len(o.Piles))
	}
	var drafts []notation.Draft
	for seat, typed := range o.Secrets {
		card, err := syntax.ParseSecret(typed, syntax.SecretsAs(syntax.OptionsOf(h).Options))
		if err != nil {
			return nil, fmt.Errorf("%s's --secret: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: smallplot.Secret{Card: card}})
	}
	for seat, typed := range o.Piles {
		pile, err := syntax.ParsePile(typed)
		if err != nil {
			return nil, fmt.Errorf("%s's --pile: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: pile})
	}
	return drafts, nil
}

func (c *Companion) scoreFlags(m *match.Match, o ScoreOptions) error {
	drafts, err := o.reports(m.Header)
	if err != nil {
		return err
	}
	var events []engine.Event
	for _, draft := range drafts {
		change, err := m.Enter(draft, match.Source{})
		if err != nil {
			refusal := record.ProblemOf(err, 0, m)
			refusal.Message = fmt.Sprintf("%s's %s: %s", m.Players()[draft.By], draft.Move.Verb(), refusal.Message)
			return refusal
		}
		if pile, ok := draft.Move.(smallplot.Pile); ok && syntax.MayBeCounts(pile) {
			c.out.Alert(prompts.Warning, plot.MayBeCounts(m.Players()[draft.By], pile))
		}
		events = append(events, change.Events...)
	}
	if note := plot.AceNote(m, "--ace low"); note != "" {
		c.out.Alert(prompts.Warning, note)
	}
	if o.JSON {
		return c.scoreJSON(m, o)
	}
	n := c.out.Narrator(m)
	c.out.Print(append(n.Consequences(events, m.Game()), n.Now().Lines()...))
	if o.Save {
		if line := new(history.Tally).Line(*c.store, m, ""); line != "" {
			c.say(line)
		}
	}
	return c.keepAndSay(m, o)
}

func (c *Companion) scoreJSON(m *match.Match, o ScoreOptions) error {
	var report struct {
		record.Report
		ID string `json:"id,omitzero"` // of the saved game
	}
	whole := record.ReportOf(m)
	report.Rules, report.House, report.Winners = whole.Rules, whole.House, whole.Winners
	for _, p := range whole.Players {
		report.Players = append(report.Players, record.Player{Name: p.Name, Suit: p.Suit, Switched: cmp.Or(p.Switched, new(false)), Score: p.Score})
	}
	if o.Save {
		path, err := c.keep(m)
		if err != nil {
			return err
		}
		report.ID = store.ID(path)
	}
	return record.Encoder(c.out).Encode(report)
}
