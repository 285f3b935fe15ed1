package question

import (
	"embed"
	"iter"
	"os"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
)

// yardstick is a thing to compare with that is not a picture.
type yardstick struct {
	words pattern
	size  pictures.Size
}

// offer is a yes/no question to offer for an open one about some words.
type offer struct {
	about    pattern
	question string
}

// grammar is the part of the folder "vocabulary" that every question needs.
type grammar struct {
	words        map[string]pattern
	contractions map[string][]string
	asked        []string
	suggestions  []offer
	opposites    [][2]pattern
}

// tables is the whole folder, where each file explains its own form. The part about
// things is most of it, and is read only once pictures are named.
type tables struct {
	*grammar
	measures   []measure
	yardsticks []yardstick
	families   map[string][]string
	traits     map[pictures.Trait]*meaning
	phrases    map[string][]phrase // by each word that can open them
	known      map[string]bool     // the words of the phrases
}

//go:embed vocabulary
var vocabularyFiles embed.FS

var basics = sync.OnceValue(func() *grammar {
	v := &grammar{words: map[string]pattern{}, contractions: map[string][]string{}}
	for name, words := range entries("words") {
		v.words[name] = v.expand(words)
	}
	for short, full := range entries("contractions") {
		v.contractions[short] = strings.Fields(full)
	}
	for _, questions := range entries("asked") {
		v.asked = append(v.asked, strings.Split(questions, "|")...)
	}
	for about, question := range entries("suggestions") {
		v.suggestions = append(v.suggestions, offer{v.expand(about), question})
	}
	for one, other := range entries("opposites") {
		v.opposites = append(v.opposites, [2]pattern{v.expand(one), v.expand(other)})
	}
	return v
})

var vocabulary = sync.OnceValue(func() *tables {
	v := &tables{grammar: basics(), families: map[string][]string{}}
	for name, others := range entries("families") {
		v.families[name] = strings.Split(others, "|")
	}
	v.readTraits()
	for gloss, words := range entries("measures") {
		v.measures = append(v.measures, measure{v.inBaseForms(v.expand(words)), gloss, measureOf(gloss)})
	}
	for size, words := range entries("yardsticks") {
		v.yardsticks = append(v.yardsticks, yardstick{v.inBaseForms(v.expand(words)), pictures.ParseSize(size)})
	}
	return v
})

func (v *grammar) expand(s string) pattern {
	return pattern(os.Expand(s, func(name string) string { return string(v.words[name]) }))
}

func entries(file string) iter.Seq2[string, string] {
	data, _ := vocabularyFiles.ReadFile("vocabulary/" + file + ".txt") // it is built in
	return text.Entries(string(data))
}

// listed is a pattern from words.txt.
func listed(name string) pattern { return basics().words[name] }
