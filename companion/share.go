package companion

import (
	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/session"
)

// ShareNetwork is the value of Share that serves the local network. The others are
// "local" and HOST:PORT.
const ShareNetwork = web.Network

// sharing is a table's server, which listens only once it is wanted.
type sharing struct {
	options web.Options
	// addressGiven is false if the table goes by where it was last shared.
	addressGiven bool
	table        *session.Session
	server       *web.Server
}

// letShare lets the terminal share a table: from the start if the flag was given, and otherwise when asked.
func (c *Companion) letShare(table *session.Session, flag string) (stop func(), err error) {
	address, err := web.ParseAddress(flag)
	if err != nil {
		return nil, err
	}
	s := &sharing{options: c.webOptions(address), addressGiven: flag != "", table: table}
	// A game or a course that is known already must not start if its address can't be had.
	if flag != "" && !table.Asking() {
		err = s.listen()
	}
	if err != nil {
		return nil, err
	}
	c.out.Share = s.share
	c.out.ShareAtOnce = flag != ""
	c.out.SharedBefore = s.sharedBefore
	return s.stop, nil
}

func (c *Companion) webOptions(address web.Address) web.Options {
	o := web.Options{Address: address, Store: *c.store, Hints: c.out.Viewer.Hints}
	if c.languageGiven {
		o.Language = &c.language
	}
	o.Art = func(string, string) ([]byte, bool) { return nil, false }
	for _, listed := range game.With(c.store.Games, game.HasPictures) {
		pictures := game.Of(listed).Abilities().Pictures
		o.Art = pictures.Art
		o.Credit = pictures.Credit()
	}
	return o
}

// sharedBefore reports whether pages may be waiting for this game or course to come back.
func (s *sharing) sharedBefore() bool {
	_, continues := s.table.Names()
	_, shared := web.LastShared(s.options.Store, continues)
	return shared
}

func (s *sharing) listen() (err error) {
	_, continues := s.table.Names()
	if !s.addressGiven {
		s.options.Address, _ = web.LastShared(s.options.Store, continues)
	}
	s.server, err = web.Listen(s.options, continues)
	return err
}

func (s *sharing) share() (url string, err error) {
	if s.server == nil {
		err = s.listen()
	}
	if err != nil {
		return "", err
	}
	return s.server.Share(s.table), nil
}

func (s *sharing) stop() {
	if s.server != nil {
		s.server.Close()
	}
}
