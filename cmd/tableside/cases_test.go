package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// standing is the part of check's JSON that the tests compare.
type standing struct {
	Game, Rules, Status, Turn, Phase, Hider string
	Round                                   int
	RoundsDone                              int  `json:"rounds_done"`
	OnGrid                                  *int `json:"on_grid"`
	Cards, Squares, Winners                 []string
	Lost                                    *bool
	Players                                 []struct {
		Name, Suit              string
		Tokens                  []string
		Collected, Chips, Score *int
		Switched                *bool
	}
	Error *struct {
		Line int
		Rule string
	}
}

func readText(t testing.TB, path string) string {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func caseText(t testing.TB, name string) string {
	return readText(t, filepath.Join("testdata", "cases", name+".txt"))
}

// standingOf runs check on a record.
func standingOf(t testing.TB, record string) (standing, int) {
	t.Helper()
	done := runPiped(t, t.TempDir(), record, "check", "-", "--json")
	var got standing
	err := json.Unmarshal([]byte(done.out), &got)
	if err != nil {
		t.Fatalf("check printed no JSON: %v\n%s%s", err, done.out, done.errs)
	}
	return got, done.code
}

func records(t testing.TB, dir string) []string {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.txt"))
	if len(paths) == 0 {
		t.Fatalf("no records in %s", dir)
	}
	return paths
}

func TestEveryCaseGivesItsExpectedResult(t *testing.T) {
	for _, path := range records(t, "testdata/cases") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want struct {
				Exit   int
				Output standing
			}
			err := json.Unmarshal([]byte(readText(t, strings.TrimSuffix(path, ".txt")+".json")), &want)
			if err != nil {
				t.Fatal(err)
			}
			got, code := standingOf(t, readText(t, path))
			if want.Output.Hider == "" { // a finished case does not give these
				got.Hider, got.Squares = "", nil
			}
			diff := cmp.Diff(want.Output, got)
			if diff != "" || code != want.Exit {
				t.Errorf("exit %d, want %d; output (-want +got):\n%s", code, want.Exit, diff)
			}
		})
	}
}

// The games in testdata/format1, format2 and format3 were saved by the program. They must never be
// edited: every later release has to open them whole.
func TestGamesSavedInEachFormatStillOpen(t *testing.T) {
	for _, path := range records(t, "testdata/format?") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want standing
			err := json.Unmarshal([]byte(readText(t, strings.TrimSuffix(path, ".txt")+".json")), &want)
			if err != nil {
				t.Fatal(err)
			}
			got, code := standingOf(t, readText(t, path))
			diff := cmp.Diff(want, got)
			if diff != "" || code != 0 {
				t.Errorf("exit %d; (-want +got):\n%s", code, diff)
			}
			done := runPiped(t, t.TempDir(), "log\n", "resume", path)
			if done.code != 0 || done.errs != "" && !strings.Contains(done.errs, "own set is not here") {
				t.Errorf("resume: exit %d\n%s", done.code, done.errs)
			}
		})
	}
}
