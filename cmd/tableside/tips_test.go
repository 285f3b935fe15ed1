package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEachTipQuotesWhatItsCommandPrints(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it plays 70,000 games")
	}
	page := runPiped(t, t.TempDir(), "", "rules", "small-plot", "strategy").out
	tips := regexp.MustCompile(`(?s)(.*?)\n +tableside (simulate [^\n]*)`).FindAllStringSubmatch(page, -1)
	if len(tips) < 5 {
		t.Fatalf("too few tips:\n%s", page)
	}
	for _, tip := range tips {
		var args []string
		for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(tip[2], -1) {
			args = append(args, strings.Trim(word, `"`))
		}
		report, figures := runPiped(t, t.TempDir(), "", args...).out, regexp.MustCompile(`\d+\.\d%?`).FindAllString(tip[1], -1)
		for _, figure := range figures {
			if !strings.Contains(report, figure) {
				t.Errorf("%s is not in the report of %s:\n%s", figure, tip[2], report)
			}
		}
		if figures == nil {
			t.Errorf("no figure backs %q", tip[1])
		}
	}
}

func TestHouseRulesAreFoundByName(t *testing.T) {
	t.Parallel()
	page := runPiped(t, t.TempDir(), "", "rules", "house", "rules").out
	if !strings.Contains(page, "--house") || !strings.Contains(page, "penalty 0 to 5") {
		t.Errorf("no house rules in:\n%s", page)
	}
}
