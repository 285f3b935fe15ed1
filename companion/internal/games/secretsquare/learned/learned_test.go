package learned

import (
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// The sample must never be edited: every later release has to read it.
func TestAFileOfFormat1IsStillRead(t *testing.T) {
	b := In("testdata/format1")
	got := b.Goes("um, did grandpa have one", false, false)
	if !maps.Equal(got, map[string]bool{"owl": true, "bus": false, "cake": false}) {
		t.Errorf("after a No: %v", got)
	}
	got = b.Goes("Did Grandpa have one?", true, true)
	if !maps.Equal(got, map[string]bool{"owl": false}) {
		t.Errorf("after a Yes to a question that is understood: %v", got)
	}
	entries, err := b.Entries()
	if len(entries) != 1 || err != nil {
		t.Errorf("the undone lesson is listed: %v, %v", entries, err)
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for content, cause := range map[string]string{`{"format": 2, "lessons": {}}`: "later tableside", "{": "damaged", "{}": "damaged"} {
		home := t.TempDir()
		b := In(home)
		err := os.Mkdir(filepath.Dir(b.file.Path), 0o700)
		if err != nil || os.WriteFile(b.file.Path, []byte(content), 0o600) != nil {
			t.Fatal("can't write the file", err)
		}
		err = b.Change(true, func(l []Lesson) []Lesson { return append(l, Lesson{Question: "is it mine?"}) })
		now, _ := os.ReadFile(b.file.Path)
		if err == nil || !strings.Contains(err.Error(), cause) || string(now) != content {
			t.Errorf("%s gives %v, and is now %s", content, err, now)
		}
	}
}

// Each book opens the folder's lock for itself, as another process would.
func TestGamesThatTeachAtOnceLoseNothing(t *testing.T) {
	const marks = 20
	home := t.TempDir()
	var games sync.WaitGroup
	for game := range 2 {
		games.Go(func() {
			b := In(home)
			for line := range marks {
				lesson := Lesson{Question: "is it mine?", Game: strconv.Itoa(game), Line: line}
				err := b.Change(true, func(l []Lesson) []Lesson { return append(l, lesson) })
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	lessons, err := In(home).Lessons()
	if len(lessons) != 2*marks || err != nil {
		t.Errorf("%d lessons are kept: %v", len(lessons), err)
	}
}
