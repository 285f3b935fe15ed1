package rulebook_test

import (
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

func TestTheSummaryOfTheSmallPlotIsThatOfStandard(t *testing.T) {
	diff := cmp.Diff(rulebook.Usual(engine.InStandard).Summary, rulebook.Usual(engine.InSmallPlot).Summary)
	if diff != "" {
		t.Error(diff)
	}
}

func TestSwitchTableCoversEveryPair(t *testing.T) {
	want := [][]string{
		{"secret cards", "the higher card switches", "on equal rank"},
		{"♣ ♣", "♣ to ♠", "can't happen"},
		{"♦ ♦", "♦ to ♥", "can't happen"},
		{"♥ ♥", "♥ to ♦", "can't happen"},
		{"♠ ♠", "♠ to ♣ (our ruling)", "can't happen"},
		{"♣ ♦", "♣ to ♠, or ♦ to ♥", "♦ to ♥"},
		{"♥ ♠", "♥ to ♦, or ♠ to ♣", "♥ to ♦"},
		{"♣ ♥, ♣ ♠, ♦ ♥, ♦ ♠", "nobody switches", "nobody switches"},
	}
	diff := cmp.Diff(want, rulebook.Usual(engine.InStandard).Tables[engine.SPSwitch])
	if diff != "" {
		t.Error(diff)
	}
}

func TestTablesFitEightyColumnsWithTwoSpacesBetween(t *testing.T) {
	for _, table := range [][][]string{rulebook.Compare(smallplot.House{Penalty: new(2), Target: new(13), Switch: smallplot.SwitchLower}), rulebook.Usual(engine.InStandard).Tables[engine.SPSwitch]} {
		widths := make([]int, len(table[0]))
		for _, row := range table {
			for i, cell := range row {
				widths[i] = max(widths[i], utf8.RuneCountInString(cell))
			}
		}
		total := -2
		for _, width := range widths {
			total += width + 2
		}
		if total > 80 {
			t.Errorf("the table headed %q is %d wide", table[0], total)
		}
	}
}
