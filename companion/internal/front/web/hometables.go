package web

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Listing is an open table. Its JSON field names are a contract.
type Listing struct {
	// ID is its saved game's, if it has one.
	ID      string            `json:"id"`
	URL     string            `json:"url"`
	Watch   string            `json:"watch"`
	Game    notation.GameName `json:"game"`
	Players []string          `json:"players"`

	// Title says what it is and who is at it, and Standing how far it has come.
	Title    string `json:"-"`
	Standing string `json:"-"`
	// Number tells it from every other table of this run.
	Number int `json:"-"`
	// Path is URL without its host, for a phone that has reached the computer by another name.
	Path      string `json:"-"`
	WatchPath string `json:"-"`
	InUse     bool   `json:"-"`

	kind scene.Kind
}

// Tables lists those that are open, the oldest first. A set-up with nobody at it is left out.
func (h *Home) Tables() []Listing {
	listings := []Listing{}
	for _, t := range h.server.openTables() {
		l := h.listing(t)
		abandoned := !l.InUse && l.kind == scene.Menu
		if !abandoned {
			listings = append(listings, l)
		}
	}
	return listings
}

func (h *Home) listing(t *table) Listing {
	name, _ := t.session.Names()
	report, _ := t.session.Report()
	now := t.session.Scene(scene.Viewer{Remote: true, IsPerson: true})
	h.server.mu.Lock()
	l := Listing{Number: t.number, InUse: t.requests > 0, Game: report.Game, Players: []string{}, kind: now.Kind}
	h.server.mu.Unlock()
	l.ID = cmp.Or(name, "table-"+strconv.Itoa(l.Number))
	l.URL = h.server.url(t.ticket.Key)
	l.Watch = h.server.url(t.ticket.Watch)
	l.Path = "/" + string(t.ticket.Key) + "/"
	l.WatchPath = "/" + string(t.ticket.Watch) + "/"
	l.Title = cmp.Or(now.Title, now.Language.T("A new table"))
	l.Standing = progressOf(now)
	if now.Kind != scene.Game {
		return l // a lesson's players are only examples
	}
	for _, p := range report.Players {
		l.Players = append(l.Players, p.Name)
	}
	l.Title = h.titleOf(report.Game) + ": " + now.Language.And(l.Players)
	if report.Status == engine.Finished {
		l.Standing = outcome(now.Language, report.Winners)
	}
	return l
}

// progressOf is where a scene has come to, and who has what.
func progressOf(now scene.Scene) string {
	if now.Kind == scene.Menu {
		return now.Language.T("Being set up")
	}
	parts := []string{now.Heading}
	for _, p := range now.Players {
		if p.Chips != nil && now.Kind == scene.Game {
			parts = append(parts, p.Name+" "+now.Language.Count(*p.Chips, "chip"))
		}
	}
	for _, p := range now.Players {
		if p.Turn && now.Kind == scene.Game {
			parts = append(parts, now.Language.T("%s's turn", p.Name))
		}
	}
	return strings.Join(parts, " · ")
}

func outcome(l language.Language, winners []string) string {
	if len(winners) == 0 {
		return l.T("Finished, with no winner")
	}
	return l.T("%s won", l.And(winners))
}

func (h *Home) titleOf(name notation.GameName) string {
	listed, err := h.store.Games.Find(string(name))
	if err != nil {
		return "A game"
	}
	return listed.Title()
}

func (h *Home) listTables(w http.ResponseWriter, _ *http.Request) {
	send(w, http.StatusOK, struct {
		Tables []Listing `json:"tables"`
	}{h.Tables()})
}

// addTable opens a table for a script.
func (h *Home) addTable(w http.ResponseWriter, r *http.Request) {
	form, read := readForm(w, r)
	if !read {
		return
	}
	var t *table
	var err error
	switch {
	case form.Has("header") == form.Has("resume"):
		err = errors.New("that takes a form with either header, a record's header lines, or resume, a saved game's id")
	case form.Has("resume"):
		t, err = h.resume(h.givenLanguage(), form.Get("resume"), false)
	default:
		t, err = h.open(h.givenLanguage(), func(o lobby.Options) (session.Activity, error) {
			return h.lobby.FromHeader(form.Get("header"), o)
		})
	}
	if err != nil {
		fail(w, http.StatusUnprocessableEntity, text.Sentence(err.Error()))
		return
	}
	send(w, http.StatusCreated, h.listing(t))
}

// refuseTable says why a table can't be brought back.
func refuseTable(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusNotFound
	message := "This address no longer leads to a game that can be opened."
	switch {
	case errors.Is(err, store.ErrBusy):
		status = http.StatusConflict
		message = "This game is open in another tableside on the computer. It comes back here once that is quit."
	case errors.Is(err, errFull):
		status = http.StatusServiceUnavailable
		message = text.Sentence(err.Error())
	}
	if strings.Contains(r.Header.Get("Accept"), "text/html") {
		http.Error(w, message, status)
		return
	}
	fail(w, status, message)
}
