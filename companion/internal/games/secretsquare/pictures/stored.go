package pictures

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
)

// storedFormat rises when an earlier release would misread a stored set.
const storedFormat = 1

// Stored is a set as the program writes it down. Later releases must go on
// reading it: see shelf/testdata.
type Stored struct {
	Format int     `json:"format"`
	Name   string  `json:"name,omitempty"`
	Traits []Trait `json:"traits,omitempty"` // those that the catalogue lacks
	// Languages is those that the headings gave. The others are worked out from the names.
	Languages Languages `json:"languages,omitzero"`
	Pictures  []Listed  `json:"pictures"`
}

// Listed is a picture in JSON.
type Listed struct {
	Name     string   `json:"name"`
	Second   string   `json:"second,omitempty"`
	Emoji    string   `json:"emoji,omitempty"`
	Synonyms []string `json:"synonyms,omitempty"`
	Image    string   `json:"image,omitempty"`
	Yes      []Trait  `json:"yes,omitempty"`
	No       []Trait  `json:"no,omitempty"`
	Depends  []Trait  `json:"depends,omitempty"`
}

func (l *Listed) answers() map[Truth]*[]Trait {
	return map[Truth]*[]Trait{Yes: &l.Yes, No: &l.No, Depends: &l.Depends}
}

// list is a picture with the answers that it has, less those in implied.
func list(p Picture, implied map[Trait]Truth) Listed {
	l := Listed{Name: p.Name, Second: p.Second, Emoji: p.Emoji, Synonyms: p.Synonyms, Image: p.Image}
	lists := l.answers()
	for _, trait := range slices.Sorted(maps.Keys(p.Traits)) {
		traits := lists[p.Traits[trait]]
		if traits != nil && p.Traits[trait] != implied[trait] {
			*traits = append(*traits, trait)
		}
	}
	return l
}

// picture cleans what it takes, as the file may have been edited.
func (l Listed) picture() Picture {
	p := Picture{Name: clean(l.Name), Second: clean(l.Second), Image: l.Image, Traits: map[Trait]Truth{}}
	if isEmoji(l.Emoji) {
		p.Emoji = l.Emoji
	}
	for _, synonym := range l.Synonyms {
		p.Synonyms = append(p.Synonyms, clean(synonym))
	}
	for truth, traits := range l.answers() {
		for _, trait := range *traits {
			p.Traits[Trait(clean(string(trait)))] = truth
		}
	}
	return p
}

// Store writes a set down. It leaves out the answers that come from the
// catalogue, so that the set gains from a later, better one.
func Store(s *Set) Stored {
	stored := Stored{Format: storedFormat, Traits: s.OwnTraits(), Languages: s.orCatalogue().headed}
	for _, p := range s.All() {
		bare := p
		bare.Traits = map[Trait]Truth{}
		implied := s.orCatalogue().languages.inherit(bare).Traits
		for _, colour := range p.OwnColours {
			delete(implied, colour)
		}
		stored.Pictures = append(stored.Pictures, list(p, implied))
	}
	return stored
}

// ParseStored reads the JSON of a stored set.
func ParseStored(raw []byte) (Stored, error) {
	var stored Stored
	err := json.Unmarshal(raw, &stored)
	switch {
	case stored.Format > storedFormat:
		return stored, fmt.Errorf("it has format %d, from a later tableside: install that release", stored.Format)
	case err != nil || stored.Format < 1 || len(stored.Pictures) == 0:
		return stored, errors.New("it is damaged, or is not a set that tableside kept")
	}
	return stored, nil
}

// Whole is a set with every answer that it has, for a script to read.
func Whole(s *Set) Stored {
	stored := Stored{Format: storedFormat, Traits: s.OwnTraits()}
	for _, p := range s.All() {
		stored.Pictures = append(stored.Pictures, list(p, nil))
	}
	return stored
}

// Set is the stored pictures, whose image paths start from dir.
func (s Stored) Set(dir string) (*Set, error) {
	var entries []entry
	for i, l := range s.Pictures {
		p := l.picture()
		if p.Image != "" {
			p.Image = imagePath(p.Image, filepath.Clean(dir))
		}
		if p.Name != "" {
			entries = append(entries, entry{p, i + 1})
		}
	}
	var own []Trait
	for _, trait := range s.Traits {
		trait = Trait(clean(string(trait)))
		if trait != "" && !slices.Contains(catalogueTraits(), trait) {
			own = append(own, trait)
		}
	}
	r := reader{languages: s.Languages}
	return r.set(entries, own)
}

// Only is the set of the pictures with these names, in this order. A name that
// the set lacks gets what the catalogue knows of it, if anything.
func (s *Set) Only(names []string) (*Set, error) {
	s = s.orCatalogue()
	var all []Picture
	for _, name := range names {
		all = append(all, Picture{Name: clean(name), Traits: map[Trait]Truth{}})
	}
	language := languagesOf(all, s.headed).Names
	var entries []entry
	for i, p := range all {
		known, found := s.lookup(p.Name)
		// Among Spanish names, "pie" is not the catalogue's pie.
		meant, translated := language.picture(p.Name)
		otherSense := s.builtIn && translated && meant.Name != known.Name
		if found && key(known.Name) == key(p.Name) && !otherSense {
			p = known
			p.Traits = maps.Clone(known.Traits)
		}
		if p.Name != "" {
			entries = append(entries, entry{p, i + 1})
		}
	}
	r := reader{languages: s.headed}
	return r.set(entries, s.OwnTraits())
}
