package syntax

import (
	"cmp"
	"reflect"
	"strings"
	"testing"

	"example.com/tableside.git/engine/smallplot"
)

var typedHouses = map[string]string{
	"penalty 2, target 5":                 "penalty 2, target 5",
	" HINT Colour ;hints=0,, Penalty: 0 ": "penalty 0, hints 0, hint color",
	"switch off，target １３":                "target 13, switch off",
	"None":                                "",
	"target 2 .. 3, hints 0..1":           "target 2, hints 0|target 2, hints 1|target 3, hints 0|target 3, hints 1",
}

var badHouses = map[string]string{
	"":                     "at least one rule",
	"penality 2":           `Did you mean "penalty"`,
	"penalty":              "from 0 to 5",
	"penalty -1":           "from 0 to 5",
	"target 0":             "from 1 to 13",
	"target 1..14":         "from 1 to 13",
	"target 8..1":          "write 1..8",
	"hints 14":             "from 0 to 13",
	"hint 2":               "any or color",
	"switch on":            "higher, lower or off",
	"target 2, target 2":   "given twice",
	"penalty 2 target 5":   "commas",
	"none, penalty 2":      `no house rule "none"`,
	"target 1..9999999999": "from 1 to 13",
}

func TestHouseRulesAreReadHoweverTheyAreTyped(t *testing.T) {
	for typed, want := range typedHouses {
		houses, err := ParseHouses(typed)
		var got []string
		for _, h := range houses {
			got = append(got, FormatHouse(h))
		}
		if err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestABadHouseRuleSaysWhatWouldWork(t *testing.T) {
	for typed, want := range badHouses {
		_, err := ParseHouses(typed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
	_, err := ParseHouse("target 3..3")
	if err == nil || !strings.Contains(err.Error(), "only simulate") {
		t.Errorf("a range in a game: %v", err)
	}
}

func FuzzHouse(f *testing.F) {
	for _, seeds := range []map[string]string{typedHouses, badHouses} {
		for typed := range seeds {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		houses, err := ParseHouses(typed)
		if (err == nil) == (len(houses) == 0) {
			t.Fatalf("%d houses and %v", len(houses), err)
		}
		for _, h := range houses {
			again, err := ParseHouse(cmp.Or(FormatHouse(h), NoHouse))
			_, refused := smallplot.New(smallplot.Options{House: h})
			if err != nil || refused != nil || !reflect.DeepEqual(again, h) {
				t.Fatalf("%q came back as %q: %v, %v", FormatHouse(h), FormatHouse(again), err, refused)
			}
		}
	})
}
