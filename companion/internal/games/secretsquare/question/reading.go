// Package question understands the questions that Seekers ask in Secret Square.
//
// A question is read by a small grammar, and only if the grammar accounts for
// every word: a wrong removal is worse than none, so whatever is left over
// leaves the question to the table.
package question

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Layout is the squares that a question is asked about.
type Layout struct {
	Side    int
	Names   []string      // in reading order; "" is a gap; nil when pictures are not named; may be short
	Squares grid.Set      // still on the table
	Set     *pictures.Set // nil means the catalogue
	// Placeless says that the cells only number the pictures, which lie anywhere.
	Placeless bool
}

// Reading is what a question was understood to ask.
type Reading struct {
	secretsquare.Meaning
	Understood  bool     // Fits and Doubtful say something
	Likely      grid.Set // the part of Doubtful that the proposed reading counts as Yes
	TwoReadings bool     // a phrase of place with more than one reading
	Unknown     grid.Set // the part of Doubtful that the set knows nothing about
	Gloss       string   // how it was read: "rows 1 and 2", "starts with B", "can fly"
	Suggestion  string   // for an Open question, a yes/no version of it

	// These two are set only when the question is not Understood.
	Unplaced bool    // it asks about a place, and the Layout is Placeless
	unnamed  *parser // at the start of the question, if no picture is named
}

// NamesOne reports whether the question names one thing, as a guess does, but has no
// cell because no picture is named. It takes the catalogue, which judging a move does not.
func (r Reading) NamesOne() bool {
	if r.unnamed == nil {
		return false
	}
	p := *r.unnamed
	return p.namesOneAbroad() || p.namesOne()
}

// Sort is what a question is about, in the word that reports use.
type Sort string

// The sorts of question.
const (
	OfTrait    Sort = "trait"
	OfSpelling Sort = "spelling"
	OfPlace    Sort = "place"
	Guess      Sort = "guess"
	Open       Sort = "open"
	NotKnown   Sort = "unknown"
)

// Sort is what the question was found to be about.
func (r Reading) Sort() Sort {
	switch {
	case r.Kind == secretsquare.Open:
		return Open
	case r.Kind == secretsquare.Naming, r.NamesOne():
		return Guess
	case r.Kind == secretsquare.Place, r.Unplaced:
		return OfPlace
	case r.Kind == secretsquare.Spelling:
		return OfSpelling
	case r.Understood:
		return OfTrait
	}
	return NotKnown
}

// Read works out what a question asks. It returns a zero Meaning, which
// leaves all to the table, for a question that it does not wholly understand.
func Read(question string, t Layout) Reading { return newBoard(t).read(question) }

// Proposal is the squares, among those given, to mark as going after an answer.
// A phrase with two readings follows the proposed one. Otherwise a doubtful
// picture never goes.
func (r Reading) Proposal(yes bool, among grid.Set) grid.Set {
	switch {
	case !r.Understood:
		return grid.Set{}
	case r.TwoReadings:
		return secretsquare.Meaning{Fits: r.Fits.Union(r.Likely)}.RuledOut(yes, among)
	}
	return r.RuledOut(yes, among)
}

// longestQuestion bounds the grammar's work, in words. Naming every cell of the
// default board in one question still fits.
const longestQuestion = 80

func (b *board) read(question string) Reading {
	p := parser{board: b, words: split(question)}
	if len(p.words) > longestQuestion {
		p.words = p.words[:longestQuestion]
		return p.asOpen()
	}
	p.trim()
	r := p.asOpen()
	if r.Kind == secretsquare.Open || b.Side < grid.MinSide || b.Side > grid.MaxSide {
		return r
	}
	again, bare := p, p
	c, ok := p.question()
	// Gaps give "corner" and "edge" a second reading, by the pictures' own outline.
	if ok && c.topic&ofPlace != 0 && c.offBoard == nil && b.ragged() {
		b.outlined = true
		other, read := again.question()
		if read && other.sure.Intersect(b.laid()) != c.sure.Intersect(b.laid()) {
			c = other.orElse(c)
		}
		b.outlined = false
	}
	switch {
	case !ok && b.squares == nil:
		return Reading{unnamed: &bare}
	case !ok:
		return Reading{}
	case b.Placeless && c.placed:
		return Reading{Unplaced: true}
	}
	return b.reading(c)
}

func (b *board) reading(c claim) Reading {
	r := Reading{Understood: true, Gloss: c.gloss}
	r.Fits, r.Doubtful = c.sure, c.possible.Minus(c.sure)
	r.Unknown = c.unknown.Intersect(r.Doubtful)
	switch {
	case c.offBoard != nil:
		r.Kind, r.Cell = secretsquare.Naming, *c.offBoard
	case c.names && c.sure.Len() == 1 && r.Doubtful.Empty():
		r.Kind, r.Cell = secretsquare.Naming, c.sure.Cells()[0]
		r.Gloss = b.label(r.Cell)
	case c.topic == ofPlace && b.Placeless:
		// "The owl or the cat" is about the things, since they have no places.
	case c.topic == ofPlace:
		r.Kind, r.TwoReadings = secretsquare.Place, !r.Doubtful.Empty()
		r.Likely = c.likely.Intersect(r.Doubtful)
		r.Gloss = b.describe(c.likely, c.gloss)
	case c.topic == ofSpelling:
		r.Kind = secretsquare.Spelling
	}
	return r
}

// Reader reads the questions of one game. It keeps its latest reading, so that all
// who need a question on its way to becoming a move share one.
type Reader struct {
	// Set is the pictures that questions are read against; nil is the catalogue.
	Set *pictures.Set
	// Placeless is passed on to every Layout.
	Placeless bool

	question string
	asked    Layout
	reading  Reading
}

// Layout is what a question is asked about in a state of the game.
func (r *Reader) Layout(g *secretsquare.Game) Layout {
	return Layout{Side: g.Options().Board, Names: g.Pictures(), Squares: g.Squares(), Set: r.Set, Placeless: r.Placeless}
}

// Read works out what a question asks in a state of the game.
func (r *Reader) Read(question string, g *secretsquare.Game) Reading {
	t := r.Layout(g)
	if question != r.question || t.Squares != r.asked.Squares || t.Set != r.asked.Set || t.Placeless != r.asked.Placeless ||
		!slices.Equal(t.Names, r.asked.Names) {
		r.question, r.asked, r.reading = question, t, Read(question, t)
	}
	return r.reading
}
