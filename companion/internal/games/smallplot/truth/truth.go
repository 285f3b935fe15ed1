// Package truth is for tests. It plays games from a real deck, so that every card is known,
// and tells them to a match as a table would: with only some of what happened, and with slips.
package truth

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Move is something that really happened, and the game once it had.
type Move struct {
	engine.Action
	After *smallplot.Game
}

// Game is a game that was played out and scored.
type Game struct {
	Moves []Move
	End   *smallplot.Game
}

// Deal plays a game at random that is not lost on the grid. About half of the cards come
// with a hint, and lies is the share of the hints that are false.
func Deal(opts smallplot.Options, lies float64, rng *rand.Rand) Game {
	for {
		opts.Deck = partner.Shuffle(rng)
		g, err := smallplot.New(opts)
		must(err)
		var moves []Move
		for g.Status() != engine.Finished {
			action, due := g.Reveal()
			if !due {
				action = engine.Action{By: g.Turn(), Move: choose(g, lies, rng)}
			}
			_, err = g.Apply(action)
			must(err)
			moves = append(moves, Move{action, g.Clone().(*smallplot.Game)})
		}
		if !g.Lost() {
			return Game{Moves: moves, End: g}
		}
	}
}

func choose(g *smallplot.Game, lies float64, rng *rand.Rand) engine.Move {
	legal := g.Legal()
	safe := slices.DeleteFunc(slices.Clone(legal), g.Fatal)
	if len(safe) > 0 {
		legal = safe
	}
	move := legal[rng.IntN(len(legal))]
	card, isCard := move.(smallplot.Card)
	if !isCard {
		return move
	}
	hand, _ := g.Held(g.Turn())
	card.Face = hand.Cards()[rng.IntN(hand.Len())]
	hint := smallplot.Hint{Suit: card.Face.Suit}
	if rng.Float64() < lies {
		hint.Suit = cards.Suits()[(int(hint.Suit)+rng.IntN(3))%4]
	}
	if rng.IntN(2) == 0 && g.MayHint(g.Turn(), hint) {
		card.Hint = hint
	}
	return card
}

func must(err error) {
	if err != nil {
		panic(fmt.Sprint("truth: ", err))
	}
}
