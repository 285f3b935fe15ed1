package web

import (
	"errors"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

func (h *Home) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", h.frontPage)
	mux.HandleFunc("GET /tables", h.listTables)
	mux.HandleFunc("POST /tables", h.addTable)
	mux.HandleFunc("GET /open", h.openPart)
	mux.HandleFunc("POST /start", h.start)
	mux.HandleFunc("POST /put-away", h.putAwayByHand)
	mux.HandleFunc("GET /codes", h.codesPage)
	mux.HandleFunc("GET /games", h.gamesPage)
	mux.HandleFunc("GET /review", h.reviewPage)
	mux.HandleFunc("GET /stats", h.statsPage)
	mux.HandleFunc("GET /report", h.reportPage)
	mux.HandleFunc("GET /reports.pdf", h.reportsFile)
	mux.HandleFunc("GET /rules", h.rulesPage)
	mux.HandleFunc("GET /kit.pdf", h.kitFile)
	mux.HandleFunc("GET /groups", h.groupsPage)
	mux.HandleFunc("POST /groups", h.changeGroup)
	mux.HandleFunc("GET /manifest.webmanifest", manifest)
	mux.HandleFunc("GET /assets/{file}", asset)
	return mux
}

// manifest lets a phone keep the home page as an app, whose scope takes in the tables.
func manifest(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/manifest+json")
	content, _ := files.ReadFile("assets/home.webmanifest") // it is built in
	_, _ = w.Write(content)
}

// homeFrame is what every page of the home has around its own part.
type homeFrame struct {
	Title string
	// IsFront is true of the home page itself.
	IsFront bool
	// Open counts the open tables there.
	Open    string
	Problem string
	Part    template.HTML
}

// show serves one of the home's pages. part names the template of its own part, if it has one.
func show(w http.ResponseWriter, l language.Language, status int, frame homeFrame, part string, data any) {
	if part != "" {
		frame.Part = template.HTML(render(l, part, data))
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, render(l, "home-frame", frame))
}

func showProblem(w http.ResponseWriter, err error) {
	show(w, language.English, http.StatusUnprocessableEntity, homeFrame{
		Title: "That did not work", Problem: text.Sentence(err.Error()),
	}, "", nil)
}

// front is the home page.
type front struct {
	// Again is the game that was played last, if there is one.
	Again      *pastGame
	Games      []offeredGame
	Tables     []Listing
	Unfinished []pastGame
}

// offeredGame is a game, and what can be done with it.
type offeredGame struct {
	Name         notation.GameName
	Title, Blurb string
	game.Abilities
	Puzzles bool
	// EnglishOnly is true on a page in a language that the game lacks.
	EnglishOnly bool
}

// pastGame is a saved game in a list.
type pastGame struct {
	store.Summary
	Title, Who, When, State string
	CanGoOn                 bool
	// Elsewhere means that another process has it open.
	Elsewhere bool
}

func (h *Home) pastGame(l language.Language, file store.File) pastGame {
	summary := h.store.Summarize(file)
	g := pastGame{Summary: summary, Title: h.titleOf(summary.Game), Who: l.And(summary.Players)}
	g.When = summary.Saved.Local().Format(l.T("2 Jan 2006, 15:04"))
	g.State = text.Sentence(history.StateIn(l, summary))
	g.CanGoOn = summary.Status == engine.Playing || summary.Status == engine.Scoring
	g.Elsewhere = g.CanGoOn && h.tableCalled(summary.ID) == nil && store.InUse(file.Path)
	return g
}

func (h *Home) frontPage(w http.ResponseWriter, r *http.Request) {
	h.keepLanguage(w, r)
	l := h.languageOf(r)
	const mostRead, mostUnfinished = 12, 3
	page := front{Tables: h.Tables(), Games: h.offeredGames(l)}
	frame := homeFrame{Title: "tableside", IsFront: true}
	if len(page.Tables) > 0 {
		frame.Open = l.Count(len(page.Tables), "table")
	}
	saved, err := h.lobby.Files()
	if err != nil {
		frame.Problem = text.Sentence(err.Error())
	}
	for _, file := range saved[:min(len(saved), mostRead)] {
		past := h.pastGame(l, file)
		if page.Again == nil && past.Error == nil {
			page.Again = &past
		}
		shownAbove := page.Again == &past && !past.Elsewhere
		if past.CanGoOn && !shownAbove && h.tableCalled(past.ID) == nil && len(page.Unfinished) < mostUnfinished {
			page.Unfinished = append(page.Unfinished, past)
		}
	}
	show(w, l, http.StatusOK, frame, "home-front", page)
}

func (h *Home) offeredGames(l language.Language) (offered []offeredGame) {
	puzzles := lobby.PuzzleCourse(h.store.Games)
	for _, listed := range h.store.Games {
		kind := game.Of(listed)
		offered = append(offered, offeredGame{
			Name: kind.Name(), Title: kind.Title(), Blurb: l.Text(kind.Blurb()), EnglishOnly: l.For(kind) != l,
			Abilities: kind.Abilities(),
			Puzzles:   puzzles != nil && puzzles.Game.Name() == kind.Name(),
		})
	}
	return offered
}

// openPart is the list of open tables alone, with which the home page keeps itself up to date.
func (h *Home) openPart(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, render(h.languageOf(r), "home-tables", h.Tables()))
}

// errand is what a button of the home page starts.
type errand string

const (
	toPlay     errand = "play"
	toPractise errand = "practise"
	toScore    errand = "score"
	toLearn    errand = "learn"
	toPuzzle   errand = "puzzles"
	toRematch  errand = "again"
	toChange   errand = "change"
	toResume   errand = "resume"
)

// start opens a table, and sends the phone there.
func (h *Home) start(w http.ResponseWriter, r *http.Request) {
	form, read := readForm(w, r)
	if !read {
		return
	}
	l := h.languageOf(r)
	named, unknown := h.store.Games.Find(form.Get("game"))
	if unknown == nil {
		l = l.For(named)
	}
	var t *table
	var err error
	if errand(form.Get("what")) == toResume {
		t, err = h.resume(l, form.Get("id"), true)
	} else {
		t, err = h.open(l, func(o lobby.Options) (session.Activity, error) { return h.activity(form, o) })
	}
	if err != nil {
		showProblem(w, err)
		return
	}
	http.Redirect(w, r, "/"+string(t.ticket.Key)+"/", http.StatusSeeOther)
}

func (h *Home) activity(form url.Values, o lobby.Options) (session.Activity, error) {
	named := game.Answers{}.With(notation.KeyGame, form.Get("game"))
	switch errand(form.Get("what")) {
	case toPlay:
		return h.lobby.Play(named, o)
	case toPractise:
		return h.lobby.Practise(named, o)
	case toScore:
		return h.lobby.Score(named, o)
	case toLearn:
		listed, _ := h.store.Games.Find(form.Get("game")) // failing that, every course is offered
		return h.lobby.Learn(lobby.Learning{Options: o, Game: listed})
	case toPuzzle:
		return h.lobby.Puzzles("", lobby.PuzzleNumber(o.Seed))
	case toRematch:
		return h.lobby.AgainAfter(form.Get("id"), false, o)
	case toChange:
		return h.lobby.AgainAfter(form.Get("id"), true, o)
	}
	return nil, errors.New("that is not something that the home page starts")
}

var errNotOpen = errors.New("that table is no longer open")

// numbered is the open table that a form names.
func (h *Home) numbered(form url.Values) (*table, error) {
	tables := h.server.openTables()
	i := slices.IndexFunc(tables, func(t *table) bool { return strconv.Itoa(t.number) == form.Get("table") })
	if i < 0 {
		return nil, errNotOpen
	}
	return tables[i], nil
}

func (h *Home) putAwayByHand(w http.ResponseWriter, r *http.Request) {
	form, read := readForm(w, r)
	if !read {
		return
	}
	h.seating.Lock()
	t, gone := h.numbered(form)
	stays := gone == nil && !h.putAway(t, 0)
	h.seating.Unlock()
	if stays {
		showProblem(w, errors.New("that table stays open: a screen is still showing it, or its game could not be saved"))
		return
	}
	h.redirect(w, r, "")
}

// redirect sends the phone on to one of the home's pages.
func (h *Home) redirect(w http.ResponseWriter, r *http.Request, page string) {
	http.Redirect(w, r, "/"+string(h.key)+"/"+page, http.StatusSeeOther)
}

// codesPage shows a table's two addresses to other phones' cameras.
func (h *Home) codesPage(w http.ResponseWriter, r *http.Request) {
	t, err := h.numbered(r.URL.Query())
	if err != nil {
		showProblem(w, err)
		return
	}
	l := h.listing(t)
	show(w, h.languageOf(r), http.StatusOK, homeFrame{Title: l.Title}, "home-codes", l)
}
