package pictures

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Language is what a column of names is written in. The zero Language is not known.
type Language string

// The languages in which the catalogue has names, and any other.
const (
	english       Language = "english"
	spanish       Language = "spanish"
	french        Language = "french"
	german        Language = "german"
	otherLanguage Language = "other"
)

// catalogueLanguages is in the order of the catalogue's columns.
var catalogueLanguages = []Language{english, spanish, french, german}

// foreignLanguages is those after English.
var foreignLanguages = catalogueLanguages[1:]

// articles is what may come before a noun. English ones are left to forms.
var articles = map[Language][]string{
	spanish:       {"el ", "la ", "los ", "las ", "un ", "una "},
	french:        {"le ", "la ", "les ", "l'", "un ", "une ", "des ", "du "},
	german:        {"der ", "die ", "das ", "ein ", "eine "},
	otherLanguage: {"il ", "lo ", "gli ", "o ", "os ", "um ", "uma ", "het "},
}

// cutArticle is a name's key without its article in a language, and whether it had one.
func (l Language) cutArticle(name string) (noun string, found bool) {
	name = key(norm.NFC.String(name))
	for _, article := range articles[l] {
		noun, found = strings.CutPrefix(name, article)
		if found {
			return noun, true
		}
	}
	return name, false
}

// foreignNames is the key of every translated name, for each language.
type foreignNames map[Language]map[string]translation

type translation struct {
	picture     int
	falseFriend bool // English has the same word for something else
}

// add takes a picture's cell for each of foreignLanguages.
func (f foreignNames) add(picture int, cells []string) {
	const tooShort = 4 // without its accent, "Bär" would be "bar"
	for i, l := range foreignLanguages {
		if f[l] == nil {
			f[l] = map[string]translation{}
		}
		for _, name := range splitSynonyms(cells[i]) {
			name, falseFriend := strings.CutSuffix(name, "*")
			f[l][key(name)] = translation{picture, falseFriend}
			bare := unaccented(key(name))
			if len(bare) > tooShort {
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

// numberForms is a noun, and then what it could be in the singular or the plural.
func (l Language) numberForms(noun string) []string {
	forms := []string{noun, strings.TrimSuffix(noun, "s"), noun + "s"}
	switch {
	case l == spanish && strings.HasSuffix(noun, "ces"): // peces, pez
		return append(forms, strings.TrimSuffix(noun, "ces")+"z")
	case l == spanish && strings.HasSuffix(noun, "ones"): // leones, león
		return append(forms, strings.TrimSuffix(noun, "ones")+"ón")
	case l == spanish && strings.ContainsAny(noun[max(0, len(noun)-1):], "lnr"): // calcetín, calcetines
		return append(forms, unaccented(noun)+"es")
	case l == spanish:
		return append(forms, strings.TrimSuffix(noun, "es"))
	case l == french && strings.HasSuffix(noun, "ux"): // bateaux, bateau
		return append(forms, strings.TrimSuffix(noun, "x"))
	case l == german && strings.HasSuffix(noun, "en"): // Katzen, Katze
		return append(forms, strings.TrimSuffix(noun, "n"))
	case l == german && strings.HasSuffix(noun, "e"):
		return append(forms, noun+"n")
	}
	return forms
}

// find looks a name up in one language, with or without its article, in the singular or the plural.
func (f foreignNames) find(l Language, name string) (translation, bool) {
	const shortestSure = 6
	noun, hasArticle := l.cutArticle(name)
	for _, form := range l.numberForms(noun) {
		t, found := f[l][form]
		if !found {
			continue
		}
		// A short word that had to gain an ending may be another word, as "our" is beside "ours".
		lengthened := len(form) > len(noun) && len(noun) < shortestSure
		t.falseFriend = !hasArticle && (t.falseFriend || lengthened)
		return t, true
	}
	return translation{}, false
}

// picture is the catalogue's picture that a name has in this language.
func (l Language) picture(name string) (Picture, bool) {
	c := Catalogue()
	if l == english {
		return c.lookup(name)
	}
	t, found := c.foreign.find(l, name)
	if !found {
		return Picture{}, false
	}
	return c.pictures[t.picture], true
}

// inCatalogue looks up a name that a person has typed: in their list's language, then in
// English, then in the others.
func inCatalogue(name string, own Language) (Picture, bool) {
	for _, l := range slices.Concat([]Language{own}, catalogueLanguages) {
		p, found := l.picture(name)
		if found && (l == own || !l.hasFalseFriend(name)) {
			return p, true
		}
	}
	return Picture{}, false
}

// hasFalseFriend reports whether a name of this language could as well be an English word.
func (l Language) hasFalseFriend(name string) bool {
	t, _ := Catalogue().foreign.find(l, name)
	return t.falseFriend
}

// languageHeaded is the language that a column's heading names, if any.
func languageHeaded(title string) Language {
	if readHeading(title) != languageHeading {
		return ""
	}
	// In "Palabra en inglés" the last word is the language, and "en" is none.
	for _, word := range slices.Backward(bareWords(title)) {
		for _, l := range catalogueLanguages {
			if slices.Contains(tableWords()["in "+string(l)], word) {
				return l
			}
		}
		if headings()[word] == languageHeading && !endsInNumber(word) { // "L1" could be any
			return otherLanguage
		}
	}
	return ""
}
