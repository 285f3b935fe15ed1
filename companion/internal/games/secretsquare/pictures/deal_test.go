package pictures

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDealIsRepeatableAndLeavesTheSetAlone(t *testing.T) {
	deal := func(seed uint64, n int) []string { return Names(Catalogue().Deal(rand.New(rand.NewPCG(seed, 0)), n)) }
	before := Names(Catalogue().All())
	if !slices.Equal(deal(1, 25), deal(1, 25)) || slices.Equal(deal(1, 25), deal(2, 25)) {
		t.Error("a deal should depend on the seed and nothing else")
	}
	for n, want := range map[int]int{-1: 0, 25: 25, 1000: len(before)} {
		got := slices.Compact(slices.Sorted(slices.Values(deal(1, n))))
		if len(got) != want {
			t.Errorf("dealing %d gave %d different pictures, want %d", n, len(got), want)
		}
	}
	if !slices.Equal(Names(Catalogue().All()), before) {
		t.Error("dealing reordered the set")
	}
}

// The digest is of the deals of a catalogue that had only 428 pictures. It takes in the next random
// number too, as a quiz goes on drawing from the same source.
func TestASeedDealsWhatItAlwaysHas(t *testing.T) {
	const released = 428
	const want = "530e30fadc7932fd71f2006a359e257e76ec8def70838c731ea928be77dffa54"
	var deals []byte
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		dealt := Names(Catalogue().Deal(rng, MaxPictures))
		deals = fmt.Appendln(deals, dealt[:released], rng.Uint64())
	}
	got := fmt.Sprintf("%x", sha256.Sum256(deals))
	if got != want {
		t.Errorf("the deals have the digest %s, want %s", got, want)
	}
}
