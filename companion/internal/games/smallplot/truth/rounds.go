package truth

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Taken is a card that a player really picked up.
type Taken struct {
	smallplot.Card
	// Move is the number of the move that played it, by By. Taker took it in Round.
	Move, Round int
	By, Taker   engine.Seat
}

// Taken lists the cards as they left the grid, each player's in reading order.
func (g Game) Taken() (all []Taken) {
	lying := map[grid.Cell]Taken{}
	round, before := 1, grid.Set{}
	for i, move := range g.Moves {
		switch piece := move.Move.(type) {
		case smallplot.Card:
			lying[piece.Cell] = Taken{Card: piece, Move: i + 1, By: move.By}
		case smallplot.Token:
			card := lying[piece.Cell]
			card.Taker, card.Round = move.By, round
			lying[piece.Cell] = card
		}
		for cell := range before.Minus(move.After.Cards()).All() {
			all = append(all, lying[cell])
		}
		round, before = move.After.Round(), move.After.Cards()
	}
	return all
}

// Took is how many cards each player really took in a round.
func (g Game) Took(round int) (took smallplot.Took) {
	for _, card := range g.Taken() {
		if card.Round == round {
			took.Tokens[card.Taker]++
		}
	}
	return took
}

// Suits is a player's pile as they would reveal it.
func (g Game) Suits(seat engine.Seat) (suits []cards.Card) {
	for _, card := range g.Taken() {
		if card.Taker == seat {
			suits = append(suits, cards.Card{Suit: card.Face.Suit})
		}
	}
	return suits
}

// PlayByRounds gives each round's counts. A match that tracks moves is first given some
// of those, and then told to go on round by round.
func (t *Teller) PlayByRounds() error {
	if !t.Recorded().ByRounds() {
		err := t.playSome()
		if err != nil {
			return err
		}
	}
	for t.Recorded().Status() == engine.Playing {
		err := t.Enter(notation.Draft{By: engine.Anyone, Move: t.Real.Took(t.Recorded().Round())})
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Teller) playSome() error {
	last := slices.IndexFunc(t.Real.Moves, func(m Move) bool { return m.After.Status() != engine.Playing })
	for _, move := range t.Real.Moves[:t.Rand.IntN(last+1)] {
		err := t.Enter(notation.Draft{By: engine.Anyone, Move: t.asTold(move.Move)})
		if err != nil {
			return err
		}
	}
	return t.Enter(notation.Draft{By: engine.Anyone, Move: smallplot.TrackRounds{}})
}
