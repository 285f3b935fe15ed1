package pictures

import (
	_ "embed" // for the headings
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/tableside.git/companion/internal/text"
)

//go:embed headings.txt
var headingsFile string

// tableWords is the lists in headings.txt.
var tableWords = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	for name, entries := range text.Entries(headingsFile) {
		lists[name] = strings.Split(entries, ", ")
	}
	return lists
})

// heading is what a column's title says that it holds: the name of a list in
// headings.txt, or nothing for a title that is not known.
type heading string

// The headings.
const (
	nameHeading     heading = "name"
	wordHeading     heading = "word"
	foreignHeading  heading = "foreign word"
	termHeading     heading = "term"
	thingHeading    heading = "thing"
	topicHeading    heading = "topic"
	languageHeading heading = "language"
	secondHeading   heading = "second"
	backHeading     heading = "back"
	emojiHeading    heading = "emoji"
	synonymsHeading heading = "synonyms"
	imageHeading    heading = "image"
	pictureHeading  heading = "picture"
	notesHeading    heading = "notes"
)

func (h heading) is(kinds ...heading) bool { return slices.Contains(kinds, h) }

func (h heading) saysName() bool { return h.is(nameHeading, wordHeading, foreignHeading) }

var headings = sync.OnceValue(func() map[string]heading {
	byTitle := map[string]heading{}
	for _, h := range []heading{nameHeading, wordHeading, foreignHeading,
		termHeading, thingHeading, topicHeading, languageHeading,
		secondHeading, backHeading, emojiHeading, synonymsHeading, imageHeading, pictureHeading, notesHeading} {
		for _, title := range tableWords()[string(h)] {
			byTitle[strings.Join(bareWords(title), " ")] = h
		}
	}
	return byTitle
})

// bareWords is a text's words without case, accents or punctuation.
func bareWords(s string) []string {
	s = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func readHeading(cell string) heading {
	const longest, mostWords = 60, 3
	if cell == "#" {
		return notesHeading
	}
	if cell == "" || len(cell) > longest {
		return ""
	}
	words := bareWords(cell)
	h := headings()[strings.Join(words, " ")]
	if h != "" || len(words) > mostWords {
		return h
	}
	// "English word", "name_es", "Palabra en inglés" and "Word 1" are made of headings.
	var whole heading
	for _, word := range words {
		h := headings()[word]
		switch {
		case h == "" && !isNumber(word) && word != "in" && word != "auf":
			return ""
		case h == notesHeading, h == languageHeading && whole != notesHeading, whole == "":
			whole = h
		}
	}
	if whole.saysName() {
		return thingHeading
	}
	return whole
}

// traitHeaded is the trait that a column of answers gives.
func traitHeaded(title string) Trait {
	name := text.Fold(strings.Trim(strings.ReplaceAll(title, "_", " "), "¿?:* "))
	if name == "gray" {
		return "grey"
	}
	return Trait(name)
}

// translated is the catalogue's trait that a heading in another language asks about.
func translated(title string) (Trait, bool) {
	words := bareWords(title)
	for len(words) > 1 && slices.Contains(tableWords()["asking"], words[0]) {
		words = words[1:]
	}
	for _, trait := range catalogueTraits() {
		if slices.Contains(tableWords()["trait "+string(trait)], strings.Join(words, " ")) {
			return trait, true
		}
	}
	return "", false
}

var answers = sync.OnceValue(func() map[string]Truth {
	truths := map[string]Truth{"1,0": Yes, "0,0": No}
	for name, truth := range map[string]Truth{"unknown": Unknown, "yes": Yes, "no": No, "depends": Depends} {
		for _, word := range tableWords()["answer "+name] {
			truths[word] = truth
		}
	}
	return truths
})

// readTruth reads a cell of a trait's column. An empty cell is Unknown.
func readTruth(cell string) (Truth, bool) {
	if cell == "" {
		return Unknown, true
	}
	truth, readable := answers()[strings.TrimRight(text.Fold(cell), ".\ufe0f")]
	return truth, readable
}
