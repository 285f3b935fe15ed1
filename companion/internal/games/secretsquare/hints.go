package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

const fewHints = 4

// hints is a few good questions. Without the pictures' names, those about the thing
// are the usual ones, whose split is not known.
func (p inPlay) hints() []question.Hint {
	const toPickFrom = 3 * fewHints
	g := p.game()
	var hints []question.Hint
	if !gridless(g) {
		hints = question.Hints(p.layout(), toPickFrom)
		hints = slices.DeleteFunc(hints, func(hint question.Hint) bool { return !p.willAnswer(hint) })
		if !p.maySpell() {
			hints = slices.DeleteFunc(hints, func(hint question.Hint) bool { return p.isSpelling(hint.Question) })
		}
		hints = hints[:min(len(hints), fewHints)]
	}
	if (g.Pictures() == nil || gridless(g)) && g.Squares().Len() > 1 {
		ofPlace := hints[:min(len(hints), fewHints/2)]
		hints = nil
		for _, card := range deck[:fewHints-len(ofPlace)] {
			hints = append(hints, question.Hint{Question: card.question})
		}
		hints = append(hints, ofPlace...)
	}
	if len(hints) == 0 { // nothing that is understood tells these apart
		guess := secretsquare.Guess{Cell: g.Squares().Cells()[0]}
		hints = []question.Hint{{Question: p.wording(guess)}}
	}
	return hints
}

func (h *host) hint(string) error {
	g := h.game()
	switch {
	case g.Status() != engine.Playing:
		return h.Errorf("the game is over, so there is nothing to ask")
	case h.practice() && !h.opponent().hiding():
		return h.Errorf("hints are for a Seeker, and you are the Hider this round")
	}
	h.Tell(scene.Strong, h.T("%s could ask:", h.Name(g.Turn())))
	for _, hint := range h.hints() {
		if hint.No.Empty() {
			h.Item(h.put(hint.Question))
			continue
		}
		unsure := hint.Unsure.Len()
		h.Item(h.T("%s A Yes leaves %d, and a No leaves %d.", h.put(hint.Question), hint.Yes.Len()+unsure, hint.No.Len()+unsure))
	}
	return nil
}

// willAnswer reports whether a typed question is sure of an answer. The program gives none where
// it depends, so it hints only at those that are clear for every square, wherever the chip is.
func (p inPlay) willAnswer(hint question.Hint) bool { return !p.practice() || hint.Unsure.Empty() }
