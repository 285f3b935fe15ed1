// Package pictures is the things shown on Secret Square's squares: the
// catalogue that ships with the program, and sets from a user's own file.
package pictures

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/text"
)

// Picture is one square's subject.
type Picture struct {
	Name     string
	Second   string // a second name, shown under the first; may be empty
	Emoji    string // may be empty
	Synonyms []string
	Traits   map[Trait]Truth
	Image    string // the path of a user's own PNG or JPEG, if any
	Entry    string // its name in the catalogue, if it is there
	Size     Size
	// OwnColours is the colours that a user answered for, which hold even beside a photo.
	OwnColours []Trait
	Extra      art.Extra // in the catalogue, a drawing that has no emoji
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
	pictures  []Picture
	own       []Trait        // columns that the catalogue does not have
	index     map[string]int // the key of every name and synonym
	languages Languages
	headed    Languages    // those that the file's headings gave
	foreign   foreignNames // the catalogue alone has these
	builtIn   bool         // it is the catalogue, or a part of it
}

// newSet is a user's pictures, with what the catalogue knows of each.
func newSet(pictures []Picture, own []Trait, headed Languages) *Set {
	l := languagesOf(pictures, headed)
	for i, p := range pictures {
		pictures[i] = l.inherit(p)
	}
	return &Set{pictures: pictures, own: own, index: indexOf(pictures), languages: l, headed: headed}
}

func indexOf(pictures []Picture) map[string]int {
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
	return index
}

// All lists the pictures in the order of their file.
func (s *Set) All() []Picture { return slices.Clone(s.orCatalogue().pictures) }

// Names lists the names of some pictures.
func Names(list []Picture) (names []string) {
	for _, picture := range list {
		names = append(names, picture.Name)
	}
	return names
}

// Traits lists the catalogue's traits, then those that the set adds.
func (s *Set) Traits() []Trait { return slices.Concat(catalogueTraits(), s.OwnTraits()) }

// OwnTraits lists the traits that the set adds to the catalogue's.
func (s *Set) OwnTraits() []Trait { return slices.Clone(s.orCatalogue().own) }

// Find looks a picture up by either name or a synonym, or by its name in Spanish,
// French or German. Letter case, a leading article and a simple plural do not
// matter. A user's set falls back on the catalogue.
func (s *Set) Find(name string) (Picture, bool) {
	s = s.orCatalogue()
	if p, found := s.lookup(name); found {
		return p, true
	}
	known, found := inCatalogue(text.Clean(name), s.languages.Names)
	if !found {
		return Picture{}, false
	}
	// The user's "rabbit" or "conejo" is still the one meant by "bunny".
	i := slices.IndexFunc(s.pictures, func(p Picture) bool { return p.Entry == known.Name })
	if i >= 0 {
		return s.pictures[i], true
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

// key is the form in which names are compared.
func key(name string) string { return text.Fold(strings.ReplaceAll(name, "-", " ")) }

// forms lists the keys that a name could stand for, the most literal first.
func forms(name string) []string {
	exact := key(text.Clean(name))
	bare := withoutEnglishArticle(exact)
	return append([]string{exact, bare}, otherNumber(bare)...)
}

// withoutEnglishArticle takes "the" and the like off the front of a key.
func withoutEnglishArticle(name string) string {
	first, rest, several := strings.Cut(name, " ")
	if several && slices.Contains([]string{"a", "an", "the", "some"}, first) {
		return rest
	}
	return name
}

// otherNumber guesses the singular of a plural, and the plural of a singular.
func otherNumber(word string) []string {
	switch word {
	case "", "glass", "short", "pant", "jean", "spectacle", "chip", "shade", "brief":
		return nil // with an s, these are other things
	}
	endings := [...]struct{ one, many string }{
		{"", "s"}, {"y", "ies"}, {"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
		{"f", "ves"}, {"fe", "ves"}, {"man", "men"}, {"mouse", "mice"}, {"goose", "geese"},
		{"foot", "feet"}, {"tooth", "teeth"}, {"cactus", "cacti"},
	}
	var guesses []string
	for _, ending := range endings {
		stem, plural := strings.CutSuffix(word, ending.many)
		if plural {
			guesses = append(guesses, stem+ending.one)
		}
		stem, singular := strings.CutSuffix(word, ending.one)
		if singular {
			guesses = append(guesses, stem+ending.many)
		}
	}
	return guesses
}

func splitSynonyms(cell string) []string {
	var synonyms []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("|;,/", r) }) {
		part = strings.TrimSpace(part)
		if part != "" {
			synonyms = append(synonyms, part)
		}
	}
	return synonyms
}
