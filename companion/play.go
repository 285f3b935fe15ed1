package companion

import (
	"example.com/tableside.git/companion/internal/session"
)

// PlayOptions is how to start a refereed game.
type PlayOptions struct {
	Setup
	Sitting
	NoSave bool
	Again  bool // the rematch of the latest real game, changed by whatever Setup gives
}

// Play referees a game at a real table.
func (c *Companion) Play(o PlayOptions) error {
	answers, how, err := c.prepare(o.Setup, o.Sitting)
	if err != nil {
		return err
	}
	how.NoSave = o.NoSave
	open := c.lobby.Play
	if o.Again {
		open = c.lobby.Again
	}
	return c.show(o.Share, func() (session.Activity, error) { return open(answers, how) })
}

// PracticeOptions is how to start a game against the program. Players may give
// one name, or two: the person's, then the program's.
type PracticeOptions struct {
	PlayOptions
	// Partner is a level or a style for The Small Plot. For Secret Square it
	// is hider or seeker: what the program does in the first round.
	Partner string
	// Seekers names the people or teams who seek in Secret Square, while the program hides in every round.
	Seekers string
}

// Practice plays a whole game on screen against the program.
func (c *Companion) Practice(o PracticeOptions) error {
	answers, how, err := c.prepare(o.Setup, o.Sitting)
	if err != nil {
		return err
	}
	how.NoSave = o.NoSave
	answers.Partner = o.Partner
	answers.Seekers = o.Seekers
	return c.show(o.Share, func() (session.Activity, error) { return c.lobby.Practise(answers, how) })
}
