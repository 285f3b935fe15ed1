// Package secretsquare referees Secret Square.
package secretsquare

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// purses is the chips in each player's hand. It is small because a game's
// history keeps a copy for every move.
type purses [MaxPlayers]int16

// Game is a game of Secret Square. It implements engine.Game.
type Game struct {
	opts        *Options
	pictures    []string // replaced, never changed in place
	full        grid.Set // the squares that a round starts with
	squares     grid.Set
	secret      grid.Set // the chip's cell, or empty when the referee was not told
	chips       purses
	chipsBefore purses // as the round began, for ss-restart
	hider, turn engine.Seat
	roundsDone  int
	round       int
	asked       bool
	over, broke bool
}

// New sets a game up, or says why it can't be played.
func New(opts Options) (*Game, error) {
	opts, err := opts.complete()
	if err != nil {
		return nil, err
	}
	g := &Game{opts: &opts, full: grid.Full(opts.Board)}
	for seat := range opts.Players {
		g.chips[seat] = int16(opts.Chips.Seeker)
	}
	g.chips[0] = int16(opts.Chips.Hider)
	g.beginRound(&judge.Call{}, 0)
	return g, nil
}

// Apply implements engine.Game.
func (g *Game) Apply(a engine.Action) ([]engine.Event, error) {
	var call judge.Call
	call.Open(a, g.Mover(a.Move), g.opts.Players, g.over)
	if call.Refused() {
		return call.Close(g.Legal)
	}
	switch m := a.Move.(type) {
	case Squares:
		g.laySquares(&call, m)
	case Hide:
		g.hide(&call, m)
	case Ask:
		g.ask(&call, m)
	case Guess:
		g.guess(&call, m)
	case Found:
		g.found(&call)
	case Rehide:
		g.rehide(&call, m)
	case Restart:
		g.restart(&call)
	case ScoreNow:
		g.scoreNow(&call, m)
	default:
		call.Impossible(engine.Phase, "Secret Square has no such move.")
	}
	return call.Close(g.Legal)
}

// Mover implements engine.Game.
func (g *Game) Mover(m engine.Move) engine.Seat {
	switch m.(type) {
	case Hide, Rehide:
		return g.hider
	case Squares, Restart, ScoreNow:
		return engine.Anyone
	}
	return g.Turn()
}

// Legal implements engine.Game.
func (g *Game) Legal() []engine.Move {
	if g.over {
		return nil
	}
	moves := []engine.Move{Ask{Yes: true}, Ask{}, Found{}, Restart{}}
	if g.squares.Len() > 1 {
		moves = append(moves, Rehide{})
	}
	for cell := range g.squares.All() {
		if g.secret.Empty() || g.secret.Has(cell) {
			moves = append(moves, Guess{cell, true})
		}
		if g.squares.Len() > 1 && !g.secret.Has(cell) {
			moves = append(moves, Guess{cell, false})
		}
	}
	return moves
}

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game {
	clone := *g
	return &clone
}

// Options is the set-up with its defaults filled in.
func (g *Game) Options() Options { return *g.opts }

// Scope implements engine.Game.
func (g *Game) Scope() engine.Scope { return engine.InSecretSquare }

// Status implements engine.Game.
func (g *Game) Status() engine.Status {
	if g.over {
		return engine.Finished
	}
	return engine.Playing
}

// Round implements engine.Game.
func (g *Game) Round() int { return g.round }

// RoundsDone is how many squares have been found.
func (g *Game) RoundsDone() int { return g.roundsDone }

// Turn implements engine.Game.
func (g *Game) Turn() engine.Seat {
	if g.over {
		return engine.Anyone
	}
	return g.turn
}

// Hider is who hid the chip in this round, or in the last one played.
func (g *Game) Hider() engine.Seat { return g.hider }

// Chips is what a player holds. The hidden chip is not counted.
func (g *Game) Chips(seat engine.Seat) int { return int(g.chips[seat]) }

// Squares is the cells still on the table.
func (g *Game) Squares() grid.Set { return g.squares }

// Asked reports whether this round has had a question.
func (g *Game) Asked() bool { return g.asked }

// Pictures is the names in reading order, or nil. An empty name is a gap.
func (g *Game) Pictures() []string { return slices.Clone(g.pictures) }

// Picture is the name of the picture that belongs on a cell, if it was given.
func (g *Game) Picture(cell grid.Cell) string {
	if i := cell.Index(g.opts.Board); cell.On(g.opts.Board) && i < len(g.pictures) {
		return g.pictures[i]
	}
	return ""
}

// Secret is the chip's cell, if the referee was told.
func (g *Game) Secret() (grid.Cell, bool) { return only(g.secret) }

func only(cells grid.Set) (grid.Cell, bool) {
	if cells.Len() != 1 {
		return grid.Cell{}, false
	}
	return cells.Cells()[0], true
}

// Winners implements engine.Game (ss-winner).
func (g *Game) Winners() []engine.Seat {
	if !g.over {
		return nil
	}
	var winners []engine.Seat
	most := slices.Max(g.chips[:])
	for seat := range engine.Seat(g.opts.Players) {
		if g.chips[seat] == most {
			winners = append(winners, seat)
		}
	}
	return winners
}

// Rulings implements engine.Game.
func (g *Game) Rulings() []engine.Ruling {
	var rulings []engine.Ruling
	if g.broke {
		without := *g
		without.chips[g.hider]--
		if !slices.Equal(g.Winners(), without.Winners()) {
			rulings = append(rulings, engine.HiddenChipReturns)
		}
	}
	switch {
	case g.over && g.opts.Chips.Off:
		rulings = append(rulings, engine.NoChipsAllWin)
	case len(g.Winners()) > 1:
		rulings = append(rulings, engine.TieIsShared)
	}
	return rulings
}
