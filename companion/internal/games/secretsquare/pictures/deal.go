package pictures

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// shuffledRows is how many of the catalogue's pictures a deal shuffles. Scripts rely on what a seed
// deals, and shuffling one picture more would change that for every seed.
const shuffledRows = 428

// Deal picks n different pictures at random, or all of them if the set has fewer. The catalogue's
// pictures after shuffledRows come last, in their order.
func (s *Set) Deal(rng *rand.Rand, n int) []Picture {
	s = s.orCatalogue()
	all := s.All()
	shuffled := all
	if s == Catalogue() {
		shuffled = all[:shuffledRows]
	}
	rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	if s.builtIn {
		// Terminals disagree on the width of an emoji with a variation selector, so those come last.
		selectors := func(p Picture) int { return strings.Count(p.Emoji, "\ufe0f") }
		slices.SortStableFunc(shuffled, func(a, b Picture) int { return selectors(a) - selectors(b) })
	}
	return slices.Clip(all[:min(max(n, 0), len(all))])
}
