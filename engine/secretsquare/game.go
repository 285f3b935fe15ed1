// Package secretsquare referees Secret Square.
package secretsquare

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// Game is a game of Secret Square. It implements engine.Game.
type Game struct {
	opts        *Options
	pictures    []string // replaced, never changed in place
	full        grid.Set // the squares that a round starts with
	squares     grid.Set
	secret      grid.Set // the chip's cell, or empty when the referee was not told
	side        int      // opts.Board, unless the grid has grown
	players     [MaxPlayers]player
	seated      int // how many of players there are
	hider, turn engine.Seat
	opener      engine.Seat // whose turn it was as the round began
	roundsDone  int
	round       int
	asked       bool
	moved       bool // the squares no longer lie as they were named
	grows       bool // the grid makes room for any list of pictures
	over, broke bool
}

// New sets a game up, or says why it can't be played.
func New(opts Options) (*Game, error) {
	grows := opts.Track == TrackNames && opts.Board == 0
	opts, err := opts.complete()
	if err != nil {
		return nil, err
	}
	g := &Game{opts: &opts, full: grid.Full(opts.Board), side: opts.Board, seated: opts.Players, grows: grows}
	for seat := range opts.Players {
		g.players[seat] = player{seat: int32(seat), chips: int32(opts.Chips.Seeker)}
	}
	g.players[0].chips = int32(opts.Chips.Hider)
	g.beginRound(&judge.Call{}, 0)
	return g, nil
}

// Apply implements engine.Game.
func (g *Game) Apply(a engine.Action) ([]engine.Event, error) {
	var call judge.Call
	if !g.over && a.By >= 0 {
		g.checkSeated(&call, engine.Turn, a.By)
	}
	// Seats have gaps once someone has left, so they are checked above, and Open is given room for any.
	call.Open(a, g.Mover(a.Move), int(a.By)+1, g.over)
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
	case Moved:
		g.losePlaces(&call)
	case Skip:
		g.skip(&call)
	case Join:
		g.join(&call, m)
	case Leave:
		g.leave(&call, m)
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
	case Squares, Moved, Restart, Join, Leave, ScoreNow:
		return engine.Anyone
	}
	return g.Turn()
}

// Legal implements engine.Game.
func (g *Game) Legal() []engine.Move {
	if g.over {
		return nil
	}
	moves := []engine.Move{Ask{Yes: true}, Ask{}, Found{}, Restart{}, Skip{}}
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

// Options is the set-up with its defaults filled in. Its Board is the grid's side now.
func (g *Game) Options() Options {
	opts := *g.opts
	opts.Board = g.side
	return opts
}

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

// Chips is what a player holds. The hidden chip is not counted, and someone who is
// not at the table holds none.
func (g *Game) Chips(seat engine.Seat) int {
	i := g.position(seat)
	if i >= 0 {
		return int(g.players[i].chips)
	}
	return 0
}

// Squares is the cells still on the table.
func (g *Game) Squares() grid.Set { return g.squares }

// Asked reports whether this round has had a question.
func (g *Game) Asked() bool { return g.asked }

// Pictures is the names in reading order, or nil. An empty name is a gap.
func (g *Game) Pictures() []string { return slices.Clone(g.pictures) }

// Placeless reports whether the cells only number the pictures, which may lie anywhere.
func (g *Game) Placeless() bool { return g.moved || g.opts.Track == TrackNames }

// Picture is the name of the picture that belongs on a cell, if it was given.
func (g *Game) Picture(cell grid.Cell) string {
	i := cell.Index(g.side)
	if cell.On(g.side) && i < len(g.pictures) {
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
	rivals := slices.DeleteFunc(g.Seated(), func(seat engine.Seat) bool { return g.opts.Hosted && seat == g.hider })
	most := 0
	for _, seat := range rivals {
		most = max(most, g.Chips(seat))
	}
	return slices.DeleteFunc(rivals, func(seat engine.Seat) bool { return g.Chips(seat) < most })
}

// Rulings implements engine.Game.
func (g *Game) Rulings() []engine.Ruling {
	var rulings []engine.Ruling
	if g.broke {
		without := *g
		without.give(g.hider, -1)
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
