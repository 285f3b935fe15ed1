package pictures

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Languages is those of a set's names and of its second names.
type Languages struct {
	Names   Language `json:"names,omitempty"`
	Seconds Language `json:"seconds,omitempty"`
}

// evidence is what the words of one column say about its language.
type evidence struct {
	votes  map[Language]int
	agreed map[Language]bool // a name is the translation of the one beside it
	filled int
	// telling is the rows in which a name of the catalogue could be expected.
	telling  int
	nonLatin int
}

// add weighs a name, and the other name in its row.
func (e *evidence) add(name, beside string) {
	if name == "" {
		return
	}
	e.filled++
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		e.nonLatin++
	}
	meant := meanings(beside)
	var agreeing, possible []Language
	for _, l := range slices.Concat(catalogueLanguages, []Language{otherLanguage}) {
		p, found := l.picture(name)
		_, hasArticle := l.cutArticle(name)
		switch {
		case found && slices.Contains(meant, p.Name) && key(name) != key(beside):
			agreeing = append(agreeing, l)
			e.agreed[l] = true
		case hasArticle, found && !l.hasFalseFriend(name):
			possible = append(possible, l)
		}
	}
	// Beside "bread", "pan" is no frying pan.
	if agreeing != nil {
		possible = agreeing
	}
	for _, l := range possible {
		e.votes[l]++
	}
	if possible != nil || isPictured(beside) {
		e.telling++
	}
}

// meanings lists the pictures that a name stands for in any language.
func meanings(name string) []string {
	var names []string
	for _, l := range catalogueLanguages {
		p, found := l.picture(name)
		if found {
			names = append(names, p.Name)
		}
	}
	return names
}

// language is the one that most of the column is in, or not known. Every language shares
// a few words with its neighbours, so one "burro" does not make an Italian list Spanish.
func (e *evidence) language() Language {
	const plenty, fewRows = 10, 2
	best := english
	for _, l := range slices.Concat(catalogueLanguages, []Language{otherLanguage}) {
		if e.votes[l] > e.votes[best] {
			best = l
		}
	}
	votes := e.votes[best]
	enough := best == english || e.agreed[best] || 5*votes > e.filled || votes >= plenty
	switch {
	case votes > 0 && enough && 2*votes >= e.telling:
		return best
	case e.telling-votes > fewRows, 2*e.nonLatin > e.filled:
		return otherLanguage
	}
	return ""
}

// languagesOf works out the languages that no heading has given.
func languagesOf(all []Picture, headed Languages) Languages {
	names := evidence{votes: map[Language]int{}, agreed: map[Language]bool{}}
	seconds := evidence{votes: map[Language]int{}, agreed: map[Language]bool{}}
	for _, p := range all {
		names.add(p.Name, p.Second)
		seconds.add(p.Second, p.Name)
	}
	l := Languages{cmp.Or(headed.Names, names.language()), cmp.Or(headed.Seconds, seconds.language())}
	// With no sign of another language a column is English, unless the one beside it is.
	if l.Names == "" && l.Seconds != english {
		l.Names = english
	}
	if l.Seconds == "" && l.Names != english {
		l.Seconds = english
	}
	return l
}

// entryFor is the catalogue's picture for a user's. Each name is looked up in its own column's
// language, and where the catalogue has both languages, both names must be that picture's.
// If only one is, the names disagree.
func (l Languages) entryFor(p Picture) (known Picture, found, disagree bool) {
	// The user's own emoji says which picture a name means.
	for _, name := range slices.Concat(meanings(p.Name), meanings(p.Second)) {
		known, _ = Catalogue().lookup(name)
		if p.Emoji != "" && known.Emoji == p.Emoji {
			return known, true, false
		}
	}
	first, firstFound := l.Names.picture(p.Name)
	second, secondFound := l.Seconds.picture(p.Second)
	switch {
	case p.Second == "", !slices.Contains(catalogueLanguages, l.Seconds):
		return first, firstFound, false
	case !slices.Contains(catalogueLanguages, l.Names):
		return second, secondFound, false
	case first.Name == second.Name:
		return first, firstFound, false
	case firstFound && l.Seconds.lists(p.Second, first):
		return first, true, false
	case secondFound && l.Names.lists(p.Name, second):
		return second, true, false
	}
	return Picture{}, false, true
}

// lists reports whether a cell such as "hen, chicken" has a picture's name among others.
func (l Language) lists(cell string, p Picture) bool {
	return slices.ContainsFunc(splitSynonyms(cell), func(name string) bool {
		named, _ := l.picture(name)
		return named.Name == p.Name
	})
}

// inherit fills what a user's picture leaves out from the catalogue.
func (l Languages) inherit(p Picture) Picture {
	known, found, _ := l.entryFor(p)
	if !found {
		return p
	}
	if p.Entry == "" { // otherwise it has the catalogue's answers already
		p.OwnColours = slices.DeleteFunc(Colours(), func(colour Trait) bool { return p.Traits[colour] == Unknown })
	}
	p.Entry = known.Name
	p.Size = known.Size
	p.Emoji = cmp.Or(p.Emoji, known.Emoji)
	big := p.Traits["big"]
	if big != Unknown && big != known.Traits["big"] {
		p.Size = Size{} // it is a toy one, perhaps
	}
	// The catalogue's colours are those of its own art.
	sameArt := p.Image == "" && p.Emoji == known.Emoji
	palette := Colours()
	for trait, truth := range known.Traits {
		if p.Traits[trait] == Unknown && (sameArt || !slices.Contains(palette, trait)) {
			p.Traits[trait] = truth
		}
	}
	return p
}
