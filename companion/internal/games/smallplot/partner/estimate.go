package partner

import (
	"math"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// byCell is what the card on each cell is expected to score for someone.
type byCell [grid.MaxSide][grid.MaxSide]float64

func (b *byCell) at(c grid.Cell) float64 { return b[c.Row][c.Col] }

func (b *byCell) add(c grid.Cell, points float64) { b[c.Row][c.Col] += points }

// scenario is one way that the players' suits may turn out, and its chance.
type scenario struct {
	suits  [2]cards.Suit
	chance float64
	cells  [2]byCell
}

// estimator works out the points that a seat can expect from a round. It goes by the
// seat's own cards and the hints, and takes each unseen card to be as likely as any other.
type estimator struct {
	game      *smallplot.Game
	me        engine.Seat
	scenarios []*scenario
	mean      byCell // over the scenarios, for this seat
}

func newEstimator(v *View) *estimator {
	e := &estimator{game: &v.game, me: v.memory.seat}
	seen := v.memory.played.With(v.secret)
	unseen := slices.DeleteFunc(cards.Deck(), seen.Has)
	for _, theirs := range unseen {
		e.scenario(v.suitsWith(theirs)).chance += 1 / float64(len(unseen))
	}
	for cell := range v.game.Cards().All() {
		n := v.memory.at(cell)
		card := n.among(unseen)
		for _, s := range e.scenarios {
			mine := card.dot(e.points(s.suits[e.me]))
			s.cells[e.me].add(cell, mine)
			s.cells[other(e.me)].add(cell, n.said().dot(e.points(s.suits[other(e.me)])))
			e.mean.add(cell, s.chance*mine)
		}
	}
	return e
}

// suitsWith is what each seat would score if the other's secret card were this one.
func (v *View) suitsWith(theirs cards.Card) [2]cards.Suit {
	if !v.game.Options().Rules.HasSecrets() {
		return [2]cards.Suit{v.game.Suit(0), v.game.Suit(1)}
	}
	secrets := [2]cards.Card{theirs, theirs}
	secrets[v.memory.seat] = v.secret
	return v.game.SwitchFor(secrets).Suits
}

// scenario finds the one with these suits, or adds it.
func (e *estimator) scenario(suits [2]cards.Suit) *scenario {
	for _, s := range e.scenarios {
		if s.suits == suits {
			return s
		}
	}
	s := &scenario{suits: suits}
	e.scenarios = append(e.scenarios, s)
	return s
}

// points is what a card of each suit gives a player of one suit.
func (e *estimator) points(own cards.Suit) perSuit {
	return forEachSuit(func(card cards.Suit) float64 { return float64(e.game.Worth(own, card)) })
}

// among is the chance of each suit for a card. If it is the other's, it is one of the
// unseen cards that fit its hint. A hint that none fits is known to be false.
func (n note) among(unseen []cards.Card) perSuit {
	if n.own != 0 {
		return only(n.own)
	}
	var all, fitting perSuit
	for _, card := range unseen {
		all = all.plus(only(card.Suit))
		if n.said().of(card.Suit) > 0 {
			fitting = fitting.plus(only(card.Suit))
		}
	}
	if fitting.total() == 0 {
		return all.shares()
	}
	return fitting.shares()
}

// expect is the points that the seat can expect from the rest of the round after a move,
// if it goes on for as many tokens as is best, and whether the game then surely goes on.
func (e *estimator) expect(first engine.Move) (best float64, safe bool) {
	best = math.Inf(-1)
	for wanted := 0; ; wanted++ {
		points, survived, reached := e.average(first, wanted)
		if survived && !safe || survived == safe && points > best {
			best, safe = points, survived
		}
		if !reached {
			return best, safe
		}
	}
}

// average plays the round out in each scenario, beside a partner who goes on for points and
// one who stops early. reached is whether the seat ever got as many tokens as it wanted.
func (e *estimator) average(first engine.Move, wanted int) (points float64, survived, reached bool) {
	survived = true
	for _, s := range e.scenarios {
		for _, eager := range [...]bool{true, false} {
			p := playout{Game: *e.game, by: e, scenario: s, wanted: wanted, eager: eager}
			gain, taken := p.from(first)
			points += gain * s.chance / 2
			survived = survived && !p.Lost() && p.Shortfall() == 0
			reached = reached || taken >= wanted
		}
	}
	return points, survived, reached
}

// playout is one way for the rest of a round to go. Both take the best card in reach, as
// they see it, and neither closes a round that leaves the next too little room.
type playout struct {
	smallplot.Game
	by       *estimator
	scenario *scenario
	// wanted is how many tokens the seat places before it stops.
	wanted int
	// eager is whether the other goes on for a card that scores, or stops when they may.
	eager bool
}

func (p *playout) from(move engine.Move) (points float64, taken int) {
	for {
		token, places := move.(smallplot.Token)
		if places && p.Turn() == p.by.me {
			points += p.scenario.cells[p.by.me].at(token.Cell)
			taken++
		}
		legal := p.Try(move)
		if !legal || p.Phase() != smallplot.TokenPhase {
			return points, taken
		}
		move = p.next(taken)
	}
}

func (p *playout) next(taken int) engine.Move {
	c := p.Choices()
	best, top := p.bestOf(c.Cells)
	done := top <= 0 || !p.eager
	if p.Turn() == p.by.me {
		done = taken >= p.wanted || c.Cells.Empty()
	}
	switch {
	case done && p.Shortfall() == 0 && (c.End || c.Stop):
		return smallplot.Stop{}
	case c.Cells.Empty():
		return smallplot.Pass{}
	}
	return smallplot.Token{Cell: best}
}

// bestOf is the card that looks best to whoever is on turn, and how good it looks.
func (p *playout) bestOf(cells grid.Set) (best grid.Cell, top float64) {
	top = math.Inf(-1)
	for cell := range cells.All() {
		worth := p.scenario.cells[p.Turn()].at(cell)
		if p.Turn() == p.by.me {
			worth = p.by.mean.at(cell) + p.beyond(cell)/2
		}
		// Ties go both ways, so that no verdict rests on reading order.
		if worth > top || worth == top && !p.eager {
			best, top = cell, worth
		}
	}
	return best, top
}

// beyond is the worth to the seat of the best card beside a cell.
func (p *playout) beyond(cell grid.Cell) (best float64) {
	free := p.Cards().Minus(p.Tokens(0)).Minus(p.Tokens(1))
	for next := range grid.Of(cell).Touching(free).All() {
		best = max(best, p.by.mean.at(next))
	}
	return best
}
