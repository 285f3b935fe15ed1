package question

import (
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
)

const groups pattern = "family|group|category|kingdom"

// role is the part that a phrase plays in a clause.
type role string

const (
	quality  role = "quality"  // "red"
	contrary role = "contrary" // "small": a quality that denies its trait
	kind     role = "kind"     // "fruit"
	part     role = "part"     // "has wings"
	deed     role = "deed"     // "flies", "you eat"
)

// follows reports whether two phrases in a row both describe the thing. "A red
// fruit" does; "pet food" and "big wheels" do not.
func (r role) follows(last role) bool {
	switch last {
	case quality, contrary:
		return r != part
	case kind:
		return r != kind
	case part, deed:
		return false
	}
	return true // r is the first
}

// traits reads a clause about the thing itself: one trait, or several as in
// "a red fruit" and "an animal that can't fly".
func (p *parser) traits() (claim, bool) {
	if len(p.squares) == 0 {
		return claim{}, false
	}
	gist := p.gist()
	var all claim
	for last := role(""); !gist.done(); {
		negated := gist.take("not|no|non|without|never|have_no")
		// "A member of the bird family" is a bird.
		grouped := gist.mentions(groups) && gist.take("member_of|part_of|belong|belongs? in?")
		c, r, ok := gist.trait()
		if grouped && r == kind {
			gist.take(groups)
		}
		if !ok || !r.follows(last) {
			return claim{}, false
		}
		if negated {
			c = p.not(c)
		}
		if last != "" {
			c = all.and(c)
		}
		all, last = c, r
	}
	all.negated = false
	return all, all.topic != 0
}

// gist takes the rest of the clause and returns its meaning-bearing words, with
// any person as "you" and any having as "have".
func (p *parser) gist() parser {
	gist := parser{board: p.board}
	add := func(text string) { gist.words = append(gist.words, word{text: text}) }
	if p.doer {
		add("you")
	}
	for !p.atBreak() {
		switch {
		case p.take(listed("fillers")):
		case p.take(people + "|person|human|man|me|us"):
			add("you")
		case p.take("have|has|got|with have|got*"):
			add("have")
		case p.take("'d|'ll"):
		default:
			add(p.peek(0))
			p.at++
		}
	}
	return gist
}

// trait reads the longest phrase for a trait. A user's own column wins a tie.
func (p *parser) trait() (claim, role, bool) {
	start, end := p.at, p.at
	var best phrase
	for _, own := range p.Set.OwnTraits() {
		if p.at = start; p.takeOwn(own) && p.at > end {
			best, end = phrase{trait: own, role: quality}, p.at
		}
	}
	for _, known := range vocabulary().phrases {
		if p.at = start; p.take(known.words) && p.at > end {
			best, end = known, p.at
		}
	}
	if p.at = end; end == start {
		return claim{}, "", false
	}
	c := p.judge(ofTrait, wordingOf(best.trait).gloss, func(s square) pictures.Truth { return s.picture.Traits[best.trait] })
	if best.role == contrary {
		c = p.not(c)
	}
	return c, best.role, true
}

// takeOwn matches a column heading by its stems, so that "has stripes" is found
// by "stripes?" and by "is it striped?".
func (p *parser) takeOwn(trait pictures.Trait) bool {
	const light pattern = "you|have|live|lives|found|find|in|on|at|made|of|from*"
	heading := parser{words: split(strings.ReplaceAll(string(trait), "_", " "))}
	matched := false
	for !heading.done() {
		part := heading.gist()
		for part.take(light); !part.done(); part.take(light) {
			if p.take(light); stem(p.peek(0)) != stem(part.peek(0)) {
				return false
			}
			p.at, part.at, matched = p.at+1, part.at+1, true
		}
		if heading.take(joiners) {
			return false
		}
	}
	return matched
}

func stem(s string) string {
	const shortest = 3
	for _, ending := range [...]string{"ing", "ies", "ed", "es", "s", "y", "e"} {
		if base, ok := strings.CutSuffix(s, ending); ok && len(base) >= shortest {
			if last := len(base) - 1; base[last] == base[last-1] {
				return base[:last]
			}
			return base
		}
	}
	if last := len(s) - 1; last >= shortest && s[last] == s[last-1] {
		return s[:last]
	}
	return s
}

// meansTrait reports whether the words since start, which name a picture, are
// better read as a trait: "orange" is the colour, and "a bird" is any bird
// unless the picture is the only one.
func (p *parser) meansTrait(start int, a article, named grid.Set) bool {
	words := parser{board: p.board, words: p.words[start:p.at]}
	c, r, ok := words.trait()
	switch {
	case !ok || !words.done():
		return false
	case r == kind:
		return p.partial || !c.possible.Minus(c.unknown).Minus(named).Empty()
	}
	return a == noArticle && (r == quality || r == contrary || !p.framed)
}
