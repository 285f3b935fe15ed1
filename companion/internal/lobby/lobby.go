// Package lobby opens things: the menu, a set-up, a game, a rematch, a scoring, a course or a
// replay. It knows neither a terminal nor HTTP.
//
// Whatever opens something returns an activity, which session.New makes a table of. Where there
// is something to ask, that is the first question, whose answers lead to the rest.
package lobby

import (
	"math/rand/v2"
	"time"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
)

// Lobby opens things in one data folder. It is safe to call from several goroutines.
type Lobby struct {
	store   store.Store
	listing listing
}

// New makes a lobby.
func New(saved store.Store) *Lobby { return &Lobby{store: saved} }

// Options is how to open something, besides what set-up can ask.
type Options struct {
	// Ask means that a person is there to be asked for whatever is missing.
	Ask    bool
	NoSave bool
	// Served means that it is opened for the home page, and stays open for as long as it is used.
	Served bool
	Seed   uint64
	// Language is that of the questions, and of a game that is translated.
	Language language.Language
}

// NewSeed is a seed by chance, short enough to type back.
func NewSeed() uint64 { return rand.Uint64N(1_000_000_000) }

func now() time.Time { return time.Now().Truncate(time.Second) }
