package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// The limits. A class behind one router has one address, and 30 first loads are about 1,200 requests.
const (
	maxRequest     = 16 << 10           // the longest line fits, even with every byte escaped
	maxHeaders     = maxRequest - 4<<10 // net/http allows 4 KiB more than it is told
	maxListeners   = 256                // at one table
	maxConnections = 2048
	requestRate    = 200 // a second, from one address
	requestBurst   = 1500
	patience       = 10 * time.Second // for one read or write
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var origins = http.NewCrossOriginProtection()

// guard lets through what has a key and comes from our own page or a script, and takes the key off its path.
func (s *Server) guard(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	given, _, whole := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	next, found := s.enter(key(given))
	defer func() { s.leave(next) }()
	switch {
	case !found && (s.home == nil || !s.home.knows(key(given))):
		http.NotFound(w, r)
		return
	case headerSize(r) > maxRequest: // net/http lets more through on a connection that is used again
		fail(w, http.StatusRequestHeaderFieldsTooLarge, "That request's headers are too long.")
		return
	case !s.isOurs(r):
		fail(w, http.StatusForbidden, "That is not this table's address. Use the one that the computer shows.")
		return
	case origins.Check(r) != nil:
		fail(w, http.StatusForbidden, "Another site may not play at this table.")
		return
	case !s.limits.allow(r.RemoteAddr):
		h.Set("Retry-After", "1")
		fail(w, http.StatusTooManyRequests, "Too many requests. Wait a second.")
		return
	case !whole:
		http.Redirect(w, r, "/"+given+"/", http.StatusTemporaryRedirect)
		return
	}
	if !found {
		var err error
		next, err = s.home.bringBack(key(given))
		if err != nil {
			refuseTable(w, r, err)
			return
		}
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
	http.StripPrefix("/"+given, next.routes).ServeHTTP(w, r)
}

func headerSize(r *http.Request) int {
	size := len(r.RequestURI)
	for name, values := range r.Header {
		size += len(name) + len(strings.Join(values, ""))
	}
	return size
}

// isOurs refuses a name that someone else has pointed at this computer. The port may
// be any, as it is behind a tunnel.
func (s *Server) isOurs(r *http.Request) bool {
	asked := (&url.URL{Host: r.Host}).Hostname()
	reached := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr).IP
	asLocalhost := reached.IsLoopback() && strings.EqualFold(asked, "localhost")
	return strings.EqualFold(asked, s.host) || reached.Equal(net.ParseIP(asked)) || asLocalhost
}

// limits counts what is in use.
type limits struct {
	connections atomic.Int32

	mu    sync.Mutex
	rates map[netip.Addr]*rate.Limiter
}

// connection hangs up on one too many, so that there are always descriptors left to save the game with.
func (l *limits) connection(c net.Conn, state http.ConnState) {
	if state == http.StateClosed {
		l.connections.Add(-1)
	} else if state == http.StateNew && l.connections.Add(1) > maxConnections {
		_ = c.Close()
	}
}

func (l *limits) allow(remote string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.rates == nil || len(l.rates) > maxConnections {
		l.rates = map[netip.Addr]*rate.Limiter{}
	}
	from, _ := netip.ParseAddrPort(remote)
	if l.rates[from.Addr()] == nil {
		l.rates[from.Addr()] = rate.NewLimiter(requestRate, requestBurst)
	}
	return l.rates[from.Addr()].Allow()
}
