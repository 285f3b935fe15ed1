package scene

import (
	"errors"
	"sync"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

// Session is anything that screens show and send lines to: a game, a course or a
// replay. It never waits for input, and is safe to call from several goroutines.
type Session interface {
	// Start is called once, before anything else.
	Start(Viewer) Outcome
	// Submit does what one line asks, unless the session has changed since seen.
	Submit(from Viewer, seen Revision, line string) Outcome
	// Scene is how things stand, as far as that viewer may see.
	Scene(Viewer) Scene
	// Changed is closed at the next change.
	Changed() <-chan struct{}
	// Complete lists the ways to finish a line that has been typed so far.
	Complete(typed string) []string
	// Leave says what there is to say on the way out.
	Leave() Outcome
}

// Outcome is what came of a line.
type Outcome struct {
	Said Script
	// Refusal is why the line, or the rest of it, was not taken. Said explains it.
	Refusal error
	// Choices is what the sender can do about what was said.
	Choices []Choice
	// Page is true if Said is something to read, such as help or the log.
	Page bool
	// Share is true if the line asked for the session to be shared.
	Share bool
	// Changed is true if the session has changed for everyone, so that Said is its News.
	Changed bool
	// Revision is the session's, after the line.
	Revision Revision
	// Redraw is true if the scene should be shown again.
	Redraw bool
	// Over is true once there is nothing more to submit: the end has come, or, with
	// Quit, the viewer has asked to leave.
	Over, Quit bool
	// Viewer is the one who submitted, with any change of view that the line asked for.
	Viewer Viewer
}

// Revision counts a session's changes.
type Revision uint64

// Latest stands for whichever revision is current, for a viewer who types ahead.
const Latest Revision = 0

// ErrStale refuses a line that answers a scene which is no more.
var ErrStale = errors.New("someone else moved first, so that did not count")

// ErrRemote refuses a line from a page that only the terminal may type.
var ErrRemote = errors.New("that can only be done on the computer that is sharing the game")

// Hub lets several screens share a session, which embeds it and holds its lock.
type Hub struct {
	sync.Mutex
	changes Revision
	changed chan struct{}
}

// Changed implements Session.
func (h *Hub) Changed() <-chan struct{} {
	h.Lock()
	defer h.Unlock()
	if h.changed == nil {
		h.changed = make(chan struct{})
	}
	return h.changed
}

// Revision is the current one.
func (h *Hub) Revision() Revision { return h.changes + 1 }

// Announce tells every screen of a change.
func (h *Hub) Announce() {
	if h.changes++; h.changed != nil {
		close(h.changed)
		h.changed = nil
	}
}

// Admit cleans a line, or refuses one that is stale or too long.
func (h *Hub) Admit(seen Revision, line string) (string, error) {
	switch {
	case seen != Latest && seen != h.Revision():
		return "", ErrStale
	case len(line) > notation.MaxLine:
		return "", notation.ErrLongLine
	}
	return text.Clean(text.DecodeLine(line)), nil
}
