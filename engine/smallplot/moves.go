package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// Hint is what a player says about a card: a suit, a colour or any text. The
// zero Hint is silence.
type Hint struct {
	Suit  cards.Suit
	Color cards.Color
	Text  string
}

func (h Hint) String() string { return h.Suit.String() + h.Color.String() + h.Text }

// Request is what a player asks of the other in family. The zero Request is none.
type Request string

// The two requests.
const (
	AskStop     Request = "stop"
	AskContinue Request = "continue"
)

// Card puts a card on the grid.
type Card struct {
	Cell grid.Cell
	Hint Hint
	Face cards.Card // which card it is; only in a dealt game
}

// Token puts a token on a card.
type Token struct {
	Cell    grid.Cell
	Request Request
}

// End ends the round. Outside standard it means Stop.
type End struct{}

// Pass lets the other player move. Outside standard it means Stop.
type Pass struct{}

// Stop places no token. In standard it means End.
type Stop struct{}

// Flip reports the suits under a player's tokens in first-day.
type Flip struct{ Suits []cards.Suit }

// Secret shows a secret card after the last round.
type Secret struct{ Card cards.Card }

// Pile reports a whole score pile, as cards, as counts or as both.
type Pile struct {
	Cards  []cards.Card
	Counts []Count
	// InOrder is the table's word that Cards is in the order collected (sp-reveal).
	InOrder bool
}

// Count is a number of cards of one suit. With no suit they are worth nothing.
type Count struct {
	N    int
	Suit cards.Suit
}

// Size is the number of cards in the pile.
func (p Pile) Size() int {
	size := len(p.Cards)
	for _, count := range p.Counts {
		size += count.N
	}
	return size
}

// Of is the number of cards of a suit in the pile.
func (p Pile) Of(suit cards.Suit) int {
	n := 0
	for _, card := range p.Cards {
		if card.Suit == suit {
			n++
		}
	}
	for _, count := range p.Counts {
		if count.Suit == suit {
			n += count.N
		}
	}
	return n
}

// Table states which cards are really on the grid. It is an override. Between rounds
// they are those left over. In mid-round, or with Tokens, the hands and the turn are
// worked out from what has come and gone.
type Table struct {
	Cells []grid.Cell
	// Tokens, if not nil, is each player's.
	Tokens *[2][]grid.Cell
}

// ScoreNow leaves tracking behind and goes to scoring. It is an override.
type ScoreNow struct {
	// Untracked, before the first card, says that nobody meant to track the game, so
	// nothing is overridden.
	Untracked bool
}

// Verb implements engine.Move.
func (Card) Verb() engine.Verb { return "card" }

// Verb implements engine.Move.
func (Token) Verb() engine.Verb { return "token" }

// Verb implements engine.Move.
func (End) Verb() engine.Verb { return "end" }

// Verb implements engine.Move.
func (Pass) Verb() engine.Verb { return "pass" }

// Verb implements engine.Move.
func (Stop) Verb() engine.Verb { return "stop" }

// Verb implements engine.Move.
func (Flip) Verb() engine.Verb { return "flip" }

// Verb implements engine.Move.
func (Secret) Verb() engine.Verb { return "secret" }

// Verb implements engine.Move.
func (p Pile) Verb() engine.Verb {
	if p.InOrder {
		return "reveal"
	}
	return "pile"
}

// Verb implements engine.Move.
func (Table) Verb() engine.Verb { return "table" }

// Verb implements engine.Move.
func (ScoreNow) Verb() engine.Verb { return "score" }
