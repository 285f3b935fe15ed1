package smallplot

import (
	"fmt"
	"maps"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/search"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// What a step may be given, on a dealt position. Without any, the learner knows both
// players' suits and their own cards, and believes the other's hints. Of a card from an
// earlier round they recall only the colour.
const (
	doubting  = "doubt"     // any hint may be a lie
	ownSecret = "secret"    // only the learner's own secret card is known, and it may switch
	unlabeled = "no-labels" // the learner has to remember the cards
)

// knowledge is a dealt position as the learner knows it.
type knowledge struct {
	search.Problem
	me     engine.Seat
	secret cards.Card
	given  string
	// doubted is the hints that are shown but not believed.
	doubted map[grid.Cell]cards.Suit
}

func knowledgeOf(m *match.Match, me engine.Seat, given string) *knowledge {
	g := m.Game().(*smallplot.Game)
	k := &knowledge{
		Problem: search.Problem{Game: g.Public(), Aim: search.Gain, Cards: map[grid.Cell]search.Suits{}}, me: me,
		given: given, doubted: map[grid.Cell]cards.Suit{},
	}
	k.Hand, k.secret = g.Held(me)
	_, theirs := g.Held(1 - me)
	for _, other := range cards.Deck() {
		if other == theirs || given == ownSecret && other != k.secret {
			suits := g.SwitchFor([2]cards.Card{k.secret, other}).Suits
			k.Suits[me] |= search.Only(suits[0])
			k.Suits[1-me] |= search.Only(suits[1])
		}
	}
	for step, events := range m.Replay(m.Start()) {
		if card, ok := step.Action.Move.(smallplot.Card); ok {
			k.see(step.Seat, card)
		}
		for _, event := range events {
			if _, ended := event.(smallplot.RoundEnded); ended {
				k.fade()
			}
		}
	}
	maps.DeleteFunc(k.Cards, func(cell grid.Cell, _ search.Suits) bool { return !g.Cards().Has(cell) })
	return k
}

func (k *knowledge) see(by engine.Seat, card smallplot.Card) {
	delete(k.doubted, card.Cell)
	k.Cards[card.Cell] = search.AnySuit
	switch {
	case by == k.me:
		k.Cards[card.Cell] = search.Only(card.Face.Suit)
	case card.Hint.Suit != 0 && k.given == doubting:
		k.doubted[card.Cell] = card.Hint.Suit
	case card.Hint.Suit != 0:
		k.Cards[card.Cell] = search.Only(card.Hint.Suit)
	}
}

func (k *knowledge) fade() {
	for cell, card := range k.Cards {
		for _, suit := range card.List() {
			k.Cards[cell] |= search.Only(suit.Twin())
		}
	}
}

// label writes on each card the suits that it may have.
func (k *knowledge) label(shown *scene.Grid, known map[grid.Cell]search.Suits) {
	for place, card := range known {
		cell := shown.At(place)
		hinted := k.doubted[place]
		switch {
		case hinted != 0:
			cell.Hint = hinted.Symbol() + "?"
			cell.HintColor = hinted.Color()
			cell.Words += ", said to be " + hinted.String()
		case card != search.AnySuit:
			cell.Hint = suitSigns(card)
			cell.HintColor = card.List()[0].Color() // what is half remembered keeps its colour
			cell.Words += ", " + suitWords(card)
		default:
			cell.Hint = "?"
			cell.Words += ", unknown"
		}
	}
}

func suitSigns(s search.Suits) (signs string) {
	for _, suit := range s.List() {
		signs += suit.Symbol()
	}
	return signs
}

func suitWords(s search.Suits) string {
	var words []string
	for _, suit := range s.List() {
		words = append(words, suit.String())
	}
	return text.Or(words)
}

// standing is what each player scores and, where no buttons show it, the learner's hand.
func (k *knowledge) standing(n voice) (said scene.Script) {
	scoring := func(suit cards.Suit) string {
		partner := k.Game.Options().Rules.Partner(suit)
		if n.View.Spoken {
			return fmt.Sprintf("plus %v, minus %v", suit, partner)
		}
		return "+" + suit.Symbol() + " −" + partner.Symbol()
	}
	var mine, held []string
	for _, suit := range k.Suits[k.me].List() {
		mine = append(mine, scoring(suit))
	}
	you := "You (" + n.Name(k.me) + ") " + n.Token(k.me).Sign()
	other := n.Name(1-k.me) + " " + n.Token(1-k.me).Sign()
	if k.given == ownSecret {
		said.Say(you + " hold " + n.card(k.secret) + ": " + strings.Join(mine, ", or ") + ".")
	} else {
		said.Say(you + ": " + mine[0] + ". " + other + ": " + scoring(k.Suits[1-k.me].List()[0]) + ".")
	}
	for _, card := range k.Hand.Cards() {
		held = append(held, n.card(card))
	}
	if held != nil {
		said.Restate(scene.Message{Text: "Your hand: " + strings.Join(held, ", ") + "."})
	}
	return said
}
