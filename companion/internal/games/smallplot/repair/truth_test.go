package repair_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/truth"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

var (
	games = flag.Int("games", 150, "how many games with slips to repair")
	slips = flag.Int("slips", 2, "the most slips in one of those games")
)

func header(rules smallplot.RuleSet) string {
	return "game: small-plot\nplayers: Ana, Ben\nrules: " + string(rules) + "\n"
}

func read(tb testing.TB, text string) *match.Match {
	tb.Helper()
	r := record.Read([]byte(text), notation.Games{plot.Definition{}})
	if r.Problem != nil {
		tb.Fatalf("%v in:\n%s", r.Problem, text)
	}
	return r.Match
}

// tell plays a seeded game with slips to its result, and says what is not true of it.
func tell(tb testing.TB, seed int, overrides bool) (*truth.Teller, error) {
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	rules := smallplot.RuleSets()[seed%3]
	dealt := truth.Deal(smallplot.Options{Rules: rules}, 0, rng)
	t := &truth.Teller{Match: read(tb, header(rules)), Real: dealt, Rand: rng, Overrides: overrides}
	err := t.Play(1 + rng.IntN(*slips))
	if err == nil {
		err = t.Score([2]truth.Counting{truth.TwoCounts, truth.TwoCounts})
	}
	if err != nil {
		return t, err
	}
	reopened := read(tb, header(rules)+strings.Join(t.Saved, "\n")).Game().(*smallplot.Game)
	for seat := range engine.Seat(2) {
		got, final := reopened.Score(seat)
		want, _ := dealt.End.Score(seat)
		if !final || got != want {
			return t, fmt.Errorf("the saved game scores %+v, and the table %+v", got, want)
		}
	}
	return t, nil
}

func TestRepairEndsWithTheTrueHandsTurnAndResultOrAsks(t *testing.T) {
	var exact, asked, wrong, questions, overridden int
	for seed := range *games {
		table, err := tell(t, seed, false)
		switch {
		case err != nil:
			wrong++
			t.Errorf("seed %d: %v\n%s", seed, err, lastLines(table))
		case table.Questions > 0:
			asked++
		default:
			exact++
		}
		questions += table.Questions
		overridden += min(1, table.Overridden)
	}
	t.Logf("of %d games, %d are mended exactly, %d ask (%d questions in all) and %d are wrong; %d need an override",
		*games, exact, asked, questions, wrong, overridden)
	if *slips <= 2 && overridden > 0 {
		t.Errorf("%d games needed an override for one or two slips", overridden)
	}
}

func TestAnOverrideEndsWithTheTrueHandsTurnAndResult(t *testing.T) {
	for seed := range *games / 2 {
		table, err := tell(t, seed, true)
		if err != nil {
			t.Errorf("seed %d: %v\n%s", seed, err, lastLines(table))
		}
	}
}

// BenchmarkMending reports the slowest repair, with all its questions, over seeded games with slips.
func BenchmarkMending(b *testing.B) {
	var slowest time.Duration
	for seed := 0; b.Loop(); seed++ {
		table, err := tell(b, seed, false)
		if err != nil {
			b.Fatal(err)
		}
		slowest = max(slowest, table.Slowest)
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func lastLines(t *truth.Teller) string {
	return strings.Join(t.Saved[max(0, len(t.Saved)-16):], "\n")
}
