package pictures

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestEveryFamiliarNameIsAPictureWithArt(t *testing.T) {
	var unset *Set
	familiar := unset.Familiar().All()
	if len(familiar) != len(familiarEntries()) || len(familiar) < 130 {
		t.Errorf("%d pictures from %d names, want one each and at least 130", len(familiar), len(familiarEntries()))
	}
	for _, p := range familiar {
		_, drawn := p.Art()
		if !drawn {
			t.Errorf("%s has no art", p.Name)
		}
	}
}

func TestAFamiliarDealMixesInLaterPicturesAndPassesOverUnevenEmoji(t *testing.T) {
	familiar := Catalogue().Familiar()
	dealt := map[string]bool{}
	for seed := range uint64(100) {
		for _, p := range familiar.Deal(rand.New(rand.NewPCG(seed, 0)), 25) {
			dealt[p.Name] = true
			if strings.Contains(p.Emoji, "\ufe0f") {
				t.Fatalf("seed %d deals the %s", seed, p.Name)
			}
		}
	}
	for name, want := range map[string]bool{"dog": true, "washer": true, "poodle": false, "bison": false, "lamp": false} {
		if dealt[name] != want {
			t.Errorf("%s is dealt: %v", name, dealt[name])
		}
	}
}

func TestTheFamiliarPartOfAUsersSet(t *testing.T) {
	set := mustParse(t, `name,emoji,image
bunny,,
bison,,
lamp,,
fridge,,fridge.jpg
washing machine,,
harpoon,,
Rex,🐩,
smile,🙂,`)
	got := Names(set.Familiar().All())
	want := []string{"bunny", "fridge", "washing machine", "Rex"}
	if !slices.Equal(got, want) || len(set.All()) != 8 {
		t.Errorf("got %q of %d, want %q of 8", got, len(set.All()), want)
	}
	none := mustParse(t, "bison\nharpoon").Familiar().All()
	if len(none) != 0 {
		t.Errorf("%d pictures are familiar, want none", len(none))
	}
}
