package lab

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine/smallplot"
)

func randomPair() [][2]partner.Style { return [][2]partner.Style{{partner.Random, partner.Random}} }

func run(t *testing.T, p Plan) Report {
	t.Helper()
	report, err := Run(t.Context(), p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFriendlyPartnersMeetTheirTargets(t *testing.T) {
	games := 10_000
	if testing.Short() {
		games = 500
	}
	row := run(t, Plan{Games: games, Seed: 1}).Rows[0]
	t.Logf("both win %v, the grid runs out %v", row.BothWin.Value, row.GridFull.Value)
	if row.BothWin.Value < 0.95 || row.GridFull.Value >= 0.02 {
		t.Error("want both to win at least 95% of games, and under 2% lost on the grid")
	}
}

func TestFriendlyPartnersSeldomLoseTheDraftsOnTheGrid(t *testing.T) {
	for _, row := range run(t, Plan{Games: 400, Seed: 1, Rules: []smallplot.RuleSet{smallplot.FirstDay, smallplot.Family}}).Rows {
		if row.BothWin.Value < 0.7 || row.GridFull.Value+row.Blocked.Value >= 0.02 {
			t.Errorf("%s: both win %v, grid full %v, blocked %v", row.Rules, row.BothWin, row.GridFull, row.Blocked)
		}
	}
}

func TestSeedGivesTheSameReportOnAnyNumberOfWorkers(t *testing.T) {
	plan := Plan{Games: 2*batchSize + 7, Seed: 5, Hands: []int{3, 8}, Workers: 1,
		Partners: append(randomPair(), [2]partner.Style{partner.Random, partner.Sly})}
	want := run(t, plan)
	for _, plan.Workers = range []int{0, 7} {
		diff := cmp.Diff(want, run(t, plan))
		if diff != "" {
			t.Errorf("%d workers: %s", plan.Workers, diff)
		}
	}
	plan.Seed++
	if cmp.Equal(want.Rows, run(t, plan).Rows) {
		t.Error("another seed gave the same games")
	}
}

func TestEveryGameIsCountedOnce(t *testing.T) {
	const games = 1001
	for _, row := range run(t, Plan{Games: games, Rules: smallplot.RuleSets(), Partners: randomPair()}).Rows {
		first, second, firstWins := 0, 0, 0
		for _, bin := range row.Histogram {
			first, second = first+bin.First, second+bin.Second
			if bin.Score >= 1 {
				firstWins += bin.First
			}
		}
		scored := games - row.GridFull.Count - row.Blocked.Count
		if row.BothWin.Count+row.OneWins.Count+row.NeitherWins.Count != games || first != scored || second != scored ||
			firstWins != row.FirstWins.Count || (row.Blocked.Count > 0) != (row.Rules == smallplot.Family) {
			t.Errorf("%s does not add up: %+v", row.Rules, row.Result)
		}
	}
}

func TestMovesLeaveOutReportsOfCards(t *testing.T) {
	// With hands of one, a round is two cards and two tokens, and then two flips.
	row := run(t, Plan{Games: 2, Rules: []smallplot.RuleSet{smallplot.FirstDay}, Hands: []int{1}, Partners: randomPair()}).Rows[0]
	if row.Moves.Value != 26*4 {
		t.Errorf("got %v moves in 26 rounds", row.Moves.Value)
	}
}

func TestListsMultiplyAndUnplayableRowsSayWhy(t *testing.T) {
	rows := run(t, Plan{Games: 1, Boards: []int{3, 5}, Hands: []int{4, 5}}).Rows
	var got [][2]int
	for i, row := range rows {
		got = append(got, [2]int{row.Board, row.Hand})
		unplayable := i == 1
		if unplayable != (row.Result == nil) || unplayable != strings.Contains(row.Unplayable, "9 cells") {
			t.Errorf("row %d: %+v", i, row)
		}
	}
	want := [][2]int{{3, 4}, {3, 5}, {5, 4}, {5, 5}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadPlansAreRefusedWithTheReason(t *testing.T) {
	many := slices.Repeat([]int{5}, 18)
	for reason, plan := range map[string]Plan{
		"not 0":          {},
		"to 10,000,000":  {Games: MaxGames + 1},
		"workers":        {Games: 1, Workers: -1},
		"more than 300":  {Games: 1, Boards: many, Hands: many},
		"no rule set":    {Games: 1, Rules: []smallplot.RuleSet{smallplot.Standard, "house"}},
		"only 9 cells":   {Games: 1, Boards: []int{3}},
		"from 3 to 9, n": {Games: 1, Boards: []int{10}},
	} {
		_, err := Run(t.Context(), plan, nil)
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestProgressRisesToTheNumberOfGamesPlayed(t *testing.T) {
	last := 0
	_, err := Run(t.Context(), Plan{Games: 600, Boards: []int{3, 4, 5}, Partners: randomPair()}, func(done, total int) {
		if done <= last || total != 1200 {
			t.Errorf("%d of %d after %d", done, total, last)
		}
		last = done
	})
	if err != nil || last != 1200 {
		t.Errorf("ended at %d: %v", last, err)
	}
}

func TestCancellingStopsTheRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, Plan{Games: MaxGames, Partners: randomPair()}, func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestIntervalsMatchValuesWorkedOutSeparately(t *testing.T) {
	dice := histogram{1: 10, 2: 10, 3: 10, 4: 10, 5: 10, 6: 10}
	for _, c := range []struct{ got, want Estimate }{
		{wilson(50, 100).Estimate, Estimate{0.5, 0.4038, 0.5962}},
		{wilson(0, 100).Estimate, Estimate{0, 0, 0.0370}},
		{wilson(10, 10).Estimate, Estimate{1, 0.7225, 1}},
		{pairedDifference(20, 10, 98), Estimate{0.1020, -0.0074, 0.2074}},
		{pairedDifference(0, 0, 98), Estimate{0, -0.0196, 0.0196}},
		{*dice.mean(), Estimate{3.5, 3.0642, 3.9358}},
	} {
		if max(math.Abs(c.got.Value-c.want.Value), math.Abs(c.got.Low-c.want.Low), math.Abs(c.got.High-c.want.High)) > 1e-4 {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestWorseMemoriesWinLessAndRunOutOfRoom(t *testing.T) {
	rows := run(t, Plan{Games: 600, Seed: 1, Recalls: partner.Recalls()}).Rows
	for i, row := range rows[1:] {
		if row.BothWin.Value >= rows[i].BothWin.Value || row.GridFull.Count == 0 {
			t.Errorf("%v: both win %v, against %v; grid full %v", row.Partners, row.BothWin.Value, rows[i].BothWin.Value, row.GridFull.Count)
		}
	}
}

func TestEachLevelIsHarderToWinBeside(t *testing.T) {
	plan := Plan{Games: 1500, Seed: 1}
	for _, level := range partner.Levels() {
		plan.Partners = append(plan.Partners, [2]partner.Style{partner.Friendly.With(partner.Hazy), level})
	}
	rows := run(t, plan).Rows
	for i, row := range rows[1:] {
		if row.BothWin.Value >= rows[i].BothWin.Value {
			t.Errorf("%v: both win %v, against %v", row.Partners, row.BothWin.Value, rows[i].BothWin.Value)
		}
	}
}

func TestBetrayalDiffersOnlyByTheLies(t *testing.T) {
	rows := run(t, Plan{Games: 300, Seed: 1, Betrayal: true, Recalls: []partner.Recall{partner.Hazy},
		Houses: []smallplot.House{{Hints: new(0)}, {Target: new(9), Penalty: new(0), Hint: smallplot.HintColor}}}).Rows
	mute := rows[0].Betrayal
	if mute.LieGain.Value != 0 || mute.LieOther.Value != 0 || *mute.LiePoints != (Estimate{}) {
		t.Errorf("with no hints, lying changed the games: %+v", mute)
	}
	b := rows[1].Betrayal
	if b.LieGain.Value <= 0 || math.Abs(rows[1].FirstWins.Value-b.HonestWins.Value-b.LieGain.Value) > 1e-5 {
		t.Errorf("lying wins %v, and %+v", rows[1].FirstWins, b)
	}
}

// A refused move ends a run with an error, so a result shows that every hint was legal.
func TestEveryStyleKeepsToTheHouseRules(t *testing.T) {
	plan := Plan{Games: 5, Rules: smallplot.RuleSets(), Recalls: []partner.Recall{partner.Poor},
		Houses: []smallplot.House{{Hints: new(0), Penalty: new(5)}, {Hints: new(2), Hint: smallplot.HintColor, Target: new(13)}}}
	for _, style := range partner.Styles() {
		plan.Partners = append(plan.Partners, [2]partner.Style{style, partner.Sly})
	}
	for _, row := range run(t, plan).Rows {
		if row.Result == nil || row.House == "" {
			t.Errorf("%+v", row)
		}
	}
}
