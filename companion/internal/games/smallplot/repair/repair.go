// Package repair looks for the fewest missed or mistyped moves that explain why the
// table is not as the record says. Every move that it tries is judged by the engine.
package repair

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const (
	// mostSlips allows for two slips, the move that showed them up, and one to spare.
	mostSlips = 4
	// mostTried bounds the moves of one search, so that it answers at once.
	mostTried = 50_000
)

// Table is what is really there.
type Table struct {
	Cards  grid.Set
	Tokens [2]grid.Set
	// CardsOnly means that nothing was said of the tokens.
	CardsOnly bool
	// Flipping means that cards are being turned up, so they may have been lifted already.
	Flipping bool
}

// Of is the table that a game would have.
func Of(g *smallplot.Game) Table {
	return Table{Cards: g.Cards(), Tokens: [2]grid.Set{g.Tokens(0), g.Tokens(1)}}
}

// Differences is the cells on which two tables disagree.
func (t Table) Differences(u Table) grid.Set {
	either := func(a, b grid.Set) grid.Set { return a.Minus(b).Union(b.Minus(a)) }
	if t.CardsOnly || u.CardsOnly {
		return either(t.Cards, u.Cards)
	}
	return either(t.Cards, u.Cards).Union(either(t.Tokens[0], u.Tokens[0])).Union(either(t.Tokens[1], u.Tokens[1]))
}

// fits reports whether a game is at this table.
func (t Table) fits(g *smallplot.Game) bool {
	lifted := Table{Cards: g.Cards().Minus(g.Tokens(0)).Minus(g.Tokens(1))}
	return t.Differences(Of(g)).Empty() || t.Flipping && g.Phase() == smallplot.FlipPhase && t.Differences(lifted).Empty()
}

// Slip is one way in which the record went wrong.
type Slip struct {
	// Typed is nil for a move that was missed, and Made for one that never happened.
	Typed, Made engine.Move
	Seat        engine.Seat
	Round       int
}

// Explanation is some slips, and the correction that mends them.
type Explanation struct {
	Slips      []Slip
	Correction notation.Correction
}

// path is one way through the record so far. It shares its past with others.
type path struct {
	game  smallplot.Game
	slips int
	last  *change
}

type change struct {
	edit notation.Edit
	// slip is nil where a typed cell only turns out to have been the other piece.
	slip   *Slip
	before *change
}

// search is one pass through a record, which keeps the cheapest path to each state.
type search struct {
	// suspect is the cells that a slip may concern. A cell is filled and emptied by
	// turns, so a slip on any other would have left a difference there too.
	suspect grid.Set
	most    int
	tried   int
	paths   []path
	seen    map[smallplot.Game]int
}

// Explain lists the explanations that have the fewest slips, one for each state that
// they lead to. If next is not nil, that state must allow it. It finds none if more
// has gone wrong than a few slips.
func Explain(m *match.Match, table Table, next engine.Move) (found []Explanation) {
	steps, start := m.Steps(), m.Start()
	// Nothing before the table last gave its word can matter.
	for i, step := range slices.Backward(steps) {
		if _, stated := step.Action.Move.(smallplot.Table); stated {
			steps, start = steps[i+1:], step.State()
			break
		}
	}
	s := search{suspect: table.Differences(Of(m.Game().(*smallplot.Game)))}
	for s.most = 1; s.most <= mostSlips && found == nil; s.most++ {
		for _, p := range s.run(*start.(*smallplot.Game), steps, m.Last().N+1) {
			if after := p.game; table.fits(&p.game) && p.slips > 0 && (next == nil || after.Try(next)) {
				found = append(found, p.explanation())
			}
		}
	}
	return found
}

// run is the paths that reach the end of the record, or none if there are too many to try.
func (s *search) run(start smallplot.Game, steps []*match.Step, end int) []path {
	s.begin()
	s.reach(path{game: start})
	for _, step := range steps {
		if s.insert(step.N); s.tried > mostTried {
			return nil
		}
		for _, p := range s.begin() {
			s.follow(p, step)
		}
	}
	if s.insert(end); s.tried > mostTried {
		return nil
	}
	return s.paths
}

// begin starts on the paths that go one move further, and returns those so far.
func (s *search) begin() []path {
	paths := s.paths
	s.paths, s.seen = nil, make(map[smallplot.Game]int, len(paths))
	return paths
}

// reach keeps a path unless a cheaper one has come to the same state. Of two alike,
// the later slip is the likelier, since an earlier one would have been noticed.
func (s *search) reach(p path) {
	if i, known := s.seen[p.game]; !known {
		s.seen[p.game], s.paths = len(s.paths), append(s.paths, p)
	} else if old := s.paths[i]; p.slips < old.slips || p.slips == old.slips && p.latest() > old.latest() {
		s.paths[i] = p
	}
}

// insert tries each run of moves that may have been missed before move n.
func (s *search) insert(n int) {
	for slips := range s.most {
		for i := range len(s.paths) {
			if p := s.paths[i]; p.slips == slips {
				s.branch(p, notation.Edit{Op: notation.Insert, N: n}, nil)
			}
		}
	}
}

// follow takes a path past a move: as it was typed, as something else, or not at all.
func (s *search) follow(p path, step *match.Step) {
	typed, kept := step.Action.Move, p
	cell, isPiece := CellOf(typed)
	// A bare cell was taken for whichever piece the record needed, which may be the wrong one.
	bare := isPiece && (typed == engine.Move(smallplot.Card{Cell: cell}) || typed == engine.Move(smallplot.Token{Cell: cell}))
	if s.tried++; step.Action.Allowed || step.Action.By != engine.Anyone {
		if _, err := kept.game.Apply(step.Action); err == nil {
			s.reach(kept)
		}
	} else if kept.game.Try(typed) {
		s.reach(kept)
	} else if other := p.game.Piece(cell); bare && kept.game.Try(other) {
		kept.last = &change{edit: edit(notation.Edit{Op: notation.Fix, N: step.N}, other), before: p.last}
		s.reach(kept)
	}
	if p.slips == s.most || isPiece && !s.suspect.Has(cell) || !isPiece && !declines(typed) {
		return
	}
	s.branch(p, notation.Edit{Op: notation.Fix, N: step.N}, typed)
	p.slips, p.last = p.slips+1, &change{notation.Edit{Op: notation.Drop, N: step.N}, &Slip{typed, nil, step.Seat, p.game.Round()}, p.last}
	s.reach(p)
}

// branch tries each move that may have been made where something else, or nothing, was typed.
func (s *search) branch(p path, at notation.Edit, typed engine.Move) {
	for _, move := range p.game.Legal() {
		if cell, isPiece := CellOf(move); isPiece && !s.suspect.Has(cell) {
			continue
		}
		if was, ok := typed.(smallplot.Card); ok && move.Verb() == was.Verb() {
			move = smallplot.Card{Cell: move.(smallplot.Card).Cell, Hint: was.Hint}
		}
		next := path{p.game, p.slips + 1, &change{edit(at, move), &Slip{typed, move, p.game.Turn(), p.game.Round()}, p.last}}
		if s.tried++; next.game.Try(move) {
			s.reach(next)
		}
	}
}

func edit(at notation.Edit, move engine.Move) notation.Edit {
	at.Draft = notation.Draft{By: engine.Anyone, Move: move}
	return at
}

// latest adds up where a path's changes are, to tell the later of two.
func (p path) latest() (sum int) {
	for c := p.last; c != nil; c = c.before {
		if c.slip != nil {
			sum += c.edit.N
		}
	}
	return sum
}

func (p path) explanation() (e Explanation) {
	for c := p.last; c != nil; c = c.before {
		if e.Correction = append(e.Correction, c.edit); c.slip != nil {
			e.Slips = append(e.Slips, *c.slip)
		}
	}
	slices.Reverse(e.Correction)
	slices.Reverse(e.Slips)
	return e
}

// CellOf is where a card or a token went.
func CellOf(move engine.Move) (grid.Cell, bool) {
	if card, ok := move.(smallplot.Card); ok {
		return card.Cell, true
	}
	token, ok := move.(smallplot.Token)
	return token.Cell, ok
}

func declines(move engine.Move) bool {
	switch move.(type) {
	case smallplot.End, smallplot.Pass, smallplot.Stop:
		return true
	}
	return false
}
