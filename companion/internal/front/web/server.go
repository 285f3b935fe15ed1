// Package web serves a session to browsers and scripts: the page, the state, a stream
// of changes, and moves. It draws whatever a scene holds, and knows no rules.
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

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
)

//go:embed assets templates
var files embed.FS

// Session is a game or a lesson.
type Session interface {
	scene.Session
	Report() (record.Report, scene.Revision)
}

// Options is what a server needs besides its session.
type Options struct {
	Address Address
	// Store keeps the page's address under the session's Name, which changes with a rematch
	// and is "" if nothing is to be kept. Resumed asks for the address that it had before.
	Store   store.Store
	Name    func() string
	Resumed bool
	// Picture finds the image for a picture's name or an emoji, or is nil if there is none.
	Picture func(name, emoji string) Image
	// Credit is owed for those images.
	Credit string
	// Hints is whether a page remembers hints, until it says otherwise.
	Hints bool
}

// Image reads a PNG or JPEG. It may be slow the first time.
type Image func() ([]byte, error)

// Server shares one session.
type Server struct {
	options  Options
	session  Session
	listener net.Listener
	host     string
	ticket   ticket
	http     *http.Server
	limits   limits
	frames   frames
	sources  sync.Map // every scene asks for the same few
	closing  chan struct{}
	follower sync.WaitGroup

	keeping sync.Mutex
	keptAs  string
}

// Listen takes the address, so that one which can't be had is known before a game starts.
func Listen(o Options) (s *Server, err error) {
	s = &Server{options: o, ticket: newTicket(), closing: make(chan struct{})}
	if name := o.Name(); o.Resumed && name != "" {
		s.ticket = nextTicket(o.Store, name)
	}
	if s.listener, s.host, err = o.Address.listen(s.ticket.Port); err != nil {
		return nil, err
	}
	s.ticket.Port = s.listener.Addr().(*net.TCPAddr).AddrPort().Port()
	return s, nil
}

// Serve starts to serve a session that has started, unless it does already, and returns the page's address.
func (s *Server) Serve(session Session) string {
	if s.session == nil {
		s.session = session
		if err := s.keepTicket(); err != nil {
			// The next run would repeat this one's revisions, so it must not have its key.
			s.ticket.Key = newTicket().Key
		}
		s.http = &http.Server{
			Handler: s.guard(s.routes()), ConnState: s.limits.connection, MaxHeaderBytes: maxRequest,
			ReadHeaderTimeout: patience / 2, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Minute,
			ErrorLog: log.New(io.Discard, "", 0), // the terminal belongs to the game
		}
		go func() { _ = s.http.Serve(s.listener) }() // it ends with Close
		go s.loadPictures()
		s.follower.Go(s.follow)
	}
	return "http://" + join(s.host, s.ticket.Port) + "/" + s.ticket.Key + "/"
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /watch", s.page)
	mux.HandleFunc("GET /state", s.state)
	mux.HandleFunc("GET /events", s.events)
	mux.HandleFunc("POST /move", s.move)
	mux.HandleFunc("GET /picture", s.picture)
	mux.Handle("GET /assets/{file}", http.FileServerFS(files))
	return mux
}

// follow takes the ticket along when the game goes on under another name.
func (s *Server) follow() {
	for open := true; open; {
		changed := s.session.Changed()
		_ = s.keepTicket() // the next change tries again
		select {
		case <-changed:
		case <-s.closing:
			open = false
		}
	}
	_ = s.keepTicket()
}

func (s *Server) keepTicket() error {
	s.keeping.Lock()
	defer s.keeping.Unlock()
	name := s.options.Name()
	if name == s.keptAs {
		return nil
	}
	if err := s.ticket.keep(s.options.Store, name); err != nil {
		return err
	}
	if s.keptAs != "" {
		Forget(s.options.Store, s.keptAs) // one address never leads to two games
	}
	s.keptAs = name
	return nil
}

// Close tells open pages, and stops. A stalled one is not waited for.
func (s *Server) Close() {
	if close(s.closing); s.http != nil {
		ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
		defer cancel()
		_ = s.http.Shutdown(ctx)
		_ = s.http.Close()
	}
	_ = s.listener.Close()
	s.follower.Wait()
}
