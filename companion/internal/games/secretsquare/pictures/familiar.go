package pictures

import (
	_ "embed" // for the list
	"slices"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/text"
)

//go:embed familiar.txt
var familiarFile string

// familiarEntries is the names in familiar.txt.
var familiarEntries = sync.OnceValue(func() map[string]bool {
	entries := map[string]bool{}
	for _, words := range text.Entries(familiarFile) {
		for word := range strings.FieldsSeq(words) {
			entries[strings.ReplaceAll(word, "_", " ")] = true
		}
	}
	return entries
})

// Familiar is the part of a set that a child who can't read could play with: the pictures that have
// a photo, or art that the child would know. It may be empty, but is never nil.
func (s *Set) Familiar() *Set {
	part := *s.orCatalogue()
	part.pictures = slices.DeleteFunc(s.All(), func(p Picture) bool { return !p.isFamiliar() })
	part.index = indexOf(part.pictures)
	part.foreign = nil // these point into the whole catalogue
	return &part
}

// isFamiliar trusts a user's own photo or emoji, as they chose it for their own children.
func (p Picture) isFamiliar() bool {
	if p.Image != "" || familiarEntries()[p.Entry] { // every such entry has art
		return true
	}
	known, _ := Catalogue().lookup(p.Entry)
	_, drawn := Picture{Emoji: p.Emoji}.Art()
	return drawn && p.Emoji != known.Emoji
}
