package search

import (
	"math"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const side = 5

// Solver answers questions about one problem, and remembers what it has proved.
type Solver struct {
	// Budget is how many more positions it may look into. Its answers mean nothing
	// once that is below zero.
	Budget int

	aim    Aim
	me     engine.Seat
	suits  [2][]cards.Suit
	worth  [cards.Spades + 1][AnySuit + 1]int // by the suit scored, and the card
	root   node
	proved map[claim]bool
}

// node is a position on the way.
type node struct {
	game smallplot.Game
	good grid.Set // the cards that the player would like
	layout
}

// layout is all that tells the positions of one round apart, besides the turn.
type layout struct {
	cards [side * side]Suits
	hand  cards.Set
	taken [2]grid.Set // the tokens, which the engine lifts when the round ends
}

type claim struct {
	layout
	turn   engine.Seat
	target int
}

// Solve makes a solver with no limit to its budget.
func (p *Problem) Solve() *Solver {
	s := &Solver{Budget: math.MaxInt, aim: p.Aim, me: p.Game.Turn(), proved: map[claim]bool{}}
	s.suits = [2][]cards.Suit{p.Suits[0].List(), p.Suits[1].List()}
	s.root = node{game: p.Game, layout: layout{hand: p.Hand, taken: [2]grid.Set{p.Game.Tokens(0), p.Game.Tokens(1)}}}
	for _, own := range cards.Suits() {
		for card := range AnySuit + 1 {
			s.worth[own][card] = p.worth(own, card)
		}
	}
	for cell, card := range p.Cards {
		s.lay(&s.root, cell, card)
	}
	return s
}

// Moves is every move open to the player, with each card of the hand on each cell.
func (s *Solver) Moves() []engine.Move { return s.moves(&s.root) }

// Best is the most that the player can make sure of.
func (s *Solver) Best() int { return s.outcome(&s.root) }

// Reaches reports whether a legal move makes sure of a target.
func (s *Solver) Reaches(move engine.Move, target int) bool {
	next := s.after(&s.root, move)
	return s.holds(&next, target)
}

// Line is a round played out as well as both can.
type Line struct {
	Moves []engine.Action
	// Outcome is the points for the aim: the lesser of the two, if it is Both.
	Outcome int
	// Cards is the grid as the round ends.
	Cards map[grid.Cell]Suits
}

// Follow is the line that starts with a legal move.
func (s *Solver) Follow(move engine.Move) Line {
	n := s.after(&s.root, move)
	line := Line{Moves: []engine.Action{{By: s.me, Move: move}}, Outcome: s.outcome(&n), Cards: map[grid.Cell]Suits{}}
	for !s.over(&n) {
		for _, move := range s.moves(&n) {
			next := s.after(&n, move)
			if s.holds(&next, line.Outcome) && !s.holds(&next, line.Outcome+1) {
				line.Moves, n = append(line.Moves, engine.Action{By: n.game.Turn(), Move: move}), next
				break
			}
		}
	}
	for i, card := range n.cards {
		if card != 0 {
			line.Cards[grid.At(i, side)] = card
		}
	}
	return line
}

// moves puts the likeliest first, which keeps proofs short and lines natural: end and
// pass, then tokens on the player's good cards or cards beside them.
func (s *Solver) moves(n *node) []engine.Move {
	open, laying := n.game.Choices(), n.game.Phase() == smallplot.CardPhase
	moves := make([]engine.Move, 0, open.Cells.Len()+2)
	if open.End {
		moves = append(moves, smallplot.End{})
	}
	if open.Pass {
		moves = append(moves, smallplot.Pass{})
	}
	likely := n.good.Intersect(open.Cells)
	if laying {
		likely = n.good.Touching(open.Cells)
	}
	for _, cells := range [...]grid.Set{likely, open.Cells.Minus(likely)} {
		for cell := range cells.All() {
			if !laying || n.game.Turn() != s.me {
				moves = append(moves, n.game.Piece(cell))
				continue
			}
			for _, face := range n.hand.Cards() {
				moves = append(moves, smallplot.Card{Cell: cell, Face: face})
			}
		}
	}
	return moves
}

func (s *Solver) lay(n *node, cell grid.Cell, card Suits) {
	n.cards[cell.Index(side)] = card
	if s.worth[s.suits[s.me][0]][card] > 0 {
		n.good = n.good.With(cell)
	}
}

func (s *Solver) after(n *node, move engine.Move) node {
	next := *n
	switch m := move.(type) {
	case smallplot.Card:
		card := AnySuit
		if m.Face.Suit != 0 {
			card, next.hand = Only(m.Face.Suit), n.hand.Without(m.Face)
		}
		s.lay(&next, m.Cell, card)
		move = smallplot.Card{Cell: m.Cell}
	case smallplot.Token:
		next.taken[n.game.Turn()] = n.taken[n.game.Turn()].With(m.Cell)
	}
	next.game.Try(move)
	return next
}

func (s *Solver) over(n *node) bool {
	return n.game.Round() != s.root.game.Round() || n.game.Status() != engine.Playing
}

func (s *Solver) outcome(n *node) int {
	target := 0
	for !s.holds(n, target) {
		target--
	}
	for s.holds(n, target+1) {
		target++
	}
	return target
}

// holds reports whether the target can be made sure of from a position.
func (s *Solver) holds(n *node, target int) bool {
	g := &n.game
	switch {
	case target <= Ruin:
		return true
	case s.over(n):
		return !g.Lost() && g.Shortfall() == 0 && s.points(n, grid.Set{}) >= target
	case g.Phase() == smallplot.TokenPhase && s.points(n, g.Cards().Minus(n.taken[0]).Minus(n.taken[1])) < target:
		return false // not even with every good card that is left
	}
	key := claim{n.layout, n.game.Turn(), target}
	if held, known := s.proved[key]; known {
		return held
	}
	s.Budget--
	if s.Budget < 0 {
		return false
	}
	// A friend needs one move that holds, and a foe one that does not.
	friend := n.game.Turn() == s.me || s.aim == Both
	held := !friend
	for _, move := range s.moves(n) {
		next := s.after(n, move)
		if s.holds(&next, target) == friend {
			held = friend
			break
		}
	}
	s.proved[key] = held
	return held
}

// points is what the tokens do for the aim, with the good cards among some more.
func (s *Solver) points(n *node, more grid.Set) int {
	least := math.MaxInt
	for seat := range engine.Seat(2) {
		if s.aim != Both && (seat == s.me) != (s.aim == Gain) {
			continue
		}
		for _, own := range s.suits[seat] {
			sum := 0
			for cell := range n.taken[seat].All() {
				sum += s.worth[own][n.cards[cell.Index(side)]]
			}
			for cell := range more.All() {
				sum += max(0, s.worth[own][n.cards[cell.Index(side)]])
			}
			least = min(least, sum)
		}
	}
	return least
}
