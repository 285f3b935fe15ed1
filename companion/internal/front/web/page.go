package web

import (
	"fmt"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/scene"
)

// templates is parsed on first use, so that no other command starts slower for it.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"spans": spansOf}).ParseFS(files, "templates/*.html"))
})

func render(name string, data any) string {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		panic(err) // the templates and their data are both ours
	}
	return strings.ReplaceAll(html.String(), "\r", "") // which would end a line of an event
}

// look is the ways in which pages differ. Anything else is left to the browser.
type look struct{ Watch, Hints bool }

func lookOf(v url.Values) look { return look{v.Get("page") == "watch", v.Get("hints") == "true"} }

func (l look) viewer() scene.Viewer {
	return scene.Viewer{Drawn: true, Remote: true, Asks: true, Hints: l.Hints}
}

// frame is a scene in HTML.
type frame struct {
	revision scene.Revision
	html     string
	event    []byte
	until    <-chan struct{}
}

// frames lets a scene be drawn once, however many pages show it.
type frames struct {
	sync.Mutex
	latest map[look]frame
}

func (s *Server) frame(l look) frame {
	s.frames.Lock()
	defer s.frames.Unlock()
	if until := s.session.Changed(); s.frames.latest[l].until != until {
		if s.frames.latest == nil {
			s.frames.latest = map[look]frame{}
		}
		v := s.view(s.session.Scene(l.viewer()), l)
		html := render("scene", v)
		event := fmt.Appendf(nil, "id: %d\ndata: %s\n\n", v.Revision, strings.ReplaceAll(html, "\n", "\ndata: "))
		s.frames.latest[l] = frame{v.Revision, html, event, until}
	}
	return s.frames.latest[l]
}

func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	l := look{Watch: r.URL.Path == "/watch", Hints: s.options.Hints}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, render("page", struct {
		look
		Scene  template.HTML
		Credit string
	}{l, template.HTML(s.frame(l).html), s.options.Credit}))
}
