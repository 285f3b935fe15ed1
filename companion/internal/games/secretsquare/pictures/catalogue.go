package pictures

import (
	_ "embed" // for the catalogue
	"slices"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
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

// catalogueRow is one picture's line in catalogue.csv.
type catalogueRow struct {
	group                     string // with its "@"
	name, art, synonyms, size string
	translations              []string // a cell for each language after English
}

// catalogueRows trusts the embedded file, whose form the tests check.
var catalogueRows = sync.OnceValue(func() []catalogueRow {
	var rows []catalogueRow
	var group string // the headings come before the first group
	for line := range strings.Lines(catalogueCSV) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		switch {
		case line[0] == '@':
			group = cells[0]
		case line[0] != '#' && group != "":
			rows = append(rows, catalogueRow{
				group: group, name: cells[0], art: cells[1], synonyms: cells[2], size: cells[3],
				translations: cells[4:],
			})
		}
	}
	return rows
})

// picture is the row's picture, with No for every trait.
func (r catalogueRow) picture() Picture {
	p := Picture{
		Name: r.name, Entry: r.name, Synonyms: splitSynonyms(r.synonyms), Size: ParseSize(r.size),
		Traits: make(map[Trait]Truth, len(catalogueTraits())),
	}
	// The code of a drawing without an emoji is in Unicode's private use area, from E000 on.
	if strings.HasPrefix(r.art, "E") {
		p.Extra = art.Extra(r.art)
	} else {
		p.Emoji = r.art
	}
	for _, trait := range catalogueTraits() {
		p.Traits[trait] = No
	}
	return p
}

func parseCatalogue() *Set {
	var all []Picture
	foreign := foreignNames{}
	listed := map[string][]Picture{}
	for i, row := range catalogueRows() {
		p := row.picture()
		all = append(all, p)
		foreign.add(i, row.translations)
		listed[row.group] = append(listed[row.group], p)
		listed[strings.ReplaceAll(p.Name, " ", "_")] = []Picture{p}
	}
	answerTraits(listed)
	return &Set{
		pictures: all, index: indexOf(all), foreign: foreign, languages: Languages{Names: english},
		builtIn: true,
	}
}

// answerTraits gives pictures their answers. They are listed under the words that traits.txt uses for them.
func answerTraits(listed map[string][]Picture) {
	truths := map[string]Truth{"yes": Yes, "depends": Depends, "no": No}
	// Groups go first, so that a picture that is named beats its group.
	for _, groups := range [...]bool{true, false} {
		for heading, words := range text.Entries(traitsFile) {
			trait, answer, _ := strings.Cut(heading, " ")
			truth := truths[answer]
			for word := range strings.FieldsSeq(words) {
				if strings.HasPrefix(word, "@") != groups {
					continue
				}
				for _, p := range listed[word] {
					p.Traits[Trait(trait)] = truth
				}
			}
		}
	}
}
