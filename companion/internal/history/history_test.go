package history_test

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine"
)

func scored(name string, score int) store.Result {
	return store.Result{Name: name, Won: score > 0, Score: &score}
}

func finished(day int, results ...store.Result) store.Summary {
	return store.Summary{Game: "plot", Saved: time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC), Status: engine.Finished, Seated: results}
}

func csvOf(t *testing.T, sheet history.Sheet) string {
	var out strings.Builder
	err := sheet.Write(&out)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestStreaksFollowTheOrderInWhichGamesBegan(t *testing.T) {
	stats := history.Count([]store.Summary{
		finished(3, scored("Ana", -4), scored("Ben", -1)),
		finished(5, scored("Ben", -2), scored("ANA", 2)),
		finished(1, scored("ana", 1), scored("Ben", 3)),
		finished(4, store.Result{Name: "Ana"}, store.Result{Name: "Ben"}), // lost on the grid
		finished(2, scored("Ben", 0), scored("Ana", 6)),
		{Status: engine.Playing},
	})
	want := `row,player,game,played,wins,win_rate,mean_score,best_score,streak,best_streak,partner,both_won,only_player_won,only_partner_won,neither_won,hints_checked,hints_true
player,Ana,plot,5,3,0.6,1.25,6,1,2,,,,,,,
player,Ben,plot,5,1,0.2,0,3,0,1,,,,,,,
pair,Ana,plot,5,,,,,,,Ben,1,2,0,2,,
`
	diff := cmp.Diff(want, csvOf(t, stats.Sheet()))
	if diff != "" {
		t.Error(diff)
	}
}

func TestTheBestOfLosingScoresIsBelowZero(t *testing.T) {
	stats := history.Count([]store.Summary{finished(1, scored("Ana", -4)), finished(2, scored("Ana", -2))})
	best := *stats.Players[0].Games["plot"].BestScore
	if best != -2 {
		t.Errorf("best score %d", best)
	}
}

func TestTextIsNeverAFormulaAndANumberStaysANumber(t *testing.T) {
	for value, want := range map[any]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-Ana": "'-Ana", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'=1", "＝1": "'＝1",
		"a;=1": "a;'=1", `big, "red"?`: `big, "red"?`, "Mary-Jo": "Mary-Jo", -3: "-3",
	} {
		sheet := history.Sheet{Columns: []string{"a"}}
		sheet.Add(history.Row{"a": value})
		rows, err := csv.NewReader(strings.NewReader(csvOf(t, sheet))).ReadAll()
		if err != nil || rows[1][0] != want {
			t.Errorf("%q became %q, %v", value, rows, err)
		}
	}
}

func TestSinceIsTheStartOfALocalDay(t *testing.T) {
	now := time.Date(2026, 3, 9, 15, 0, 0, 0, time.FixedZone("", -5*3600))
	for typed, day := range map[string]string{"2026-02-03": "2026-02-03", "2026/2/3": "2026-02-03", "2025-11": "2025-11-01", "2025": "2025-01-01", "Today": "2026-03-09"} {
		since, err := history.ParseSince(typed, now)
		if err != nil || since.Format(time.RFC3339) != day+"T00:00:00-05:00" {
			t.Errorf("%s: %v, %v", typed, since, err)
		}
	}
	for _, typed := range []string{"03/04/2026", "2026-02-30", "last week"} {
		_, err := history.ParseSince(typed, now)
		if err == nil || !strings.Contains(err.Error(), "such as 2026-03-09") {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
