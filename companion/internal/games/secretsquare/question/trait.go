package question

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

// role is the part that a phrase plays in a clause.
type role string

const (
	quality role = "quality" // "red"
	kind    role = "kind"    // "fruit"
	part    role = "part"    // "has wings"
	deed    role = "deed"    // "bites", "you eat"
	going   role = "going"   // "swims": a deed that a habitat may follow
	habitat role = "habitat" // "on a farm"
	setting role = "setting" // the "farm" of "farm animal"
	thing   role = "thing"   // "something"
	own     role = "own"     // a user's heading, which could be any of them
)

// attributes stand in for a noun: "is it a round shape?"
const attributes pattern = "colour|color|shape|size"

// description is how far the reading of a clause about the thing has got.
type description struct {
	parser        // over the gist
	last     role // of the phrase before, if any
	noun     bool // "a" or "farm" still waits for its noun
	named    bool // the noun has been given
	definite bool // it opens with "the", so a name is a guess and not a kind
	likens   bool // it opens with "like a"
	hesitant bool // it opens with "like", which before a noun is no hesitation
	narrows  bool // what follows the last phrase can only narrow it
}

// traits reads a clause about the thing itself: one trait, or several as in
// "a red or green fruit" and "an animal that can't fly".
func (p *parser) traits() (claim, bool) {
	if len(p.squares) == 0 {
		return claim{}, false
	}
	start := p.at
	for _, end := range [...]pattern{"but|except|nor|or_a|or_an|or_the|or_is|or_does|or_can|,_or", joiners} {
		if p.at = start; end != joiners && !p.mentions(joiners) {
			continue
		}
		noun := !p.doer && !p.owns && p.sees("a|an|some_kind|some_sort|some_type") && !p.sees("a little? bit")
		d := description{noun: noun, definite: p.sees("the|that|this|your"), likens: p.sees("like a|an|the|my|me|to|people")}
		foreign := p.foreign || !p.framed && p.sees(auxiliaries) && !p.sees("has|have")
		d.parser = p.gistTo(end)
		d.foreign = foreign
		if c, ok := d.read(); ok {
			p.owns = d.owns // "wings and a tail"
			return c, true
		}
	}
	return claim{}, false
}

func (d *description) read() (claim, bool) {
	var all claim
	if d.likens && !d.acts {
		return claim{}, false // "is it like a cat?"
	}
	if !d.noun && d.peek(1) != "" && !d.likens && (!d.acts || !strings.HasSuffix(d.words[1].said, "ing")) && d.take("like") {
		d.hesitant = true // "is it, like, big?"
	}
	for !d.done() {
		if d.sees("thing") && d.peek(1) != "of" && d.fits(thing) {
			d.at++
			d.last, d.noun, d.named = thing, false, true
			continue
		}
		// Whatever "does it howl at the moon?" means, it is a No for what can't howl.
		narrowed := d.narrows && !d.noun && d.sees(listed("while")+"|you") && !d.mentions("or|and|,|not|no|without")
		d.narrows = false
		c, r, ok := d.choices()
		if !ok && narrowed {
			return partly(all), true
		} else if !ok {
			return claim{}, false
		}
		if all.topic != 0 {
			c = all.and(c)
			c.compound = true
		}
		all, d.last, d.named = c, r, d.named || r == kind
		d.noun = (d.noun || r == setting) && r != kind && (r != own || !d.done()) && !oneOf(d.peek(-1), attributes)
		if d.noun {
			d.take(",|and?")
		}
	}
	if d.someone {
		all = partly(all)
	}
	all.negated = false
	return all, all.topic != 0 && !d.noun
}

// choices reads one phrase, or several alike with "or" between them.
func (d *description) choices() (claim, role, bool) {
	linked := d.words[d.at].linked
	if d.sees("have no|not") || d.sees("without") {
		d.owns = true
		d.take("have?")
	}
	negated := d.take("not|no|non|without|never")
	if d.done() || negated && d.denies {
		return claim{}, "", false // "it hasn't got no legs" has none
	}
	d.words[d.at].linked = linked
	c, r, ok := d.trait()
	for ok && r != kind && d.take("or") {
		next, nextRole, more := d.trait()
		c, ok = c.or(next), more && nextRole == r
		if d.peek(0) != "or" && (!d.done() || d.last != "") {
			c.gloss = "(" + c.gloss + ")"
		}
	}
	if ok && negated {
		c, d.narrows = d.not(c), false
	}
	return c, r, ok
}

// fits reports whether a phrase with this role, coming next, would describe the
// thing. "A red fruit" does; "pet food", "big wheels" and "does it fish" do not.
func (d *description) fits(r role) bool {
	next := d.words[d.at]
	before := d.last == "" || d.last == quality || d.last == setting || d.last == own || d.noun
	switch {
	case d.foreign && d.last == "":
		return r == deed || r == going || next.text == "you" && r == habitat // not "do birds eat it?"
	case r == own:
		return d.last != part && d.last != deed
	case r == part:
		return (d.owns || next.text == "have" || !d.framed && d.last == "") && !d.noun && (d.last == "" || d.named && d.last != part && d.last != deed)
	case d.owns && next.text != "have" && d.last == "" && !d.doer, d.last == part:
		return false
	case r == thing:
		return before && !d.acts || d.last == kind || d.at > 0 && strings.HasSuffix(d.words[d.at-1].said, "ing")
	case r == kind, r == setting:
		return before && !d.named && (!d.acts || next.text == "belong") && !d.hesitant
	case d.noun:
		return r == quality || r != habitat && strings.HasSuffix(next.said, "ing")
	case d.last == "":
		return r != quality || !d.acts || d.sees(listed("seems"))
	case d.last == going:
		return r == habitat
	case d.last == kind:
		return next.linked || r == habitat || next.text == "you" // not "lemon yellow"
	}
	return d.last == thing || d.last == quality && (r == quality || d.named)
}

// trait reads the longest phrase that fits. On a tie a user's own column comes
// first, then the vocabulary, then a size, then a picture's name.
func (d *description) trait() (claim, role, bool) {
	if d.done() {
		return claim{}, "", false
	}
	start, end := d.at, d.at
	var best claim
	var bestRole role
	for _, read := range [...]func() (claim, role, bool){d.ownTrait, d.phrase, d.comparison, d.pictureKind} {
		if c, r, ok := read(); ok && d.at > end {
			best, bestRole, end = c, r, d.at
		}
		if d.at = start; end == len(d.words) {
			break
		}
	}
	if d.at = end; end == start {
		return claim{}, "", false
	}
	d.owns = d.owns || bestRole == part
	// "A small building" may mean small for a building.
	if d.noun && bestRole == quality && oneOf(d.peek(-1), listed("sizes")) && !d.mentions("thing|animal|creature|"+attributes) {
		best.possible = d.scope(ofTrait)
	}
	// "Round like a ball" asks no more than "round".
	if (bestRole == quality || bestRole == part) && d.take("like") {
		if _, _, known := d.yardstick(); !known {
			d.at = end
			d.narrows = true
		}
	}
	return best, bestRole, true
}

// phrase reads the longest of the vocabulary's phrases that fits, and the earliest of those.
func (d *description) phrase() (claim, role, bool) {
	start, end := d.at, d.at
	var best phrase
	candidates, having := vocabulary().phrases[d.peek(0)], d.peek(0) == "have"
	plain := len(candidates)
	if having {
		candidates = slices.Concat(candidates, vocabulary().phrases[d.peek(1)])
	}
	for i, known := range candidates {
		if d.at = start; !d.fits(known.role) || i >= plain && known.role != part {
			continue
		}
		if i >= plain {
			d.at++
		}
		if !d.take(known.words) || known.open && d.done() {
			continue
		}
		if (d.noun || known.role == setting) && known.role != kind && d.done() && !oneOf(d.peek(-1), attributes) {
			continue // "an orange" is no colour, and "a house" no habitat
		}
		if known.open {
			for !d.atBreak() {
				d.at++
			}
		}
		if d.at > end || d.at == end && known.rank() > best.rank() {
			best, end = known, d.at
		}
	}
	if d.at = end; end == start {
		return claim{}, "", false
	}
	t := vocabulary().traits[best.trait]
	d.narrows = !best.contrary && (best.role == part || best.role != habitat && oneOf(string(best.trait), listed("narrowable")))
	lives := d.words[start].text == "live" && end > start+1
	c := d.judge(ofTrait, t.gloss, func(s square) pictures.Truth {
		// A boat is found in the sea, but not everyone says that it lives there.
		if alive := s.picture.Traits["alive"]; lives && (alive == pictures.No || alive == pictures.Depends) {
			return min(answer(best.trait, s.picture), pictures.Depends)
		}
		return answer(best.trait, s.picture)
	})
	switch {
	case best.contrary:
		c = d.not(c)
	case best.implied:
		c = partly(c)
	}
	return c, best.role, true
}

// partly is the claim of a question that asks for more than c: what lacks c is
// a No, and the rest is for the table.
func partly(c claim) claim {
	const note = " (read in part)"
	return claim{possible: c.possible, unknown: c.unknown, topic: c.topic, gloss: strings.TrimSuffix(c.gloss, note) + note}
}

func (d *description) ownTrait() (claim, role, bool) {
	start, end := d.at, d.at
	var best pictures.Trait
	for _, heading := range d.Set.OwnTraits() {
		if d.at = start; d.fits(own) && d.takeOwn(heading) && d.at > end {
			best, end = heading, d.at
		}
	}
	if d.at = end; end == start {
		return claim{}, "", false
	}
	return d.judge(ofTrait, string(best), func(s square) pictures.Truth { return s.picture.Traits[best] }), own, true
}

// takeOwn matches a column heading by its stems, so that "has stripes" is found
// by "stripes?" and by "is it striped?".
func (p *parser) takeOwn(trait pictures.Trait) bool {
	const light pattern = "you|have|with|live|found|find|in|on|at|made|of|from*"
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
	p.take("on|in|with?")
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
