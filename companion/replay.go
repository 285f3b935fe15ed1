package companion

import (
	"example.com/tableside.git/companion/internal/front/terminal"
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
}

// Replay shows a game again, with its hints.
func (c *Companion) Replay(o ReplayOptions) error {
	if _, err := c.prepare(Sitting{View: o.View, Hints: "remember"}); err != nil {
		return err
	}
	r, err := c.read(o.Game, c.store.Find)
	if err != nil {
		return err
	}
	if c.noteTorn(r); r.Match == nil {
		return r.Problem
	}
	n := c.out.Narrator(r.Match)
	c.out.Say(prompts.Strong, n.Title())
	if o.Step || !o.All && c.out.Attended() && c.out.OnScreen() {
		c.out.Run(&terminal.Replay{Narrator: n})
	} else {
		c.out.Retell(n)
	}
	return problem(r)
}
