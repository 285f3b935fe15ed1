// Package game is all that a game supplies. Everything outside a game's own folder
// asks its Definition, and never which game it has.
package game

import (
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
)

// Definition is one game: what it takes to referee it, and what else it can do.
type Definition interface {
	match.Rules
	record.Reporter
	narrate.Speaker
	story.Teller
	// Blurb tells the game from the others on a menu.
	Blurb() string
	// Setup is what there is to ask before a refereed game.
	Setup() Setup
	// Host is the game's part in the flow of play.
	Host(*Referee) Host
	// Rematch is the header of the next game between a match's players, and the move
	// that opens it, if it needs one.
	Rematch(m *match.Match, seed uint64) (notation.Header, *notation.Draft)
	// Abilities is what the game can do besides being refereed.
	Abilities() Abilities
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

// Usual is the header of a game with no option set.
func Usual(listed notation.Syntax) notation.Header {
	return notation.Header{Game: listed, Players: []string{"", ""}, Options: listed.NewOptions()}
}

// BookIn is the rules that a header plays by, in a language if the game is translated.
func BookIn(l language.Language, h notation.Header) (lookup.Book, error) {
	m, err := match.New(h)
	if err != nil {
		return lookup.Book{}, err
	}
	return narrate.New(m, scene.Viewer{Language: l}).Voice.Book(), nil
}

// Titles names some games in a sentence.
func Titles(games notation.Games) string {
	var titles []string
	for _, listed := range games {
		titles = append(titles, listed.Title())
	}
	return text.And(titles)
}

// With is those of a List's games that have an ability.
func With(games notation.Games, has func(Abilities) bool) notation.Games {
	var able notation.Games
	for _, listed := range games {
		if has(Of(listed).Abilities()) {
			able = append(able, listed)
		}
	}
	return able
}
