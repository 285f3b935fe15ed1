package web

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// echo is an activity whose scene is the last line, many times over.
type echo struct {
	session.Base
	last string
}

func (e *echo) Read(line string) error {
	e.last = line
	e.Reply.Changed = true
	return nil
}

func (e *echo) Scene(scene.Viewer) scene.Scene {
	return scene.Scene{Heading: strings.Repeat(e.last, 1000)}
}

// neverStale is a session that takes a line whichever revision it answers.
type neverStale struct{ *session.Session }

func (s neverStale) Submit(from scene.Viewer, _ scene.Revision, line string) scene.Outcome {
	return s.Session.Submit(from, scene.Latest, line)
}

func serve(t *testing.T) *url.URL {
	t.Parallel()
	s, err := Listen(Options{Address: Address{host: "127.0.0.1"}}, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	address, _ := url.Parse(s.Share(neverStale{session.New(language.English, &echo{})}))
	return address
}

// ask sends a request, with a line if it is for move, and leaves the answer unread.
func ask(t *testing.T, address, line string, header ...string) *http.Response {
	t.Helper()
	r, _ := http.NewRequest(http.MethodGet, address, nil)
	if line != "" {
		r, _ = http.NewRequest(http.MethodPost, address, strings.NewReader("revision=1&line="+line))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if header != nil && header[0] == "Host" {
		r.Host = header[1]
	} else if header != nil {
		r.Header.Set(header[0], header[1])
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func TestWithoutTheKeyThereIsNothing(t *testing.T) {
	at := serve(t)
	key := strings.Trim(at.Path, "/")
	for _, wrong := range []string{"/", "//", "/" + key[1:] + "/", "/" + key + "A/", "/" + strings.ToLower(key) + "/", "/x/../" + key + "/"} {
		for _, path := range []string{"", "state", "events", "move", "choices", "choose", "assets/page.js"} {
			for _, line := range []string{"", "c3"} {
				got := ask(t, "http://"+at.Host+wrong+path, line).StatusCode
				if got != http.StatusNotFound {
					t.Errorf("%s%s: %d", wrong, path, got)
				}
			}
		}
	}
}

func TestOnlyThisPageAndScriptsGetIn(t *testing.T) {
	at := serve(t)
	for header, want := range map[[2]string]int{
		{"Host", "elsewhere.example"}: 403, {"Host", "10.1.2.3"}: 403, {"Host", "localhost:" + at.Port()}: 200,
		{"Origin", "http://elsewhere.example"}: 403, {"Origin", "null"}: 403, {"Origin", "http://" + at.Host}: 200, {"Sec-Fetch-Site", "cross-site"}: 403,
		{"Cookie", strings.Repeat("x", 20_000)}: 431,
	} {
		got := ask(t, at.String()+"move", "c3", header[:]...).StatusCode
		if got != want {
			t.Errorf("%v: %d", header, got)
		}
	}
	page := ask(t, strings.TrimSuffix(at.String(), "/"), "")
	csp := page.Header.Get("Content-Security-Policy")
	if page.Request.URL.Path != at.Path || !strings.HasPrefix(csp, "default-src 'none'") {
		t.Errorf("%s has the policy %q", page.Request.URL, csp)
	}
}

func TestOneListenerTooManyIsRefusedAndPlayGoesOn(t *testing.T) {
	at := serve(t).String()
	for n := range maxListeners {
		got := ask(t, at+"events", "").StatusCode
		if got != http.StatusOK {
			t.Fatalf("listener %d: %d", n, got)
		}
	}
	full, move := ask(t, at+"events", ""), ask(t, at+"move", "c3")
	if full.StatusCode != http.StatusServiceUnavailable || move.StatusCode != http.StatusOK {
		t.Errorf("one more listener: %s; a move: %s", full.Status, move.Status)
	}
}

func TestAFloodFromOneAddressLeavesTheOthersAlone(t *testing.T) {
	var l limits
	allowed := 0
	for allowed < 100*requestBurst && l.allow(fmt.Sprint("192.168.1.5:", 1+allowed%60000)) {
		allowed++
	}
	other := l.allow("192.168.1.6:1")
	if allowed < requestBurst || allowed == 100*requestBurst || !other {
		t.Errorf("%d were allowed, and then another address: %v", allowed, other)
	}
}

func TestAStalledPageHoldsUpNobody(t *testing.T) {
	at := serve(t)
	stalled, err := net.Dial("tcp", at.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stalled.Close() }()
	_, _ = fmt.Fprintf(stalled, "GET %sevents?page=play HTTP/1.1\r\nHost: %s\r\n\r\n", at.Path, at.Host)
	const size = 1000 // so each scene is a megabyte, and a few fill any socket's buffers
	awake := ask(t, at.String()+"events?page=play", "")
	for range 12 {
		ask(t, at.String()+"move", strings.Repeat("x", size))
		_, err := io.CopyN(io.Discard, awake.Body, size*1000)
		if err != nil {
			t.Fatal(err)
		}
	}
}
