package web

import (
	"io/fs"
	"net/http"
	"sync"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/scene"
)

// Session is what a table serves.
type Session interface {
	scene.Session
	// Report is where its game stands, and the revision at which it does.
	Report() (record.Report, scene.Revision)
	// Names is what it is saved under, which changes with a rematch, and the name whose
	// address it takes over. Either may be "".
	Names() (name, continues string)
}

// table is one session at its own address.
type table struct {
	server  *Server
	session Session
	ticket  ticket
	routes  http.Handler
	frames  frames
	// photoOf is the file of each of the table's own photos that a scene has shown, by its picture's name.
	photoOf sync.Map

	closing  chan struct{}
	follower sync.WaitGroup

	keeping sync.Mutex
	keptAs  string
}

func newTable(s *Server, session Session) *table {
	t := &table{server: s, session: session, ticket: newTicket(), closing: make(chan struct{})}
	name, continues := session.Names()
	before, found := keptTicket(s.options.Store, continues)
	if found {
		t.ticket = before
		t.ticket.Restarts++
	}
	if found && continues != name {
		t.keptAs = continues
	}
	t.ticket.Port = s.port
	t.ticket.Address = s.options.Address.String()
	err := t.keepTicket()
	if err != nil {
		// The next run would repeat this one's revisions, so it must not have its key.
		t.ticket.Key = newKey()
	}
	t.routes = t.newRoutes()
	go t.loadPhotos()
	t.follower.Go(t.follow)
	return t
}

func (t *table) newRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", t.page)
	mux.HandleFunc("GET /watch", t.page)
	mux.HandleFunc("GET /state", t.state)
	mux.HandleFunc("GET /events", t.events)
	mux.HandleFunc("GET /choices", t.choices)
	mux.HandleFunc("POST /move", t.move)
	mux.HandleFunc("POST /choose", t.choose)
	mux.HandleFunc("GET /picture", t.picture)
	mux.HandleFunc("GET /invite", t.invite)
	mux.HandleFunc("GET /assets/{file}", asset)
	return mux
}

// asset serves one of the page's own files.
func asset(w http.ResponseWriter, r *http.Request) {
	// The name is not cleaned, so one with an escaped slash and dots opens nothing.
	name := "assets/" + r.PathValue("file")
	if !fs.ValidPath(name) {
		http.NotFound(w, r)
		return
	}
	http.ServeFileFS(w, r, files, name)
}

// follow takes the ticket along when the game goes on under another name.
func (t *table) follow() {
	for open := true; open; {
		changed := t.session.Changed()
		_ = t.keepTicket() // the next change tries again
		select {
		case <-changed:
		case <-t.closing:
			open = false
		}
	}
	_ = t.keepTicket()
}

func (t *table) keepTicket() error {
	t.keeping.Lock()
	defer t.keeping.Unlock()
	name, _ := t.session.Names()
	if name == "" || name == t.keptAs {
		return nil
	}
	saved := t.server.options.Store
	err := t.ticket.keep(saved, name)
	if err != nil {
		return err
	}
	if t.keptAs != "" {
		Forget(saved, t.keptAs) // one address never leads to two games
	}
	t.keptAs = name
	return nil
}

// close tells the table's pages that it is no longer served.
func (t *table) close() {
	close(t.closing)
	t.follower.Wait()
}
