package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
)

// PlayOptions is how to start a refereed game.
type PlayOptions struct {
	Setup
	Sitting
	NoSave bool
	Again  bool // the rematch of the latest real game
}

// Play referees a game at a real table.
func (c *Companion) Play(o PlayOptions) error {
	ready, err := c.prepare(o.Sitting)
	if err != nil {
		return err
	}
	if o.Again {
		return c.again(o, ready)
	}
	answers := o.answers()
	if o.Pictures != "" && answers.Game(c.store.Games) == "" {
		answers[notation.KeyGame] = string(square.Definition{}.Name())
	}
	if o.Players == "" && c.out.Attended() {
		if answers, err = c.setUp(answers, &ready); err != nil {
			return err
		}
		c.say("")
	}
	header, err := answers.Header(c.store.Games)
	if err != nil {
		return err
	}
	return c.begin(header, ready, o)
}

// begin plays a new game.
func (c *Companion) begin(header notation.Header, ready sitting, o PlayOptions) error {
	m, journal, err := c.store.Start(header, !o.NoSave)
	if err != nil {
		return err
	}
	ready.Journal = journal
	return c.sit(m, ready, o.Pictures)
}

// sit referees a match until the table leaves. A new real game starts with the
// pictures of the set in a file, if one is named.
func (c *Companion) sit(m *match.Match, ready sitting, file string) error {
	r := referee.New(m, ready.Sitting)
	if _, pictured := m.Rules.(square.Definition); ready.pictures != nil && !pictured {
		return fmt.Errorf("--pictures belongs to %s: leave it out", square.Definition{}.Title())
	}
	stop, err := c.shareGame(r, ready)
	if err != nil {
		return err
	}
	defer stop()
	if ready.pictures != nil {
		if laying := square.UsePictures(m, ready.pictures, ready.Seed); !ready.Resumed && !m.Header.Practice() {
			if err := r.Open(laying); err != nil {
				return fmt.Errorf("%s: %s", file, m.Explain(err))
			}
		}
	} else if ready.opening != nil {
		if err := r.Open(*ready.opening); err != nil {
			return err
		}
	}
	c.out.Run(r)
	return nil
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
	ready, err := c.prepare(o.Sitting)
	if err != nil {
		return err
	}
	answers := o.answers().With(notation.KeyPlayers, "")
	if c.out.Attended() {
		if answers, err = c.out.SetUp(c.store.Games, answers, nil); err != nil {
			return err
		}
	}
	names := notation.SplitNames(o.Players)
	if len(names) > 2 {
		return fmt.Errorf("a practice game has you and the program, not %d players: give one name", len(names))
	}
	answers[notation.KeyPlayers] = notation.Names(append(names, []string{"Player", "Robot"}[len(names):]...))
	header, err := answers.Header(c.store.Games)
	if err == nil {
		err = game.Of(header.Game).Practice(&header, o.Partner, ready.Seed)
	}
	if err != nil {
		return err
	}
	return c.begin(header, ready, o.PlayOptions)
}
