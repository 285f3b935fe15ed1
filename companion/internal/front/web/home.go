package web

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

const (
	maxTables = 100
	// idleAfter is how long a table stays open with no screen at it.
	idleAfter = 10 * time.Minute
	// homeName is what the home page's own ticket is kept under. No game's name starts with a dot.
	homeName = ".home"
)

var errFull = fmt.Errorf("%d tables are open, which is the limit: put one away on the home page, or wait for one to go idle", maxTables)

// Home is a server with a home page. It opens tables, puts idle ones away, and brings them back.
type Home struct {
	server *Server
	lobby  *lobby.Lobby
	store  store.Store
	key    key
	// release lets another process serve this data folder.
	release func()

	// seating is held while a table is opened or put away, so that one game never has two.
	seating sync.Mutex
	closed  bool

	mu sync.Mutex
	// away names the game or course behind each key of a table that is not open.
	away map[digest]string
	// changed is signalled when a table is opened or put away.
	changed chan struct{}
	stop    chan struct{}
}

// ServeHome starts to serve the home page, at the address that it had before if that is free.
// newKey makes every earlier address worthless first.
func ServeHome(o Options, l *lobby.Lobby, newKey bool) (*Home, error) {
	release, err := store.Hold(ticketDir(o.Store))
	if errors.Is(err, store.ErrBusy) {
		return nil, errors.New("another tableside is sharing this data folder: use its address, or quit it first")
	}
	if err != nil {
		return nil, fmt.Errorf("can't keep the address in %s: %w", o.Store.Dir, store.Cause(err))
	}
	h := &Home{lobby: l, store: o.Store, release: release, away: map[digest]string{}}
	h.changed = make(chan struct{}, 1)
	h.stop = make(chan struct{})
	err = h.listen(o, newKey)
	if err != nil {
		release()
		return nil, err
	}
	h.recallTables()
	h.server.serve()
	go h.tidy()
	return h, nil
}

func (h *Home) listen(o Options, newKey bool) (err error) {
	own, found := keptTicket(h.store, homeName)
	h.server, err = listen(o, own.Port)
	if err != nil {
		return err
	}
	if newKey {
		err = forgetAll(h.store)
	}
	if !found || newKey {
		own.Key = newTicket().Key
	}
	// A port that was only taken this once stays the usual one, as phones have it on their home screens.
	if own.Port == 0 || newKey || o.Address.port != 0 {
		own.Port = h.server.port
	}
	if err == nil {
		err = own.keep(h.store, homeName)
	}
	if err != nil {
		_ = h.server.listener.Close()
		return fmt.Errorf("can't keep the address in %s: %w", h.store.Dir, store.Cause(err))
	}
	h.key = own.Key
	h.server.home = h
	h.server.doors[h.key.digest()] = door{routes: h.routes()}
	return nil
}

func forgetAll(s store.Store) error {
	for _, name := range ticketNames(s) {
		err := os.Remove(ticketPath(s, name))
		if err != nil {
			return err
		}
	}
	return nil
}

// recallTables learns every kept address, and opens again the games that were going on when the program stopped.
func (h *Home) recallTables() {
	for _, name := range ticketNames(h.store) {
		kept, sound := keptTicket(h.store, name)
		if !sound || name == homeName {
			continue
		}
		h.setAway(kept, name)
		if kept.AtHome && h.wasGoingOn(name) {
			d, _ := h.bringBack(kept.Key) // failing that, its next request is told why
			h.server.leave(d)
		}
	}
}

func (h *Home) wasGoingOn(id string) bool {
	path, err := h.store.Own(id)
	if err != nil {
		return false
	}
	info, err := os.Stat(path)
	if err != nil || time.Since(info.ModTime()) > idleAfter {
		return false
	}
	return h.store.Summarize(store.File{Path: path}).Status != engine.Finished
}

// URL is the home page's address.
func (h *Home) URL() string { return h.server.url(h.key) }

// Changed is signalled after a table is opened or put away, or has come to a new game.
func (h *Home) Changed() <-chan struct{} { return h.changed }

func (h *Home) announce() {
	select {
	case h.changed <- struct{}{}:
	default:
	}
}

// setAway notes the name behind a ticket's keys or, for no name, that they lead nowhere but to an open table.
func (h *Home) setAway(t ticket, name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, k := range []key{t.Key, t.Watch} {
		if name == "" {
			delete(h.away, k.digest())
		} else if k != "" {
			h.away[k.digest()] = name
		}
	}
}

// nameBehind is "" for a key that no table has had.
func (h *Home) nameBehind(k key) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.away[k.digest()]
}

// knows reports whether a key is that of a table which has been open, and may be again.
func (h *Home) knows(k key) bool { return h.nameBehind(k) != "" }

// homeViewer is whoever opens a table from the home page.
var homeViewer = scene.Viewer{Screen: "home", Remote: true, IsPerson: true, WantsChoices: true}

// opener is one of the lobby's ways to open something.
type opener func(lobby.Options) (session.Activity, error)

// open makes a new table.
func (h *Home) open(l language.Language, first opener) (*table, error) {
	h.seating.Lock()
	defer h.seating.Unlock()
	return h.seat(l, first)
}

// resume is the table of a saved game, which is opened unless it is open already.
func (h *Home) resume(l language.Language, id string, ask bool) (*table, error) {
	h.seating.Lock()
	defer h.seating.Unlock()
	already := h.tableCalled(id)
	if already != nil {
		return already, nil
	}
	defer h.lobby.Reorder()
	return h.seat(l, func(o lobby.Options) (session.Activity, error) {
		o.Ask = ask
		return h.lobby.ResumeSaved(id, o)
	})
}

var errGone = errors.New("this address no longer leads to a game")

// bringBack opens the table that a key had, and enters it.
func (h *Home) bringBack(k key) (door, error) {
	h.seating.Lock()
	defer h.seating.Unlock()
	d, open := h.server.enter(k)
	if open { // another request was first
		return d, nil
	}
	name := h.nameBehind(k)
	kept, _ := keptTicket(h.store, name)
	if kept.Key != k && kept.Watch != k || h.tableCalled(name) != nil {
		return door{}, errGone // the address has gone on to a rematch elsewhere, or with a deleted game
	}
	_, err := h.seat(kept.language(), func(o lobby.Options) (session.Activity, error) { return h.lobby.Reopen(name, o) })
	if err != nil {
		return door{}, err
	}
	d, open = h.server.enter(k)
	if !open {
		return door{}, errGone
	}
	return d, nil
}

// tableCalled is the open table of a saved game or a course, or nil.
func (h *Home) tableCalled(name string) *table {
	tables := h.server.openTables()
	i := slices.IndexFunc(tables, func(t *table) bool {
		own, _ := t.session.Names()
		return own == name
	})
	if i < 0 || name == "" {
		return nil
	}
	return tables[i]
}

// seat opens a table. Its caller holds seating.
func (h *Home) seat(l language.Language, first opener) (*table, error) {
	switch {
	case h.closed:
		return nil, errors.New("the program is closing")
	case len(h.server.openTables()) >= maxTables && !h.makeRoom():
		return nil, errFull
	}
	activity, err := first(lobby.Options{Language: l, Ask: true, Served: true, Seed: lobby.NewSeed()})
	if err != nil {
		return nil, err
	}
	opened := session.New(l, activity)
	began := opened.Start(homeViewer)
	if began.Refusal != nil {
		opened.Leave(homeViewer)
		return nil, began.Refusal
	}
	_, continues := opened.Names()
	if !h.freeAddress(continues) {
		continues = ""
	}
	t := h.server.add(opened, continues)
	h.setAway(t.ticket, "")
	h.announce()
	return t, nil
}

// freeAddress reports whether the address that is kept under a name may be taken over. It may
// not while another table has it, unless that is a finished game which nobody is looking at.
func (h *Home) freeAddress(name string) bool {
	for _, t := range h.server.openTables() {
		if name != "" && t.name() == name {
			report, _ := t.session.Report()
			return report.Status == engine.Finished && h.putAway(t, 0)
		}
	}
	return true
}

// makeRoom puts away the oldest table that has had no screen at it for a minute.
func (h *Home) makeRoom() bool {
	for _, t := range h.server.openTables() {
		if h.putAway(t, time.Minute) {
			return true
		}
	}
	return false
}

// putAway closes a table, unless it has been used of late or would lose something. Its caller holds seating.
func (h *Home) putAway(t *table, idleFor time.Duration) (done bool) {
	if t.session.Rescue(homeViewer).Choices != nil {
		return false
	}
	// Its keys are noted first, so that no request finds them neither open nor away.
	h.setAway(t.ticket, t.name())
	if !h.server.removeIdle(t, idleFor) {
		h.setAway(t.ticket, "")
		return false
	}
	t.close()
	t.session.Leave(homeViewer)
	h.setAway(t.ticket, t.name())
	h.announce()
	return true
}

// tidy puts idle tables away, until the program stops.
func (h *Home) tidy() {
	clock := time.NewTicker(time.Minute)
	defer clock.Stop()
	for {
		select {
		case <-clock.C:
			h.putAwayIdle(idleAfter)
		case <-h.stop:
			return
		}
	}
}

func (h *Home) putAwayIdle(idleFor time.Duration) {
	h.seating.Lock()
	defer h.seating.Unlock()
	for _, t := range h.server.openTables() {
		if !h.closed {
			h.putAway(t, idleFor)
		}
	}
}

// Close stops serving. It returns whatever the tables have to say about games that are not saved.
func (h *Home) Close() (warnings scene.Script) {
	h.seating.Lock()
	h.closed = true
	h.seating.Unlock()
	close(h.stop)
	h.server.Close()
	for _, t := range h.server.openTables() {
		left := t.session.Leave(scene.Viewer{})
		if left.Unsaved {
			warnings.Add(left.Said...)
		}
	}
	h.release()
	return warnings
}
