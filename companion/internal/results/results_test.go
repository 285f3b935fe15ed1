package results_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/results"
)

// hinted is a game up to its piles, in which the first player hints a1 and c1, and the second b1.
// The first takes a1 a2 d1 d2, and the second b1 b2 c1 c2.
const hinted = `game: small-plot
rules: family
board: 9
hand: 13
a1h b1s c1h d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 i2 a3 b3 c3 d3 e3 f3 g3 h3
a1 b1 a2 b2 stop stop
a1 b1 a2 b2 i3 a4 b4 c4 d4 e4 f4 g4 h4 i4 a5 b5 c5 d5 e5 f5 g5 h5 i5 a6
c1 d1 c2 d2 stop stop
Ana: secret 7h
Ben: secret 7s
`

func TestHintsAreCountedOnlyWhereARevealCheckedThem(t *testing.T) {
	saved := store.Store{Dir: t.TempDir(), Games: notation.Games{plot.Definition{}}}
	for name, game := range map[string]string{
		"both":       "players: Ana, Ben\n" + hinted + "Ana: reveal h c d c\nBen: reveal s c c c\n",
		"swapped":    "players: Ben, Ana\n" + hinted + "Ben: reveal h c d c\nAna: pile 4 clubs\n",
		"counted":    "players: Ana, Ben\n" + hinted + "Ana: pile 4 clubs\nBen: pile 4 clubs\n",
		"unfinished": "players: Ana, Ben\n" + hinted + "Ana: reveal h c d c\n",
	} {
		err := os.WriteFile(filepath.Join(saved.Dir, name+".txt"), []byte(game), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	stats, err := results.Scope{Store: saved}.Count()
	if err != nil || stats.Finished != 3 {
		t.Fatalf("%+v, %v", stats, err)
	}
	want := map[string]string{"Ana": ",2,1", "Ben": ",2,2"}
	var sheet strings.Builder
	_ = stats.Sheet().Write(&sheet)
	for line := range strings.Lines(sheet.String()) {
		cells := strings.Split(line, ",")
		if cells[0] == "player" && !strings.HasSuffix(line, want[cells[1]]+",,\n") {
			t.Errorf("want %s at the end of %s", want[cells[1]], line)
		}
	}
	later, _ := results.Scope{Store: saved, Since: time.Now().AddDate(1, 0, 0)}.Count()
	if len(stats.Players) != 2 || len(later.Players) != 0 {
		t.Errorf("%d players in all, and %d from next year on", len(stats.Players), len(later.Players))
	}
}

func TestEveryChildWhoHasAskedIsListedAndAGroupKeepsToItsOwn(t *testing.T) {
	saved := store.Store{Dir: t.TempDir(), Games: notation.Games{square.Definition{}}}
	const unfinished = "game: secret-square\nplayers: Ana, Owls\ntrack: counts\nby Mia: no\nby Leo: yes\nby mia: no\n"
	err := os.WriteFile(filepath.Join(saved.Dir, "game.txt"), []byte(unfinished), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	for want, scope := range map[string]results.Scope{
		"Leo 1, Mia 2, Owls 3": {Store: saved},
		"Mia 2":                {Store: saved, Group: &groups.Group{Members: []string{"MIA", "Sam"}}},
	} {
		stats, _ := scope.Count()
		var got []string
		for _, asker := range stats.Askers {
			got = append(got, fmt.Sprint(asker.Name, " ", asker.Questions))
			report, _ := scope.Reporting().On(saved, asker.Name, time.Time{})
			if !strings.Contains(fmt.Sprint(report.Script()), fmt.Sprint("Asked ", asker.Questions, " question")) {
				t.Errorf("%s's report disagrees: %v", asker.Name, report.Script())
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("the askers are %q, want %s", got, want)
		}
	}
}
