package companion

import (
	"cmp"

	"example.com/tableside.git/companion/internal/replay"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/prompts"
)

// ReplayOptions is which game to show again, and how.
type ReplayOptions struct {
	// Game is a saved game's name or a record's path. Empty means the one changed last.
	Game string
	// All prints the whole game and Step waits at each move. With neither, it
	// steps on a terminal and prints elsewhere.
	All, Step bool
	View      string
	// PlayFrom, if set, is a move after which to go on playing in a copy, with no replay.
	PlayFrom *int
	// NoSave keeps such a copy out of the saved games.
	NoSave bool
}

// Replay shows a game again, with its hints.
func (c *Companion) Replay(o ReplayOptions) error {
	err := c.look("", o.View)
	if err != nil {
		return err
	}
	r, err := c.readGame(o.Game, false)
	if err != nil {
		return err
	}
	how := c.opening(nil)
	how.NoSave = o.NoSave
	if o.PlayFrom != nil {
		return c.show("", func() (session.Activity, error) { return c.lobby.PlayFrom(r.Match, *o.PlayFrom, how) })
	}
	c.recallPictures(r.Match)
	n := c.narrator(r.Match)
	n.View.Hints = true
	c.out.Say(prompts.Strong, n.Title())
	stepping := o.Step || !o.All && c.out.Attended() && c.out.OnScreen()
	if !stepping {
		c.out.Print(replay.Retell(n))
		return problem(r)
	}
	_, err = c.run(c.lobby.Replay(r.Match, how), "")
	return cmp.Or(err, problem(r))
}
