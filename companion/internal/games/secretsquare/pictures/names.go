package pictures

import (
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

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
