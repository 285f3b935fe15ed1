package pictures

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

func names(all []Picture) []string {
	var list []string
	for _, p := range all {
		list = append(list, p.Name)
	}
	return list
}

func TestEveryRowOfTheCatalogueIsAPicture(t *testing.T) {
	rows := strings.Count(catalogueCSV, "\n") - strings.Count(catalogueCSV, "# ") - 1
	if got := len(Catalogue().All()); got != rows || got < 130 {
		t.Errorf("%d pictures from %d rows, want one each and at least 130", got, rows)
	}
}

func TestCataloguePicturesFitTheGrid(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range Catalogue().All() {
		if utf8.RuneCountInString(p.Emoji) != 1 || uniseg.StringWidth(p.Emoji) != 2 || seen[p.Emoji] {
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
			if got, _ := Catalogue().Find(name); got.Name != p.Name {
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
		"glass": "", "cares": "", "animal": "", "the": "", "": "",
	} {
		if got, found := unset.Find(typed); got.Name != want || found != (want != "") {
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
		if got := slices.Compact(slices.Sorted(slices.Values(deal(1, n)))); len(got) != want {
			t.Errorf("dealing %d gave %d different pictures, want %d", n, len(got), want)
		}
	}
	if !slices.Equal(names(Catalogue().All()), before) {
		t.Error("dealing reordered the set")
	}
}
