package pictures

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// language is one of the catalogue's columns of names.
type language int

const (
	english language = iota
	spanish
	french
	german
	languages
)

// foreignNames is the key of every translated name, for each language.
type foreignNames [languages]map[string]translation

type translation struct {
	picture     int
	falseFriend bool // English has the same word for something else
}

func (f *foreignNames) add(picture int, cells []string) {
	const tooShort = 4 // without its accent, "Bär" would be "bar"
	for l := spanish; l < languages; l++ {
		if f[l] == nil {
			f[l] = map[string]translation{}
		}
		for _, name := range splitSynonyms(cells[l-spanish]) {
			name, falseFriend := strings.CutSuffix(name, "*")
			f[l][key(name)] = translation{picture, falseFriend}
			if bare := unaccented(key(name)); len(bare) > tooShort {
				f[l][bare] = translation{picture, falseFriend}
			}
		}
	}
}

func unaccented(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(s))
}

// find looks a name up in one language, with or without its article or a plural s.
func (f *foreignNames) find(l language, name string) (translation, bool) {
	articles := [languages]string{spanish: "el |la |los |las |un |una ", french: "le |la |les |l'|un |une |des |du ", german: "der |die |das |ein |eine "}
	name = key(norm.NFC.String(name))
	led := false
	for article := range strings.SplitSeq(articles[l], "|") {
		if !led {
			name, led = strings.CutPrefix(name, article)
		}
	}
	for _, form := range [...]string{name, strings.TrimSuffix(name, "s"), name + "s"} {
		// A short word that had to gain an s is another word, as "our" is.
		if t, found := f[l][form]; found {
			t.falseFriend = !led && (t.falseFriend || len(form) > len(name) && len(name) < len("cereza"))
			return t, true
		}
	}
	return translation{}, false
}

// inCatalogue looks a name up in a list's own language, then in English, then in the others.
func inCatalogue(name string, own language) (Picture, bool) {
	c := Catalogue()
	if t, found := c.foreign.find(own, name); found {
		return c.pictures[t.picture], true
	}
	if p, found := c.lookup(name); found {
		return p, true
	}
	for l := spanish; l < languages; l++ {
		if t, found := c.foreign.find(l, name); found && !t.falseFriend {
			return c.pictures[t.picture], true
		}
	}
	return Picture{}, false
}

// languageOf is the language in which the catalogue knows most of the names. It
// settles whether "pan" is bread, and whether "Hut" is a hat.
func languageOf(all []Picture) language {
	var known [languages]int
	for _, p := range all {
		if _, found := Catalogue().lookup(p.Name); found {
			known[english]++
		}
		for l := spanish; l < languages; l++ {
			if t, found := Catalogue().foreign.find(l, p.Name); found && !t.falseFriend {
				known[l]++
			}
		}
	}
	best := english
	for l := range languages {
		if known[l] > known[best] {
			best = l
		}
	}
	return best
}
