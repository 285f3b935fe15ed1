package pictures

import (
	"strings"
	"sync"
)

// firstNames is each catalogue picture's first name under each language's heading, by its English
// name. It goes by the file's own headings, so that a new language needs only a new column.
var firstNames = sync.OnceValue(func() map[string]map[string]string {
	_, rest, _ := strings.Cut(catalogueCSV, ",size,")
	headings, _, _ := strings.Cut(rest, "\n")
	names := map[string]map[string]string{}
	for i, heading := range strings.Split(strings.TrimSpace(headings), ",") {
		names[heading] = map[string]string{}
		for _, row := range catalogueRows() {
			first, _, _ := strings.Cut(row.translations[i], "|")
			names[heading][row.name] = strings.TrimSuffix(first, "*")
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
	if !s.orCatalogue().builtIn {
		own, _ := s.Find(name)
		if own.Entry != name || own.Second != "" {
			return "", false
		}
	}
	translated = firstNames()[column][name]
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
