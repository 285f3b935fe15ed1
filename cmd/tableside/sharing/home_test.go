package sharing

import (
	"bufio"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// serveHome runs "tableside share" with no input at all.
func serveHome(t testing.TB, home string, flags ...string) *table {
	t.Helper()
	at := &table{t: t, home: home, cmd: program(t, home, append([]string{"share", "local"}, flags...)...)}
	out, errs := at.start()
	first, _ := bufio.NewReader(out).ReadString('\n')
	address, found := strings.CutPrefix(strings.TrimSpace(first), "Share: ")
	if !found {
		at.kill()
		t.Fatalf("nothing was shared: %s", errs.String())
	}
	go func() { _, _ = io.Copy(io.Discard, out) }()
	at.url = address
	return at
}

type listing struct {
	ID, URL, Watch, Game string
	Players              []string
	Error                struct{ Message string }
}

const plotHeader = "game: small-plot\nplayers: Ana, Ben"

func (at *table) postTable(field, value string) (status int, l listing) {
	at.t.Helper()
	status, body := at.do(at.request("tables", url.Values{field: {value}}))
	must(at.t, json.Unmarshal([]byte(body), &l))
	return status, l
}

func (at *table) openTable(header string) listing {
	at.t.Helper()
	status, l := at.postTable("header", header)
	if status != http.StatusCreated {
		at.t.Fatalf("%q: %d %s", header, status, l.Error.Message)
	}
	return l
}

func (at *table) tables() []listing {
	at.t.Helper()
	var all struct{ Tables []listing }
	_, body := at.get("tables")
	must(at.t, json.Unmarshal([]byte(body), &all))
	return all.Tables
}

// visit is the same program, at another of its addresses.
func (at *table) visit(address string) *table {
	other := *at
	other.url = address
	return &other
}

func (at *table) mustHave(path string, phrases ...string) string {
	at.t.Helper()
	status, body := at.get(path)
	for _, phrase := range phrases {
		if status != http.StatusOK || !strings.Contains(html.UnescapeString(body), phrase) {
			at.t.Errorf("%s gives %d, and should have %q:\n%.3000s", path, status, phrase, body)
		}
	}
	return body
}

// press is a tap on one of the home page's buttons. It returns the table that this leads to.
func (at *table) press(form url.Values) *table {
	at.t.Helper()
	response, err := http.DefaultClient.Do(at.request("start", form))
	must(at.t, err)
	must(at.t, response.Body.Close())
	if response.StatusCode != http.StatusOK {
		at.t.Fatalf("%v: %s", form, response.Status)
	}
	return at.visit(response.Request.URL.String())
}

type offer struct {
	Revision int64
	Choices  []struct{ ID, Kind, Label string }
}

func (at *table) offered() (o offer) {
	at.t.Helper()
	_, body := at.get("choices")
	must(at.t, json.Unmarshal([]byte(body), &o))
	return o
}

// pick makes the choices whose labels start so.
func (at *table) pick(labels ...string) {
	at.t.Helper()
	for _, label := range labels {
		o := at.offered()
		i := slices.IndexFunc(o.Choices, func(c struct{ ID, Kind, Label string }) bool { return strings.HasPrefix(c.Label, label) })
		if i < 0 {
			at.t.Fatalf("%q is not among %v", label, o.Choices)
		}
		status, body := at.do(at.request("choose", url.Values{"id": {o.Choices[i].ID}, "revision": {fmt.Sprint(o.Revision)}}))
		if status != http.StatusOK {
			at.t.Fatalf("%s: %d %s", label, status, body)
		}
	}
}

func TestTwoTablesAreOpenedAndPlayedAtOnceAndAllAddressesOutlastAKill(t *testing.T) {
	t.Parallel()
	home := serveHome(t, t.TempDir())
	plot := home.openTable(plotHeader)
	square := home.openTable("game: secret-square\r\nplayers: Cleo, Dev\r\nrounds: 1\r\n")
	home.visit(plot.URL).play("c3")
	home.visit(square.URL).play("found")
	home.visit(plot.URL).play("a1")
	got := home.tables()
	if len(got) != 2 || got[0].Game != "small-plot" || !slices.Equal(got[1].Players, []string{"Cleo", "Dev"}) {
		t.Errorf("open: %+v", got)
	}
	home.mustHave("", "The Small Plot: Ana and Ben", "Ana's turn", "Dev won")
	seen := home.visit(plot.URL).state().Revision

	home.kill()
	again := serveHome(t, home.home)
	if again.url != home.url {
		t.Fatalf("the home page was at %s, and is at %s", home.url, again.url)
	}
	got = again.tables()
	if len(got) != 1 || got[0].URL != plot.URL {
		t.Errorf("the game that was going on is not the one open table: %+v", got)
	}
	s := again.visit(square.Watch).state()
	if s.Status != "finished" {
		t.Errorf("the watched game is %+v", s)
	}
	status, _ := again.visit(plot.URL).post("b1", seen)
	if status != http.StatusConflict {
		t.Errorf("a move from before the restart gets %d", status)
	}
	s = again.visit(plot.URL).play("b1")
	if len(s.Cards) != 3 {
		t.Errorf("the cards are %v", s.Cards)
	}

	again.kill()
	fresh := serveHome(t, home.home, "--new-key")
	for _, old := range []string{home.url, plot.URL, plot.Watch} {
		status, _ := fresh.visit(strings.Replace(fresh.url, filepath.Base(fresh.url), filepath.Base(old), 1)).get("")
		if status != http.StatusNotFound {
			t.Errorf("%s still gives %d", old, status)
		}
	}
}

func TestNoAddressLeadsToMoreThanItsOwn(t *testing.T) {
	t.Parallel()
	home := serveHome(t, t.TempDir())
	l := home.openTable(plotHeader)
	player, watcher := home.visit(l.URL), home.visit(l.Watch)
	for _, path := range []string{"", "watch", "state"} {
		if strings.Contains(player.mustHave(path, "Ana"), filepath.Base(home.url)) {
			t.Errorf("the table's %q has the home's key", path)
		}
		watched := watcher.mustHave(path, "Ana")
		if strings.Contains(watched, filepath.Base(home.url)) || strings.Contains(watched, filepath.Base(l.URL)) || strings.Contains(watched, "data-choice") {
			t.Errorf("the watcher's %q has another key, or a choice", path)
		}
	}
	for _, route := range []string{"move", "choose"} {
		form := url.Values{"line": {"c3"}, "id": {"cell-c3"}, "revision": {fmt.Sprint(player.state().Revision)}}
		status, _ := watcher.do(watcher.request(route, form))
		if status != http.StatusForbidden || len(player.state().Cards) > 0 {
			t.Errorf("a watcher's %s gets %d", route, status)
		}
	}
	for _, path := range []string{"tables", "stats", "report?name=Ana", "games", "groups", "reports.pdf", "../tables"} {
		for _, at := range []*table{player, watcher} {
			status, _ := at.get(path)
			if status != http.StatusNotFound {
				t.Errorf("%s%s gives %d", at.url, path, status)
			}
		}
	}
	for _, route := range []string{"tables", "start", "groups", "put-away"} {
		r := home.request(route, url.Values{"header": {plotHeader}})
		r.Header.Set("Origin", "http://elsewhere.example")
		status, _ := home.do(r)
		if status != http.StatusForbidden {
			t.Errorf("another site's %s gets %d", route, status)
		}
	}
	for _, line := range []string{"quit", "save " + t.TempDir(), "share"} {
		status, _ := player.post(line, player.state().Revision)
		if status != http.StatusUnprocessableEntity {
			t.Errorf("%q gets %d", line, status)
		}
	}
}

func TestTheHomePageTakesNoPathAndNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	outside := t.TempDir()
	must(t, os.WriteFile(filepath.Join(outside, "mine.txt"), []byte(plotHeader+"\n"), 0o600))
	home := serveHome(t, filepath.Join(outside, "home"))
	for _, c := range [][3]string{
		{"resume", "../mine", "no saved game"},
		{"resume", filepath.Join(outside, "mine.txt"), "no saved game"},
		{"resume", "", "no saved game"},
		{"header", "game: chess", "secret-square"},
		{"header", "game: small-plot\nplayers: Ana", "two"},
		{"header", plotHeader + "\nc3", "no moves"},
		{"neither", "", "header"},
	} {
		status, l := home.postTable(c[0], c[1])
		if status != http.StatusUnprocessableEntity || !strings.Contains(l.Error.Message, c[2]) {
			t.Errorf("%s=%q: %d %s", c[0], c[1], status, l.Error.Message)
		}
	}
	status, _ := home.get("review?id=../mine")
	if status != http.StatusUnprocessableEntity || len(home.tables()) > 0 {
		t.Errorf("a review of a path gets %d, and %d tables are open", status, len(home.tables()))
	}
}

func TestAGameThatIsOpenElsewhereIsShownAsSuch(t *testing.T) {
	t.Parallel()
	atTerminal := smallPlot(t)
	atTerminal.play("c3")
	home := serveHome(t, atTerminal.home)
	id := regexp.MustCompile(`name="id" value="([^"]+)"`).FindStringSubmatch(home.mustHave("", "Open in another tableside"))[1]
	status, l := home.postTable("resume", id)
	if status != http.StatusUnprocessableEntity || !strings.Contains(l.Error.Message, "another tableside") {
		t.Errorf("%d %s", status, l.Error.Message)
	}
	atTerminal.kill()
	_, first := home.postTable("resume", id)
	_, second := home.postTable("resume", id)
	if first.URL == "" || first.URL != second.URL || len(home.visit(first.URL).state().Cards) != 1 {
		t.Errorf("resumed as %+v, and then as %+v", first, second)
	}
}

func TestTablesAreLimitedAndOneThatIsPutAwayComesBack(t *testing.T) {
	t.Parallel()
	home := serveHome(t, t.TempDir())
	first := home.openTable(plotHeader)
	home.visit(first.URL).play("c3")
	for range 99 {
		home.openTable(plotHeader)
	}
	status, refused := home.postTable("header", plotHeader)
	if status != http.StatusUnprocessableEntity || !strings.Contains(refused.Error.Message, "100 tables") {
		t.Errorf("one more: %d %s", status, refused.Error.Message)
	}
	home.do(home.request("put-away", url.Values{"table": {"1"}}))
	open := len(home.tables())
	if open != 99 {
		t.Errorf("%d are open", open)
	}
	s := home.visit(first.URL).play("a1")
	if len(s.Cards) != 2 || len(home.tables()) != 100 {
		t.Errorf("it came back with %v", s.Cards)
	}
}

func TestRegularsStartInThreeTapsAndPlayAgainInOne(t *testing.T) {
	t.Parallel()
	home := serveHome(t, t.TempDir())
	before := home.openTable("game: secret-square\nplayers: Ana, Ben\nrounds: 1")
	home.visit(before.URL).play("found")
	rematch := home.press(url.Values{"what": {"again"}, "id": {before.ID}})
	s := rematch.state()
	if s.Status != "playing" || rematch.url != before.URL {
		t.Errorf("the rematch is %s at %s", s.Status, rematch.url)
	}
	home.openTable(plotHeader)
	for _, c := range [][4]string{
		{"play", "secret-square", "Ana and Ben", "On the screen"},
		{"play", "small-plot", "Ana and Ben", ""},
		{"score", "small-plot", "Ana and Ben", "standard"},
		{"practise", "small-plot", "Ana", ""},
		{"practise", "secret-square", "Ana and Ben"},
	} {
		at := home.press(url.Values{"what": {c[0]}, "game": {c[1]}})
		at.pick(c[2])
		if at.state().Status == "" {
			at.pick(c[3])
		}
		status := at.state().Status
		if status != "playing" && status != "scoring" {
			t.Errorf("%v leads to %q and %v", c, status, at.offered().Choices)
		}
	}
}

func TestAScoringAndALessonFromHomeOutlastAKill(t *testing.T) {
	t.Parallel()
	home := serveHome(t, t.TempDir())
	scoring := home.press(url.Values{"what": {"score"}, "game": {"small-plot"}})
	scoring.pick("Go on without", "standard", "hearts", "Q", "clubs", "7", "5")
	lesson := home.press(url.Values{"what": {"learn"}, "game": {"secret-square"}})
	lesson.pick("Go on without", "owl", "next")
	scoring.pick("2")
	home.kill()
	serveHome(t, home.home)
	scoring.pick("1", "4")
	s := scoring.state()
	if !slices.Equal(s.Winners, []string{"Player 1"}) {
		t.Errorf("the scoring ends as %+v", s)
	}
	lesson.mustHave("", "2/")
}

func TestTheHomeShowsWhatIsSavedAndKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	const hostile = `<b>Zoë&"`
	home := serveHome(t, t.TempDir())
	status, _ := home.do(home.request("groups", url.Values{"name": {"Owls"}, "names": {"Mia\r\n" + hostile + "\r\n"}}))
	if status != http.StatusOK {
		t.Fatalf("a group gets %d", status)
	}
	l := home.openTable("game: secret-square\nplayers: Ana, Owls\nrounds: 1\ntrack: counts")
	home.visit(l.URL).pick("Mia", "no", hostile, "found")
	pages := map[string]string{
		"groups": hostile, "stats": hostile, "stats?group=owls": "Mia", "report?name=" + url.QueryEscape(hostile): hostile,
		"games": "Owls won", "review?id=" + l.ID: "Past games", "rules?game=small-plot&rules=family": "Every rule",
		"rules?game=small-plot&words=diagonal": "edge", "codes?table=1": l.Watch, "manifest.webmanifest": "icon.png",
		"reports.pdf?group=Owls": "/Count 2", "kit.pdf?game=secret-square": "%PDF", "kit.pdf?game=small-plot&paper=letter": "%PDF",
	}
	for path, phrase := range pages {
		if strings.Contains(home.mustHave(path, phrase), "<b>Zo") {
			t.Errorf("%s has a name as markup", path)
		}
	}
	home.do(home.request("groups", url.Values{"remove": {"Owls"}}))
	home.mustHave("groups", "Bring back")
	home.do(home.request("groups", url.Values{"restore": {"Owls"}}))
	home.mustHave("groups", "Mia")
}
