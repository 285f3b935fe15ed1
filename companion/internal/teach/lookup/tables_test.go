package lookup_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

func wrappedLines(paragraph string, width int) int {
	lines, used := 1, -1
	for word := range strings.FieldsSeq(paragraph) {
		n := utf8.RuneCountInString(word)
		if used += 1 + n; used > width {
			lines, used = lines+1, n
		}
	}
	return lines
}

func TestEachSummaryFitsOneScreenAndSaysHowToWin(t *testing.T) {
	for _, scope := range []engine.Scope{engine.InSecretSquare, engine.InStandard, engine.InFirstDay, engine.InFamily} {
		lines := 0
		var cited []engine.RuleID
		for _, section := range lookup.Summary(scope) {
			lines += wrappedLines(section.Heading+": "+section.Text, 78)
			cited = append(cited, section.Rules...)
			t.Log(section.Heading + ": " + section.Text)
		}
		t.Logf("%d lines", lines)
		if lines > 21 {
			t.Errorf("the summary of scope %d takes %d lines", scope, lines)
		}
		if !slices.Contains(cited, engine.SSWinner) && !slices.Contains(cited, engine.SPWin) {
			t.Errorf("the summary of scope %d does not say who wins", scope)
		}
		for _, id := range cited {
			if rule, _ := engine.Lookup(id); rule.Scope&scope == 0 {
				t.Errorf("the summary of scope %d cites %s", scope, id)
			}
		}
	}
}

func TestTheSummaryOfTheSmallPlotIsThatOfStandard(t *testing.T) {
	if diff := cmp.Diff(lookup.Summary(engine.InStandard), lookup.Summary(engine.InSmallPlot)); diff != "" {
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
	if diff := cmp.Diff(want, lookup.SwitchTable()); diff != "" {
		t.Error(diff)
	}
}

func TestTablesFitEightyColumnsWithTwoSpacesBetween(t *testing.T) {
	for _, table := range [][][]string{lookup.Compare(), lookup.SwitchTable()} {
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
