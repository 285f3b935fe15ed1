package pictures

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/text"
)

func names(all []Picture) []string {
	var list []string
	for _, p := range all {
		list = append(list, p.Name)
	}
	return list
}

func TestEveryRowOfTheCatalogueIsAPictureWithArtAndASize(t *testing.T) {
	rows := strings.Count(catalogueCSV, "\n") - strings.Count(catalogueCSV, "# ") - strings.Count(catalogueCSV, "@") - 1
	got := len(Catalogue().All())
	if got != rows || got < 400 {
		t.Errorf("%d pictures from %d rows, want one each and at least 400", got, rows)
	}
	for _, p := range Catalogue().All() {
		_, drawn := art.PNG(p.Emoji)
		if !drawn || p.Size.Least < 1 || p.Size.Most < p.Size.Least {
			t.Errorf("%s has the size %v, and art: %v", p.Name, p.Size, drawn)
		}
	}
}

func TestEveryAnswerIsAboutAPictureOrAGroup(t *testing.T) {
	for heading, words := range text.Entries(traitsFile) {
		for word := range strings.FieldsSeq(words) {
			row := "\n" + strings.ReplaceAll(word, "_", " ")
			if !strings.Contains(catalogueCSV, row+",") && !strings.Contains(catalogueCSV, row+"\n") {
				t.Errorf("%s lists %s", heading, word)
			}
		}
	}
}

func TestWhatTablesDisagreeOnDepends(t *testing.T) {
	for name, trait := range map[string]Trait{"plane": "electric", "house": "electric", "rabbit": "food", "snail": "food", "scooter": "noisy"} {
		p, _ := Catalogue().Find(name)
		if p.Traits[trait] != Depends {
			t.Errorf("%s: %s is %v", name, trait, p.Traits[trait])
		}
	}
}

func TestNamesThatSavedGamesMayHoldKeepTheirPictures(t *testing.T) {
	data, err := os.ReadFile("testdata/released-names.txt")
	if err != nil {
		t.Fatal(err)
	}
	for emoji, names := range text.Entries(string(data)) {
		for name := range strings.SplitSeq(names, "|") {
			p, _ := Catalogue().Find(name)
			if p.Emoji != emoji {
				t.Errorf("%s finds %q, want %s", name, p.Emoji, emoji)
			}
		}
	}
}

func TestEachTranslationFindsItsOwnPictureInItsLanguage(t *testing.T) {
	for line := range strings.Lines(catalogueCSV[strings.Index(catalogueCSV, "@"):]) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		if len(cells) == 1 {
			continue
		}
		for i, l := range catalogueLanguages[1:] {
			for name := range strings.SplitSeq(cells[4+i], "|") {
				p, _ := inCatalogue(strings.TrimSuffix(name, "*"), l)
				if p.Name != cells[0] {
					t.Errorf("%q finds %q, want %s", name, p.Name, cells[0])
				}
			}
		}
	}
}

func TestAWordThatLanguagesShareFollowsItsList(t *testing.T) {
	for list, want := range map[string]string{
		"pan,spoon": "frying pan", "pan,queso": "bread", "Hut,Schuh": "hat", "hut,tent": "hut",
		"Hose,Hemd": "trousers", "hose,bucket": "", "angel,star": "", "crayon,cahier": "pencil",
	} {
		set, err := Catalogue().Only(strings.Split(list, ","))
		if err != nil || set.All()[0].Entry != want {
			t.Errorf("in %s the first is %q, want %q (%v)", list, set.All()[0].Entry, want, err)
		}
	}
	got := mustParse(t, "name,translation\npan,bread").All()[0]
	if got.Entry != "bread" {
		t.Errorf("pan, or bread, is the %s", got.Entry)
	}
}

func TestCataloguePicturesFitTheGrid(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range Catalogue().All() {
		if utf8.RuneCountInString(strings.TrimSuffix(p.Emoji, "\ufe0f")) != 1 || uniseg.StringWidth(p.Emoji) != 2 || seen[p.Emoji] {
			t.Errorf("%s: %q is not one wide code point of its own", p.Name, p.Emoji)
		}
		seen[p.Emoji] = true
		if len(p.Name) > 11 {
			t.Errorf("%s is over 11 characters", p.Name)
		}
	}
}

func TestCatalogueAnswersEveryTraitAndNoOther(t *testing.T) {
	for _, p := range Catalogue().All() {
		for trait, truth := range p.Traits {
			if truth == Unknown || !slices.Contains(catalogueTraits(), trait) {
				t.Errorf("%s: %q is %v", p.Name, trait, truth)
			}
		}
		if len(p.Traits) != len(catalogueTraits()) {
			t.Errorf("%s has %d traits", p.Name, len(p.Traits))
		}
	}
}

func TestCatalogueTraitsAgreeWithEachOther(t *testing.T) {
	implies := [][2]Trait{{"bird", "animal"}, {"bird", "wings"}, {"pet", "animal"}, {"fruit", "food"}, {"vegetable", "food"},
		{"instrument", "noisy"}, {"wheels", "made"}, {"electric", "made"}, {"clothing", "made"}, {"plant", "alive"}}
	for _, p := range Catalogue().All() {
		for _, pair := range implies {
			if p.Traits[pair[0]] > p.Traits[pair[1]] {
				t.Errorf("%s is more surely %s than %s", p.Name, pair[0], pair[1])
			}
		}
	}
}

func TestEachNameAndSynonymFindsItsOwnPicture(t *testing.T) {
	for _, p := range Catalogue().All() {
		for _, name := range append([]string{p.Name}, p.Synonyms...) {
			got, _ := Catalogue().Find(name)
			if got.Name != p.Name {
				t.Errorf("%q finds %q, want %q", name, got.Name, p.Name)
			}
		}
	}
}

func TestFindIgnoresCaseArticlesAndPlurals(t *testing.T) {
	var unset *Set
	for typed, want := range map[string]string{
		"The  OWL": "owl", "an apple": "apple", "foxes": "fox", "bunnies": "rabbit", "mice": "mouse",
		"cherry": "cherries", "a sock": "socks", "Ice-Cream": "ice cream", "buses": "bus", "snowmen": "snowman",
		"el perro": "dog", "l'Éléphant": "elephant", "die Katze": "cat", "raton": "mouse", "gatos": "cat", "la robe": "dress",
		"robe": "", "bar": "", "our": "", "eggplant": "aubergine",
		"glass": "", "cares": "", "animal": "", "the": "", "": "",
	} {
		got, found := unset.Find(typed)
		if got.Name != want || found != (want != "") {
			t.Errorf("Find(%q) = %q, %v, want %q", typed, got.Name, found, want)
		}
	}
}

func TestDealIsRepeatableAndLeavesTheSetAlone(t *testing.T) {
	deal := func(seed uint64, n int) []string { return names(Catalogue().Deal(rand.New(rand.NewPCG(seed, 0)), n)) }
	before := names(Catalogue().All())
	if !slices.Equal(deal(1, 25), deal(1, 25)) || slices.Equal(deal(1, 25), deal(2, 25)) {
		t.Error("a deal should depend on the seed and nothing else")
	}
	for n, want := range map[int]int{-1: 0, 25: 25, 1000: len(before)} {
		got := slices.Compact(slices.Sorted(slices.Values(deal(1, n))))
		if len(got) != want {
			t.Errorf("dealing %d gave %d different pictures, want %d", n, len(got), want)
		}
	}
	if !slices.Equal(names(Catalogue().All()), before) {
		t.Error("dealing reordered the set")
	}
}

func TestAColumnOfNotesMayBeHeadedLikeATrait(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.csv")
	err := os.WriteFile(path, []byte("name,school,place\ncow,Oak Lane,1\npig,St Mary's,2\nhen,Oak Lane,3\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	set, err := Load(path)
	if err != nil || !slices.Equal(names(set.All()), []string{"cow", "pig", "hen"}) || set.All()[0].Traits["place"] != No {
		t.Errorf("loaded %v, %v", names(set.All()), err)
	}
}
