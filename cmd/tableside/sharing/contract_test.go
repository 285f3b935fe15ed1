package sharing

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func records(t testing.TB, home string) []string {
	paths, err := filepath.Glob(filepath.Join(home, "*.txt"))
	must(t, err)
	return paths
}

func TestStateIsTheCheckOfWhatIsOnDisk(t *testing.T) {
	at := smallPlot(t)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/[A-Z2-7]{26}/$`).MatchString(at.url) {
		t.Errorf("shared at %s", at.url)
	}
	at.play(wholeGame(t)...)
	checked, err := program(t, at.home, "check", records(t, at.home)[0], "--json").Output()
	must(t, err)
	var want, got map[string]any
	_, body := at.get("state")
	must(t, json.Unmarshal(checked, &want))
	must(t, json.Unmarshal([]byte(body), &got))
	delete(got, "revision")
	if got["status"] != "finished" || !cmp.Equal(want, got) {
		t.Errorf("%v\n%s", got, cmp.Diff(want, got))
	}
}

func TestWhatIsNotAMoveIsRefusedAndChangesNothing(t *testing.T) {
	at := smallPlot(t)
	now := at.play("c3").Revision
	for _, text := range []string{"c3", "", "log", "again", "quit", "exit", "share", "save " + t.TempDir(), "a1\nquit", strings.Repeat("a1 ", 1400)} {
		status, s := at.post(text, now)
		if status != http.StatusUnprocessableEntity || s.Error.Message == "" || s.Revision != now {
			t.Errorf("%.20q: %d, %+v", text, status, s)
		}
	}
	_, s := at.post("c3", now)
	if s.Error.Rule != "sp-card-empty" {
		t.Errorf("a card on a card: %+v", s.Error)
	}
	for _, revision := range []int64{0, now - 1, now + 1} {
		status, s := at.post("a1", revision)
		if status != http.StatusConflict || s.Revision != now {
			t.Errorf("revision %d: %d, %+v", revision, status, s)
		}
	}
	for form, want := range map[string]int{"line=a1": 400, "revision=2": 400, "line=a1&revision=-1": 400, "revision=2&line=" + strings.Repeat("a", 20000): 413} {
		values, _ := url.ParseQuery(form)
		status, body := at.do(at.request("move", values))
		if status != want {
			t.Errorf("%.20s: %d %s", form, status, body)
		}
	}
}

func TestAScriptsAnswerIsAWholeMove(t *testing.T) {
	s := secretSquare(t).play("no")
	if s.Turn != "Cleo" {
		t.Errorf("after a No it stands at %+v", s)
	}
}

func TestOfManyMovesAtOnceOneStands(t *testing.T) {
	at := smallPlot(t)
	now, statuses := at.state().Revision, make([]int, 5)
	var tappers sync.WaitGroup
	for i := range statuses {
		tappers.Go(func() { statuses[i], _ = at.post(fmt.Sprint("a", i+1), now) })
	}
	tappers.Wait()
	slices.Sort(statuses)
	if !slices.Equal(statuses, []int{200, 409, 409, 409, 409}) || len(at.state().Cards) != 1 {
		t.Errorf("%v, and the cards are %v", statuses, at.state().Cards)
	}
}

func TestEveryChangeHasOneEventUntilTheTableLeaves(t *testing.T) {
	at := smallPlot(t)
	first := at.state().Revision
	next := at.listen("events")
	at.play("c3", "undo")
	_, err := fmt.Fprint(at.keyboard, "a1\na2\nlog\na3\nundo\nquit\n")
	must(t, err)
	var ids []int64
	for id := next(); id != 0; id = next() {
		ids = append(ids, id-first)
	}
	must(t, at.cmd.Wait())
	if !slices.Equal(ids, []int64{0, 1, 2, 3, 4, 5, 6}) {
		t.Errorf("events %v", ids)
	}
}

func TestRevisionsRiseAndTheAddressStaysThroughCrashes(t *testing.T) {
	at := smallPlot(t)
	for _, moves := range [][]string{{"c3", "undo"}, nil, append(wholeGame(t), "again")} {
		before := at.play(moves...).Revision
		at.crash(func() {})
		status, s := at.post("c3", before)
		if status != http.StatusConflict || s.Revision <= before {
			t.Errorf("from revision %d: %d, %+v", before, status, s)
		}
	}
	kept, _ := filepath.Glob(filepath.Join(at.home, "sharing", "*"))
	if len(kept) != 1 || len(records(t, at.home)) != 2 {
		t.Fatalf("two games have the addresses %v", kept)
	}
	info, err := os.Stat(kept[0])
	if err != nil || info.Mode().Perm()&0o077 != 0 && os.PathSeparator == '/' {
		t.Errorf("the key is not private: %v, %v", info.Mode(), err)
	}
}

func keyOf(address string) string { return filepath.Base(address) }

func TestAnAddressBelongsToOneGame(t *testing.T) {
	first := smallPlot(t)
	first.play("c3")
	first.kill()
	name := strings.TrimSuffix(filepath.Base(records(t, first.home)[0]), ".txt")
	second := share(t, first.home, "play", "small-plot", "--players", "Ana,Ben")
	second.kill()
	if keyOf(second.url) == keyOf(first.url) {
		t.Error("a new game has the old one's key")
	}

	address, _ := url.Parse(first.url)
	squatter, err := net.Listen("tcp", address.Host)
	must(t, err)
	moved := share(t, first.home, "resume", name)
	moved.kill()
	if moved.url == first.url || keyOf(moved.url) != keyOf(first.url) {
		t.Errorf("with its port taken, %s became %s", first.url, moved.url)
	}
	must(t, squatter.Close())

	must(t, program(t, first.home, "delete", name).Run())
	must(t, program(t, first.home, "delete", "--undo", name).Run())
	if keyOf(share(t, first.home, "resume", name).url) == keyOf(first.url) {
		t.Error("a deleted game kept its key")
	}
}

func TestACopyAndALessonKeepTheirAddressesAndAnUnsavedGameKeepsNothing(t *testing.T) {
	copied := share(t, t.TempDir(), "resume", "../testdata/cases/standard-switch.txt")
	copied.play("undo")
	copied.crash(func() {})

	lesson := share(t, t.TempDir(), "learn", "small-plot")
	before := lesson.play("skip").Revision
	lesson.kill()
	again := share(t, lesson.home, "learn", "small-plot")
	if again.url != lesson.url || again.state().Revision <= before {
		t.Errorf("%s at %d became %s at %d", lesson.url, before, again.url, again.state().Revision)
	}

	unsaved := smallPlot(t, "--no-save")
	unsaved.play("c3")
	files, _ := os.ReadDir(unsaved.home)
	if len(files) > 0 {
		t.Errorf("--no-save left %v", files)
	}
}

func TestAMoveThatIsNotOnDiskIsNotAnsweredWith200(t *testing.T) {
	home := filepath.Join(t.TempDir(), "a file")
	must(t, os.WriteFile(home, nil, 0o600))
	at := share(t, home, "play", "small-plot", "--players", "Ana,Ben")
	status, s := at.post("c3", at.state().Revision)
	if status != http.StatusInsufficientStorage || len(s.Cards) != 1 || !strings.Contains(s.Error.Message, "NOT SAVED") {
		t.Errorf("%d, %+v", status, s)
	}
}

func TestAnAddressThatCannotBeHadStopsTheGameFromStarting(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = taken.Close() }()
	for value, want := range map[string]string{"": "HOST:PORT", "8080": "HOST:PORT", "127.0.0.1:70000": "0 to 65535", taken.Addr().String(): "another port"} {
		for _, args := range []string{"play small-plot --players Ana,Ben", "learn small-plot"} {
			home := t.TempDir()
			cmd := program(t, home, append(strings.Fields(args), "--share="+value)...)
			said, _ := cmd.CombinedOutput()
			files, _ := os.ReadDir(home)
			if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), want) || len(files) > 0 {
				t.Errorf("%s --share=%s: %v, left %v, and said %s", args, value, cmd.ProcessState, files, said)
			}
		}
	}
}

func TestARematchFromTheCommandLineTakesOverTheAddress(t *testing.T) {
	t.Parallel()
	first := smallPlot(t)
	first.play(wholeGame(t)...)
	first.kill()
	second := share(t, first.home, "play", "--again")
	if path.Base(second.url) != path.Base(first.url) {
		t.Errorf("the game was at %s, and its rematch is at %s", first.url, second.url)
	}
}

func TestAnEscapedPathAndOverlongHeadersAreRefused(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	status, _ := at.get("assets/..%2ftemplates%2fpage.html")
	if status != http.StatusNotFound {
		t.Errorf("a template is answered with %d", status)
	}
	long := at.request("state", nil)
	long.Header.Set("X-Long", strings.Repeat("a", 20_000))
	response, err := new(http.Transport).RoundTrip(long) // on a connection of its own
	must(t, err)
	must(t, response.Body.Close())
	if response.StatusCode != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("20,000 bytes of headers are answered with %d", response.StatusCode)
	}
}
