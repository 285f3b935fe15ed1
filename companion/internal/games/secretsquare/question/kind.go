package question

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
)

// knownPicture takes the longest name that the set or the catalogue knows.
func (d *description) knownPicture() (pictures.Picture, bool) {
	const longestName = 4
	for n := min(longestName, len(d.words)-d.at); n > 0; n-- {
		var said []string
		for _, w := range d.words[d.at : d.at+n] {
			said = append(said, w.said)
		}
		// Find knows other languages too, but "is it a pain?" is no question about bread.
		p, found := d.Set.Find(strings.Join(said, " "))
		if found && d.answersTo(p, said[0]) {
			d.at += n
			return p, true
		}
	}
	return pictures.Picture{}, false
}

// answersTo reports whether a picture has a name of its own that starts like a word.
func (b *board) answersTo(p pictures.Picture, first string) bool {
	const enough = 3
	names := append([]string{p.Name, p.Second, p.Entry}, p.Synonyms...)
	return oneOf(first, "mice|geese|feet|teeth|men|women") || slices.ContainsFunc(names,
		func(name string) bool { return strings.HasPrefix(plain(name), first[:min(len(first), enough)]) })
}

// pictureKind reads a picture's name as a kind of thing: "a dog" need not be on
// the table, and a poodle may be one.
func (d *description) pictureKind() (claim, role, bool) {
	// A bare name that is not on the table is more likely a slip than a question.
	if !d.fits(kind) || d.definite || !d.framed || !d.noun && oneOf(d.peek(0), listed("adjectives")) {
		return claim{}, "", false
	}
	asked, found := d.knownPicture()
	if !found || asked.Entry == "" {
		return claim{}, "", false
	}
	return d.judge(ofTrait, "is "+withArticle(asked.Name), func(s square) pictures.Truth {
		entry := s.picture.Entry
		switch {
		case entry == "":
			return pictures.Unknown
		case entry == asked.Entry:
			return pictures.Yes
		case covers(asked.Entry, entry), covers(entry, asked.Entry):
			return pictures.Depends
		}
		return pictures.No
	}), kind, true
}

// covers reports whether one catalogue picture's name is also said of another.
func covers(name, other string) bool { return slices.Contains(vocabulary().families[name], other) }

func withArticle(name string) string {
	switch {
	case strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "us"):
		return name
	case strings.ContainsAny(name[:1], "aeio"):
		return "an " + name
	}
	return "a " + name
}

// meansTrait reports whether the words since start, which name a picture, are
// better read as a trait: "orange" is the colour, and "a fish" is any fish
// unless the picture is the only one left.
func (p *parser) meansTrait(start int, a article, named grid.Set) bool {
	others := p.Squares.Minus(named)
	c, r, isTrait := p.asPhrase(p.words[start:p.at], a)
	it := p.squares[slices.IndexFunc(p.squares, func(s square) bool { return named.Has(s.cell) })]
	switch {
	case isTrait && r == own && a == indefinite && plain(it.name) != p.said(start):
		return true // the set's own column beats a synonym
	case isTrait && (r == kind || r == own && a == indefinite):
		return p.partial || !c.possible.Minus(c.unknown).Intersect(others).Empty()
	case isTrait:
		return a == noArticle && (r == quality || r == own || !p.framed)
	}
	name := it.picture.Entry
	return a == indefinite && name != "" && (p.partial || slices.ContainsFunc(p.squares, func(s square) bool {
		return others.Has(s.cell) && covers(name, s.picture.Entry)
	}))
}

// asPhrase reads some words as just one phrase for a trait.
func (b *board) asPhrase(words []word, a article) (claim, role, bool) {
	whole := parser{board: b, words: words}
	d := description{parser: whole.gist(), noun: a != noArticle}
	if d.done() || !whole.done() {
		return claim{}, "", false
	}
	for _, read := range [...]func() (claim, role, bool){d.ownTrait, d.phrase} {
		c, r, ok := read()
		if ok && d.done() && r != setting && r != part {
			return c, r, true
		}
		d.at = 0
	}
	return claim{}, "", false
}
