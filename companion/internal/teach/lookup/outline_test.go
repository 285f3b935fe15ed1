package lookup

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

func TestEveryOutlineQuotesSentencesOfRealRules(t *testing.T) {
	paths, _ := filepath.Glob("../../games/*/rulebook/summary.txt")
	if len(paths) == 0 {
		t.Fatal("no outline found")
	}
	form := regexp.MustCompile(`^(\S+) ([1-9])-([1-9])$`)
	for _, path := range paths {
		outline, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, excerpts := range text.Entries(string(outline)) {
			for excerpt := range phrasesIn(excerpts) {
				parts := form.FindStringSubmatch(strings.TrimSpace(excerpt))
				if parts == nil || parts[2] > parts[3] {
					t.Errorf("%s: %q is not a rule and a range of sentences", path, excerpt)
				} else if _, found := engine.Lookup(engine.RuleID(parts[1])); !found {
					t.Errorf("%s: %s is no rule", path, parts[1])
				}
			}
		}
	}
}
