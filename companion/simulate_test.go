package companion

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/lab"
	"example.com/tableside.git/prompts"
)

func shownAt(t *testing.T, width int, ascii bool, show func(*Companion)) string {
	t.Helper()
	t.Setenv("COLUMNS", strconv.Itoa(width))
	var out strings.Builder
	c := New(strings.NewReader(""), &out, &out, prompts.Options{ASCII: ascii})
	show(c)
	err := c.out.Close()
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestASimulationsTextMatchesTheSamples(t *testing.T) {
	var all lab.Report
	sample, err := os.ReadFile("internal/games/smallplot/lab/testdata/report.json")
	if err != nil || json.Unmarshal(sample, &all) != nil {
		t.Fatal("can't read the sample report:", err)
	}
	one := all
	one.Rows = all.Rows[:1]
	for name, report := range map[string]lab.Report{"single": one, "comparison": all} {
		for _, width := range []int{40, 80} {
			want, err := os.ReadFile("testdata/simulate/" + name + "-" + strconv.Itoa(width) + ".txt")
			got := shownAt(t, width, width == 40, func(c *Companion) { c.out.Print(smallplot.ReportScript(report, width, width == 40)) })
			diff := cmp.Diff(string(want), got)
			if err != nil || diff != "" {
				t.Errorf("%s at %d columns: %v\n%s", name, width, err, diff)
			}
		}
	}
}

func TestASimulationsTextFitsTheWidth(t *testing.T) {
	for _, o := range []SimulateOptions{
		{Games: 1},
		{Games: 1, Boards: "4", Hands: "8", Partners: []string{"random"}},
		{Games: 20, Rules: "family"},
		{Games: 2, Boards: "5,5"},
		{Games: 2, Boards: "3", Hands: "5,6"},
		{Games: 2, Rules: "standard,first-day,family", Boards: "3,9", Hands: "1,13", Partners: []string{"random", "friendly", "sly,random"}},
	} {
		o.Game = "small-plot"
		for width := 20; width <= 80; width += 10 {
			shown := shownAt(t, width, true, func(c *Companion) {
				err := c.Simulate(t.Context(), o)
				if err != nil {
					t.Fatal(err)
				}
			})
			for line := range strings.Lines(shown) {
				if len(line)-1 > width || strings.Contains(line, "NaN") || strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("at %d columns: %q", width, line)
				}
			}
		}
	}
}
