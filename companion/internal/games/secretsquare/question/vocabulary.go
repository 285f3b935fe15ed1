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

// phrase is one way to ask about a trait, over the words that gist leaves.
type phrase struct {
	trait pictures.Trait
	role  role
	words pattern
}

// wording is how the companion itself speaks of a trait.
type wording struct {
	trait           pictures.Trait
	gloss, question string
}

// offer is a yes/no question to offer for an open one about some words.
type offer struct {
	about    pattern
	question string
}

// tables is the folder "vocabulary", where each file explains its own form.
type tables struct {
	words        map[string]pattern
	contractions map[string][]string
	phrases      []phrase
	wordings     []wording
	suggestions  []offer
	opposites    [][2]pattern
}

//go:embed vocabulary
var vocabularyFiles embed.FS

var vocabulary = sync.OnceValue(func() *tables {
	v := &tables{words: map[string]pattern{}, contractions: map[string][]string{}}
	expand := func(s string) pattern {
		return pattern(os.Expand(s, func(name string) string { return string(v.words[name]) }))
	}
	for name, words := range entries("words") {
		v.words[name] = expand(words)
	}
	for short, full := range entries("contractions") {
		v.contractions[short] = strings.Fields(full)
	}
	for key, words := range entries("phrases") {
		trait, r, _ := strings.Cut(key, " ")
		v.phrases = append(v.phrases, phrase{pictures.Trait(trait), role(r), expand(words)})
	}
	for trait, both := range entries("wordings") {
		gloss, question, _ := strings.Cut(both, "; ")
		v.wordings = append(v.wordings, wording{pictures.Trait(trait), gloss, question})
	}
	for about, question := range entries("suggestions") {
		v.suggestions = append(v.suggestions, offer{expand(about), question})
	}
	for one, other := range entries("opposites") {
		v.opposites = append(v.opposites, [2]pattern{expand(one), expand(other)})
	}
	return v
})

func entries(file string) iter.Seq2[string, string] {
	data, _ := vocabularyFiles.ReadFile("vocabulary/" + file + ".txt") // it is built in
	return text.Entries(string(data))
}

// listed is a pattern from words.txt.
func listed(name string) pattern { return vocabulary().words[name] }

func wordingOf(trait pictures.Trait) wording {
	for _, w := range vocabulary().wordings {
		if w.trait == trait {
			return w
		}
	}
	// A column heading may be a noun, a verb or an adjective, so no verb is put before it.
	return wording{trait, string(trait), "Yes or no: " + string(trait) + "?"}
}
