// Package web serves sessions to browsers and scripts: any number of tables on one listener,
// each with its page, its state, a stream of changes, and its choices. It draws whatever a
// scene holds, and knows no rules.
package web

import (
	"context"
	"embed"
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
)

//go:embed assets templates
var files embed.FS

// Options is what a server needs besides its tables.
type Options struct {
	Address Address
	// Store keeps each table's address, so that its pages find it again after a restart.
	Store store.Store
	// Art finds a PNG for a picture's emoji, or its entry in the catalogue. Credit is owed for those.
	Art    func(entry, emoji string) (png []byte, found bool)
	Credit string
	// Hints is whether a page remembers hints, until it says otherwise.
	Hints bool
	// Language is the home page's until someone chooses. If it is nil, each browser has its own.
	Language *language.Language
}

// Server is one listener, and the tables that it serves.
type Server struct {
	options  Options
	listener net.Listener
	host     string
	port     uint16
	http     *http.Server
	limits   limits
	photos   photos

	mu sync.Mutex
	// tables is those that are open, the oldest first, and doors what each key leads to.
	tables []*table
	doors  map[digest]door
	// opened counts the tables that have ever been open.
	opened int
	// home is nil unless a home page is served.
	home *Home
}

// door is what a key opens. table is nil for the home page.
type door struct {
	routes http.Handler
	table  *table
}

// Listen takes the address and starts to serve, so that one which can't be had is known
// before a game starts. Where any port will do, it tries the one that a saved game or a
// course had before, if continues names one.
func Listen(o Options, continues string) (*Server, error) {
	before, _ := keptTicket(o.Store, continues)
	s, err := listen(o, before.Port)
	if err != nil {
		return nil, err
	}
	s.serve()
	return s, nil
}

func listen(o Options, usualPort uint16) (*Server, error) {
	listener, host, err := o.Address.listen(usualPort)
	if err != nil {
		return nil, err
	}
	s := &Server{options: o, listener: listener, host: host, doors: map[digest]door{}}
	s.port = listener.Addr().(*net.TCPAddr).AddrPort().Port()
	s.http = &http.Server{
		Handler: http.HandlerFunc(s.guard), ConnState: s.limits.connection, MaxHeaderBytes: maxHeaders,
		ReadHeaderTimeout: patience / 2, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Minute,
		ErrorLog: log.New(io.Discard, "", 0), // the terminal belongs to the game
	}
	return s, nil
}

func (s *Server) serve() {
	go func() { _ = s.http.Serve(s.listener) }() // it ends with Close
}

// Share serves a session that has started, unless it does already, and returns its page's address.
func (s *Server) Share(shared Session) string {
	for _, t := range s.openTables() {
		if t.session == shared {
			return s.url(t.ticket.Key)
		}
	}
	_, continues := shared.Names()
	return s.url(s.add(shared, continues).ticket.Key)
}

// add serves a session, at the address that was kept under a name if there is one.
func (s *Server) add(shared Session, continues string) *table {
	t := newTable(s, shared, continues)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opened++
	t.number = s.opened
	t.lastUsed = time.Now()
	s.tables = append(s.tables, t)
	s.doors[t.ticket.Key.digest()] = door{t.playRoutes(), t}
	s.doors[t.ticket.Watch.digest()] = door{t.watchRoutes(), t}
	return t
}

// removeIdle stops serving a table, if nobody is using it and nobody has for some time.
func (s *Server) removeIdle(t *table, idleFor time.Duration) (removed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.requests > 0 || time.Since(t.lastUsed) < idleFor || !slices.Contains(s.tables, t) {
		return false
	}
	s.tables = slices.DeleteFunc(s.tables, func(open *table) bool { return open == t })
	delete(s.doors, t.ticket.Key.digest())
	delete(s.doors, t.ticket.Watch.digest())
	return true
}

func (s *Server) openTables() []*table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.tables)
}

func (s *Server) url(k key) string { return "http://" + join(s.host, s.port) + "/" + string(k) + "/" }

// enter finds what a key opens. Its table is in use until leave is called.
func (s *Server) enter(k key) (d door, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d, found = s.doors[k.digest()]
	if d.table != nil {
		d.table.requests++
	}
	return d, found
}

func (s *Server) leave(d door) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d.table != nil {
		d.table.requests--
		d.table.lastUsed = time.Now()
	}
}

// Close tells open pages, and stops. A stalled one is not waited for.
func (s *Server) Close() {
	for _, t := range s.openTables() {
		t.close()
	}
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	_ = s.http.Shutdown(ctx)
	_ = s.http.Close()
}
