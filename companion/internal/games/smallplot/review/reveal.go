package review

import (
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Pile is where the cards of a pile came from, if its owner kept to the order of sp-reveal.
type Pile struct {
	Owner engine.Seat
	// Cards is in the order collected.
	Cards   []Card
	history *history
}

// Card is what the record knows of one card of a pile.
type Card struct {
	Cell grid.Cell
	Hint smallplot.Hint
	By   engine.Seat
	// PlayedIn is the round in which it went down, and Round the one in which it was taken.
	PlayedIn, Round int
}

// Checkable reports whether the card's hint named a suit or a colour.
func (c Card) Checkable() bool { return checkable(c.Hint) }

// Belied reports whether the card's hint was false, if it has this suit.
func (c Card) Belied(suit cards.Suit) bool { return belies(c.Hint, suit) }

// PileOf is nil unless every move of the game is known.
func PileOf(m *match.Match, owner engine.Seat) *Pile {
	if !m.Game().(*smallplot.Game).Revealable() {
		return nil
	}
	h := replay(narrate.New(m, scene.Viewer{}))
	if !h.everyMoveKnown() {
		return nil
	}
	pile := &Pile{Owner: owner, history: h}
	for _, card := range h.piles[owner] {
		takenIn := h.turns[card.taken-1].before.Round()
		known := Card{Cell: card.Cell, Hint: card.Hint, By: card.by, PlayedIn: card.round, Round: takenIn}
		pile.Cards = append(pile.Cards, known)
	}
	return pile
}

// Grid is the end of the round in which the pile's next card was taken, with the faces that
// have been turned up so far.
func (p *Pile) Grid(n *narrate.Narrator, faces []cards.Card) *scene.Grid {
	pile := p.history.piles[p.Owner]
	next := pile[len(faces)]
	side := p.history.game.Options().Board
	shown := &scene.Grid{Side: side}
	for range side * side {
		shown.Cells = append(shown.Cells, scene.Cell{Piece: scene.Empty})
	}
	for _, card := range p.history.laid {
		if !card.liesAfter(next.taken - 1) {
			continue
		}
		cell := scene.Cell{Piece: scene.FaceDown, Words: "card"}
		if card.taken == next.taken {
			cell.Token = n.Token(card.takenBy)
			cell.Words = n.Name(card.takenBy) + "'s token"
		}
		*shown.At(card.Cell) = cell
	}
	for i, face := range faces {
		if pile[i].taken == next.taken {
			showFace(shown.At(pile[i].Cell), face, pile[i].Hint)
		}
	}
	asked := shown.At(next.Cell)
	asked.Last = true
	asked.Hint = "?"
	asked.Words += ", next to be turned up"
	return shown
}

// everyMoveKnown reports whether a pile's order can be matched with the record. After a
// repair it can't, as the moves before that are only the likeliest.
func (h *history) everyMoveKnown() bool { return h.game.Revealable() && h.doubtful == 0 }

// turnOver gives each card of a revealed pile its face.
func (h *history) turnOver() {
	if !h.everyMoveKnown() {
		return
	}
	for _, t := range h.turns {
		pile, _ := t.Action.Move.(smallplot.Pile)
		if !pile.InOrder {
			continue
		}
		h.revealed[t.Seat] = true
		for i, face := range pile.Cards {
			h.piles[t.Seat][i].Face = face
		}
	}
}

func (h *history) anyRevealed() bool { return h.revealed[0] || h.revealed[1] }

// hasReveal reports whether the table gave a pile in order, which may yet count as a plain one.
func hasReveal(m *match.Match) bool {
	// Only reports follow the last round, so the search stops there.
	for step := m.Last(); step.N > 0; step = step.Before() {
		switch move := step.Action.Move.(type) {
		case smallplot.Pile:
			if move.InOrder {
				return true
			}
		case smallplot.Card, smallplot.Token:
			return false
		}
	}
	return false
}

// CheckedHints is, by seat, the hints that a reveal has held against their cards.
func CheckedHints(m *match.Match) []record.Hints {
	if !hasReveal(m) {
		return nil
	}
	hints := replay(narrate.New(m, scene.Viewer{})).checkedHints()
	return hints[:]
}

// checkedHints counts each player's hints of a suit or a colour, for the cards whose faces are known.
func (h *history) checkedHints() (hints [2]record.Hints) {
	for _, card := range h.laid {
		if card.Face.Suit == 0 || !checkable(card.Hint) {
			continue
		}
		hints[card.by].Checked++
		if !partner.Lied(card.Hint, card.Face) {
			hints[card.by].True++
		}
	}
	return hints
}
