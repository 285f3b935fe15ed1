package question

import (
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

// ownTrait reads the longest heading of the user's own columns that comes next.
func (d *description) ownTrait() (claim, role, bool) {
	start, end := d.at, d.at
	var best pictures.Trait
	for _, heading := range d.Set.OwnTraits() {
		d.at = start
		matched := d.fits(own) && d.takeOwn(heading)
		if matched && d.at > end {
			best, end = heading, d.at
		}
	}
	d.at = end
	if end == start {
		return claim{}, "", false
	}
	truth := func(s square) pictures.Truth { return s.picture.Traits[best] }
	return d.judge(ofTrait, string(best), truth), own, true
}

// link is how small words such as "has" or "made of" tie a noun to the thing.
type link struct{ doer, having, place, material bool }

// takeLink takes any such words, and adds them to l.
func (p *parser) takeLink(l *link) {
	for {
		switch {
		case p.take("you"):
			l.doer = true
		case p.take("have|with"):
			l.having = true
		case p.take("live|found|find|in|on|at"):
			l.place = true
		case p.take("made of|from?"), p.take("of|from"):
			l.material = true
		default:
			return
		}
	}
}

// asks reports whether a question with this link asks what a heading with the other says.
// A bare noun takes any link, but "lives in woods" is not "made of wood".
func (l link) asks(heading link) bool {
	l.doer, heading.doer = false, false
	return l == heading || l == link{} || heading == link{}
}

// takeOwn matches a column heading by its stems, so that "has stripes" is found
// by "stripes?" and by "is it striped?".
func (p *parser) takeOwn(trait pictures.Trait) bool {
	whole := parser{words: split(strings.ReplaceAll(string(trait), "_", " "))}
	heading := whole.gist()
	if !whole.done() {
		return false
	}
	var asked, headed link
	matched := false
	for heading.takeLink(&headed); !heading.done(); heading.takeLink(&headed) {
		p.takeLink(&asked)
		if stem(p.peek(0)) != stem(heading.peek(0)) {
			return false
		}
		p.at++
		heading.at++
		matched = true
	}
	if !matched {
		return false
	}
	// "Stripes on it" are stripes, but "walk on it" is not "walks".
	last := heading.words[len(heading.words)-1].text
	switch {
	case oneOf(last, "on|in|with"):
		if !p.take(pattern(last)) {
			return false
		}
		headed = link{doer: headed.doer}
	case asked.having:
		p.take("on|in")
	}
	// What "eats" or "can swim" is not what you eat or swim.
	opener := whole.words[0].text
	itActs := oneOf(opener, "can|does") && !headed.doer || strings.HasSuffix(opener, "s") && !oneOf(opener, "is|has")
	if asked.doer && !asked.place && itActs {
		return false
	}
	return asked.asks(headed) && (asked.doer || !headed.doer || !p.acts)
}

// stem is a word without the ending that its other forms would change.
func stem(s string) string {
	const shortest = 3
	for _, ending := range [...]string{"ing", "ies", "ed", "es", "s", "y", "e"} {
		base, ok := strings.CutSuffix(s, ending)
		if ok && len(base) >= shortest {
			last := len(base) - 1
			if base[last] == base[last-1] {
				return base[:last]
			}
			return base
		}
	}
	last := len(s) - 1
	if last >= shortest && s[last] == s[last-1] {
		return s[:last]
	}
	return s
}
