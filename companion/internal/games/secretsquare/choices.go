package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Offer implements game.Host.
func (h *host) Offer(s *scene.Scene) {
	g, practice := h.game(), h.Match.Header.Practice()
	answers := []scene.Choice{scene.Word(scene.Answer, "yes"), scene.Word(scene.Answer, "no"), scene.Word(scene.Answer, "found")}
	switch s.Hiding = h.hidingPlace(); {
	case g.Status() != engine.Playing:
		return
	case h.ticking != nil:
		h.ticking.offer(s)
		return
	case h.picking != nil:
		h.picking.marks.Offer(s)
		ask := h.picking.draft.Move.(secretsquare.Ask)
		s.Intro.Tell(scene.Strong, strings.TrimSpace(punctuated(h.wording(ask))+" "+h.Name(g.Hider())+" says "+answer(ask.Yes)+"."))
		if ask.Yes && h.reading(ask).NamesOne() {
			s.Choices = slices.Insert(s.Choices, 1, answers[2])
		}
		return
	case h.asked != nil:
		s.Task = punctuated(h.wording(h.asked.Move)) + " What does " + h.Name(g.Hider()) + " say?"
		reading := h.reading(h.asked.Move)
		if guess, ok := h.asked.Move.(secretsquare.Guess); ok {
			reading.Understood, reading.Kind, reading.Fits = true, secretsquare.Naming, grid.Of(guess.Cell)
		}
		for i := range answers[:2] {
			answers[i].Removes, _ = h.proposal(g, h.wording(h.asked.Move), reading, i == 0)
		}
		if s.Choices = answers; reading.Kind == secretsquare.Naming && s.Grid != nil {
			s.Choices = answers[:2] // a Yes is the find
			for place := range reading.Fits.All() {
				s.Grid.At(place).Last = true
			}
		}
	case !practice:
		s.Choices = slices.Concat(answers, h.cards(), h.tools())
	case opponentOf(h.Table).hiding():
		s.Choices = slices.Concat(h.cards(), h.tools())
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

// tools is the choices besides asking: a round's pictures before its first question, and
// then help for a Seeker who is stuck. One whose word is a picture's name is left out.
func (h *host) tools() (choices []scene.Choice) {
	g, set, refereed := h.game(), setOf(h.Match), !h.Match.Header.Practice()
	when := func(offered bool, label, line, key string) {
		if offered && !slices.ContainsFunc(g.Pictures(), func(name string) bool {
			first, _, _ := strings.Cut(text.Fold(name), " ")
			return first == line || text.Fold(name) == key
		}) {
			choices = append(choices, scene.Choice{Kind: scene.Tool, Label: label, Line: line, Key: key})
		}
	}
	named := g.Pictures() != nil
	opening := refereed && !g.Asked() && g.Options().Track != secretsquare.TrackCounts
	when(mayHaveMoved(h.Match, g), "moved", "moved", "m")
	when(opening && (set != nil || !named), "deal", "deal", "d")
	when(opening && (set != nil || !named) && g.Placeless(), "choose", "choose", "c")
	when(opening && set != nil && g.Placeless() && g.Squares().Len() < len(set.All()) && len(set.All()) <= room(h.Match), "whole set", "whole", "w")
	when(refereed && (!opening || named && set == nil), "hint", "hint", "h")
	when(len(g.Seated()) > secretsquare.MinPlayers && (!opening || named && set == nil), "skip", "skip", "s")
	return choices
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
func (s sitting) wording(move engine.Move) string {
	if guess, ok := move.(secretsquare.Guess); ok && s.game().Picture(guess.Cell) != "" {
		return "Is it the " + s.game().Picture(guess.Cell) + "?"
	} else if ok {
		return "Is it " + guess.Cell.String() + "?"
	}
	return move.(secretsquare.Ask).Text
}

// punctuated ends a question that was typed or dictated bare, so that a sentence can follow it.
func punctuated(question string) string {
	if question == "" || strings.TrimRight(question, "?.!？") != question {
		return question
	}
	return question + "?"
}
