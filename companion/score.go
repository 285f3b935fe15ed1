package companion

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/setup"
	"example.com/tableside.git/companion/internal/table"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// ScoreOptions is the end of a game of The Small Plot that nobody tracked.
type ScoreOptions struct {
	Players, Rules, Ace, Colors string
	// Secrets and Piles are in seating order. With neither, they are asked for.
	Secrets, Piles []string
	JSON           bool
}

// Score settles the switch, adds up both piles and names the winners.
func (c *Companion) Score(o ScoreOptions) (err error) {
	asking := len(o.Secrets)+len(o.Piles) == 0
	if asking && o.JSON {
		return errors.New("--json needs the table in flags: give --secret and --pile for each player")
	}
	answers := Setup{Game: string(notation.SmallPlot), Players: o.Players, Rules: o.Rules, Ace: o.Ace, Colors: o.Colors}.answers()
	if o.Colors != "" && o.Rules == "" && len(o.Secrets) == 0 {
		answers[notation.KeyRules] = string(smallplot.FirstDay)
	}
	if asking && o.Players == "" && c.out.Attended() {
		if answers, err = setup.Ask(c.out, answers, setup.ForScore()); err != nil {
			return err
		}
	}
	referee, err := c.untracked(answers)
	if err != nil {
		return err
	}
	if !asking {
		return c.scoreFlags(referee.Narrator, o)
	}
	if quit := referee.Run(); !quit && referee.Match.Game().Status() != engine.Finished && !c.out.Attended() {
		return errors.New("the input ended before the score was complete: answer each question, or give --secret and --pile for each player")
	}
	return nil
}

// untracked is a game that goes straight to its scoring.
func (c *Companion) untracked(answers setup.Answers) (*table.Referee, error) {
	header, err := answers.Header()
	if err != nil {
		return nil, err
	}
	m, err := match.New(header)
	if err != nil {
		return nil, err
	}
	referee := &table.Referee{Narrator: narrate.Narrator{Out: c.out, Match: m}, Asks: true, UntilScored: true}
	return referee, referee.Open(notation.Draft{By: engine.Anyone, Move: smallplot.ScoreNow{}})
}

// reports reads the flags as the moves that end a game.
func (o ScoreOptions) reports(h notation.Header) ([]notation.Draft, error) {
	switch rules := h.Plot.Rules; {
	case !rules.HasSecrets() && len(o.Secrets) > 0:
		return nil, errors.New("first-day has no secret cards: give --colors red,black in place of --secret")
	case rules.HasSecrets() && len(o.Secrets) != 2:
		return nil, fmt.Errorf("give --secret twice, the first player's first: found %d", len(o.Secrets))
	case len(o.Piles) != 2:
		return nil, fmt.Errorf("give --pile twice, the first player's first: found %d", len(o.Piles))
	}
	var drafts []notation.Draft
	for seat, typed := range o.Secrets {
		card, err := notation.ParseSecret(typed, h.Plot.Rules)
		if err != nil {
			return nil, fmt.Errorf("%s's --secret: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: smallplot.Secret{Card: card}})
	}
	for seat, typed := range o.Piles {
		pile, err := notation.ParsePile(typed)
		if err != nil {
			return nil, fmt.Errorf("%s's --pile: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: pile})
	}
	return drafts, nil
}

func (c *Companion) scoreFlags(n narrate.Narrator, o ScoreOptions) error {
	m := n.Match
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
		if pile, ok := draft.Move.(smallplot.Pile); ok && notation.MayBeCounts(pile) {
			c.out.Alert(prompts.Warning, narrate.MayBeCounts(m.Players()[draft.By], pile))
		}
		events = append(events, change.Events...)
	}
	g := m.Game().(*smallplot.Game)
	if o.JSON {
		report := record.Report{Rules: g.Options().Rules, Winners: record.Winners(m)}
		for seat, name := range m.Players() {
			player := record.Scored(g, engine.Seat(seat), name)
			if player.Switched == nil {
				player.Switched = new(false)
			}
			report.Players = append(report.Players, player)
		}
		return record.Encoder(c.out).Encode(report)
	}
	n.Consequences(events, g)
	n.Position()
	return nil
}
