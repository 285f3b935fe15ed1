// Package rulebook lays out the rules of Secret Square for reading.
package rulebook

import (
	_ "embed" // for the summary

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine/secretsquare"
)

//go:embed summary.txt
var outline string

// In is the rules as this game is played, in a language.
func In(l language.Language, g *secretsquare.Game) lookup.Book {
	b := lookup.Book{Language: l, Scope: g.Scope(), Rules: translated(g, l)}
	b.Summary = b.Summarize(outline)
	return b
}

// Usual is the rules with every option at its default.
func Usual(l language.Language) lookup.Book {
	game, _ := secretsquare.New(secretsquare.Options{Players: secretsquare.MinPlayers}) // the defaults are always playable
	return In(l, game)
}
