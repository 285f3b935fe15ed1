package games_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	squarebook "example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	plotbook "example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

func wrappedLines(paragraph string, width int) int {
	lines, used := 1, -1
	for word := range strings.FieldsSeq(paragraph) {
		n := utf8.RuneCountInString(word)
		used += 1 + n
		if used > width {
			lines, used = lines+1, n
		}
	}
	return lines
}

func TestEachSummaryFitsOneScreenAndSaysHowToWin(t *testing.T) {
	for _, b := range []lookup.Book{squarebook.Usual(language.English), plotbook.Usual(engine.InStandard), plotbook.Usual(engine.InFirstDay), plotbook.Usual(engine.InFamily)} {
		scope, lines := b.Scope, 0
		var cited []engine.RuleID
		for _, section := range b.Summary {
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
			rule, _ := engine.Lookup(id)
			if rule.Scope&scope == 0 {
				t.Errorf("the summary of scope %d cites %s", scope, id)
			}
		}
	}
}
