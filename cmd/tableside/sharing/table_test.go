// Package sharing tests --share from outside: as a script, and in a real browser.
package sharing

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/tableside.git/cmd/internal/cli"
)

// asProgram makes the test binary run as tableside, so that -race covers the server.
const asProgram = "TABLESIDE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	// The browser tests mostly wait, as a person would, so more of them than processors can run at once.
	_ = flag.Set("test.parallel", "6")
	code := m.Run()
	closeChromium()
	os.Exit(code)
}

func program(t testing.TB, home string, args ...string) *exec.Cmd {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "TABLESIDE_HOME="+home, "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	return cmd
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits for something that is on its way.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

// table is a running program that shares on loopback, and the keyboard of its terminal.
type table struct {
	t         testing.TB
	home, url string
	cmd       *exec.Cmd
	keyboard  io.WriteCloser
}

// start runs the program until the test ends, and fails the test if the program reports a data race.
func (at *table) start() (out io.Reader, errs *strings.Builder) {
	at.t.Helper()
	errs = &strings.Builder{}
	at.cmd.Stderr = errs
	out, err := at.cmd.StdoutPipe()
	must(at.t, err)
	must(at.t, at.cmd.Start())
	at.t.Cleanup(func() {
		at.kill()
		if strings.Contains(errs.String(), "DATA RACE") {
			at.t.Error(errs.String())
		}
	})
	return out, errs
}

func share(t testing.TB, home string, args ...string) *table {
	t.Helper()
	at := &table{t: t, home: home, cmd: program(t, home, append(slices.Clip(args), "--share=local")...)}
	keyboard, err := at.cmd.StdinPipe()
	must(t, err)
	at.keyboard = keyboard
	out, errs := at.start()
	for lines := bufio.NewScanner(out); lines.Scan(); {
		address, found := strings.CutPrefix(lines.Text(), "Share: ")
		if found {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			at.url = address
			return at
		}
	}
	at.kill()
	t.Fatalf("%v shared nothing: %s", args, errs.String())
	return nil
}

func smallPlot(t testing.TB, args ...string) *table {
	return share(t, t.TempDir(), append([]string{"play", "small-plot", "--players", "Ana,Ben"}, args...)...)
}

func secretSquare(t testing.TB, args ...string) *table {
	return share(t, t.TempDir(), append([]string{"play", "secret-square", "--players", "Ana,Ben,Cleo", "--seed", "3"}, args...)...)
}

func (at *table) kill() {
	_ = at.cmd.Process.Kill()
	_ = at.cmd.Wait()
}

// crash is a kill -9 and then resume, which must give the same address.
func (at *table) crash(meanwhile func()) {
	at.t.Helper()
	at.kill()
	meanwhile()
	resumed := share(at.t, at.home, "resume")
	if resumed.url != at.url {
		at.t.Fatalf("shared at %s, and resumed at %s", at.url, resumed.url)
	}
	*at = *resumed
}

// enter types a move at the terminal, and waits for it.
func (at *table) enter(line string) {
	at.t.Helper()
	before := at.state().Revision
	_, err := fmt.Fprintln(at.keyboard, line)
	must(at.t, err)
	eventually(at.t, "the terminal's "+line, func() bool { return at.state().Revision > before })
}

type state struct {
	Revision                int64
	Status, Turn, Hider     string
	Round                   int
	Cards, Squares, Winners []string
	Error                   struct{ Rule, Message string }
}

func (at *table) do(r *http.Request) (status int, body string) {
	at.t.Helper()
	response, err := http.DefaultClient.Do(r)
	must(at.t, err)
	defer func() { _ = response.Body.Close() }()
	raw, err := io.ReadAll(response.Body)
	must(at.t, err)
	return response.StatusCode, string(raw)
}

func (at *table) request(path string, form url.Values) *http.Request {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	r, err := http.NewRequest(method, at.url+path, strings.NewReader(form.Encode()))
	must(at.t, err)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func (at *table) get(path string) (int, string) {
	at.t.Helper()
	return at.do(at.request(path, nil))
}

func (at *table) state() (s state) {
	at.t.Helper()
	_, body := at.get("state")
	must(at.t, json.Unmarshal([]byte(body), &s))
	return s
}

func (at *table) post(line string, revision int64) (status int, s state) {
	at.t.Helper()
	status, body := at.do(at.request("move", url.Values{"line": {line}, "revision": {fmt.Sprint(revision)}}))
	must(at.t, json.Unmarshal([]byte(body), &s))
	return status, s
}

// play makes moves as a script.
func (at *table) play(lines ...string) (s state) {
	at.t.Helper()
	s = at.state()
	for _, line := range lines {
		var status int
		status, s = at.post(line, s.Revision)
		if status != http.StatusOK {
			at.t.Fatalf("%s: %d %s", line, status, s.Error.Message)
		}
	}
	return s
}

// listen opens a stream of events, and returns a way to read the next one's id, which is 0 at the end.
func (at *table) listen(path string) (next func() int64) {
	response, err := http.Get(at.url + path)
	must(at.t, err)
	at.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() (id int64) {
		for lines.Scan() {
			digits, found := bytes.CutPrefix(lines.Bytes(), []byte("id: "))
			if found {
				_, _ = fmt.Sscan(string(digits), &id)
			} else if id != 0 && len(lines.Bytes()) == 0 {
				break
			}
		}
		return id
	}
}

// wholeGame is the moves of a game of The Small Plot that both win.
func wholeGame(t testing.TB) (moves []string) {
	raw, err := os.ReadFile("../testdata/cases/standard-switch.txt")
	must(t, err)
	for line := range strings.Lines(string(raw)) {
		line, _, _ = strings.Cut(line, "#")
		key, _, _ := strings.Cut(line, ":")
		if strings.TrimSpace(line) != "" && key != "game" && key != "rules" && key != "players" {
			moves = append(moves, strings.TrimSpace(line))
		}
	}
	return moves
}
