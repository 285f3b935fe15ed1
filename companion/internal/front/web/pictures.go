package web

import (
	"net/http"
	"net/url"
	"sync"
	"time"

	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/scene"
)

// photos is the small copies of the tables' own photos, by their files.
type photos struct {
	oneAtATime sync.Mutex // a photo can take hundreds of megabytes to read
	made       sync.Map
}

// thumbnail reads a photo the first time that it is asked for, which may be slow.
func (p *photos) thumbnail(path string) ([]byte, error) {
	read := sync.OnceValues(func() ([]byte, error) {
		p.oneAtATime.Lock()
		defer p.oneAtATime.Unlock()
		return kit.Thumbnail(path)
	})
	first, _ := p.made.LoadOrStore(path, read)
	return first.(func() ([]byte, error))()
}

// source is the address of a picture's photo or its art, or "" if it has neither.
func (t *table) source(image scene.Image) string {
	if image == (scene.Image{}) {
		return ""
	}
	if image.Photo != "" {
		t.photoOf.Store(image.Name, image.Photo)
		return "picture?" + url.Values{"name": {image.Name}}.Encode()
	}
	_, drawn := t.server.options.Art(image.Entry, image.Emoji)
	if !drawn {
		return ""
	}
	return "picture?" + url.Values{"name": {image.Entry}, "emoji": {image.Emoji}}.Encode()
}

// picture serves art, or a photo that a scene has shown. No other file can be named.
func (t *table) picture(w http.ResponseWriter, r *http.Request) {
	data, found := t.server.options.Art(r.FormValue("name"), r.FormValue("emoji"))
	path, isPhoto := t.photoOf.Load(r.FormValue("name"))
	if isPhoto {
		stream := http.NewResponseController(w)
		_ = stream.SetWriteDeadline(time.Time{}) // it may wait its turn behind other photos
		var err error
		data, err = t.server.photos.thumbnail(path.(string))
		_ = stream.SetWriteDeadline(time.Now().Add(patience))
		found = err == nil // the reason names a path, which is none of a page's business
	}
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=3600")
	w.Header().Set("Content-Type", http.DetectContentType(data))
	_, _ = w.Write(data)
}

// loadPhotos gets the grid's photos ready while people are still finding their phones.
func (t *table) loadPhotos() {
	shown := t.session.Scene(scene.Viewer{}).Grid
	if shown == nil {
		return
	}
	for _, cell := range shown.Cells {
		if cell.Photo != "" {
			t.photoOf.Store(cell.Name, cell.Photo)
		}
	}
	for _, cell := range shown.Cells {
		select {
		case <-t.closing:
			return
		default:
		}
		if cell.Photo != "" {
			_, _ = t.server.photos.thumbnail(cell.Photo)
		}
	}
}
