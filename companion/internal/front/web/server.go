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
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/record/store"
)

//go:embed assets templates
var files embed.FS

// Options is what a server needs besides its tables.
type Options struct {
	Address Address
	// Store keeps each table's address, so that its pages find it again after a restart.
	Store store.Store
	// Art finds a PNG for a picture's name or its emoji. Credit is owed for those.
	Art    func(name, emoji string) (png []byte, found bool)
	Credit string
	// Hints is whether a page remembers hints, until it says otherwise.
	Hints bool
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

	mu     sync.Mutex
	tables map[key]*table
}

// Listen takes the address and starts to serve, so that one which can't be had is known
// before a game starts. Where any port will do, it tries the one that a saved game or a
// course had before, if continues names one.
func Listen(o Options, continues string) (*Server, error) {
	before, _ := keptTicket(o.Store, continues)
	listener, host, err := o.Address.listen(before.Port)
	if err != nil {
		return nil, err
	}
	s := &Server{options: o, listener: listener, host: host, tables: map[key]*table{}}
	s.port = listener.Addr().(*net.TCPAddr).AddrPort().Port()
	s.http = &http.Server{
		Handler: http.HandlerFunc(s.guard), ConnState: s.limits.connection, MaxHeaderBytes: maxHeaders,
		ReadHeaderTimeout: patience / 2, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Minute,
		ErrorLog: log.New(io.Discard, "", 0), // the terminal belongs to the game
	}
	go func() { _ = s.http.Serve(listener) }() // it ends with Close
	return s, nil
}

// Share serves a session that has started, unless it does already, and returns its page's address.
func (s *Server) Share(shared Session) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, t := range s.tables {
		if t.session == shared {
			return s.url(key)
		}
	}
	t := newTable(s, shared)
	s.tables[t.ticket.Key] = t
	return s.url(t.ticket.Key)
}

func (s *Server) url(k key) string { return "http://" + join(s.host, s.port) + "/" + string(k) + "/" }

// find is what a key leads to, or nil.
func (s *Server) find(k key) http.Handler {
	s.mu.Lock()
	defer s.mu.Unlock()
	for own, t := range s.tables {
		if own.equals(k) {
			return t.routes
		}
	}
	return nil
}

// Close tells open pages, and stops. A stalled one is not waited for.
func (s *Server) Close() {
	s.mu.Lock()
	for _, t := range s.tables {
		t.close()
	}
	s.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	_ = s.http.Shutdown(ctx)
	_ = s.http.Close()
}
