package lab

import (
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine/smallplot"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

// sample is made from fixed tallies, so that tuning a partner changes no file.
func sample() Report {
	counted := tally{games: 100, both: 40, alone: [2]int{20, 10}, gridFull: 15, blocked: 5,
		moves: histogram{80: 50, 90: 50}, scores: [2]histogram{{-2: 20, 1: 45, 2: 15}, {-2: 5, 0: 25, 2: 50}}}
	doomed := tally{games: 100, gridFull: 100, moves: histogram{19: 100}}
	pair := [2]partner.Style{partner.Friendly, partner.Sly}
	report := Report{Games: 100, Seed: 7, Rows: []Row{
		{Setup: Setup{Rules: smallplot.Family, Board: 4, Hand: 5, Partners: pair}, Result: counted.result()},
		{Setup: Setup{Rules: smallplot.Family, Board: 4, Hand: 8, Partners: pair}, Result: doomed.result()},
		{Setup: Setup{Rules: smallplot.Family, Board: 4, Hand: 9, Partners: pair}, Unplayable: "too many cards, by two"},
	}}
	report.Model = modelOf(report.Rows)
	return report
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	err := write(&out)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// The JSON and CSV files are a contract with scripts: a change may only add to them.
func TestOutputMatchesTheSamples(t *testing.T) {
	all := sample()
	for name, write := range map[string]func(io.Writer) error{
		"report.json": all.WriteJSON,
		"report.csv":  all.WriteCSV,
	} {
		path, got := filepath.Join("testdata", name), written(t, write)
		if *update {
			err := os.WriteFile(path, []byte(got), 0o600)
			if err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		diff := cmp.Diff(string(want), got)
		if err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestOutputOfRealRunsParses(t *testing.T) {
	pairs := append(randomPair(), [2]partner.Style{partner.Friendly, partner.Friendly}, [2]partner.Style{partner.Sly, partner.Random})
	for _, plan := range []Plan{
		{Games: 1},
		{Games: 1, Boards: []int{4}, Hands: []int{8}, Partners: randomPair()},
		{Games: 20, Rules: []smallplot.RuleSet{smallplot.Family}},
		{Games: 2, Boards: []int{5, 5}},
		{Games: 2, Boards: []int{2, 10}},
		{Games: 2, Rules: smallplot.RuleSets(), Boards: []int{3, 9}, Hands: []int{1, 13}, Partners: pairs},
	} {
		report := run(t, plan)
		var back Report
		err := json.Unmarshal([]byte(written(t, report.WriteJSON)), &back)
		if err != nil || !cmp.Equal(report, back) {
			t.Errorf("JSON did not come back the same: %v", err)
		}
		lines, err := csv.NewReader(strings.NewReader(written(t, report.WriteCSV))).ReadAll()
		if err != nil || len(lines) != 1+len(report.Rows) {
			t.Errorf("CSV has %d lines: %v", len(lines), err)
		}
	}
}

func TestEveryReportStatesItsModel(t *testing.T) {
	levels := [][2]partner.Style{{partner.Fair, partner.Random}}
	for want, plan := range map[string]Plan{
		"never forgets a card":                    {Games: 1, Boards: []int{4}},
		"fails to count the room in 1 round of 4": {Games: 1, Boards: []int{4, 5}, Recalls: []partner.Recall{partner.Hazy}},
		"A selfish partner hints the truth":       {Games: 1, Betrayal: true},
		"fair is selfish with a hazy memory":      {Games: 1, Partners: levels},
	} {
		report := run(t, plan)
		text := fmt.Sprint(report.Blocks(80, false))
		for _, output := range []string{text, written(t, report.WriteJSON), written(t, report.WriteCSV)} {
			if !strings.Contains(output, want) {
				t.Errorf("%q is missing from:\n%s", want, output)
			}
		}
	}
}
