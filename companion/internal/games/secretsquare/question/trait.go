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

// listsWith reports whether phrases with two roles can be items of one list.
func (r role) listsWith(other role) bool {
	acts := func(r role) bool { return r == deed || r == going }
	return r == other || acts(r) && acts(other)
}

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
}

// traits reads a clause about the thing itself: one trait, or several as in
// "a red or green fruit" and "an animal that can't fly".
func (p *parser) traits() (claim, bool) {
	if len(p.squares) == 0 {
		return claim{}, false
	}
	start := p.at
	// A clause is read as far as it could reach, and failing that up to its first joiner.
	for _, end := range [...]pattern{"but|except|nor|or_a|or_an|or_the|or_is|or_does|or_can", joiners} {
		p.at = start
		if end != joiners && !p.mentions(joiners) {
			continue
		}
		var d description
		d.noun = !p.doer && !p.owns && p.sees("a|an|some_kind|some_sort|some_type") && !p.sees("a little? bit")
		d.definite = p.sees("the|that|this|your")
		d.likens = p.sees("like a|an|the|my|me|to|people")
		foreign := p.foreign || !p.framed && p.sees(auxiliaries) && !p.sees("has|have")
		d.parser = p.gistTo(end)
		d.foreign = foreign
		opensWithArticle := d.noun
		c, ok := d.read()
		if ok {
			p.owns = d.owns // "wings and a tail"
			c.noun = opensWithArticle || d.last == kind
			c.object = d.last == deed || d.last == habitat
			c.yours = !d.doer && d.last == deed && d.has("you")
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
	mayHesitate := !d.noun && !d.likens && d.peek(1) != ""
	likesDoing := mayHesitate && d.acts && strings.HasSuffix(d.words[1].said, "ing") // "does it like swimming?"
	if mayHesitate && !likesDoing && d.sees("like") {
		d.at++
		d.hesitant = true // "is it, like, big?"
	}
	for !d.done() {
		if d.sees("thing") && d.peek(1) != "of" && d.fits(thing) {
			d.at++
			d.last, d.noun, d.named = thing, false, true
			continue
		}
		c, r, ok := d.choices()
		if !ok {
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
	if d.asksMore && all.lacks {
		return claim{}, false // what Mummy can't lift, others may
	}
	if d.asksMore {
		all = partly(all)
	}
	all.negated = false
	return all, all.topic != 0 && !d.noun
}

// choices reads one phrase, or a list of them that ends with "or".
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
	if ok && r != kind {
		c, ok = d.alternatives(c, r)
	}
	if ok && negated {
		c = d.not(c)
		c.lacks = true
	}
	return c, r, ok
}

// alternatives reads the ", green or yellow" that may follow a first phrase.
func (d *description) alternatives(c claim, r role) (claim, bool) {
	if !d.sees(",|or") || !d.mentions("or") {
		return c, true
	}
	if r == deed && d.has("you") {
		return c, true // "can you eat or drink it?" is two clauses, each with its "you"
	}
	// Before a noun, "a big, red or green fruit" is no list of three.
	if d.noun && d.sees(",") && !oneOf(d.peek(-1), listed("colours")) {
		return c, true
	}
	closed := false // the "or" has come
	for d.sees(",? or") || !closed && d.sees(",") {
		d.take(",")
		closed = d.take("or")
		next, nextRole, ok := d.trait()
		if !ok || !nextRole.listsWith(r) {
			return claim{}, false
		}
		c = c.or(next)
	}
	if !d.done() || d.last != "" {
		c.gloss = "(" + c.gloss + ")"
	}
	c.choices = true
	return c, closed
}

// fits reports whether a phrase with this role, coming next, would describe the
// thing. "A red fruit" does; "pet food", "big wheels" and "does it fish" do not.
func (d *description) fits(r role) bool {
	next, first := d.words[d.at], d.last == ""
	beforeNoun := first || d.last == quality || d.last == setting || d.last == own || d.noun
	afterPartOrDeed := d.last == part || d.last == deed
	switch {
	case d.foreign && first:
		return r == deed || r == going || next.text == "you" && r == habitat // not "do birds eat it?"
	case r == own:
		return !afterPartOrDeed
	case r == part:
		owned := d.owns || next.text == "have" || !d.framed && first
		return owned && !d.noun && (first || d.named && !afterPartOrDeed)
	case d.owns && next.text != "have" && first && !d.doer, d.last == part:
		return false
	case r == thing:
		afterIng := d.at > 0 && strings.HasSuffix(d.words[d.at-1].said, "ing")
		return beforeNoun && !d.acts || d.last == kind || afterIng
	case r == kind, r == setting:
		return beforeNoun && !d.named && (!d.acts || next.text == "belong") && !d.hesitant
	case d.noun:
		return r == quality || r != habitat && strings.HasSuffix(next.said, "ing")
	case first:
		return r != quality || !d.acts || d.sees(listed("seems")+"|look")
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
	readers := []func() (claim, role, bool){d.ownTrait, d.phrase, d.comparison}
	if d.last != setting { // a "sea horse" is no horse that lives in the sea
		readers = append(readers, d.pictureKind)
	}
	for _, read := range readers {
		c, r, ok := read()
		if ok && d.at > end {
			best, bestRole, end = c, r, d.at
		}
		d.at = start
		if end == len(d.words) {
			break
		}
	}
	d.at = end
	if end == start {
		return claim{}, "", false
	}
	d.owns = d.owns || bestRole == part
	// "A small building" may mean small for a building.
	sized := d.noun && bestRole == quality && oneOf(d.peek(-1), listed("sizes"))
	if sized && !d.mentions("thing|animal|creature|"+attributes) {
		best.possible = d.scope(ofTrait)
	}
	return best, bestRole, true
}

// phrase reads one of the vocabulary's phrases.
func (d *description) phrase() (claim, role, bool) {
	start := d.at
	best, found := d.takePhrase()
	if !found || d.past && oneOf(string(best.trait), listed("passing")) {
		d.at = start
		return claim{}, "", false
	}
	taken := parser{words: d.words[start:d.at]}
	lives := taken.peek(0) == "live" && len(taken.words) > 1
	c := d.judge(ofTrait, vocabulary().traits[best.trait].gloss, func(s square) pictures.Truth {
		truth, alive := answer(best.trait, s.picture), s.picture.Traits["alive"]
		// A boat is found in the sea, but not everyone says that it lives there.
		if lives && (alive == pictures.No || alive == pictures.Depends) {
			return min(truth, pictures.Depends)
		}
		return truth
	})
	if best.contrary {
		c = d.not(c)
	}
	// Not all that is fast is very fast.
	stronger := taken.has("very") && !oneOf(string(best.trait), "huge|tiny")
	likened := !best.contrary && d.takeLikeness(best)
	if best.implied || stronger || likened {
		c = partly(c)
	}
	return c, best.role, true
}

// takePhrase takes the longest phrase that fits, and the earliest of those.
func (d *description) takePhrase() (best phrase, found bool) {
	start, end := d.at, d.at
	candidates := vocabulary().phrases[d.peek(0)]
	withoutHave := len(candidates)
	if d.peek(0) == "have" {
		candidates = slices.Concat(candidates, vocabulary().phrases[d.peek(1)])
	}
	for i, known := range candidates {
		d.at = start
		afterHave := i >= withoutHave
		if !d.fits(known.role) || afterHave && known.role != part {
			continue
		}
		if afterHave {
			d.at++
		}
		if !d.take(known.words) {
			continue
		}
		wantsNoun := (d.noun || known.role == setting) && known.role != kind
		if wantsNoun && d.done() && !oneOf(d.peek(-1), attributes) {
			continue // "an orange" is no colour, and "a house" no habitat
		}
		if d.at > end || d.at == end && known.rank() > best.rank() {
			best, end = known, d.at
		}
	}
	d.at = end
	return best, end > start
}

// takeLikeness takes the "like a ball" of "round like a ball", if a ball is round.
// "Hot like a pepper" is another sense of the word, and a size is a comparison.
func (d *description) takeLikeness(p phrase) bool {
	start := d.at
	if p.role != quality && p.role != part || oneOf(d.peek(-1), listed("sizes")) || !d.take("like") {
		return false
	}
	example, known := d.knownPicture()
	if known && answer(p.trait, example) == pictures.Yes {
		return true
	}
	d.at = start
	return false
}

// partly is the claim of a question that asks for more than c: what lacks c is
// a No, and the rest is for the table.
func partly(c claim) claim {
	const note = " (read in part)"
	gloss := strings.TrimSuffix(c.gloss, note) + note
	return claim{possible: c.possible, unknown: c.unknown, topic: c.topic, gloss: gloss, choices: c.choices}
}
