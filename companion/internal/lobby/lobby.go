// Package lobby opens things: the menu, a set-up, a game, a rematch, a scoring, a course or a
// replay. It holds the tables that are open, and knows neither a terminal nor HTTP.
//
// Whatever opens something returns an activity. Where there is something to ask, that is
// the first question, whose answers lead to the rest.
package lobby

import (
	"slices"
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
)

// Lobby is one data folder, and the tables that are open on it.
type Lobby struct {
	store store.Store

	mu     sync.Mutex
	tables []*session.Session
}

// New makes a lobby with no table open.
func New(saved store.Store) *Lobby { return &Lobby{store: saved} }

// Options is how to open something, besides what set-up can ask.
type Options struct {
	// Ask means that a person is there to be asked for whatever is missing.
	Ask    bool
	NoSave bool
	Seed   uint64
}

// Open makes a table for an activity, and for whatever that leads to. It has yet to be started.
func (l *Lobby) Open(first session.Activity) *session.Session {
	l.mu.Lock()
	defer l.mu.Unlock()
	table := session.New(first)
	l.tables = append(l.tables, table)
	return table
}

// Tables lists those that are open, the oldest first.
func (l *Lobby) Tables() []*session.Session {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.tables)
}

// Close forgets a table that has been left.
func (l *Lobby) Close(table *session.Session) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tables = slices.DeleteFunc(l.tables, func(open *session.Session) bool { return open == table })
}

func now() time.Time { return time.Now().Truncate(time.Second) }
