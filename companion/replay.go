package companion

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/front/terminal"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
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
	if _, err := c.prepare(Sitting{View: o.View, Hints: "remember"}); err != nil {
		return err
	}
	r, err := c.readGame(o.Game, false)
	if err != nil {
		return err
	}
	if o.PlayFrom != nil {
		return c.playFrom(r.Match, *o.PlayFrom, o)
	}
	c.usePictures(r.Match, nil, false)
	n := c.out.Narrator(r.Match)
	c.out.Say(prompts.Strong, n.Title())
	if o.Step || !o.All && c.out.Attended() && c.out.OnScreen() {
		replay := &terminal.Replay{Narrator: n}
		c.out.Run(replay)
		if move, asked := replay.PlayFrom(); asked {
			return c.playFrom(r.Match, move, o)
		}
	} else {
		c.out.Retell(n)
	}
	return problem(r)
}

// playFrom sits down to a copy of a match's first so many moves.
func (c *Companion) playFrom(m *match.Match, move int, o ReplayOptions) error {
	last := m.Last().N
	latest := last
	if m.Game().Status() == engine.Finished {
		latest--
	}
	if move < 0 || move > latest {
		return fmt.Errorf("this game can't go on from move %d: give a move from 0, its start, to %d", move, latest)
	}
	ready, err := c.prepare(Sitting{View: o.View})
	if err != nil {
		return err
	}
	// An export ends with one line for each move that stands. What was refused was asked in the other game.
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(record.Export(m))), notation.IsRefused)
	r := record.Read([]byte(strings.Join(lines[:len(lines)-(last-move)], "")), c.store.Games)
	if r.Problem != nil {
		return r.Problem
	}
	if id := m.Header.Options.Value(notation.KeySet); id != "" {
		_ = r.Match.Header.Options.Set(notation.KeySet, notation.Lex(id)) // it has been read once already
	}
	if !o.NoSave {
		if r, ready.Journal, _, err = c.store.Copy(r, now()); err != nil {
			return err
		}
		defer ready.Journal.Close()
	}
	c.out.Notice(scene.Message{Text: fmt.Sprintf("Going on from move %d in a copy. The game itself stays as it is.", move)})
	ready.Resumed = true
	return c.sit(r.Match, ready, "")
}
