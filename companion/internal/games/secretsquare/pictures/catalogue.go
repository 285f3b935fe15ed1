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

var catalogue = sync.OnceValue(func() *Set { return newSet(parseCatalogue(), nil) })

// Catalogue is the set that ships with the program.
func Catalogue() *Set { return catalogue() }

// orCatalogue is the set that a method should work on.
func (s *Set) orCatalogue() *Set {
	if s == nil {
		return Catalogue()
	}
	return s
}

//go:embed traits.txt
var traitsFile string

var traitLists = sync.OnceValue(func() map[string][]Trait { return text.Lists[Trait](traitsFile) })

func catalogueTraits() []Trait { return slices.Concat(traitLists()["general"], colours()) }

func colours() []Trait { return traitLists()["colours"] }

// parseCatalogue trusts the embedded file, whose form the tests check.
func parseCatalogue() []Picture {
	const name, emoji, synonyms, yes, depends, columns = 0, 1, 2, 3, 4, 5
	traits := catalogueTraits()
	var all []Picture
	for line := range strings.Lines(catalogueCSV) {
		cells := strings.Split(line, ",")
		if line[0] == '#' || len(cells) != columns || cells[name] == "name" {
			continue
		}
		p := Picture{Name: cells[name], Emoji: cells[emoji], Synonyms: splitSynonyms(cells[synonyms]),
			Traits: make(map[Trait]Truth, len(traits))}
		for _, trait := range traits {
			p.Traits[trait] = No
		}
		for trait := range strings.FieldsSeq(cells[yes]) {
			p.Traits[Trait(trait)] = Yes
		}
		for trait := range strings.FieldsSeq(cells[depends]) {
			p.Traits[Trait(trait)] = Depends
		}
		all = append(all, p)
	}
	return all
}
