package web

import (
	"cmp"
	"io/fs"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"example.com/tableside.git/companion/internal/language"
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
	// Language is that in which it was opened.
	Language() language.Language
}

// table is one session at its own address.
type table struct {
	server    *Server
	session   Session
	ticket    ticket
	listeners atomic.Int32
	frames    frames
	// photoOf is the file of each of the table's own photos that a scene has shown, by its picture's name.
	photoOf sync.Map

	// number, requests and lastUsed are the server's, under its lock. requests is those
	// under way, a page that follows the game among them.
	number, requests int
	lastUsed         time.Time

	closing  chan struct{}
	follower sync.WaitGroup

	keeping sync.Mutex
	keptAs  string
}

func newTable(s *Server, session Session, continues string) *table {
	t := &table{server: s, session: session, ticket: newTicket(), closing: make(chan struct{})}
	name, _ := session.Names()
	before, found := keptTicket(s.options.Store, continues)
	if found {
		t.ticket.Key = before.Key
		t.ticket.Watch = cmp.Or(before.Watch, t.ticket.Watch)
		t.ticket.Restarts = before.Restarts + 1
	}
	if found && continues != name {
		t.keptAs = continues
	}
	t.ticket.Language = string(session.Language())
	t.ticket.Port = s.port
	t.ticket.AtHome = s.home != nil
	t.ticket.Address = s.options.Address.String()
	err := t.keepTicket()
	if err != nil {
		// The next run would repeat this one's revisions, so it must not have its key.
		t.ticket.Key = newKey()
		t.ticket.Watch = newKey()
	}
	go t.loadPhotos()
	t.follower.Go(t.follow)
	return t
}

func (t *table) playRoutes() http.Handler {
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

// watchRoutes shows the table, and takes no move.
func (t *table) watchRoutes() http.Handler {
	page := func(w http.ResponseWriter, _ *http.Request) { t.writePage(w, true) }
	events := func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		if query.Has("page") {
			query.Set("page", "watch")
		}
		r = r.Clone(r.Context())
		r.URL.RawQuery = query.Encode()
		t.events(w, r)
	}
	refuse := func(w http.ResponseWriter, _ *http.Request) {
		fail(w, http.StatusForbidden, "This address only watches. To play, use the one for joining the table.")
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", page)
	mux.HandleFunc("GET /watch", page)
	mux.HandleFunc("GET /events", events)
	mux.HandleFunc("GET /invite", t.inviteToWatch)
	mux.HandleFunc("GET /state", t.state)
	mux.HandleFunc("GET /picture", t.picture)
	mux.HandleFunc("GET /assets/{file}", asset)
	for _, route := range []string{"/move", "/choose", "/choices"} {
		mux.HandleFunc(route, refuse)
	}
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
	if t.server.home != nil {
		t.server.home.announce()
	}
	return nil
}

// name is what the table's address is kept under, or "" if it is not.
func (t *table) name() string {
	t.keeping.Lock()
	defer t.keeping.Unlock()
	return t.keptAs
}

// close tells the table's pages that it is no longer served.
func (t *table) close() {
	close(t.closing)
	t.follower.Wait()
}
