package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// state is the object of check --json, with its revision.
type state struct {
	record.Report
	Revision scene.Revision `json:"revision"`
}

// reply is what the page gets for a line.
type reply struct {
	// Revision is the one that the line led to. Scene may be of a later one.
	Revision scene.Revision `json:"revision"`
	Scene    string         `json:"scene"`
	// Said is for the sender alone: a page to Read, or else a remark.
	Said  string `json:"said"`
	Read  bool   `json:"read"`
	Hints bool   `json:"hints"`
	Turn  bool   `json:"turn"`
}

func send(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = record.Encoder(w).Encode(body) // whoever asked has gone
}

func fail(w http.ResponseWriter, status int, message string) {
	send(w, status, record.Report{Error: &record.Problem{Message: message}})
}

func (s *Server) now() state {
	report, revision := s.session.Report()
	return state{report, s.ticket.base() + revision}
}

func (s *Server) state(w http.ResponseWriter, _ *http.Request) { send(w, http.StatusOK, s.now()) }

func (s *Server) move(w http.ResponseWriter, r *http.Request) {
	err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(maxRequest))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		fail(w, http.StatusRequestEntityTooLarge, "That is too long for a move.")
		return
	}
	form := r.PostForm
	seen, err := strconv.ParseUint(form.Get("revision"), 10, 64)
	if err != nil || !form.Has("line") {
		fail(w, http.StatusBadRequest, "A move is a form with line and revision, which is the whole number that state gives.")
		return
	}
	from, viewer := lookOf(form), scene.Viewer{Remote: true}
	if form.Has("page") {
		viewer = from.viewer()
	}
	outcome := s.session.Submit(viewer, s.own(scene.Revision(seen)), form.Get("line"))
	_ = s.keepTicket() // before a rematch is acknowledged; failing that, the next change tries again
	if form.Has("page") {
		s.answerPage(w, from, outcome)
	} else {
		s.answerScript(w, outcome)
	}
}

// own is a revision as the session counts it. One from an earlier run must not pass for scene.Latest.
func (s *Server) own(seen scene.Revision) scene.Revision {
	if seen <= s.ticket.base() {
		return revisionsARun
	}
	return seen - s.ticket.base()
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

func (s *Server) answerPage(w http.ResponseWriter, from look, o scene.Outcome) {
	from.Hints = o.Viewer.Hints
	answer := reply{Revision: s.ticket.base() + o.Revision, Scene: s.frame(from).html, Read: o.Page, Hints: from.Hints, Turn: o.Viewer.Flipped}
	if o.Changed { // the rest is in the scene's news
		o.Said = slices.DeleteFunc(slices.Clone(o.Said), func(m scene.Message) bool { return m.Tone != scene.Refused })
	}
	if len(o.Said) > 0 {
		answer.Said = render("remark", remark{s.paragraphs(o.Said), buttons(o.Choices)})
	}
	send(w, statusOf(o.Refusal), answer)
}

func (s *Server) answerScript(w http.ResponseWriter, o scene.Outcome) {
	var said []string
	for _, m := range o.Said {
		if m.Alert || !o.Changed && !o.Page {
			said = append(said, m.Text)
		}
	}
	if o.Refusal == nil && !o.Changed { // a wrong answer in a lesson, or a line that only looks
		o.Refusal = errors.New("that line is not a move")
	}
	now, status := s.now(), statusOf(o.Refusal)
	if o.Refusal == nil && said != nil && s.unsaved() {
		o.Refusal, status = errors.New("the move stands, but is not saved"), http.StatusInsufficientStorage
	}
	if o.Refusal != nil {
		now.Error = record.ProblemOf(o.Refusal, 0, nil)
		now.Error.Message = cmp.Or(strings.Join(said, "\n"), now.Error.Message)
		if broken, ok := errors.AsType[*engine.RuleError](o.Refusal); ok {
			now.Error.Rule = broken.Rule
		}
	}
	send(w, status, now)
}

func (s *Server) unsaved() (unsaved bool) {
	if game, ok := s.session.(interface{ Unsaved() (scene.Outcome, bool) }); ok {
		_, unsaved = game.Unsaved()
	}
	return unsaved
}
