package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
)

// Switch is the outcome of comparing the secret cards in standard (sp-switch).
type Switch struct {
	Seat  engine.Seat   // who switches, or Anyone when nobody does
	Tied  bool          // the ranks were equal, so the red card switched
	Suits [2]cards.Suit // what each player scores, after any switch
}

// SettleSwitch compares two secret cards, given in seating order.
func SettleSwitch(secrets [2]cards.Card, ace Ace) Switch {
	a, b := secrets[0], secrets[1]
	s := Switch{Seat: engine.Anyone, Suits: [2]cards.Suit{a.Suit, b.Suit}}
	if a.Suit != b.Suit && Standard.Partner(a.Suit) != b.Suit {
		return s
	}
	s.Seat, s.Tied = 1, a.Rank == b.Rank
	if height(a.Rank, ace) > height(b.Rank, ace) || s.Tied && a.Suit.Color() == cards.Red {
		s.Seat = 0
	}
	s.Suits[s.Seat] = s.Suits[s.Seat].Twin()
	return s
}

func height(rank cards.Rank, ace Ace) cards.Rank {
	if rank == cards.Ace && ace != AceLow {
		return cards.King + 1
	}
	return rank
}
