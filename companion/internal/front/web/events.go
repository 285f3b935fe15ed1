package web

import (
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/tableside.git/companion/internal/scene"
)

// heartbeat is how often a quiet stream shows that it is alive. The page gives up after two are missed.
const heartbeat = 4 * time.Second

// events streams changes. Each listener reads the session for itself, and nothing is
// queued for it, so one that stalls holds up nobody.
func (t *table) events(w http.ResponseWriter, r *http.Request) {
	defer t.listeners.Add(-1)
	listeners := t.listeners.Add(1)
	if listeners > maxListeners {
		w.Header().Set("Retry-After", "5")
		fail(w, http.StatusServiceUnavailable, fmt.Sprintf("This table is full: %d screens are following it.", maxListeners))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Transfer-Encoding", "identity") // with no chunks to frame, an event is one write and not three
	// A script is promised events for changes alone, so it gets the rest as comments.
	catchUp, signal := t.revisions, ": %s\n\n"
	query := r.URL.Query()
	if query.Has("page") {
		catchUp, signal = t.scenes(lookOf(query)), "event: %s\ndata:\n\n"
	}
	stream, beat := http.NewResponseController(w), time.NewTicker(heartbeat)
	defer beat.Stop()
	for sent := scene.Revision(0); r.Method != http.MethodHead; {
		changed := t.session.Changed()
		_ = stream.SetWriteDeadline(time.Now().Add(patience))
		sent = catchUp(w, sent)
		err := stream.Flush()
		if err != nil {
			return
		}
		select {
		case <-changed:
		case <-beat.C:
			_, _ = fmt.Fprintf(w, signal, "beat")
		case <-t.closing:
			catchUp(w, sent)
			name, _ := t.session.Names()
			if name == "" && query.Has("page") { // nothing keeps its address, so it will not be back
				_, _ = fmt.Fprintf(w, signal, "ended")
				return
			}
			_, _ = fmt.Fprintf(w, signal, "closed")
			return
		case <-r.Context().Done():
			return
		}
	}
}

// revisions writes an event for every change since the last one sent, however fast they came.
func (t *table) revisions(w io.Writer, sent scene.Revision) scene.Revision {
	now := t.now().Revision
	if sent == 0 {
		sent = now - 1
	}
	for id := sent + 1; id <= now; id++ {
		_, _ = fmt.Fprintf(w, "id: %d\ndata: {\"revision\": %[1]d}\n\n", id) // the flush reports a failure
	}
	return now
}

// scenes writes only the latest scene, as a page has no use for those in between.
func (t *table) scenes(l look) func(io.Writer, scene.Revision) scene.Revision {
	return func(w io.Writer, sent scene.Revision) scene.Revision {
		f := t.frame(l)
		if f.revision != sent {
			_, _ = w.Write(f.event)
		}
		return f.revision
	}
}
