package web

import (
	"fmt"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
)

// parsed has the templates of each language that has been used. They are parsed on first use,
// so that no other command starts slower for it.
var parsed sync.Map

func templates(l language.Language) *template.Template {
	known, found := parsed.Load(l)
	if found {
		return known.(*template.Template)
	}
	funcs := template.FuncMap{"t": l.T, "text": l.Text, "language": l.Code, "languages": language.All}
	all := template.Must(template.New("").Funcs(funcs).ParseFS(files, "templates/*.html"))
	parsed.Store(l, all)
	return all
}

func render(l language.Language, name string, data any) string {
	var html strings.Builder
	err := templates(l).ExecuteTemplate(&html, name, data)
	if err != nil {
		panic(err) // the templates and their data are both ours
	}
	return strings.ReplaceAll(html.String(), "\r", "") // which would end a line of an event
}

// look is the ways in which pages differ. Anything else is left to the browser.
type look struct{ Watch, Hints bool }

func lookOf(v url.Values) look { return look{v.Get("page") == "watch", v.Get("hints") == "true"} }

func (l look) viewer() scene.Viewer {
	return scene.Viewer{Remote: true, IsPerson: true, WantsChoices: true, Hints: l.Hints}
}

// frame is a scene in HTML.
type frame struct {
	revision scene.Revision
	language language.Language
	html     string
	event    []byte
	until    <-chan struct{}
}

// frames lets a scene be drawn once, however many pages show it.
type frames struct {
	sync.Mutex
	latest map[look]frame
}

func (t *table) frame(l look) frame {
	t.frames.Lock()
	defer t.frames.Unlock()
	until := t.session.Changed()
	if t.frames.latest[l].until != until {
		if t.frames.latest == nil {
			t.frames.latest = map[look]frame{}
		}
		now := t.session.Scene(l.viewer())
		v := t.view(now, l)
		html := render(now.Language, "scene", v)
		event := fmt.Appendf(nil, "id: %d\ndata: %s\n\n", v.Revision, strings.ReplaceAll(html, "\n", "\ndata: "))
		t.frames.latest[l] = frame{v.Revision, now.Language, html, event, until}
	}
	return t.frames.latest[l]
}

// reply is what a page gets for an action.
type reply struct {
	// Revision is the one that the action led to. Scene may be of a later one.
	Revision scene.Revision `json:"revision"`
	Scene    string         `json:"scene"`
	// Said is for the sender alone: a page to Read, or else a remark.
	Said string `json:"said"`
	// Refused is true if the action did not count.
	Refused bool `json:"refused"`
	Read    bool `json:"read"`
	Hints   bool `json:"hints"`
	Turn    bool `json:"turn"`
}

func (t *table) answerPage(w http.ResponseWriter, from look, o scene.Outcome) {
	from.Hints = o.Viewer.Hints
	answer := reply{
		Revision: t.ticket.base() + o.Revision, Scene: t.frame(from).html,
		Refused: o.Refusal != nil, Read: o.ToRead, Hints: from.Hints, Turn: o.Viewer.Flipped,
	}
	if o.Changed { // the rest is in the scene's news
		o.Said = o.Said.Only(func(m scene.Message) bool { return m.Tone == scene.Refused })
	}
	said := t.paragraphs(o.Said)
	if said != nil {
		answer.Said = render(o.Viewer.Language, "remark", remark{said, t.buttons(o.Choices)})
	}
	send(w, statusOf(o.Refusal), answer)
}

func (t *table) page(w http.ResponseWriter, r *http.Request) {
	t.writePage(w, r.URL.Path == "/watch")
}

// writePage writes the whole page. One that watches has no controls, and asks only for events, pictures and assets.
func (t *table) writePage(w http.ResponseWriter, watch bool) {
	l := look{Watch: watch, Hints: t.server.options.Hints}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	shown := t.frame(l)
	_, _ = io.WriteString(w, render(shown.language, "page", struct {
		look
		Scene  template.HTML
		Credit string
	}{l, template.HTML(shown.html), t.server.options.Credit}))
}
