package question

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

func TestEveryListThatIsAskedForExists(t *testing.T) {
	code, _ := filepath.Glob("*.go")
	data, _ := filepath.Glob("vocabulary/*.txt")
	comment, use := regexp.MustCompile(`(?m)^#.*`), regexp.MustCompile(`(?:listed\("|\$)(\w+)`)
	for _, path := range slices.Concat(code, data) {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range use.FindAllSubmatch(comment.ReplaceAll(content, nil), -1) {
			if listed(string(found[1])) == "" {
				t.Errorf("%s asks for %s, which words.txt lacks", path, found[1])
			}
		}
	}
}

func TestPhrasesAndWordingsCoverJustTheCataloguesTraits(t *testing.T) {
	var asked, worded []pictures.Trait
	for _, p := range vocabulary().phrases {
		asked = append(asked, p.trait)
		if !slices.Contains([]role{quality, contrary, kind, part, deed}, p.role) {
			t.Errorf("%q has the unknown role %q", p.words, p.role)
		}
	}
	for _, w := range vocabulary().wordings {
		worded = append(worded, w.trait)
		if w.gloss == "" || w.question == "" {
			t.Errorf("%s needs a gloss and a question", w.trait)
		}
	}
	want := slices.Sorted(slices.Values(pictures.Catalogue().Traits()))
	for _, got := range [][]pictures.Trait{asked, worded} {
		if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("got the traits %q, want %q", got, want)
		}
	}
}

func TestEveryContractionStandsForTwoWords(t *testing.T) {
	for short, full := range vocabulary().contractions {
		if len(full) != 2 {
			t.Errorf("%q stands for %q", short, full)
		}
	}
}
