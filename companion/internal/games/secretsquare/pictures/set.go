// Package pictures is the things shown on Secret Square's squares: the
// catalogue that ships with the program, and sets from a user's own file.
package pictures

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// Picture is one square's subject.
type Picture struct {
	Name     string
	Second   string // a second name, shown under the first; may be empty
	Emoji    string // may be empty in a user's set
	Synonyms []string
	Traits   map[Trait]Truth
	Image    string // the path of a user's own PNG or JPEG, if any
}

// Truth is whether a picture has a trait.
type Truth uint8

// The answers that a set can give.
const (
	Unknown Truth = iota // the set does not say
	No
	Depends
	Yes
)

// Trait is something that can be asked about a picture. A user's set may add
// its own, named by their column headings in lower case.
type Trait string

// Set is a list of pictures with different names. A nil *Set is the catalogue.
// The pictures that it hands out share their Traits and Synonyms with it, so
// treat those as read-only.
type Set struct {
	pictures []Picture
	own      []Trait        // columns that the catalogue does not have
	index    map[string]int // the key of every name and synonym
}

func newSet(pictures []Picture, own []Trait) *Set {
	index := make(map[string]int, len(pictures))
	for i, p := range pictures {
		if p.Second != "" {
			index[key(p.Second)] = i
		}
	}
	for i, p := range pictures {
		for _, synonym := range p.Synonyms {
			index[key(synonym)] = i
		}
	}
	for i, p := range pictures {
		index[key(p.Name)] = i
	}
	return &Set{pictures: pictures, own: own, index: index}
}

// All lists the pictures in the order of their file.
func (s *Set) All() []Picture { return slices.Clone(s.orCatalogue().pictures) }

// Traits lists the catalogue's traits, then those that the set adds.
func (s *Set) Traits() []Trait { return append(catalogueTraits(), s.OwnTraits()...) }

// OwnTraits lists the traits that the set adds to the catalogue's.
func (s *Set) OwnTraits() []Trait { return slices.Clone(s.orCatalogue().own) }

// Find looks a picture up by either name or a synonym. Letter case, a leading
// article and a simple plural do not matter. A user's set falls back on the catalogue.
func (s *Set) Find(name string) (Picture, bool) {
	s = s.orCatalogue()
	if p, found := s.lookup(name); found || s == Catalogue() {
		return p, found
	}
	known, found := Catalogue().Find(name)
	if !found {
		return Picture{}, false
	}
	// The user's "rabbit" is still the one meant by "bunny".
	for _, other := range append([]string{known.Name}, known.Synonyms...) {
		if p, own := s.lookup(other); own {
			return p, true
		}
	}
	return known, true
}

func (s *Set) lookup(name string) (Picture, bool) {
	for _, form := range forms(name) {
		if i, found := s.index[form]; found {
			return s.pictures[i], true
		}
	}
	return Picture{}, false
}

// Deal picks n different pictures at random, or shuffles them all if the set
// has fewer.
func (s *Set) Deal(rng *rand.Rand, n int) []Picture {
	all := s.All()
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return slices.Clip(all[:min(max(n, 0), len(all))])
}

// inherit fills what a user's picture leaves out from the catalogue.
func inherit(p Picture) Picture {
	known, found := Catalogue().Find(p.Name)
	if !found {
		known, found = Catalogue().Find(p.Second)
	}
	if !found {
		return p
	}
	if p.Emoji == "" {
		p.Emoji = known.Emoji
	}
	// The catalogue's colours are those of its own art.
	sameArt, palette := p.Image == "" && p.Emoji == known.Emoji, colours()
	for trait, truth := range known.Traits {
		if p.Traits[trait] == Unknown && (sameArt || !slices.Contains(palette, trait)) {
			p.Traits[trait] = truth
		}
	}
	return p
}

// key is the form in which names are compared.
func key(name string) string { return text.Fold(strings.ReplaceAll(name, "-", " ")) }

// forms lists the keys that a name could stand for, the most literal first.
func forms(name string) []string {
	exact := key(text.Clean(name))
	bare := exact
	if first, rest, several := strings.Cut(exact, " "); several {
		switch first {
		case "a", "an", "the", "some":
			bare = rest
		}
	}
	return append([]string{exact, bare}, otherNumber(bare)...)
}

// otherNumber guesses the singular of a plural, and the plural of a singular.
func otherNumber(word string) []string {
	switch word {
	case "", "glass", "short", "pant", "jean", "spectacle":
		return nil // with an s, these are other things
	}
	endings := [...]struct{ one, many string }{
		{"", "s"}, {"y", "ies"}, {"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
		{"f", "ves"}, {"fe", "ves"}, {"man", "men"}, {"mouse", "mice"}, {"goose", "geese"},
		{"foot", "feet"}, {"tooth", "teeth"}, {"cactus", "cacti"},
	}
	var guesses []string
	for _, ending := range endings {
		if stem, plural := strings.CutSuffix(word, ending.many); plural {
			guesses = append(guesses, stem+ending.one)
		}
		if stem, singular := strings.CutSuffix(word, ending.one); singular {
			guesses = append(guesses, stem+ending.many)
		}
	}
	return guesses
}

func splitSynonyms(cell string) []string {
	var synonyms []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("|;,/", r) }) {
		if part = strings.TrimSpace(part); part != "" {
			synonyms = append(synonyms, part)
		}
	}
	return synonyms
}
