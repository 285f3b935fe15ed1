// Package rulebook lays out the rules of Secret Square for reading.
package rulebook

import (
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// For is the rules as this game is played.
func For(g *secretsquare.Game) lookup.Book {
	b, from := lookup.Book{Scope: g.Scope(), Rules: g.Rules()}, lookup.Sentences
	b.Summary = []lookup.Section{
		b.Quote("Goal", from(engine.SSWinner, 1, 1)),
		b.Quote("Set up", from(engine.SSSetup, 1, 3)),
		b.Quote("Hide", from(engine.SSHide, 1, 1)),
		b.Quote("Ask", from(engine.SSYesNo, 1, 2), from(engine.SSPay, 1, 1)),
		b.Quote("Answer", from(engine.SSRemove, 1, 2)),
		b.Quote("Turns", from(engine.SSOrder, 1, 3)),
		b.Quote("Find", from(engine.SSGuess, 1, 1), from(engine.SSRound, 1, 2)),
		b.Quote("End", from(engine.SSEnd, 1, 1)),
	}
	return b
}

// Usual is the rules with every option at its default.
func Usual() lookup.Book {
	game, _ := secretsquare.New(secretsquare.Options{Players: secretsquare.MinPlayers}) // the defaults are always playable
	return For(game)
}
