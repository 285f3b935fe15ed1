package pictures

import (
	"strings"
	"sync"
)

// namesByColumn is each picture's first name under each of the catalogue's headings.
var namesByColumn = sync.OnceValue(func() map[string]map[string]string {
	var headings []string
	names := map[string]map[string]string{}
	for line := range strings.Lines(catalogueCSV) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		switch {
		case line[0] == '#' || line[0] == '@':
		case headings == nil:
			headings = cells
			for _, heading := range headings {
				names[heading] = map[string]string{}
			}
		default:
			for i, cell := range cells {
				first, _, _ := strings.Cut(cell, "|")
				names[headings[i]][cells[0]] = strings.TrimSuffix(first, "*")
			}
		}
	}
	return names
})

// Translated is what one of the catalogue's columns calls a picture that goes by its name in the
// catalogue. Any other name is the user's own word, and has no translation.
func (s *Set) Translated(name, column string) (translated string, found bool) {
	if column == "" {
		return "", false
	}
	if s.orCatalogue() != Catalogue() {
		own, _ := s.Find(name)
		if own.Entry != name || own.Second != "" {
			return "", false
		}
	}
	translated = namesByColumn()[column][name]
	return translated, translated != ""
}

// Spoken is the codes of the languages of a name and of the name under it, as a voice needs
// them. A code is "" for English, and where the language is not known.
func (s *Set) Spoken(name string) (first, second string) {
	codes := map[Language]string{spanish: "es", french: "fr", german: "de"}
	s = s.orCatalogue()
	p, known := s.lookup(name)
	if known && p.Second != "" && key(name) == key(p.Second) {
		return codes[s.languages.Seconds], codes[s.languages.Names]
	}
	if known {
		return codes[s.languages.Names], codes[s.languages.Seconds]
	}
	for _, l := range catalogueLanguages {
		_, found := l.picture(name)
		if found && !l.hasFalseFriend(name) {
			return codes[l], ""
		}
	}
	return "", ""
}
