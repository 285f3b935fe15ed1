package partner

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Memory is what one seat has seen and heard. A copy of it is a snapshot.
type Memory struct {
	seat  engine.Seat
	notes [grid.MaxSide][grid.MaxSide]note
	// open is the cards with no token, going by both players' hints.
	open perSuit
	// evidence grows with every move, and settled is what it was when this round began.
	evidence
	settled evidence
	played  cards.Set // by this seat
	piles   [2]perSuit
	// upheld and exposed count the other's hints that turned-up cards have tested.
	upheld, exposed int
	asked           smallplot.Request // by the other, and not yet answered with a move
	fading
	terms
	outlook outlook
}

// evidence is what points to the other's secret card.
type evidence struct {
	heard perSuit // their cards so far, going by hints
	// preference is how much more of each suit they took than chance would give.
	preference perSuit
}

// note is what is remembered about the card on a cell.
type note struct {
	own   cards.Suit // known only when this seat played the card
	suit  cards.Suit // as hinted
	color cards.Color
}

func noteOf(h smallplot.Hint) note { return note{suit: h.Suit, color: h.Color} }

// said is the card as anyone who believes its hint sees it.
func (n note) said() perSuit {
	switch {
	case n.suit != 0:
		return only(n.suit)
	case n.color == cards.Red:
		return perSuit{diamonds: 0.5, hearts: 0.5}
	case n.color == cards.Black:
		return perSuit{clubs: 0.5, spades: 0.5}
	}
	return evenly()
}

// NewMemory is a seat's perfect memory before the first move.
func NewMemory(seat engine.Seat) Memory { return Memory{seat: seat} }

// Observe takes in an accepted action of either player, whose By is a real seat,
// and what followed from it. A card's Face is kept only if it was this seat's.
func (m *Memory) Observe(a engine.Action, events []engine.Event) {
	if a.By == m.seat {
		m.asked = ""
	}
	for _, event := range events {
		switch e := event.(type) {
		case smallplot.CardPlaced:
			var face cards.Card
			if card, ok := a.Move.(smallplot.Card); ok && e.Seat == m.seat {
				face = card.Face
			}
			m.noteCard(e, face)
		case smallplot.TokenPlaced:
			m.noteToken(e)
		case smallplot.Collected:
			m.notePile(e, a.Move)
		case smallplot.HandsEmptied:
			m.careless = m.happens(m.lapse)
		case smallplot.RoundBegan:
			m.settled, m.outlook.weighed, m.asked = m.evidence, false, ""
		}
	}
}

func (m *Memory) at(cell grid.Cell) note { return m.notes[cell.Row][cell.Col] }

func (m *Memory) noteCard(e smallplot.CardPlaced, face cards.Card) {
	n := note{face.Suit, e.Hint.Suit, e.Hint.Color}
	m.fade()
	m.notes[e.Cell.Row][e.Cell.Col], m.fresh = n, m.fresh.With(e.Cell)
	m.open = m.open.plus(n.said())
	if e.Seat == m.seat {
		m.played = m.played.With(face)
	} else {
		m.heard = m.heard.plus(n.said())
	}
}

func (m *Memory) noteToken(e smallplot.TokenPlaced) {
	card := m.at(e.Cell).said()
	if e.Seat != m.seat {
		m.preference = m.preference.plus(card).minus(m.open.shares())
		m.asked = e.Request
	}
	m.open, m.fresh = m.open.minus(card), m.fresh.Without(e.Cell)
	m.fade()
}

func (m *Memory) notePile(e smallplot.Collected, move engine.Move) {
	pile := &m.piles[e.Seat]
	if flip, ok := move.(smallplot.Flip); ok {
		var shown perSuit
		for _, suit := range flip.Suits {
			shown = shown.plus(only(suit))
		}
		*pile = pile.plus(shown)
		m.testHints(e.Cells, shown)
		return
	}
	for cell := range e.Cells.All() {
		*pile = pile.plus(m.likely(cell))
	}
}

// testHints holds the other's hints against the suits turned up from some
// cells. A flip does not say which suit lay where, so some lies get through.
func (m *Memory) testHints(cells grid.Set, shown perSuit) {
	for cell := range cells.All() {
		shown = shown.minus(only(m.at(cell).own))
	}
	for cell := range cells.All() {
		n := m.at(cell)
		switch {
		case n.own != 0 || n.suit == 0:
		case shown.of(n.suit) > 0:
			shown = shown.minus(only(n.suit))
			m.upheld++
		default:
			m.exposed++
		}
	}
}

// trust is how far the other's hints are believed. It starts high, and each
// exposed lie counts for several, as it stands for those that got through.
func (m *Memory) trust() float64 {
	const goodwill, doubt, perLie = 9, 1, 4
	return float64(goodwill+m.upheld) / float64(goodwill+m.upheld+doubt+perLie*m.exposed)
}

// likely is the chance of each suit for the card on a cell.
func (m *Memory) likely(cell grid.Cell) perSuit {
	n := m.at(cell)
	if n.own != 0 {
		return only(n.own)
	}
	trust := m.trust()
	return n.said().times(trust).plus(evenly().times(1 - trust))
}
