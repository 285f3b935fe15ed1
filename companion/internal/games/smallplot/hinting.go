package smallplot

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

var requests = []smallplot.Request{smallplot.AskStop, smallplot.AskContinue}

// allowedHints is the suits or, failing that, the colours that could go with a player's next card.
func allowedHints(g *smallplot.Game, seat engine.Seat) []smallplot.Hint {
	var hints []smallplot.Hint
	if g.MayHint(seat, smallplot.Hint{Suit: cards.Hearts}) {
		for _, suit := range cards.Suits() {
			hints = append(hints, smallplot.Hint{Suit: suit})
		}
		return hints
	}
	for _, color := range []cards.Color{cards.Red, cards.Black} {
		if g.MayHint(seat, smallplot.Hint{Color: color}) {
			hints = append(hints, smallplot.Hint{Color: color})
		}
	}
	return hints
}

func hintChoice(hint smallplot.Hint) scene.Choice {
	if hint.Suit != 0 {
		choice := suitChoice(hint.Suit)
		choice.ID = scene.ID("hint", hint.Suit.String())
		choice.Kind = scene.Hint
		return choice
	}
	color := hint.Color.String()
	choice := scene.Choice{ID: scene.ID("hint", color), Kind: scene.Hint, Label: color + " card", Key: scene.Key(color)}
	for _, suit := range cards.Suits() {
		if suit.Color() == hint.Color {
			choice.Emoji += suit.Symbol()
		}
	}
	return choice
}

func requestChoice(request smallplot.Request) scene.Choice {
	icon := scene.NextIcon
	if request == smallplot.AskStop {
		icon = scene.StopIcon
	}
	word := string(request)
	return scene.Choice{
		ID: scene.ID("ask", word), Kind: scene.Hint, Label: "ask " + word, Icon: icon,
		Key: scene.Key("a" + word[:1]),
	}
}

// offerHints is what can be said with the piece that was just played. Each choice belongs
// to that one move, so a late tap can't land on the next.
func (h *host) offerHints(s *scene.Scene) {
	last := h.Match.Last()
	offer := func(choice scene.Choice, chosen bool, move engine.Move) {
		choice.ID = scene.ID(string(choice.ID), strconv.Itoa(last.N))
		choice.Chosen = chosen
		choice.Do = func() error { return h.amendLast(move) }
		s.Offer(choice)
	}
	switch piece := last.Action.Move.(type) {
	case smallplot.Card:
		s.HintsFor = fmt.Sprintf("%s's hint for %v", h.Name(last.Seat), piece.Cell)
		for _, hint := range allowedHints(last.Before().State().(*smallplot.Game), last.Seat) {
			offer(hintChoice(hint), hint == piece.Hint, smallplot.Card{Cell: piece.Cell, Face: piece.Face, Hint: hint})
		}
	case smallplot.Token:
		if !h.inForce(engine.FMRequest) || h.game().Phase() != smallplot.TokenPhase {
			return
		}
		s.HintsFor = fmt.Sprintf("%s's request with %v", h.Name(last.Seat), piece.Cell)
		for _, request := range requests {
			offer(requestChoice(request), request == piece.Request, smallplot.Token{Cell: piece.Cell, Request: request})
		}
	}
}

// amendLast puts the same piece, with what was said, in place of the last move.
func (h *host) amendLast(move engine.Move) error {
	last := h.Match.Last()
	fix := notation.Edit{Op: notation.Fix, N: last.N, Draft: notation.DraftOf(last.Action)}
	fix.Draft.Move = move
	err := h.EnterUntold(notation.Correction{fix})
	if err != nil {
		return err
	}
	h.Add(h.Move(h.Match.Last(), nil, h.game())...)
	h.SameStep = true
	return nil
}

// hint is the command that adds what was said to the piece just played or, in practice, about to be.
func (h *host) hint(said string) error {
	spoken, err := h.readSaid(said)
	if err != nil {
		return err
	}
	if h.practice() {
		move, fits := withSaid(h.partial, spoken)
		if !fits {
			return errors.New("pick a card first, then its hint, and then its place")
		}
		return h.begin(move)
	}
	move, fits := withSaid(h.Match.Last().Action.Move, spoken)
	if !fits {
		return errors.New("a hint goes with the card just played, and the last move was none")
	}
	return h.amendLast(move)
}

// readSaid reads a hint or a request as the notation would, on a piece whose cell is beside the point.
func (h *host) readSaid(said string) (engine.Move, error) {
	line := "card a1 hint " + said
	if strings.HasPrefix(said, "ask ") {
		line = "token a1 " + said
	}
	statements, err := h.Match.Parser().Parse(line)
	if err != nil {
		return nil, err
	}
	if len(statements) > 1 {
		return nil, errors.New("hint takes one hint, and nothing after it")
	}
	return statements[0].(notation.Draft).Move, nil
}

// withSaid is a piece with what was said with another, if they are of one kind.
func withSaid(piece, spoken engine.Move) (move engine.Move, fits bool) {
	switch piece := piece.(type) {
	case smallplot.Card:
		said, isCard := spoken.(smallplot.Card)
		piece.Hint = said.Hint
		return piece, isCard
	case smallplot.Token:
		said, isToken := spoken.(smallplot.Token)
		piece.Request = said.Request
		return piece, isToken
	}
	return nil, false
}
