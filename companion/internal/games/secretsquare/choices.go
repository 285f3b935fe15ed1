package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// questionCards are questions that a child can pick by their pictures.
var questionCards = []struct{ emoji, question string }{
	{"🐾", "Is it an animal?"}, {"🍽️", "Can you eat it?"}, {"🪽", "Can it fly?"}, {"🛞", "Does it have wheels?"},
	{"🦵", "Does it have legs?"}, {"👕", "Can you wear it?"}, {"🌊", "Does it live in water?"}, {"🔊", "Does it make a noise?"},
	{"⬆️", "Is it in the top row?"}, {"⬅️", "Is it in column a?"},
}

// Offer implements game.Host.
func (h *host) Offer(s *scene.Scene) {
	g, practice := h.game(), h.Match.Header.Practice()
	answers := []scene.Choice{scene.Word(scene.Answer, "yes"), scene.Word(scene.Answer, "no"), scene.Word(scene.Answer, "found")}
	switch s.Hiding = h.hidingPlace(); {
	case g.Status() != engine.Playing:
		return
	case h.picking != nil:
		h.picking.marks.Offer(s)
		ask := h.picking.draft.Move.(secretsquare.Ask)
		s.Intro.Tell(scene.Strong, strings.TrimSpace(h.wording(ask)+" "+h.Name(g.Hider())+" says "+answer(ask.Yes)+"."))
		return
	case h.asked != nil:
		s.Task = h.wording(h.asked.Move) + " What does " + h.Name(g.Hider()) + " say?"
		reading := h.reading(h.asked.Move)
		if guess, ok := h.asked.Move.(secretsquare.Guess); ok {
			reading.Understood, reading.Kind, reading.Fits = true, secretsquare.Naming, grid.Of(guess.Cell)
		}
		answers[0].Removes, answers[1].Removes = reading.Proposal(true, g.Squares()), reading.Proposal(false, g.Squares())
		if s.Choices = answers; reading.Kind == secretsquare.Naming && s.Grid != nil {
			s.Choices = answers[:2] // a Yes is the find
			for place := range reading.Fits.All() {
				s.Grid.At(place).Last = true
			}
		}
	case !practice:
		s.Choices = slices.Concat(answers, h.cards())
		if g.Pictures() == nil && !g.Asked() && s.Grid != nil {
			s.Choices = append(s.Choices, scene.Choice{Kind: scene.Tool, Label: "deal pictures", Line: "deal", Key: "d"})
		}
	case opponentOf(h.Table).hiding():
		s.Choices = h.cards()
	default:
		asked, reading := opponentOf(h.Table).best()
		answers[0].Removes, answers[1].Removes = reading.Proposal(true, g.Squares()), reading.Proposal(false, g.Squares())
		s.Task, s.Choices = h.Name(g.Turn())+": "+asked, answers[:2]
		return
	}
	for place := range g.Squares().All() {
		if s.Grid != nil {
			s.Grid.At(place).Line = "guess " + place.String()
		}
	}
}

// hidingPlace tells one hiding of the chip by a person from every other.
func (h *host) hidingPlace() string {
	g, again := h.game(), 0
	if g.Status() != engine.Playing || h.Match.Header.Practice() && opponentOf(h.Table).hiding() {
		return ""
	}
	for step := h.Match.Last(); step.N > 0 && again == 0; step = step.Before() {
		switch step.Action.Move.(type) {
		case secretsquare.Restart, secretsquare.Rehide:
			again = step.N
		}
	}
	return fmt.Sprint(h.Match.Header.Saved.Unix(), g.Round(), g.Hider(), again)
}

// wording is a question or a guess in words.
func (h *host) wording(move engine.Move) string {
	if guess, ok := move.(secretsquare.Guess); ok && h.game().Picture(guess.Cell) != "" {
		return "Is it the " + h.game().Picture(guess.Cell) + "?"
	} else if ok {
		return "Is it " + guess.Cell.String() + "?"
	}
	return move.(secretsquare.Ask).Text
}

// cards is a few questions for a page to offer, none of them sure to be wasted.
// A keyboard has no need of them.
func (h *host) cards() (choices []scene.Choice) {
	const few = 4
	g := h.game()
	for _, card := range questionCards {
		if !h.View.Remote || len(choices) == few {
			break
		}
		r := question.Read(card.question, h.layout())
		if splits := !r.Proposal(true, g.Squares()).Empty() && !r.Proposal(false, g.Squares()).Empty(); splits || g.Pictures() == nil {
			choices = append(choices, scene.Choice{Kind: scene.Question, Label: card.question, Emoji: card.emoji, Line: "ask " + notation.Quote(card.question)})
		}
	}
	return choices
}
