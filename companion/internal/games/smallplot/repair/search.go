package repair

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// mostTried bounds the moves of one pass through the record, so that it answers at once.
const mostTried = 100_000

// search goes through a record move by move, and keeps the likeliest path to each state.
//
// What keeps it small is that every card or token changes whether its cell has a free
// card. So at each move it is known which cards must be free if the rest of the record is
// right, and each cell on which a path differs from that has a slip still to come.
type search struct {
	start   smallplot.Game
	steps   []*match.Step
	table   Table
	refused engine.Move
	// ahead has an entry for each step, and one for the end.
	ahead []ahead
	// results is by the number of slips allowed.
	results map[int]result

	// These belong to the pass that is being made.
	most  int
	tried int
	paths []path
	index map[smallplot.Game]int
}

// ahead is what the record holds from one move on.
type ahead struct {
	n int // the move's number
	// free is the cards that must be free before it, if nothing from it on is wrong.
	free grid.Set
	// typed is the cells that are named from it on.
	typed grid.Set
}

type result struct {
	plans    []Plan
	finished bool
}

func newSearch(m *match.Match, table Table, refused engine.Move) *search {
	steps, start := m.Steps(), m.Start()
	// Nothing before the table last gave its word can matter.
	for i, step := range slices.Backward(steps) {
		if restates(step.Action.Move) {
			steps, start = steps[i+1:], step.State()
			break
		}
	}
	s := &search{start: *start.(*smallplot.Game), steps: steps, table: table, refused: refused}
	s.results = map[int]result{}
	s.ahead = make([]ahead, len(steps)+1)
	s.ahead[len(steps)] = ahead{n: m.Last().N + 1, free: table.free()}
	for i, step := range slices.Backward(steps) {
		cells, later := CellsOf(step.Action.Move), s.ahead[i+1]
		s.ahead[i] = ahead{n: step.N, free: inJustOne(later.free, cells), typed: later.typed.Union(cells)}
	}
	return s
}

func restates(move engine.Move) bool {
	switch move.(type) {
	case smallplot.Table, smallplot.ScoreNow:
		return true
	}
	return false
}

// within is a plan for each state that fits the table after at most so many slips, the
// likeliest first. finished is false if there were too many moves to try.
func (s *search) within(slips int) (plans []Plan, finished bool) {
	r, known := s.results[slips]
	if !known {
		r = s.pass(slips)
		s.results[slips] = r
	}
	return r.plans, r.finished
}

func (s *search) pass(slips int) result {
	s.most, s.tried = slips, 0
	s.takePaths()
	s.reach(path{game: s.start}, s.ahead[0])
	for i, step := range s.steps {
		s.insertMissed(s.ahead[i], step.Action.Move)
		for _, p := range s.takePaths() {
			s.keep(p, step, s.ahead[i+1])
			s.replace(p, step, s.ahead[i+1])
		}
		if s.tried > mostTried {
			return result{}
		}
	}
	ends := s.finish()
	if s.tried > mostTried {
		return result{}
	}
	slices.SortStableFunc(ends, likelier)
	r := result{finished: true}
	for _, p := range ends {
		if !s.farFetched(p, ends[0]) {
			r.plans = append(r.plans, p.plan(s.steps))
		}
	}
	return r
}

// farFetched reports whether a path needs the refused move to have come from nowhere, when
// the best path explains that move with no more slips. If it ends with a missed move, the
// refused one may have been that move mistyped.
func (s *search) farFetched(p, best path) bool {
	mistyped := p.last != nil && p.last.edit.N == s.ahead[len(s.steps)].n
	return p.unexplained && !mistyped && !best.unexplained && p.slips >= best.slips
}

// finish is the paths that end at the table, with the refused move or without it.
func (s *search) finish() (ends []path) {
	end := s.ahead[len(s.steps)]
	s.insertMissed(end, s.refused)
	_, isFlip := s.refused.(smallplot.Flip)
	for _, p := range s.takePaths() {
		// A refused flip is asked for again, since it may be either player's.
		made, legal := p.withRefused(s.refused, end.n)
		if legal && !isFlip {
			s.reach(made, end)
		}
		// A stop shows no piece, but whoever entered one has made it.
		if s.fits(&p.game) && (!legal || isFlip || !s.fits(&made.game)) {
			p.unexplained = s.refused != nil && !legal
			ends = append(ends, p)
		}
	}
	s.insertMissed(end, nil)
	for _, p := range s.takePaths() {
		if s.fits(&p.game) {
			ends = append(ends, p)
		}
	}
	return ends
}

// fits reports whether a game is at the table. While suits are being reported, the
// cards may have been picked up already.
func (s *search) fits(g *smallplot.Game) bool {
	_, reporting := s.refused.(smallplot.Flip)
	if reporting && g.Phase() == smallplot.FlipPhase {
		return s.table.partlyCollects(Of(g))
	}
	return s.table == Of(g)
}

// takePaths returns the paths so far, and starts on those that go one move further.
func (s *search) takePaths() []path {
	paths := s.paths
	s.paths, s.index = nil, make(map[smallplot.Game]int, len(paths))
	return paths
}

// mayArrive reports whether a path with these free cards and slips could end at the table.
// A slip mends one cell, or two if one of them was typed in place of the other.
func (s *search) mayArrive(free grid.Set, slips int, at ahead) bool {
	wrong := inJustOne(free, at.free).Minus(CellsOf(s.refused))
	pairs := min(wrong.Len()/2, wrong.Intersect(at.typed).Len())
	return slips+wrong.Len()-pairs <= s.most
}

// reach keeps a path unless it can't arrive, or a likelier one has come to the same state.
func (s *search) reach(p path, at ahead) {
	if !s.mayArrive(Of(&p.game).free(), p.slips, at) {
		return
	}
	i, known := s.index[p.game]
	switch {
	case !known:
		s.index[p.game] = len(s.paths)
		s.paths = append(s.paths, p)
	case likelier(p, s.paths[i]) < 0:
		s.paths[i] = p
	}
}

// insertMissed tries each run of moves that may have been missed before one that was typed.
func (s *search) insertMissed(at ahead, typed engine.Move) {
	_, flipFollows := typed.(smallplot.Flip)
	edit := notation.Edit{Op: notation.Insert, N: at.n}
	for slips := range s.most {
		for i := range len(s.paths) {
			p := s.paths[i]
			switch {
			case p.slips != slips || s.tried > mostTried:
			case p.game.Phase() != smallplot.FlipPhase:
				s.branch(p, edit, nil, at)
			case !flipFollows:
				slip := &Slip{Made: smallplot.Flip{}, Seat: engine.Anyone, Round: p.game.Round()}
				s.reach(p.unreported(edit, slip), at)
			}
		}
	}
}

// keep takes a path past a move that was made as it was typed.
func (s *search) keep(p path, step *match.Step, next ahead) {
	s.tried++
	if p.follows(step.Action) {
		s.reach(p, next)
		return
	}
	fix := notation.Edit{Op: notation.Fix, N: step.N}
	typed := step.Action.Move
	_, isFlip := typed.(smallplot.Flip)
	switch {
	case isBare(typed):
		meant := asNeeded(&p.game, typed)
		if step.Action.By == engine.Anyone && p.game.Try(meant) {
			s.reach(p.with(making(fix, meant), nil), next)
		}
	case isFlip && p.game.Phase() == smallplot.FlipPhase:
		// The suits were those of the tokens that the record knew of.
		s.reach(p.unreported(fix, nil), next)
	case isFlip && p.isUnreported():
		s.reach(p.with(notation.Edit{Op: notation.Drop, N: step.N}, nil), next)
	}
}

// replace takes a path past a move that was really another, or was never made.
func (s *search) replace(p path, step *match.Step, next ahead) {
	typed := step.Action.Move
	switch typed.(type) {
	case smallplot.Secret, smallplot.Pile, smallplot.RankAce:
		return
	}
	if p.slips == s.most {
		return
	}
	s.branch(p, notation.Edit{Op: notation.Fix, N: step.N}, typed, next)
	slip := &Slip{Typed: typed, Seat: step.Seat, Round: p.game.Round()}
	s.reach(p.with(notation.Edit{Op: notation.Drop, N: step.N}, slip), next)
}

// branch tries each move that may have been made where another, or none, was typed.
func (s *search) branch(p path, edit notation.Edit, typed engine.Move, at ahead) {
	try := func(move engine.Move) {
		s.tried++
		next := p
		if next.game.Try(move) {
			slip := &Slip{Typed: typed, Made: move, Seat: p.game.Turn(), Round: p.game.Round()}
			s.reach(next.with(making(edit, move), slip), at)
		}
	}
	free, choices := Of(&p.game).free(), p.game.Choices()
	for cell := range choices.Cells.Minus(CellsOf(typed)).All() {
		if s.mayArrive(inJustOne(free, grid.Of(cell)), p.slips+1, at) {
			try(withHintOf(typed, p.game.Piece(cell)))
		}
	}
	if choices.End {
		try(smallplot.End{})
	}
	if choices.Pass {
		try(smallplot.Pass{})
	}
	if choices.Stop {
		try(smallplot.Stop{})
	}
}

// withHintOf keeps what was said with a card whose cell was mistyped.
func withHintOf(typed, made engine.Move) engine.Move {
	was, wasCard := typed.(smallplot.Card)
	card, isCard := made.(smallplot.Card)
	if !wasCard || !isCard {
		return made
	}
	card.Hint = was.Hint
	return card
}

// likelier orders paths by their slips, and then by whether they account for the refused
// move. Of two alike, the later slips win, since earlier ones would have been noticed.
func likelier(a, b path) int {
	return cmp.Or(cmp.Compare(a.doubts(), b.doubts()), cmp.Compare(b.lateness, a.lateness))
}
