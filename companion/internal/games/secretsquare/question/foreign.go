package question

import (
	"slices"
	"strings"

	"example.com/tableside.git/engine/grid"
)

// takeForeignName reads all that is left as a guess in Spanish, French or German, such
// as "¿es el perro?". It returns the name, and the article before it.
func (p *parser) takeForeignName() (name string, a article, ok bool) {
	opened := p.take(listed("foreign_openers"))
	switch {
	case p.take(listed("foreign_definite")):
		a = definite
	case p.take(listed("foreign_indefinite")):
		a = indefinite
	case !opened:
		return "", a, false
	}
	name = spelt(p.words[p.at:])
	p.at = len(p.words)
	return name, a, name != ""
}

// spelt is some words as one text, without the apostrophe that "l'oiseau" leaves on the name.
func spelt(words []word) string {
	whole := parser{words: words, at: len(words)}
	return strings.TrimPrefix(whole.said(0), "'")
}

// withoutArticle is a picture's name as it follows an article in a question.
func withoutArticle(name []word) string {
	p := parser{words: name}
	p.take(listed("foreign_definite") + "|" + listed("foreign_indefinite"))
	return spelt(name[p.at:])
}

// foreignGuess reads a guess in another language, if it can mean only one picture.
func (p *parser) foreignGuess() (claim, bool) {
	name, a, ok := p.takeForeignName()
	if !ok {
		return claim{}, false
	}
	named := p.squaresCalled(name)
	if len(named) != 1 {
		return claim{}, false
	}
	it := named[0]
	cell := grid.Of(it.cell)
	// "¿Es un pez?" is no more a guess beside a shark than "Is it a fish?" is.
	english := parser{board: p.board, words: split(it.picture.Entry)}
	english.at, english.framed = len(english.words), true
	if a != definite && it.picture.Entry != "" && english.meansTrait(0, a, cell) {
		return claim{}, false
	}
	c := readings(cell).naming()
	c.gloss = name
	return c, true
}

// squaresCalled lists the squares with a name, or else those with it as another name or a translation.
func (b *board) squaresCalled(name string) []square {
	isName := func(words []word) bool { return withoutArticle(words) == name }
	known, _ := b.Set.Find(name)
	var own, other []square
	for _, s := range b.squares {
		switch {
		case isName(s.words):
			own = append(own, s)
		case slices.ContainsFunc(s.synonyms, isName), known.Entry != "" && known.Entry == s.picture.Entry:
			other = append(other, s)
		}
	}
	if own != nil {
		return own
	}
	return other
}

// namesOneAbroad reports whether a question in Spanish, French or German offers one thing as the
// answer, when there are no names on the table to check it against.
func (p parser) namesOneAbroad() bool {
	name, a, ok := p.takeForeignName()
	if !ok || a == noArticle {
		return false
	}
	known, found := p.Set.Find(name)
	if !found {
		return false
	}
	_, r, isTrait := p.asPhrase(split(known.Entry), a)
	return a == definite || !isTrait || r != kind
}
