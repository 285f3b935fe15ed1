package partner

import (
	"math"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// These weights were tuned by simulation.
const (
	// ruin is the cost of both players losing, more than any cards could be worth.
	ruin = 1000.0
	// clutter is the cost of leaving the next round no cell to spare.
	clutter = 0.4
	// courtesy is the worth of doing as the other player asked.
	courtesy = 0.05
	// company is how much the cards around a card add to its promise.
	company = 0.2
)

// line is a move, and how the round would go after it.
type line struct {
	move     engine.Move
	taken    [2]grid.Set // the cards that each seat would add to their tokens
	gain     float64
	crowding float64
	ruined   bool
	heeds    bool // it does as the other player asked
}

func (l line) value() float64 {
	value := l.gain - l.crowding
	if l.ruined {
		value -= ruin
	}
	if l.heeds {
		value += courtesy
	}
	return value
}

// bestToken plays the round out after the likeliest moves, and after more of them for
// as long as all would end in ruin. It returns the best line, and the one that would
// be best if only the cards' worth counted.
func (j *judgement) bestToken() (best, greedy line) {
	consider := func(move engine.Move) {
		l := j.playOut(move)
		if best.move == nil || l.value() > best.value() {
			best = l
		}
		if greedy.move == nil || l.gain > greedy.gain {
			greedy = l
		}
	}
	choices := j.game.Choices()
	for left, breadth := choices.Cells, j.breadth(); !left.Empty() && (breadth > 0 || best.ruined); breadth-- {
		cell := j.likeliest(left)
		left = left.Without(cell)
		consider(smallplot.Token{Cell: cell})
	}
	for _, hold := range holdsIn(choices, make([]engine.Move, 0, 3)) {
		consider(hold)
	}
	return best, greedy
}

// breadth is how many cards are tried for a token. Simulated, the likeliest does as
// well as trying them all, but for the rule set in which being blocked can lose the game.
func (j *judgement) breadth() int {
	if j.game.Scope() == engine.InFamily {
		return math.MaxInt
	}
	return 1
}

// token is the move of bestToken, with any request. A line is not played out when
// it has no rival and nothing else can come of knowing its end.
func (j *judgement) token() engine.Move {
	c := j.game.Choices()
	if c == (smallplot.Choices{Cells: c.Cells}) && j.breadth() == 1 && j.shortfall(&j.game) == 0 {
		return smallplot.Token{Cell: j.likeliest(c.Cells)}
	}
	best, _ := j.bestToken()
	return j.withRequest(best)
}

// likeliest is the card that looks best for a token, going by it and its neighbours.
func (j *judgement) likeliest(cells grid.Set) (best grid.Cell) {
	top := math.Inf(-1)
	for cell := range cells.All() {
		promise := j.worthTo(j.me, cell) + company*j.around[cell.Row+1][cell.Col+1].claim
		if promise > top {
			best, top = cell, promise
		}
	}
	return best
}

// playOut finishes the round on a copy of the game, with plain moves after the first.
func (j *judgement) playOut(first engine.Move) line {
	g, l := j.game, line{move: first}
	token, places := first.(smallplot.Token)
	if places {
		j.credit(&l, j.me, token.Cell)
	}
	for moved := g.Try(first); moved && g.Phase() == smallplot.TokenPhase; {
		cell, hold := j.plainMove(&g)
		if hold != nil {
			moved = g.Try(hold)
			continue
		}
		j.credit(&l, g.Turn(), cell)
		moved = g.Try(smallplot.Token{Cell: cell})
	}
	l.ruined = g.Lost() || j.shortfall(&g) > 0
	if !j.memory.careless {
		l.crowding = j.crowding(l.taken[0].Len() + l.taken[1].Len())
	}
	l.heeds = j.care > 0 && j.memory.asked != "" && places == (j.memory.asked == smallplot.AskContinue)
	return l
}

// shortfall is the game's, unless this seat has forgotten to count the room.
func (j *judgement) shortfall(g *smallplot.Game) int {
	if j.memory.careless {
		return 0
	}
	return g.Shortfall()
}

// credit adds a card that a seat takes to a line.
func (j *judgement) credit(l *line, seat engine.Seat, cell grid.Cell) {
	l.taken[seat] = l.taken[seat].With(cell)
	worth := j.worthTo(seat, cell)
	switch {
	case seat == j.me:
		l.gain += worth
	case worth > 0 || j.memory.asked != smallplot.AskContinue:
		// Someone who asks to go on knows best what it will cost them.
		l.gain += j.care * worth
	}
}

// crowding is the cost of what stays on the grid once some more cards are
// taken. It rises steeply as the room for the next round runs out.
func (j *judgement) crowding(taken int) float64 {
	g := &j.game
	next := 2 * g.HandSize(g.Round()+1)
	if next == 0 {
		return 0
	}
	side := g.Options().Board
	left := g.Cards().Len() - g.Tokens(0).Len() - g.Tokens(1).Len() - taken
	full := float64(left) / float64(side*side-next+1)
	return clutter * full * full
}

// plainMove is the obvious move for whoever is on turn: their best card in
// reach, or a move that places nothing if the next round already fits and that
// card is worthless or would leave the other player blocked.
func (j *judgement) plainMove(g *smallplot.Game) (best grid.Cell, hold engine.Move) {
	seat, choices := g.Turn(), g.Choices()
	top := math.Inf(-1)
	for cell := range choices.Cells.All() {
		claim := j.claim(seat, cell)
		if claim > top {
			best, top = cell, claim
		}
	}
	holds := holdsIn(choices, make([]engine.Move, 0, 3))
	switch {
	case choices.Pass && j.shortfall(g) > 0:
		return best, smallplot.Pass{}
	case len(holds) == 0:
	case choices.Cells.Empty():
		return best, holds[0]
	case j.shortfall(g) > 0:
	case j.worthTo(seat, best) <= 0, g.Reach(other(seat)).Without(best).Empty():
		return best, holds[0]
	}
	return best, nil
}

// withRequest adds to a token what this seat hopes the other will do, where the
// rules let it ask: continue while it has more to take or room is short.
func (j *judgement) withRequest(l line) engine.Move {
	token, ok := l.move.(smallplot.Token)
	if !ok || j.game.Scope() != engine.InFamily {
		return l.move
	}
	token.Request = smallplot.AskStop
	// The first card taken, and the first cell cleared, are this token's own.
	if l.taken[j.me].Len() > 1 || j.shortfall(&j.game) > 1 {
		token.Request = smallplot.AskContinue
	}
	return token
}
