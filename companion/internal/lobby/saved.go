package lobby

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
)

// listing is the saved games as they were last listed. Listing 10,000 takes longer than a
// page may, so it is done again only once a game has been added, taken away or resumed.
type listing struct {
	sync.Mutex
	files []store.File
	// asOf is when the folder had last changed. It is zero while the list can't be relied on.
	asOf time.Time
}

// Files lists the saved games, the latest first. The caller must not change the list.
func (l *Lobby) Files() ([]store.File, error) {
	// A change within the same tick of the folder's clock would not show.
	const tick = 50 * time.Millisecond
	l.listing.Lock()
	defer l.listing.Unlock()
	folder, missing := os.Stat(l.store.Dir)
	if missing == nil && folder.ModTime().Equal(l.listing.asOf) {
		return l.listing.files, nil
	}
	settled := missing == nil && time.Since(folder.ModTime()) > tick
	files, err := l.store.Files()
	l.listing.files = files
	l.listing.asOf = time.Time{}
	if settled && err == nil {
		l.listing.asOf = folder.ModTime()
	}
	return files, err
}

// Reorder says that a game has been played on, so that the next listing has it in its new place.
func (l *Lobby) Reorder() {
	l.listing.Lock()
	defer l.listing.Unlock()
	l.listing.asOf = time.Time{}
}

// Saved reads one of the store's own games by its id, with its pictures. It takes no path.
func (l *Lobby) Saved(id string) (store.Summary, *match.Match, error) {
	path, err := l.store.Own(id)
	if err != nil {
		return store.Summary{}, nil, err
	}
	summary, m := l.store.Load(store.File{Path: path})
	if m == nil {
		return summary, nil, fmt.Errorf("that game can't be read: %w", summary.Error)
	}
	_, err = l.GivePictures(m, nil)
	return summary, m, err
}

// ResumeSaved goes on with one of the store's own games by its id. It takes no path.
func (l *Lobby) ResumeSaved(id string, o Options) (session.Activity, error) {
	path, err := l.store.Own(id)
	if err != nil {
		return nil, err
	}
	return l.Resume(path, Resuming{Options: o})
}

// Reopen goes on with whatever was shared under a name: a saved game, or a learner's course.
func (l *Lobby) Reopen(name string, o Options) (session.Activity, error) {
	_, missing := l.store.Own(name)
	if missing == nil {
		o.Ask = false // an address must lead to its own game, and not to a copy
		return l.ResumeSaved(name, o)
	}
	class, err := l.classCalled(name, o)
	if class == nil && err == nil {
		return nil, missing
	}
	return class, err
}

// FromHeader starts the game that a record's header lines describe.
func (l *Lobby) FromHeader(lines string, o Options) (session.Activity, error) {
	r := record.Read([]byte(lines+"\n"), l.store.Games)
	switch {
	case r.Problem != nil:
		return nil, r.Problem
	case r.Match.Last().N > 0:
		return nil, errors.New("a header has no moves: send those to the table, once it is open")
	}
	return l.begin(newGame{Header: r.Match.Header}, game.Answers{}, o)
}
