package companion

import (
	"sync"

	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

// ShareNetwork is the value of Share that serves the local network. The others are
// "local" and HOST:PORT.
const ShareNetwork = web.Network

// shareGame lets the terminal share a game. The result stops that.
func (c *Companion) shareGame(r *referee.Referee, ready sitting) (stop func(), err error) {
	return c.share(ready.share, web.Options{Resumed: ready.Resumed, Picture: images(ready.pictures), Name: func() string {
		r.Lock()
		defer r.Unlock()
		if r.Journal == nil {
			return ""
		}
		return store.ID(r.Journal.Path())
	}})
}

// shareCourse is shareGame for lessons, whose address lasts until the course is restarted.
func (c *Companion) shareCourse(course string, o LearnOptions) (stop func(), err error) {
	return c.share(o.Share, web.Options{Resumed: !o.Restart, Picture: images(nil), Name: func() string { return "course." + course }})
}

// share listens at once if the flag was given, and otherwise when the table asks.
func (c *Companion) share(flag string, o web.Options) (stop func(), err error) {
	var server *web.Server
	o.Store, o.Credit, o.Hints = *c.store, art.Credit, c.out.Viewer.Hints
	if o.Address, err = web.ParseAddress(flag); err == nil && flag != "" {
		server, err = web.Listen(o)
		c.out.Sharing = true
	}
	c.out.Share = func(s scene.Session) (url string, err error) {
		if server == nil {
			if server, err = web.Listen(o); err != nil {
				return "", err
			}
		}
		return server.Serve(s.(web.Session)), nil
	}
	return func() {
		if c.out.Share = nil; server != nil {
			server.Close()
		}
	}, err
}

// images finds a picture's own photo, or else its art. No other file can be named.
func images(set *pictures.Set) func(name, emoji string) web.Image {
	var oneAtATime sync.Mutex // a photo can take hundreds of megabytes to read
	photos := map[string]web.Image{}
	for _, p := range set.All() {
		if p.Image != "" {
			photos[p.Name] = sync.OnceValues(func() ([]byte, error) {
				oneAtATime.Lock()
				defer oneAtATime.Unlock()
				return kit.Thumbnail(p.Image)
			})
		}
	}
	return func(name, emoji string) web.Image {
		if own, _ := set.Find(name); photos[own.Name] != nil {
			return photos[own.Name]
		}
		drawn, found := art.PNG(emoji)
		if !found && name != "" {
			known, _ := pictures.Catalogue().Find(name)
			drawn, found = art.PNG(known.Emoji)
		}
		if !found {
			return nil
		}
		return func() ([]byte, error) { return drawn, nil }
	}
}
