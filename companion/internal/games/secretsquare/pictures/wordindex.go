package pictures

import "slices"

// wordIndex finds the pictures that a photo's name could mean. Unlike a Set's own index, it keeps
// every picture that shares a name, so that a doubt can be reported.
type wordIndex struct {
	languages Languages
	// Each map gives the places in the set of the pictures that have a key.
	names, otherNames, nouns, entries map[string][]int
}

func indexWords(s *Set) wordIndex {
	w := wordIndex{
		languages: s.languages,
		names:     map[string][]int{}, otherNames: map[string][]int{},
		nouns: map[string][]int{}, entries: map[string][]int{},
	}
	for i, p := range s.pictures {
		add := func(index map[string][]int, name string) {
			if name != "" && !slices.Contains(index[name], i) {
				index[name] = append(index[name], i)
			}
		}
		add(w.names, key(p.Name))
		add(w.nouns, nounOf(p.Name))
		add(w.entries, p.Entry)
		for _, name := range append([]string{p.Second}, p.Synonyms...) {
			add(w.otherNames, key(name))
			add(w.nouns, nounOf(name))
		}
	}
	return w
}

// nounOf is a name's key without its article, in whichever language that is.
func nounOf(name string) string {
	for _, l := range slices.Concat(foreignLanguages, []Language{otherLanguage}) {
		noun, found := l.cutArticle(name)
		if found {
			return noun
		}
	}
	return withoutEnglishArticle(key(name))
}

// called lists the pictures that the set itself calls by a name. The most literal reading wins.
func (w wordIndex) called(name string) []int {
	for _, spelling := range []string{name, withoutNumber(name)} {
		for _, form := range w.forms(spelling) {
			for _, index := range []map[string][]int{w.names, w.otherNames, w.nouns} {
				if len(index[form]) > 0 {
					return index[form]
				}
			}
		}
	}
	return nil
}

// forms lists the keys that a name could stand for in the set's languages, the most literal first.
func (w wordIndex) forms(name string) []string {
	noun := nounOf(name)
	all := append([]string{key(name), noun}, otherNumber(noun)...)
	for _, l := range []Language{w.languages.Names, w.languages.Seconds} {
		if slices.Contains(foreignLanguages, l) {
			all = append(all, l.numberForms(noun)...)
		}
	}
	return all
}

// knownAs lists the pictures that the catalogue calls by a name, as it calls a rabbit "bunny".
func (w wordIndex) knownAs(name string) []int {
	known, _ := inCatalogue(withoutNumber(name), w.languages.Names)
	return w.entries[known.Name]
}
