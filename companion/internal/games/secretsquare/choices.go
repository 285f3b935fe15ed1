package secretsquare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Offer implements game.Host.
func (h *host) Offer(s *scene.Scene) {
	if h.game().Status() != engine.Playing {
		return
	}
	s.Hiding = h.hidingPlace()
	switch {
	case h.doubted != nil:
		h.offerNameAnswers(s)
	case h.ticking != nil:
		h.offerChecklist(s)
	case h.picking != nil:
		h.offerMarks(s)
	case h.asked != nil:
		h.offerAnswers(s)
	case !h.practice():
		s.Offer(h.answerChoice(secretsquare.Ask{Yes: true}, true), h.answerChoice(secretsquare.Ask{}, false), h.foundChoice())
		h.offerAsking(s)
	case h.opponent().hiding():
		h.offerAsking(s)
	default:
		h.offerProgramsQuestion(s)
	}
	if !s.UnderWay() {
		h.offerLeaving(s)
	}
}

// answerChoice is Yes or No. question is what it answers, which tells whether that answer can be given.
func (h *host) answerChoice(question engine.Move, yes bool) scene.Choice {
	do := h.Making(secretsquare.Ask{Yes: yes})
	choice := scene.Word(scene.Answer, "no", scene.NoIcon, do)
	if yes {
		choice = scene.Word(scene.Answer, "yes", scene.YesIcon, do)
	}
	choice.Illegal = h.Refuses(engine.Anyone, answered(question, yes))
	return choice
}

func (h *host) foundChoice() scene.Choice {
	return scene.Word(scene.Answer, "found", scene.FoundIcon, h.Making(secretsquare.Found{}))
}

// offerAnswers is for a question that has been put, and waits for the Hider.
func (h *host) offerAnswers(s *scene.Scene) {
	g := h.game()
	asked := h.asked.Move
	wording := h.wording(asked)
	s.Task = h.T("%s What does %s say?", h.put(wording), h.Name(g.Hider()))
	reading := h.reading(asked)
	if guess, ok := asked.(secretsquare.Guess); ok {
		reading.Understood = true
		reading.Meaning = secretsquare.Meaning{Kind: secretsquare.Naming, Fits: grid.Of(guess.Cell)}
	} else {
		asked = secretsquare.Ask{Text: wording, Meaning: reading.Meaning}
	}
	for _, yes := range []bool{true, false} {
		choice := h.answerChoice(asked, yes)
		choice.Illegal = choice.Illegal && !h.asked.Allowed
		choice.Removes, _ = h.proposal(g, wording, reading, yes)
		s.Offer(choice)
	}
	if reading.Kind != secretsquare.Naming || s.Grid == nil {
		s.Offer(h.foundChoice())
		return
	}
	for place := range reading.Fits.All() { // a Yes is the find
		s.Grid.At(place).Last = true
	}
}

// offerProgramsQuestion is for a person who hides, while the program seeks.
func (h *host) offerProgramsQuestion(s *scene.Scene) {
	g := h.game()
	wording, reading := h.opponent().best()
	s.Task = h.Name(g.Turn()) + ": " + h.words().question(g, wording)
	for _, yes := range []bool{true, false} {
		choice := h.answerChoice(secretsquare.Ask{Text: wording, Meaning: reading.Meaning}, yes)
		choice.Removes = reading.Proposal(yes, g.Squares())
		s.Offer(choice)
	}
}

// offerAsking is the ways for a Seeker to ask: a card, their own words, or a tap on a picture.
func (h *host) offerAsking(s *scene.Scene) {
	h.offerTeam(s)
	cards := h.cardsToOffer(h.readers.Has(h.asker()))
	if len(cards) == 0 && h.practice() {
		s.Task = h.T("%s, pick a picture to guess it.", h.asker())
	}
	for _, card := range cards {
		choice := card.choice()
		choice.Label = h.View.Language.Text(choice.Label)
		choice.Do = func() error { return h.askCard(card) }
		s.Offer(choice)
	}
	s.Offer(scene.Choice{
		ID: "own-question", Kind: scene.Question, Label: h.T("your own"), Icon: scene.KeysIcon,
		Prompt: h.T("Your question"), Fill: h.askOwn,
	})
	if s.Grid == nil {
		return
	}
	s.Offer(h.readerChoice())
	for place := range h.game().Squares().All() {
		choice := scene.CellChoice(place, func() error { return h.Perform(unanswered(secretsquare.Guess{Cell: place})) })
		choice.Label = h.words().square(h.game(), place)
		s.Offer(choice)
	}
}

// unanswered is a question or a guess that waits for the Hider's answer.
func unanswered(move engine.Move) notation.Draft {
	return notation.Draft{By: engine.Anyone, Move: move, Unanswered: true}
}

func (h *host) askCard(card questionCard) error {
	draft := unanswered(secretsquare.Ask{Text: h.words().asking(card)})
	draft.Card = true
	return h.Perform(draft)
}

// askOwn takes any words for a question, even those of a move or a command.
func (h *host) askOwn(words string) error {
	if words == "" {
		return h.Errorf("a question needs some words")
	}
	words, _ = h.words().questionMeant(h.game(), words)
	return h.Perform(unanswered(secretsquare.Ask{Text: words}))
}

// offerLeaving is a choice for each player who could leave the table.
func (h *host) offerLeaving(s *scene.Scene) {
	if !h.seatsChange() {
		return
	}
	for _, seat := range h.game().Seated() {
		leave := secretsquare.Leave{Seat: seat}
		if h.Refuses(engine.Anyone, leave) {
			continue
		}
		s.Offer(scene.Choice{
			ID: scene.ID("leave", fmt.Sprint(int(seat))), Kind: scene.Tool, Label: h.T("%s leaves", h.Name(seat)),
			Icon: scene.RemoveIcon, Rare: true, Do: h.Making(leave),
		})
	}
}

// seatsChange reports whether players may come and go.
func (h *host) seatsChange() bool { return !h.practice() || h.game().Options().Hosted }

// join seats a newcomer last, or someone who was here before.
func (h *host) join(name string) error {
	draft := notation.Draft{By: engine.Anyone}
	seat := h.Match.Parser().Seat(name)
	if seat == engine.Anyone {
		err := notation.CheckName(name, h.Match.Players())
		if err != nil {
			return err
		}
		seat = engine.Seat(len(h.Match.Players()))
		draft.Newcomer = name
	}
	draft.Move = secretsquare.Join{Seat: seat, After: engine.Anyone}
	return h.Perform(draft)
}

// hidingPlace tells one hiding of the chip by a person from every other.
func (h *host) hidingPlace() string {
	if h.practice() && h.opponent().hiding() {
		return ""
	}
	g := h.game()
	hiddenAgainAt := 0
	for _, step := range slices.Backward(h.Match.Steps()) {
		_, restarted := step.Action.Move.(secretsquare.Restart)
		_, rehidden := step.Action.Move.(secretsquare.Rehide)
		if restarted || rehidden {
			hiddenAgainAt = step.N
			break
		}
	}
	return fmt.Sprint(h.Match.Header.Saved.Unix(), g.Round(), int(g.Hider()), hiddenAgainAt)
}

// wording is a question or a guess in words.
func (p inPlay) wording(move engine.Move) string {
	guess, isGuess := move.(secretsquare.Guess)
	if !isGuess {
		return move.(secretsquare.Ask).Text
	}
	name := p.game().Picture(guess.Cell)
	if name == "" {
		return "Is it " + guess.Cell.String() + "?"
	}
	return "Is it the " + name + "?"
}

// punctuated ends a question that was typed or dictated bare, so that a sentence can follow it.
func punctuated(question string) string {
	if question == "" || strings.TrimRight(question, "?.!？") != question {
		return question
	}
	return question + "?"
}
