package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/scene"
)

func send(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = record.Encoder(w).Encode(body) // whoever asked has gone
}

func fail(w http.ResponseWriter, status int, message string) {
	send(w, status, record.Report{Error: &record.Problem{Message: message}})
}

// readForm reads a posted form. If that is too long, it says so and reports false.
func readForm(w http.ResponseWriter, r *http.Request) (url.Values, bool) {
	err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(maxRequest))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		fail(w, http.StatusRequestEntityTooLarge, "That is too long.")
		return nil, false
	}
	return r.PostForm, true
}

// action is a posted line or choice, and who it is from.
type action struct {
	form url.Values
	from scene.Viewer
	seen scene.Revision
}

func (a action) fromPage() bool { return a.form.Has("page") }

// readAction reads a form that must have a revision and one more field. If it can't, it says why and reports false.
func (t *table) readAction(w http.ResponseWriter, r *http.Request, field string) (action, bool) {
	form, read := readForm(w, r)
	if !read {
		return action{}, false
	}
	seen, err := strconv.ParseUint(form.Get("revision"), 10, 64)
	if err != nil || !form.Has(field) {
		fail(w, http.StatusBadRequest, "That takes a form with "+field+" and revision, which is the whole number that state gives.")
		return action{}, false
	}
	a := action{form: form, from: scriptViewer, seen: t.own(scene.Revision(seen))}
	if a.fromPage() {
		a.from = lookOf(form).viewer()
		a.from.Screen = scene.ScreenID("page " + form.Get("screen"))
	}
	return a, true
}

// move takes a line of the notation.
func (t *table) move(w http.ResponseWriter, r *http.Request) {
	a, read := t.readAction(w, r, "line")
	if !read {
		return
	}
	outcome := t.session.Submit(a.from, a.seen, a.form.Get("line"))
	if !a.fromPage() && outcome.Refusal == nil && !outcome.Changed { // a wrong answer in a lesson, or a line that only looks
		outcome.Refusal = errors.New("that line is not a move")
	}
	t.answer(w, a, outcome)
}

// choose takes one of the scene's choices, with its text if it needs any.
func (t *table) choose(w http.ResponseWriter, r *http.Request) {
	a, read := t.readAction(w, r, "id")
	if !read {
		return
	}
	id := scene.ChoiceID(a.form.Get("id"))
	if !a.fromPage() {
		a.from = choosingScript
	}
	if a.form.Has("text") {
		t.answer(w, a, t.session.Fill(a.from, a.seen, id, a.form.Get("text")))
	} else {
		t.answer(w, a, t.session.Choose(a.from, a.seen, id))
	}
}

func (t *table) answer(w http.ResponseWriter, a action, outcome scene.Outcome) {
	_ = t.keepTicket() // before a rematch is acknowledged; failing that, the next change tries again
	if a.fromPage() {
		t.answerPage(w, lookOf(a.form), outcome)
	} else {
		t.answerScript(w, outcome)
	}
}

// own is a revision as the session counts it. One from an earlier run must not pass for scene.Latest.
func (t *table) own(seen scene.Revision) scene.Revision {
	if seen <= t.ticket.base() {
		return revisionsARun
	}
	return seen - t.ticket.base()
}

func statusOf(refusal error) int {
	switch {
	case refusal == nil:
		return http.StatusOK
	case errors.Is(refusal, scene.ErrStale):
		return http.StatusConflict
	}
	return http.StatusUnprocessableEntity
}
