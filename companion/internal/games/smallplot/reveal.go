package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// revealable is the pile that is due, if the record can tell where its cards lay, and otherwise nil.
func (h *host) revealable() *review.Pile {
	due, seat := h.game().Due()
	_, pileDue := due.(smallplot.Pile)
	if !pileDue || h.game().Collected(seat) == 0 {
		return nil
	}
	return review.PileOf(h.Match, seat)
}

// revealing is the cards of a reveal so far, and whether one has been begun.
func (h *host) revealing() ([]cards.Card, bool) {
	soFar, begun := h.partial.(smallplot.Pile)
	return soFar.Cards, begun
}

// revealCommand begins the reveal of the pile that is due, with any suits that follow.
func (h *host) revealCommand() session.Command {
	return session.Command{Name: "reveal", Takes: session.Keywords, Run: func(suits string) error {
		if h.revealable() == nil {
			return errors.New("a pile can be revealed once both secret cards are shown, if every move of the game is known")
		}
		if suits == "" {
			return h.beginReveal()
		}
		given, err := syntax.ParseReveal(notation.Lex(suits))
		if err != nil {
			return err
		}
		return h.turnUp(nil, given.Cards...)
	}}
}

// beginReveal starts to ask for a pile's suits, as the table says that it kept the order.
func (h *host) beginReveal() error {
	_, seat := h.game().Due()
	h.counting = nil
	h.partial = smallplot.Pile{InOrder: true}
	h.Say(h.Name(seat) + " turns the whole pile over, so that the first card collected is on top.")
	return nil
}

func (h *host) pendingReveal(soFar []cards.Card) scene.Pending {
	pile := h.revealable()
	next := pile.Cards[len(soFar)]
	question := fmt.Sprintf("%s's card %d of %d: its suit?", h.Name(pile.Owner), len(soFar)+1, len(pile.Cards))
	return scene.Pending{
		Begun:            written(h.partial),
		Question:         question,
		DetailedQuestion: h.voice().origin(next) + " " + question + " (c, d, h or s)",
	}
}

// answerReveal takes a line while a pile is being revealed: one suit, or several.
func (h *host) answerReveal(soFar []cards.Card, line string, command *session.Command) (taken bool, err error) {
	given, notSuits := syntax.ParseReveal(notation.Lex(line))
	if notSuits == nil {
		return true, h.turnUp(soFar, given.Cards...)
	}
	_, notNotation := h.Match.Parser().Parse(line)
	_, isNumber := notation.Number(line)
	if command != nil || notNotation == nil && !isNumber {
		return false, nil
	}
	return true, errors.New("the answer is the card's suit: clubs, diamonds, hearts or spades. undo goes back a card")
}

// padded is a pile of which only the first cards are known, for the rules to judge those.
func (h *host) padded(seat engine.Seat, first []cards.Card) smallplot.Pile {
	return smallplot.Pile{Cards: first, Counts: []smallplot.Count{{N: h.game().Collected(seat) - len(first)}}}
}

// turnUp adds cards to a reveal, and enters it once it has them all. Those before one that
// is refused stay turned up.
func (h *host) turnUp(soFar []cards.Card, more ...cards.Card) error {
	pile := h.revealable()
	all := slices.Concat(soFar, more)
	sound := len(soFar)
	var refusal error
	for sound < min(len(all), len(pile.Cards)) && refusal == nil {
		refusal = h.Match.Try(notation.Draft{By: pile.Owner, Move: h.padded(pile.Owner, all[:sound+1])})
		if refusal == nil {
			sound++
		}
	}
	if refusal == nil && len(all) >= len(pile.Cards) {
		return h.Perform(notation.Draft{By: pile.Owner, Move: smallplot.Pile{Cards: all, InOrder: true}})
	}
	if sound > len(soFar) {
		h.counting = nil
		h.partial = smallplot.Pile{Cards: all[:sound], InOrder: true}
		h.Add(h.voice().calledOut(pile, all[:sound], len(soFar))...)
	}
	return refusal
}

// turnBack takes back a reveal's latest card.
func (h *host) turnBack(soFar []cards.Card) {
	h.partial = smallplot.Pile{Cards: soFar[:len(soFar)-1], InOrder: true}
	h.Say(fmt.Sprintf("Card %d is taken back.", len(soFar)))
}

// finishReveal tells of the cards that came with the end of a reveal.
func (h *host) finishReveal(seat engine.Seat, whole smallplot.Pile) {
	pile := review.PileOf(h.Match, seat)
	if pile == nil {
		h.Say("Not every move of this game is known, so that counts as a plain pile.")
		return
	}
	told, _ := h.revealing()
	h.Add(h.voice().calledOut(pile, whole.Cards, min(len(told), max(0, len(whole.Cards)-1)))...)
}

// offerToReveal adds the choice of a reveal to those for a pile's first count.
func (h *host) offerToReveal(s *scene.Scene) {
	pile := h.revealable()
	if pile == nil || h.counting != nil {
		return
	}
	const offer = "If %s always picked up in the order shown, the pile can be revealed card by card, with every false hint."
	s.Notes.Say(fmt.Sprintf(offer, h.Name(pile.Owner)))
	s.Offer(scene.Choice{
		ID: "reveal", Kind: scene.Answer, Label: "order kept: reveal", Icon: scene.LookIcon, Key: "r", Do: h.beginReveal,
	})
}

// offerReveal shows where the next card lay, and asks for its suit.
func (h *host) offerReveal(s *scene.Scene, soFar []cards.Card) {
	pile := h.revealable()
	next := pile.Cards[len(soFar)]
	s.Heading = fmt.Sprintf("The reveal: round %d", next.Round)
	s.Recent = nil
	s.Grid = pile.Grid(h.Narrator, soFar)
	s.Notes.Tell(scene.Strong, h.voice().origin(next))
	owner := &s.Players[pile.Owner]
	owner.Facts = append(owner.Facts, "score "+signed(h.voice().pointsOf(pile.Owner, soFar)))
	for _, suit := range cards.Suits() {
		card := cards.Card{Suit: suit}
		choice := suitChoice(suit)
		choice.Illegal = h.Refuses(pile.Owner, h.padded(pile.Owner, append(slices.Clone(soFar), card)))
		choice.Do = func() error { return h.turnUp(soFar, card) }
		s.Offer(choice)
	}
}

// origin is what the record knows of the card that is to be turned up next.
func (n voice) origin(card review.Card) string {
	if card.Hint == (smallplot.Hint{}) {
		return fmt.Sprintf("Next is %v, from round %d. %s played it, with no hint.", card.Cell, card.Round, n.Name(card.By))
	}
	const hinted = "Next is %v, from round %d. %s played it, and hinted %v."
	return fmt.Sprintf(hinted, card.Cell, card.Round, n.Name(card.By), card.Hint)
}

// calledOut tells of the faces after the first told: each one whose hint was false, and the latest.
func (n voice) calledOut(pile *review.Pile, faces []cards.Card, told int) (said scene.Script) {
	for i := told; i < len(faces); i++ {
		card, suit := pile.Cards[i], faces[i].Suit
		switch {
		case card.Belied(suit):
			const lie = "False hint! %s called %v %v in round %d, and it was %v."
			said.Tell(scene.Warning, fmt.Sprintf(lie, n.Name(card.By), card.Cell, card.Hint, card.PlayedIn, suit))
		case i < len(faces)-1:
		case card.Checkable():
			said.Say(fmt.Sprintf("%v was %v: %s's hint was true.", card.Cell, suit, n.Name(card.By)))
		default:
			said.Say(fmt.Sprintf("%v was %v.", card.Cell, suit))
		}
	}
	if len(faces) > told {
		said.Say(fmt.Sprintf("%s's score is now %s.", n.Name(pile.Owner), signed(n.pointsOf(pile.Owner, faces))))
	}
	return said
}

// lastCalledOut tells of the last card of a pile that has just been revealed. A scene.Moment
// repeats it, because a screen shows the moment in place of what was said.
func (n voice) lastCalledOut(e smallplot.PileCounted) []string {
	pile := review.PileOf(n.Match, e.Seat)
	if !e.Pile.InOrder || pile == nil || len(pile.Cards) == 0 {
		return nil
	}
	return []string{n.calledOut(pile, e.Pile.Cards, len(pile.Cards)-1)[0].Text}
}

// pointsOf is what some cards score for a player whose suit is known.
func (n voice) pointsOf(seat engine.Seat, faces []cards.Card) (points int) {
	g := n.game()
	for _, face := range faces {
		points += g.Worth(g.Suit(seat), face.Suit)
	}
	return points
}

// honesty is how many of each player's hints the reveal has shown to be true.
func (n voice) honesty() (said scene.Script) {
	for seat, hints := range review.CheckedHints(n.Match) {
		if hints.Checked > 0 {
			const share = "%s: %d true, of %s that the reveal checked."
			said.Say(fmt.Sprintf(share, n.Name(engine.Seat(seat)), hints.True, text.Count(hints.Checked, "hint")))
		}
	}
	return said
}

// pickingUp gives the order that a reveal will rest on.
func (n voice) pickingUp(e smallplot.Collected, first bool) string {
	cells := strings.Join(cellNames(e), " ")
	if first {
		return fmt.Sprintf("%s picks up in this order, each card face down on top of the pile: %s.", n.Name(e.Seat), cells)
	}
	return fmt.Sprintf("%s picks up, in order: %s.", n.Name(e.Seat), cells)
}

func cellNames(e smallplot.Collected) (names []string) {
	for _, cell := range e.InOrder() {
		names = append(names, cell.String())
	}
	return names
}

// numberInOrder writes on a player's cards the order in which to pick them up.
func numberInOrder(shown *scene.Grid, e smallplot.Collected) {
	for i, place := range e.InOrder() {
		cell := shown.At(place)
		cell.Hint = strconv.Itoa(i + 1)
		cell.Words += ", number " + cell.Hint + " to pick up"
	}
}
