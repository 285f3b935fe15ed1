package pictures

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/text"
)

func TestEveryRowOfTheCatalogueIsAPictureWithASizeAndTheArtThatItNames(t *testing.T) {
	const headings = 1
	rows := len(regexp.MustCompile(`(?m)^[^#@]`).FindAllString(catalogueCSV, -1)) - headings
	got := len(Catalogue().All())
	if got != rows || got < 400 {
		t.Errorf("%d pictures from %d rows, want one each and at least 400", got, rows)
	}
	for i, p := range Catalogue().All() {
		_, drawn := p.Art()
		if drawn != (catalogueRows()[i].art != "") || p.Size.Least < 1 || p.Size.Most < p.Size.Least {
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
	for _, row := range catalogueRows() {
		for i, l := range foreignLanguages {
			for name := range strings.SplitSeq(row.translations[i], "|") {
				p, _ := inCatalogue(strings.TrimSuffix(name, "*"), l)
				if p.Name != row.name {
					t.Errorf("%q finds %q, want %s", name, p.Name, row.name)
				}
			}
		}
	}
}

// The page asks for art by the name that it shows, so without an emoji that name must find no other picture.
func TestAPictureWithoutAnEmojiHasOnlyItsOwnArtUnderEachName(t *testing.T) {
	for _, p := range Catalogue().All() {
		if p.Emoji != "" {
			continue
		}
		want, _ := p.Art()
		for _, l := range foreignLanguages {
			name, _ := Catalogue().Translated(p.Name, string(l))
			shown, _ := Catalogue().Find(name)
			got, _ := shown.Art()
			if !slices.Equal(got, want) {
				t.Errorf("%s, as %q, has the art of %q", p.Name, name, shown.Name)
			}
		}
	}
}

func TestArtWithoutAnEmojiIsInheritedAndNeverWrittenDown(t *testing.T) {
	set := mustParse(t, "la lavadora\nel sillón\nla nevera")
	for i, want := range []bool{true, true, false} {
		p := set.All()[i]
		_, drawn := p.Art()
		if drawn != want || p.Emoji != "" || p.Entry == "" {
			t.Errorf("%s is the %q, with the emoji %q and art: %v", p.Name, p.Entry, p.Emoji, drawn)
		}
	}
	written, err := json.Marshal([]Stored{Whole(nil), Store(set)})
	if err != nil {
		t.Fatal(err)
	}
	private := func(r rune) bool { return unicode.Is(unicode.Co, r) }
	if bytes.ContainsFunc(written, private) || bytes.Contains(written, []byte("E1CF")) {
		t.Error("the JSON holds the code of a drawing")
	}
}

func TestLaterPicturesTakeNoNameFromEarlierOnes(t *testing.T) {
	for name, want := range map[string]string{
		"mittens": "gloves", "skillet": "frying pan", "escaleras": "ladder", "Rock": "rock", "couches": "sofa",
		"zapatillas": "shoe", "cubos": "bucket", "lampe de poche": "torch", "chariot": "trolley",
	} {
		for _, l := range catalogueLanguages {
			p, _ := inCatalogue(name, l)
			if p.Name != want {
				t.Errorf("in a list in %s, %q finds %q, want %s", l, name, p.Name, want)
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
		single := utf8.RuneCountInString(strings.TrimSuffix(p.Emoji, "\ufe0f")) == 1
		if p.Emoji != "" && (!single || uniseg.StringWidth(p.Emoji) != 2 || seen[p.Emoji]) {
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

func TestAColumnOfNotesMayBeHeadedLikeATrait(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.csv")
	err := os.WriteFile(path, []byte("name,school,place\ncow,Oak Lane,1\npig,St Mary's,2\nhen,Oak Lane,3\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	set, err := load(path)
	if err != nil || !slices.Equal(Names(set.All()), []string{"cow", "pig", "hen"}) || set.All()[0].Traits["place"] != No {
		t.Errorf("loaded %v, %v", Names(set.All()), err)
	}
}
