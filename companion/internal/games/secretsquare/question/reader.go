package question

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/secretsquare"
)

// Reader reads the questions of one game. It keeps its latest reading, so that all
// who need a question on its way to becoming a move share one.
type Reader struct {
	// Set is the pictures that questions are read against; nil is the catalogue.
	Set *pictures.Set

	question string
	asked    Layout
	reading  Reading
}

// Layout is what a question is asked about in a state of the game.
func (r *Reader) Layout(g *secretsquare.Game) Layout {
	return Layout{Side: g.Options().Board, Names: g.Pictures(), Squares: g.Squares(), Set: r.Set}
}

// Read works out what a question asks in a state of the game.
func (r *Reader) Read(question string, g *secretsquare.Game) Reading {
	t := r.Layout(g)
	if question != r.question || t.Squares != r.asked.Squares || t.Set != r.asked.Set || !slices.Equal(t.Names, r.asked.Names) {
		r.question, r.asked, r.reading = question, t, Read(question, t)
	}
	return r.reading
}
