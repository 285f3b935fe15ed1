package secretsquare

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/tableside.git/engine/grid"
)

// The limits of a game's set-up.
const (
	MinPlayers = 2
	MaxPlayers = 8
	MaxRounds  = 99
	MaxChips   = 99
)

// Track is how much of the table the referee follows.
type Track string

// The levels of tracking.
const (
	TrackSquares Track = "squares" // chips, turns, rounds and the grid
	TrackCounts  Track = "counts"  // chips, turns and rounds only
	// TrackNames follows which pictures are in play, but not where they lie. If no
	// Board is given, the grid grows to hold any list of them, up to grid.MaxSide.
	TrackNames Track = "names"
)

// Chips is what the players start with.
type Chips struct {
	Hider, Seeker int
	Off           bool // play without chips
}

// Options is how a game is set up. A zero field other than Players takes its default.
type Options struct {
	Players int
	Board   int // the grid's side
	Rounds  int
	Chips   Chips
	Track   Track
	// Hosted keeps the first player as the Hider of every round, who plays for no win.
	Hosted bool
}

// complete fills in the defaults and refuses what can't be played.
func (o Options) complete() (Options, error) {
	o.Board, o.Rounds = cmp.Or(o.Board, 5), cmp.Or(o.Rounds, 6)
	o.Chips, o.Track = cmp.Or(o.Chips, Chips{Hider: 3, Seeker: 7}), cmp.Or(o.Track, TrackSquares)
	switch {
	case o.Players < MinPlayers || o.Players > MaxPlayers:
		return o, fmt.Errorf("it takes %d to %d players to play Secret Square, not %d", MinPlayers, MaxPlayers, o.Players)
	case o.Board < grid.MinSide || o.Board > grid.MaxSide:
		return o, fmt.Errorf("board must be from %d to %d, not %d", grid.MinSide, grid.MaxSide, o.Board)
	case o.Rounds < 1 || o.Rounds > MaxRounds:
		return o, fmt.Errorf("rounds must be from 1 to %d, not %d", MaxRounds, o.Rounds)
	case o.Track != TrackSquares && o.Track != TrackCounts && o.Track != TrackNames:
		return o, fmt.Errorf("track must be squares, names or counts, not %q", o.Track)
	case o.Chips.Off:
		o.Chips = Chips{Off: true}
	case min(o.Chips.Hider, o.Chips.Seeker) < 1:
		return o, errors.New("the Hider needs a chip to hide and each Seeker one to pay: give everyone at least 1, or set chips to off")
	case max(o.Chips.Hider, o.Chips.Seeker) > MaxChips:
		return o, fmt.Errorf("chips must be at most %d each", MaxChips)
	}
	return o, nil
}
