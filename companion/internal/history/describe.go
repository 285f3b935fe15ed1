package history

import (
	"fmt"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine"
)

// Kind is a saved game's game and rule set, in a few words.
func Kind(game store.Summary) string {
	words := string(game.Game)
	if game.Rules != "" {
		words += " " + game.Rules
	}
	if game.Practice {
		words += " practice"
	}
	return words
}

// State is how far a saved game has come, in a few words.
func State(game store.Summary) string { return StateIn(language.English, game) }

// StateIn is State in a language.
func StateIn(l language.Language, game store.Summary) string {
	switch {
	case game.Status == store.Unreadable:
		return "unreadable: " + game.Error.Error()
	case game.Error != nil:
		return fmt.Sprintf("damaged at line %d, in round %d", game.Error.Line, game.Round)
	case game.Status == engine.Playing:
		return l.T("playing, round %d", game.Round)
	case game.Status == engine.Scoring:
		return "scoring"
	case len(game.Winners) == 0:
		return l.T("finished, nobody won")
	}
	return l.T("finished, %s won", l.And(game.Winners))
}
