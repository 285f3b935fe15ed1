package question

import (
	"slices"
	"strings"

	"example.com/tableside.git/engine/grid"
)

const tiles pattern = "square|squares|picture|pictures|card|cards|tile|tiles|cell|cells|spot|spots|space|spaces|box|boxes|piece|pieces|one|ones"

// guess reads a picture that is offered as the answer. Only "under" can lead
// to it: "is it in the house" asks about the thing.
func (p *parser) guess() (claim, bool) {
	if p.acts || p.loose || p.there || len(p.squares) == 0 {
		return claim{}, false
	}
	c, ok := p.picture()
	if ok {
		return c, p.atBreak()
	}
	if p.take("under|underneath|behind") || p.chip && p.take("beneath|on|at") {
		c, ok = p.picture()
		c.led = true
		return c, ok && (p.chip || !c.anyOne) // a slipper is under a bed, too
	}
	onTile := p.take("in|on|at")
	c, ok = p.picture()
	return c, ok && onTile && oneOf(p.peek(-1), tiles) && !p.endsName(c)
}

// namesOne reports whether a question offers one thing as the answer, when there
// are no names to check it against.
func (p *parser) namesOne() bool {
	p.takeFrame()
	if p.acts || p.loose || p.there || p.denies || p.leads {
		return false
	}
	under := p.take("under|underneath")
	a := noArticle
	if p.take("the") {
		a = definite
	} else if p.take("a|an") {
		a = indefinite
	}
	start := p.at
	gist := p.gist()
	if !p.done() || gist.done() || under && a != definite && !p.chip {
		return false
	}
	name := p.words[start:]
	_, r, isTrait := p.asPhrase(name, noArticle)
	_, asNoun, isNoun := p.asPhrase(name, a)
	if isNoun {
		r, isTrait = asNoun, true
	}
	_, known := p.Set.Find(p.said(start))
	if !known {
		// "The wombat" is a name, but not "the biggest" or "the red one".
		return a == definite && len(name) == 1 && !isTrait && !strings.HasSuffix(p.peek(-1), "est") &&
			!oneOf(p.peek(-1), tiles+"|same|first|last|next|other|answer")
	}
	if isTrait {
		return a == definite || a == indefinite && r != kind
	}
	return a != noArticle || !oneOf(p.peek(-1), listed("adjectives"))
}

// endsName reports whether the last word taken belongs to the picture's own name.
func (p *parser) endsName(c claim) bool {
	return slices.ContainsFunc(p.squares, func(s square) bool {
		return c.sure.Has(s.cell) && len(s.words) > 0 && s.words[len(s.words)-1].text == p.peek(-1)
	})
}

// article is the word before a picture's name, which decides how sure a name it is.
type article uint8

const (
	noArticle article = iota
	indefinite
	definite
)

// picture reads the name of one picture on the table, gone or not.
func (p *parser) picture() (claim, bool) {
	const pictureOf = "the|a? picture|square|card|one|tile of|with|showing|that_has|that_shows the|a|an|some?"
	name := func(a article) rule { return func(p *parser) (claim, bool) { return p.pictureAfter(a) } }
	if p.sees(pictureOf) {
		return p.longest(name(noArticle), after(pictureOf, func(p *parser) (claim, bool) {
			c, ok := p.pictureAfter(definite)
			p.take("on_it?")
			return c, ok
		}))
	}
	return p.longest(name(noArticle), after("the|that|this|your", name(definite)), after("a|an|some", name(indefinite)))
}

func (p *parser) pictureAfter(a article) (claim, bool) {
	start := p.at
	cells := p.takeName(a)
	if cells.Len() != 1 || a != definite && p.meansTrait(start, a, cells) {
		return claim{}, false
	}
	again := *p
	if again.takeName(noArticle) == cells {
		p.at = again.at // "kitty cat"
	}
	c := readings(cells).naming()
	c.gloss, c.anyOne = p.said(start), a == indefinite
	p.take("square|picture|card|tile|one?")
	return c, true
}

// takeName takes the longest name that comes next and returns the squares that
// answer to it. A name on the table beats another picture's synonym or plural.
func (p *parser) takeName(a article) grid.Set {
	var cells grid.Set
	longest, closest := 0, false
	offer := func(cell grid.Cell, length int, own bool) {
		if length > longest || length == longest && length > 0 && own && !closest {
			cells, longest, closest = grid.Set{}, length, own
		}
		if length == longest && length > 0 && own == closest {
			cells = cells.With(cell)
		}
	}
	for _, s := range p.squares {
		offer(s.cell, p.nameLength(s.words, false), true)
		offer(s.cell, p.nameLength(s.words, a != noArticle), false)
	}
	if a != noArticle || !oneOf(p.peek(0), listed("adjectives")) {
		for _, s := range p.squares {
			for _, synonym := range s.synonyms {
				offer(s.cell, p.nameLength(synonym, false), false)
			}
		}
	}
	if longest == 0 && a != noArticle {
		return p.takeLastWord()
	}
	p.at += longest
	return cells
}

// takeLastWord finds the school bus by "the bus". A hot dog is not "the dog",
// which the catalogue knows as something else.
func (p *parser) takeLastWord() grid.Set {
	var cells grid.Set
	for _, s := range p.squares {
		last := len(s.words) - 1
		if last > 0 && p.nameLength(s.words[last:], true) > 0 && !oneOf(s.words[last-1].text, "of|and|in|on") {
			alone, _ := p.Set.Find(p.peek(0))
			if alone.Entry == "" || s.picture.Entry == "" || covers(alone.Entry, s.picture.Entry) {
				cells = cells.With(s.cell)
			}
		}
	}
	if cells.Empty() || oneOf(p.peek(0), tiles+"|"+gridWords+"|corner|edge|side|top|bottom|left|right|"+middleWords) {
		return grid.Set{}
	}
	p.at++
	return cells
}

// nameLength is the number of words in a name if it comes next, and otherwise 0.
func (p *parser) nameLength(name []word, anyNumber bool) int {
	for i, w := range name {
		said := p.peek(i)
		if said != w.text && (!anyNumber || i < len(name)-1 || !plural(said, w.text) && !plural(w.text, said)) {
			return 0
		}
	}
	return len(name)
}

func plural(many, one string) bool {
	return len(one) > 1 && len(many) == len(one)+1 && many[len(one)] == 's' && many[:len(one)] == one
}

// cell reads "c3", "square c3" or "c 3", whether or not the board has it.
func (p *parser) cell() (claim, bool) {
	name, length := p.peek(0), 1
	// "Is it a 3?" may be about a picture of a number.
	n := cardinal(p.peek(1))
	if len(name) == 1 && n > 0 && (name != "a" || oneOf(p.peek(-1), "in|at|under|square|cell")) {
		name, length = name+lineName(rows, n-1), 2
	}
	cell, ok := grid.ParseCell(name)
	if !ok || !cell.On(grid.MaxSide) {
		return claim{}, false
	}
	p.at += length
	if !cell.On(p.Side) {
		return claim{topic: ofPlace, offBoard: &cell, gloss: name}, true
	}
	c := readings(grid.Of(cell)).naming()
	last, isCell := grid.ParseCell(p.peek(1))
	if isCell && last.On(p.Side) && p.take("to|through") {
		p.at++
		c = readings(p.block(cell, last))
		if cell.Row != last.Row && cell.Col != last.Col {
			// The rectangle, or everything between the two in reading order.
			from, to := cell.Index(p.Side), last.Index(p.Side)
			c = readings(c.sure, grid.Where(p.Side, func(x grid.Cell) bool {
				return min(from, to) <= x.Index(p.Side) && x.Index(p.Side) <= max(from, to)
			}))
		}
	}
	return c, true
}

// block is the rectangle with two cells at its corners.
func (b *board) block(x, y grid.Cell) grid.Set {
	down := b.span(rows, min(x.Row, y.Row), max(x.Row, y.Row))
	across := b.span(columns, min(x.Col, y.Col), max(x.Col, y.Col))
	return down.Intersect(across)
}
