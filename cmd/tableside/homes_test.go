package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Each folder in testdata/homes is a whole data folder, as it was written by the release that
// brought that format. They must never be edited: every later release has to open all that they hold.
func copyOfHome(t *testing.T, name string) string {
	home := t.TempDir()
	err := os.CopyFS(home, os.DirFS(filepath.Join("testdata", "homes", name)))
	if err != nil {
		t.Fatal(err)
	}
	return home
}

// outputOf runs a command that must succeed with no warning.
func outputOf(t *testing.T, home string, args ...string) string {
	t.Helper()
	done := runPiped(t, home, "", args...)
	if done.code != 0 || done.errs != "" {
		t.Errorf("%v: exit %d\n%s", args, done.code, done.errs)
	}
	return done.out
}

type listedGame struct {
	Status  string
	Moves   int
	Winners []string
}

// gamesOfHome is each folder's games by id, as the release that wrote them listed them.
var gamesOfHome = map[string]map[string]listedGame{
	"format1": {
		"2026-12-31-2206-secret-square":   {"finished", 17, []string{"Ben"}},
		"2026-12-31-2206-secret-square-2": {"playing", 4, []string{}},
		"2026-12-31-2206-secret-square-3": {"playing", 4, []string{}},
		"2026-12-31-2206-small-plot":      {"finished", 89, []string{"Ana", "Ben"}},
		"2026-12-31-2206-small-plot-2":    {"playing", 3, []string{}},
		"2026-12-31-2206-small-plot-3":    {"playing", 2, []string{}},
	},
	"format2": {
		"2026-12-31-2206-secret-square":   {"finished", 17, []string{"Ben"}},
		"2026-12-31-2206-secret-square-2": {"playing", 4, []string{}},
		"2026-12-31-2206-secret-square-3": {"playing", 4, []string{}},
		"2026-12-31-2206-small-plot":      {"finished", 89, []string{"Ana", "Ben"}},
		"2026-12-31-2206-small-plot-2":    {"playing", 3, []string{}},
		"2026-12-31-2206-small-plot-3":    {"playing", 2, []string{}},
		"2026-12-31-2207-secret-square":   {"playing", 2, []string{}},
		"2026-12-31-2207-small-plot":      {"playing", 2, []string{}},
	},
	"format3": {
		"2026-12-31-2213-secret-square": {"playing", 1, []string{}},
		"2026-12-31-2213-small-plot":    {"playing", 1, []string{}},
	},
}

func TestEveryGameInAnEarlierDataFolderIsListedResumedAndReviewed(t *testing.T) {
	for name, want := range gamesOfHome {
		t.Run(name, func(t *testing.T) {
			home := copyOfHome(t, name)
			var listed struct {
				Games []struct {
					ID string
					listedGame
				}
			}
			err := json.Unmarshal([]byte(outputOf(t, home, "games", "--json")), &listed)
			if err != nil {
				t.Fatal(err)
			}
			got := map[string]listedGame{}
			for _, game := range listed.Games {
				got[game.ID] = game.listedGame
				outputOf(t, home, "resume", game.ID)
				outputOf(t, home, "review", game.ID)
			}
			diff := cmp.Diff(want, got)
			if diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestAllElseInAnEarlierDataFolderStillOpens(t *testing.T) {
	for _, c := range []struct{ home, command, want string }{
		{"format1", "stats", "2 finished games"},
		{"format1", "learn secret-square", "Ask a question"},
		{"format1", "learn small-plot", "Playing cards"},
		{"format2", "stats", "2 finished games"},
		{"format2", "learn small-plot", "Playing cards"},
		{"format2", "learn small-plot --learner Mia", "where you left off"},
		{"format2", "pictures show toys", "tractor"},
		{"format2", "pictures show farm --json", "54d410131953.jpg"},
		{"format2", "pictures learned", "A No takes: cow and tractor"},
		// A newer game has taken its name.
		{"format2", "delete --undo 2026-12-31-2207-small-plot", "2026-12-31-2207-small-plot-2"},
		{"format3", "groups", "Mia, Leo, Zoë"},
		{"format3", "groups restore Bats", "Sam, Kim"},
	} {
		got := outputOf(t, copyOfHome(t, c.home), strings.Fields(c.command)...)
		if !strings.Contains(got, c.want) {
			t.Errorf("%s in %s lacks %q:\n%s", c.command, c.home, c.want, got)
		}
	}
}

func TestThePhotosOfAnEarlierSetArePrinted(t *testing.T) {
	pdf := filepath.Join(t.TempDir(), "kit.pdf")
	outputOf(t, copyOfHome(t, "format2"), "print", "secret-square", "--pictures", "farm", "-o", pdf)
	photos := strings.Count(readText(t, pdf), "/DCTDecode") // how a PDF marks a JPEG
	if photos != 4 {
		t.Errorf("%d photos are printed, want 4", photos)
	}
}
