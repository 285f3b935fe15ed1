package question

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

func TestEveryListThatIsAskedForExists(t *testing.T) {
	code, _ := filepath.Glob("*.go")
	data, _ := filepath.Glob("vocabulary/*.txt")
	traits, _ := filepath.Glob("vocabulary/traits/*.txt")
	comment, use := regexp.MustCompile(`(?m)^#.*`), regexp.MustCompile(`(?:listed\("|\$)(\w+)`)
	for _, path := range slices.Concat(code, data, traits) {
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

func TestEveryTraitHasAnswersAndCanBeAsked(t *testing.T) {
	asked := map[pictures.Trait]bool{}
	for _, phrases := range vocabulary().phrases {
		for _, p := range phrases {
			asked[p.trait] = true
			if !slices.Contains([]role{quality, kind, part, deed, going, habitat, setting}, p.role) {
				t.Errorf("%q has the unknown role %q", p.words, p.role)
			}
		}
	}
	labelled, term := pictures.Catalogue().Traits(), regexp.MustCompile(`^([<>]\d+|unsized)$`)
	for _, trait := range labelled {
		if !asked[trait] {
			t.Errorf("%s can't be asked", trait)
		}
	}
	for trait, m := range vocabulary().traits {
		rows := slices.Concat(m.yes, m.maybe)
		if !asked[trait] || slices.Contains(labelled, trait) == (rows != nil) {
			t.Errorf("%s needs a phrase, and either labels or a condition", trait)
		}
		for _, word := range slices.Concat(rows...) {
			word = strings.TrimPrefix(word, "!")
			if !term.MatchString(word) && vocabulary().traits[pictures.Trait(word)] == nil {
				t.Fatalf("%s rests on %s, which is no trait", trait, word)
			}
		}
		if !slices.ContainsFunc(pictures.Catalogue().All(), func(p pictures.Picture) bool { return answer(trait, p) > pictures.No }) {
			t.Errorf("nothing %s", m.gloss)
		}
	}
}

func TestNoPhraseHoldsAWordThatTheGistDrops(t *testing.T) {
	for word := range vocabulary().known {
		if oneOf(word, listed("fillers")+"|that|which|me|people|someone|got") {
			t.Errorf("%q can never be matched", word)
		}
	}
}

func TestFamiliesAreOfPicturesAndMeasuresHaveTests(t *testing.T) {
	for name, others := range vocabulary().families {
		for _, one := range append([]string{name}, others...) {
			p, _ := pictures.Catalogue().Find(one)
			if p.Name != one {
				t.Errorf("%q is not a picture's name", one)
			}
		}
	}
	for _, m := range vocabulary().measures {
		if m.test == nil {
			t.Errorf("%q has no test", m.gloss)
		}
	}
}

func TestTheCompanionUnderstandsItsOwnQuestions(t *testing.T) {
	for _, q := range basics().asked {
		a := Survey(q, nil)
		if a.Kind != OfTrait || len(a.Yes) == 0 {
			t.Errorf("%s is read as %s: %s", q, a.Kind, a.Gloss)
		}
	}
}

func TestEveryContractionStandsForTwoWords(t *testing.T) {
	for short, full := range basics().contractions {
		if len(full) != 2 {
			t.Errorf("%q stands for %q", short, full)
		}
	}
}
