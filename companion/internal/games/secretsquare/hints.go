package secretsquare

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

const fewHints = 4

type card struct{ emoji, question string }

// questionCards are questions that a child can pick by their pictures.
var questionCards = []card{
	{"🐾", "Is it an animal?"}, {"🍽️", "Can you eat it?"}, {"🪽", "Can it fly?"}, {"🛞", "Does it have wheels?"},
	{"🦵", "Does it have legs?"}, {"👕", "Can you wear it?"}, {"🌊", "Does it live in water?"}, {"🔊", "Does it make a noise?"},
	{"⬆️", "Is it in the top row?"}, {"⬅️", "Is it in column a?"},
}

// hints is a few good questions. Without the pictures' names, those about the thing
// are the usual ones, whose split is not known.
func (s sitting) hints() (hints []question.Hint) {
	g := s.game()
	if !gridless(g) {
		hints = question.Hints(s.layout(), fewHints)
	}
	if (g.Pictures() == nil || gridless(g)) && g.Squares().Len() > 1 {
		hints = hints[:min(len(hints), fewHints/2)]
		for _, card := range slices.Backward(questionCards[:fewHints-len(hints)]) {
			hints = slices.Insert(hints, 0, question.Hint{Question: card.question})
		}
	}
	if hints == nil { // nothing that is understood tells these apart
		hints = []question.Hint{{Question: s.wording(secretsquare.Guess{Cell: g.Squares().Cells()[0]})}}
	}
	return hints
}

func (h *host) hint(string) error {
	switch g := h.game(); {
	case g.Status() != engine.Playing:
		return errors.New("the game is over, so there is nothing to ask")
	case h.Match.Header.Practice() && !opponentOf(h.Table).hiding():
		return errors.New("hints are for a Seeker, and you are the Hider this round")
	}
	h.Tell(scene.Strong, h.Name(h.game().Turn())+" could ask:")
	for _, hint := range h.hints() {
		split := ""
		if unsure := hint.Unsure.Len(); !hint.No.Empty() {
			split = fmt.Sprintf(" A Yes leaves %d, and a No leaves %d.", hint.Yes.Len()+unsure, hint.No.Len()+unsure)
		}
		h.Say("- " + hint.Question + split)
	}
	return nil
}

// cards is the hints for a page to offer. A keyboard has no need of them.
func (h *host) cards() (choices []scene.Choice) {
	if !h.View.Remote {
		return nil
	}
	for _, hint := range h.hints() {
		choice := scene.Choice{Kind: scene.Question, Label: hint.Question, Line: "ask " + notation.Quote(hint.Question)}
		if i := slices.IndexFunc(questionCards, func(c card) bool { return c.question == hint.Question }); i >= 0 {
			choice.Emoji = questionCards[i].emoji
		} else if !hint.Yes.Empty() { // something that it is true of, and seldom the same twice
			choice.Emoji = pictureCell(setOf(h.Match), h.game().Picture(hint.Yes.Cells()[len(choices)%hint.Yes.Len()])).Emoji
		}
		choices = append(choices, choice)
	}
	return choices
}
