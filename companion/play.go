package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/practice"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/setup"
	"example.com/tableside.git/companion/internal/table"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// PlayOptions is how to start a refereed game.
type PlayOptions struct {
	Setup
	Sitting
	NoSave bool
}

// Play referees a game at a real table.
func (c *Companion) Play(o PlayOptions) error {
	ready, err := o.prepare()
	if err != nil {
		return err
	}
	answers := o.answers()
	if o.Pictures != "" && answers.Game() == "" {
		answers[notation.KeyGame] = string(notation.SecretSquare)
	}
	if o.Players == "" && c.out.Attended() {
		if answers, err = setup.Ask(c.out, answers, setup.ForPlay()); err != nil {
			return err
		}
		c.say("")
	}
	header, err := answers.Header()
	if err != nil {
		return err
	}
	referee, err := c.begin(header, ready, o.NoSave)
	if err != nil {
		return err
	}
	if ready.pictures != nil {
		if err := layOwnPictures(referee, ready); err != nil {
			return fmt.Errorf("%s: %s", o.Pictures, referee.Match.Explain(err))
		}
	}
	referee.Start()
	return nil
}

func (c *Companion) begin(header notation.Header, ready sitting, noSave bool) (*table.Referee, error) {
	header.Saved = now()
	m, err := match.New(header)
	if err != nil {
		return nil, err
	}
	referee, err := c.referee(m, ready)
	if err == nil && !noSave {
		referee.Journal = c.store.Begin(header.Game, header.Saved, header.String())
	}
	return referee, err
}

// layOwnPictures lays a set that fits in the order of its file, and deals from a larger one.
func layOwnPictures(s *table.Referee, ready sitting) error {
	side := s.Match.Game().(*secretsquare.Game).Options().Board
	if all := ready.pictures.All(); len(all) <= side*side {
		return s.Open(match.Laying(all))
	}
	return s.Open(s.Match.Deal(newRand(ready.seed), side*side))
}

// PracticeOptions is how to start a game against the program. Players may give
// one name, or two: the person's, then the program's.
type PracticeOptions struct {
	PlayOptions
	// Partner is friendly, sly or random for The Small Plot. For Secret Square it
	// is hider or seeker: what the program does in the first round.
	Partner string
}

// Practice plays a whole game on screen against the program.
func (c *Companion) Practice(o PracticeOptions) error {
	ready, err := o.prepare()
	if err != nil {
		return err
	}
	answers := o.answers()
	answers[notation.KeyPlayers] = ""
	if c.out.Attended() {
		if answers, err = setup.Ask(c.out, answers, setup.ForPractice()); err != nil {
			return err
		}
	}
	names := notation.SplitNames(o.Players)
	if len(names) > 2 {
		return fmt.Errorf("a practice game has you and the program, not %d players: give one name", len(names))
	}
	answers[notation.KeyPlayers] = notation.Names(append(names, []string{practice.HumanName, practice.ProgramName}[len(names):]...))
	header, err := answers.Header()
	if err == nil {
		err = seatPartner(&header, o.Partner, ready.seed)
	}
	if err != nil {
		return err
	}
	referee, err := c.begin(header, ready, o.NoSave)
	if err != nil {
		return err
	}
	referee.Opponent = practice.Opponent(&referee.Narrator)
	c.out.Say(prompts.Strong, "Practice. "+referee.Title())
	program := practice.ProgramSeat(header)
	c.say(fmt.Sprintf("You are %s, and I am %s (%s%s). Seed %d. Type help or advice at any time.",
		header.Players[1-program], header.Players[program], header.Partner, header.Role, ready.seed))
	referee.Start()
	return nil
}

func seatPartner(h *notation.Header, kind string, seed uint64) error {
	if h.Game == notation.SmallPlot {
		style, err := oneOf("--partner", kind, partner.Styles()...)
		h.Partner, h.Plot.Deck = style, partner.Shuffle(newRand(seed))
		return err
	}
	role, err := oneOf("--partner", kind, notation.Hider, notation.Seeker)
	if h.Role, h.Seed = role, seed; practice.ProgramSeat(*h) == 0 {
		h.Players[0], h.Players[1] = h.Players[1], h.Players[0]
	}
	return err
}
