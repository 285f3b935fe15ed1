package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const inASuit = cards.DeckSize / 4

// Offer implements game.Host.
func (h *host) Offer(s *scene.Scene) {
	g := h.game()
	if h.mending != nil {
		h.offerMending(s)
		return
	}
	defer h.offerAce(s)
	h.offerRecount(s)
	if s.Grid != nil {
		for place := range h.Voice.Cells(h.Match.Last()).Intersect(g.Cards()).All() {
			s.Grid.At(place).Last = true
		}
	}
	switch due, seat := g.Due(); due.(type) {
	case smallplot.Flip:
		s.Task = fmt.Sprintf("%s turns up %v. The suit under %v?", h.Name(seat), g.Tokens(seat), g.Tokens(seat).Cells()[0])
		s.Choices = suitChoices(scene.Suit, "", 0)
	case smallplot.Secret:
		s.Heading, s.Choices = "Scoring", suitChoices(scene.Suit, "", 0)
		if partial, begun := h.partial.(smallplot.Secret); begun {
			s.Choices = suitChoices(scene.Suit, "", partial.Card.Suit)
			for rank := range strings.FieldsSeq("2 3 4 5 6 7 8 9 10 J Q K A") {
				s.Choices = append(s.Choices, scene.Choice{Kind: scene.Rank, Label: rank, Line: rank, Key: rank})
			}
		}
	case smallplot.Pile:
		s.Heading, s.Choices = "Scoring", scene.Numbers(0, inASuit)
	default:
		if g.Status() == engine.Playing {
			h.offerMoves(s, g)
		}
	}
	if h.mayMend() && s.Grid != nil && h.Match.Last().N > 0 {
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Tool, Label: "table differs", Line: "table", Key: "t"})
	}
}

func (h *host) offerMoves(s *scene.Scene, g *smallplot.Game) {
	for place := range grid.Full(s.Grid.Side).All() {
		s.Grid.At(place).Line = place.String()
	}
	s.Choices = declining(g)
	if !h.Match.Header.Practice() {
		switch last := h.Match.Last().Action.Move.(type) {
		case smallplot.Card:
			s.Choices = append(s.Choices, hintChoices(h.Match.Last().Before().State().(*smallplot.Game), h.Match.Last().Seat, last.Hint)...)
		case smallplot.Token:
			for _, request := range []smallplot.Request{smallplot.AskStop, smallplot.AskContinue} {
				if h.inForce(engine.FMRequest) && g.Phase() == smallplot.TokenPhase {
					s.Choices = append(s.Choices, scene.Choice{Kind: scene.Hint, Label: "ask " + string(request), Line: "hint ask " + string(request),
						Key: "a" + string(request[0]), Chosen: last.Request == request})
				}
			}
		}
		return
	}
	hand, _ := g.Held(human)
	held, begun := h.partial.(smallplot.Card)
	for _, card := range hand.Cards() {
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Hand, Label: card.Rank.String() + card.Suit.Symbol(), Line: card.String(), Key: card.String(), Chosen: card == held.Face})
	}
	if begun {
		s.Task = "Where does " + h.voice().card(held.Face) + " go?"
		s.Choices = append(s.Choices, hintChoices(g, human, held.Hint)...)
	} else if hand.Len() > 0 {
		s.Task = "Pick a card, and then its place."
	}
}

// declining is the choices that place no piece.
func declining(g *smallplot.Game) (choices []scene.Choice) {
	for _, move := range g.Legal()[g.Choices().Cells.Len():] {
		choice := scene.Word(scene.Answer, string(move.Verb()))
		if g.Fatal(move) {
			choice.Label += " (both lose)"
		}
		choices = append(choices, choice)
	}
	return choices
}

func suitChoices(kind scene.ChoiceKind, verb string, chosen cards.Suit) (choices []scene.Choice) {
	for _, suit := range cards.Suits() {
		choices = append(choices, scene.Choice{Kind: kind, Label: suit.String(), Emoji: suit.Symbol(), Line: verb + suit.String(), Key: suit.String()[:1], Chosen: suit == chosen})
	}
	return choices
}

// hint adds what was said to the piece just played or, in practice, about to be.
func (h *host) hint(said string) error {
	last, move := h.Match.Last(), h.Match.Last().Action.Move
	if h.Match.Header.Practice() {
		move = h.partial
	}
	line := "card a1 hint " + said
	if strings.HasPrefix(said, "ask ") {
		line = "token a1 " + said
	}
	statements, err := h.Match.Parser().Parse(line)
	if err != nil {
		return err
	}
	card, wasCard := move.(smallplot.Card)
	token, wasToken := move.(smallplot.Token)
	switch typed := statements[0].(notation.Draft).Move; {
	case len(statements) > 1:
		return errors.New("hint takes one hint, and nothing after it")
	case wasCard && typed.Verb() == card.Verb():
		card.Hint = typed.(smallplot.Card).Hint
		move = card
	case wasToken && typed.Verb() == token.Verb():
		token.Request = typed.(smallplot.Token).Request
		move = token
	case h.Match.Header.Practice():
		return errors.New("pick a card first, then its hint, and then its place")
	default:
		return errors.New("a hint goes with the card just played, and the last move was none")
	}
	if h.Match.Header.Practice() {
		h.partial = move
		return nil
	}
	fix := notation.Edit{Op: notation.Fix, N: last.N, Draft: notation.DraftOf(last.Action)}
	fix.Draft.Move = move
	if err = h.quietly(notation.Correction{fix}); err == nil {
		h.Add(h.Move(h.Match.Last(), nil, h.game())...)
	}
	return err
}

// begins takes a line that is the first part of a move: a card from the hand, or the
// suit of a secret card that needs its rank too.
func (h *host) begins(line string) bool {
	card, err := syntax.ParseSecret(line, smallplot.Family)
	hand, _ := h.game().Held(human)
	due, _ := h.game().Due()
	switch _, secretDue := due.(smallplot.Secret); {
	case err != nil:
		return false
	case h.Match.Header.Practice() && card.Rank != 0 && hand.Has(card):
		h.partial = smallplot.Card{Face: card}
	case h.View.Drawn && secretDue && card.Rank == 0 && h.game().Switches():
		h.partial = smallplot.Secret{Card: card}
	default:
		return false
	}
	return true
}

// completed puts the suits that were turned up so far before those of a flip.
func (h *host) completed(move engine.Move) engine.Move {
	earlier, begun := h.partial.(smallplot.Flip)
	if flip, ok := move.(smallplot.Flip); ok && begun {
		return smallplot.Flip{Suits: slices.Concat(earlier.Suits, flip.Suits)}
	}
	return move
}

// unfinished reports whether a flip has more suits to come, which a drawn screen can ask for.
func (h *host) unfinished(draft notation.Draft) bool {
	flip, isFlip := draft.Move.(smallplot.Flip)
	return isFlip && h.View.Drawn && !draft.Allowed && draft.By == engine.Anyone && h.game().Phase() == smallplot.FlipPhase &&
		len(flip.Suits) > 0 && len(flip.Suits) < h.game().Tokens(h.game().Turn()).Len()
}
