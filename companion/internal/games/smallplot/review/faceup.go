package review

import (
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// open reports whether a match's cards are known and no longer secret (sp-secrecy).
func open(m *match.Match) bool {
	return m.Game().(*smallplot.Game).Dealt() && m.Game().Status() == engine.Finished
}

// TurnUp shows the cards of a practice game that is over, or those that were revealed, and marks
// the lies, on the grid that so many moves led to. It is for a view that remembers hints.
func TurnUp(n *narrate.Narrator, moves int, g *scene.Grid) {
	if !n.View.Hints || !open(n.Match) && !hasReveal(n.Match) {
		return
	}
	for _, card := range replay(n).laid {
		if card.liesAfter(moves) && card.Face.Suit != 0 {
			showFace(g.At(card.Cell), card.Face, card.Hint)
		}
	}
}

func showFace(cell *scene.Cell, face cards.Card, hint smallplot.Hint) {
	cell.Face = face
	cell.Hint = face.Rank.String() + face.Suit.Symbol()
	cell.HintColor = face.Suit.Color()
	cell.Words += ", the " + named(face)
	if partner.Lied(hint, face) {
		cell.Lie, cell.Hint, cell.Words = sign(hint), cell.Hint+"*", cell.Words+": a lie"
	}
}

// sign is a hint of a suit or a colour, short enough for a card.
func sign(h smallplot.Hint) string {
	if h.Suit != 0 {
		return h.Suit.Symbol()
	}
	return h.Color.String()
}

func (h *history) faceUp(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "face-up", Title: "The cards, face up"}
	c.Method = "A card that was lied about has a star, or ≠ and the hint. replay shows the same a move at a time."
	if h.game.Status() != engine.Finished {
		return c
	}
	c.Legend = "A card whose hint was false has a star, or ≠ and the hint."
	for _, r := range rounds {
		c.Pictures = append(c.Pictures, h.closing(r))
	}
	return c
}
