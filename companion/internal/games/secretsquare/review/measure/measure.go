// Package measure works out what each question of a game of Secret Square ruled out, as
// far as the record tells. The review and the reports both go by it.
package measure

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Gap is why the record's squares may not be the table's.
type Gap uint8

// The gaps in a record.
const (
	NoGap      Gap = iota
	CountsOnly     // the game does not follow the squares
	Box            // more pictures are named than a grid holds, and only some of them are laid out
	Unlisted       // an answer in this round came without the squares that went
	Overridden     // a move in this round spoke of a square that had gone
)

// Reason is the gap in words, to follow "since".
func (g Gap) Reason() string {
	return [...]string{
		CountsOnly: "only counts were kept",
		Box:        "more pictures were named than the grid holds, and the record does not say which were laid out",
		Unlisted:   "an answer in that round was recorded without its squares",
		Overridden: "a move in that round named a square that the record had as gone",
	}[g]
}

// Move is a move that stands, and the game on either side of it.
type Move struct {
	*match.Step
	Before, After *secretsquare.Game
	Events        []engine.Event
	// Asks is set for a question or a guess, and the rest is only for those.
	Asks  bool
	Finds bool
	// Left is how many squares there were, and RuledOut how many of them went. Each is nil
	// if it is not known, and then Gap says why. A find rules nothing out.
	Left, RuledOut *int
	Gap            Gap
}

// BeginsRound reports whether the move began a round, or began one afresh.
func (m Move) BeginsRound() bool { return has[secretsquare.RoundBegan](m.Events) }

func has[E engine.Event](events []engine.Event) bool {
	return slices.ContainsFunc(events, func(e engine.Event) bool {
		_, is := e.(E)
		return is
	})
}

// Moves plays a match through.
func Moves(m *match.Match) []Move {
	game := m.Start().(*secretsquare.Game)
	side := game.Options().Board
	meter := meter{options: syntax.OptionsOf(m.Header), room: side * side}
	before := game.Clone().(*secretsquare.Game)
	var moves []Move
	for step, events := range m.Replay(game) {
		move := Move{Step: step, Before: before, After: game.Clone().(*secretsquare.Game), Events: events}
		move.Finds = has[secretsquare.SquareFound](events)
		move.Asks = move.Finds || has[secretsquare.Answered](events)
		if move.Asks {
			meter.measure(&move)
		}
		if move.BeginsRound() {
			meter.gap = NoGap
		}
		moves, before = append(moves, move), move.After
	}
	return moves
}

// meter follows whether the record's squares are still the table's.
type meter struct {
	options *syntax.Options
	room    int // the squares in a full grid
	gap     Gap // once there is one, it lasts for the round
}

func (mt *meter) measure(m *Move) {
	squares := m.Before.Squares()
	switch {
	case mt.gap != NoGap:
	case m.Before.Options().Track == secretsquare.TrackCounts:
		mt.gap = CountsOnly
	case squares.Len() > mt.room:
		mt.gap = Box
	case !spokenOf(m.Action.Move).Minus(squares).Empty():
		mt.gap = Overridden
	}
	if mt.gap == NoGap {
		m.Left = new(squares.Len())
	}
	if mt.gap == NoGap && !m.Finds {
		gone := squares.Minus(m.After.Squares())
		if gone.Empty() && !mt.noneGo(m) {
			mt.gap = Unlisted
		} else {
			m.RuledOut = new(gone.Len())
		}
	}
	m.Gap = mt.gap
}

// spokenOf is the squares that a move takes to be on the table.
func spokenOf(move engine.Move) grid.Set {
	switch m := move.(type) {
	case secretsquare.Ask:
		return grid.Of(m.List.Cells...)
	case secretsquare.Guess:
		return grid.Of(m.Cell)
	}
	return grid.Set{}
}

// noneGo reports whether it is known that an answer took no square from the table: the
// Hider said so, or the question's words leave no doubt.
func (mt *meter) noneGo(m *Move) bool {
	ask, _ := m.Action.Move.(secretsquare.Ask)
	if ask.Text == "" {
		return ask.List.Mode != ""
	}
	// A question with words is saved with an empty list whether or not anyone gave one.
	if m.NoneGo || ask.List.Mode == secretsquare.Keep {
		return true
	}
	squares := m.Before.Squares()
	reading := mt.options.ReaderFor(m.Before).Read(ask.Text, m.Before)
	certain := reading.Understood && reading.Doubtful.Intersect(squares).Empty()
	return certain && reading.Proposal(ask.Yes, squares).Empty()
}
