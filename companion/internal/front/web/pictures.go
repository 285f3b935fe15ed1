package web

import (
	"net/http"
	"net/url"
	"time"
)

// source is the address of a picture's image, or "" if it has none.
func (s *Server) source(name, emoji string) string {
	if known, ok := s.sources.Load([2]string{name, emoji}); ok {
		return known.(string)
	}
	address := ""
	if name+emoji != "" && s.options.Picture(name, emoji) != nil {
		address = "picture?" + url.Values{"name": {name}, "emoji": {emoji}}.Encode()
	}
	s.sources.Store([2]string{name, emoji}, address)
	return address
}

func (s *Server) picture(w http.ResponseWriter, r *http.Request) {
	image := s.options.Picture(r.FormValue("name"), r.FormValue("emoji"))
	if image == nil {
		http.NotFound(w, r)
		return
	}
	stream := http.NewResponseController(w)
	_ = stream.SetWriteDeadline(time.Time{}) // it may wait its turn behind other photos
	data, err := image()
	if _ = stream.SetWriteDeadline(time.Now().Add(patience)); err != nil {
		http.NotFound(w, r) // the reason names a path, which is none of a page's business
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=3600")
	w.Header().Set("Content-Type", http.DetectContentType(data))
	_, _ = w.Write(data)
}

// loadPictures gets the grid's photos ready while people are still finding their phones.
func (s *Server) loadPictures() {
	g := s.session.Scene(look{}.viewer()).Grid
	for i := 0; g != nil && i < len(g.Cells); i++ {
		select {
		case <-s.closing:
			return
		default:
			if image := s.options.Picture(g.Cells[i].Name, g.Cells[i].Emoji); image != nil {
				_, _ = image()
			}
		}
	}
}
