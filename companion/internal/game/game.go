// Package game is all that a game supplies. Everything outside a game's own folder
// asks its Definition, so the compiler lists what a new game still lacks.
package game

import (
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/teach/lessons"
)

// Definition is one game.
type Definition interface {
	match.Rules
	record.Reporter
	narrate.Speaker
	story.Teller
	// Blurb tells the game from the others on a menu.
	Blurb() string
	// Setup is the questions before a refereed game.
	Setup() []Step
	// Host is the game's part in one sitting.
	Host(*Table) Host
	// Practice makes a header that of a game against a partner of the kind named,
	// or says why there can be none.
	Practice(h *notation.Header, partner string, seed uint64) error
	// Opponent is the program's side of such a game.
	Opponent(*Table) Opponent
	// Rematch is the header of the next game between a match's players, and the move
	// that opens it, if it needs one.
	Rematch(m *match.Match, seed uint64) (notation.Header, *notation.Draft)
	// Courses is the game's lessons, if it has any.
	Courses() []*lessons.Course
	// Print is a PDF of all that the game needs, with notes on whatever was left out.
	Print(notation.Header, kit.Paper) (pdf []byte, notes []string, err error)
}

// List is the games that records may name.
func List(definitions ...Definition) notation.Games {
	games := make(notation.Games, len(definitions))
	for i, definition := range definitions {
		games[i] = definition
	}
	return games
}

// Of is the definition behind one of a List's games.
func Of(listed notation.Syntax) Definition { return listed.(Definition) }
