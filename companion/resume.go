package companion

import (
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/session"
)

// ResumeOptions is which game to go on with.
type ResumeOptions struct {
	// Game is a saved game's name or a record's path. Empty means the latest unfinished.
	Game string
	// Recover goes on from a damaged record's last good move, in a copy, without asking.
	Recover bool
	Sitting
}

// Resume goes on with a saved game, or with a copy of any other record.
func (c *Companion) Resume(o ResumeOptions) error {
	answers, options, err := c.prepare(Setup{}, o.Sitting)
	if err != nil {
		return err
	}
	how := lobby.Resuming{Options: options, Answers: answers, Recover: o.Recover}
	return c.show(o.Share, func() (session.Activity, error) {
		if o.Game == "" {
			return c.lobby.ResumeLatest(how)
		}
		path, err := c.store.Find(o.Game)
		if err != nil {
			return nil, err
		}
		return c.lobby.Resume(path, how)
	})
}
