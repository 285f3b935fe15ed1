package companion

import (
	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/replay"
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
	ready, err := Sitting{View: o.View, Hints: "remember"}.prepare()
	if err != nil {
		return err
	}
	r, err := c.read(o.Game, c.store.Find)
	if err != nil {
		return err
	}
	if c.noteTorn(r); r.Match == nil {
		return r.Problem
	}
	n := &narrate.Narrator{Out: c.out, Match: r.Match, View: ready.view}
	c.out.Say(prompts.Strong, n.Title())
	if o.Step || !o.All && c.out.Attended() && c.out.OnScreen() {
		replay.Step(n)
	} else {
		replay.Print(n)
	}
	return problem(r)
}
