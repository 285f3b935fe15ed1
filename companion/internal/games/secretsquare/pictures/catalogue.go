package pictures

import (
	_ "embed" // for the catalogue
	"slices"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/text"
)

//go:embed catalogue.csv
var catalogueCSV string

//go:embed traits.txt
var traitsFile string

var catalogue = sync.OnceValue(parseCatalogue)

// Catalogue is the set that ships with the program.
func Catalogue() *Set { return catalogue() }

// orCatalogue is the set that a method should work on.
func (s *Set) orCatalogue() *Set {
	if s == nil {
		return Catalogue()
	}
	return s
}

var catalogueTraits = sync.OnceValue(func() []Trait {
	var traits []Trait
	for heading := range text.Entries(traitsFile) {
		trait, _, _ := strings.Cut(heading, " ")
		traits = append(traits, Trait(trait))
	}
	return slices.Clip(slices.Compact(traits))
})

// Colours lists the traits that are colours.
func Colours() []Trait {
	return []Trait{"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey"}
}

// parseCatalogue trusts the embedded files, whose form the tests check.
func parseCatalogue() *Set {
	const name, emoji, synonyms, size, translations = 0, 1, 2, 3, 4
	var all []Picture
	var group string
	foreign := foreignNames{}
	listed := map[string][]Picture{} // by the word that traits.txt uses
	for line := range strings.Lines(catalogueCSV) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		switch {
		case line[0] == '@':
			group = cells[0]
		case line[0] != '#' && group != "":
			p := Picture{Name: cells[name], Entry: cells[name], Emoji: cells[emoji],
				Synonyms: splitSynonyms(cells[synonyms]),
				Size:     ParseSize(cells[size]), Traits: make(map[Trait]Truth, len(catalogueTraits()))}
			for _, trait := range catalogueTraits() {
				p.Traits[trait] = No
			}
			foreign.add(len(all), cells[translations:])
			all, listed[group] = append(all, p), append(listed[group], p)
			listed[strings.ReplaceAll(p.Name, " ", "_")] = []Picture{p}
		}
	}
	// Groups go first, so that a picture that is named beats its group.
	for _, groups := range [...]bool{true, false} {
		for heading, words := range text.Entries(traitsFile) {
			trait, answer, _ := strings.Cut(heading, " ")
			truth := map[string]Truth{"yes": Yes, "depends": Depends, "no": No}[answer]
			for word := range strings.FieldsSeq(words) {
				if (word[0] == '@') == groups {
					for _, p := range listed[word] {
						p.Traits[Trait(trait)] = truth
					}
				}
			}
		}
	}
	return &Set{pictures: all, index: indexOf(all), foreign: foreign, languages: Languages{Names: english}}
}
