package question

import "slices"

// The words around a question, which say nothing about the square.
const (
	auxiliaries pattern = "is|are|was|am|does|do|did|has|have|can|could|would|will|might|may|must|should"
	people      pattern = "you|u|we|i|people|a_person|humans|someone|somebody|anyone|kids|children"
	chip        pattern = "chip|coin|counter|token"
	tags        pattern = ", " + auxiliaries + " not? it|you|there not?"
)

// frame is how a clause is put: "is it", "did you hide the chip", "can you".
type frame struct {
	framed  bool   // false for a bare fragment
	acts    bool   // it asks what the thing does, so "does it fly" can't name a fly
	loose   bool   // "is it found in a corner" may be about the thing and not the grid
	chip    bool   // the subject is the chip, so "under" means under
	doer    bool   // the subject is a person
	there   bool   // "is there"
	owns    bool   // "has it", or a later part of "does it have", so a noun is a part of the thing
	foreign bool   // the subject is something else
	verb    string // the "live" of "does it live in", which a trait needs and a place does not
	states  bool   // a statement, not a question
	past    bool   // "was it alive?" may be true of a log
	leads   bool   // it opens with "isn't it"
	denies  bool   // the verb is negated
}

// trim drops the politeness and hesitation at both ends of a question.
func (p *parser) trim() {
	p.dropStumbles()
	p.take(listed("openers"))
	// "Mum, is it red?" is said to her, and "Mum wears it?" is about her.
	if p.sees(listed("listeners")+" ,") || p.sees(listed("listeners")+" "+auxiliaries+" not? it|you|there") {
		p.at++
		p.take(listed("openers"))
	}
	start := p.at
	if p.take(listed("asks_whether")) && !p.take("if|whether or_not?") && !p.sees(auxiliaries) {
		p.at = start
	}
	p.take("what_about|how_about|what_if?")
	for more := true; more; {
		more = p.trimEnd(listed("closers")) || p.trimTag()
	}
}

// dropStumbles drops an "um" and its commas, and a start that is made again:
// "does it, um, does it have hair?"
func (p *parser) dropStumbles() {
	const opening pattern = auxiliaries + " it"
	for p.at = 0; p.at < len(p.words); {
		start := p.at
		switch {
		case !oneOf(p.peek(-1), "with|in|letters|an") && p.take(",? "+listed("stumbles")+" ,?") && !p.done(),
			p.at == start && p.take(opening+" ,?") && (p.sees(opening) || p.sees(listed("stumbles")+" ,? "+opening)):
			p.words, p.at = slices.Delete(p.words, start, p.at), start
		default:
			p.at = start + 1
		}
	}
	p.at = 0
}

func (p *parser) trimTag() bool {
	// Without its comma a tag must not be mistaken for the question itself.
	found := p.trimEnd(tags) || p.trimEnd("is|does|has|can not it") ||
		p.sees("it|you") && p.trimEnd("is_it|does_it|has_it|can_it|can_you|do_you|can_not_you|do_not_you") ||
		p.sees("it|its|the_chip|you") && p.trimEnd(", right|yes|yeah|no|correct|eh") ||
		p.sees("it|you") && !p.mentions("the|far|top|bottom right") && p.trimEnd("right|yeah")
	p.tagged = p.tagged || found
	return found
}

func (p *parser) trimEnd(pat pattern) bool {
	const longestEnding = 5
	tail := *p
	for from := max(p.at+1, len(p.words)-longestEnding); from < len(p.words); from++ {
		tail.at = from
		if tail.take(pat) && tail.done() {
			p.words = p.words[:from]
			return true
		}
	}
	return false
}

// takeFrame reads a subject and its verb, in either order, if they come next.
func (p *parser) takeFrame() bool {
	start, f := p.at, frame{framed: true}
	verb := p.peek(0)
	if p.take(auxiliaries) {
		f.leads = p.take("not")
		if !p.takeSubject(&f) && (oneOf(verb, "has|have") || !p.sees("the|its|a|an") && !isLetter(p.peek(0))) {
			p.at = start
			return false
		}
		// "Is the owl in row 2?" has a subject, but not ours.
		// When only the verb was taken, what follows is that other subject and no name of ours.
		f.foreign = p.at == start+1 || f.leads && p.at == start+2
		f.acts = f.foreign
	} else {
		f.states = true
		if p.sees("its in|on|at|a|an|the|not|under|next") {
			p.at++
			verb = "is"
		} else if !p.takeSubject(&f) || p.atBreak() || p.sees("in|on|at|under|next|above|below") && !f.chip {
			p.at = start
			return false
		} else {
			verb = p.peek(0)
			hasAuxiliary := p.take(auxiliaries)
			if !hasAuxiliary && f.chip {
				verb = "is"
			}
		}
	}
	p.takeVerb(verb, &f)
	p.frame = f
	return true
}

func (p *parser) takeSubject(f *frame) bool {
	switch {
	case p.take("the|your|that|our secret|hidden? " + chip):
		f.chip = true
	case p.take("there"):
		f.there, f.owns = true, true
	case p.take(people):
		f.doer = true
	case p.take("the|its colour|color") && !p.sees("of"):
	case p.take("the|its|your secret? name|word|spelling"), p.take(listed("subject") + " 's name"):
		p.take("of|for it|the_picture|the_thing|the_square|your_picture")
		f.acts = true
	default:
		return p.take(listed("subject")) || p.take("it|this|that|they|he|she|yours")
	}
	return true
}

func (p *parser) takeVerb(verb string, f *frame) {
	p.takeAdverbs()
	f.denies = p.take("not")
	f.past = oneOf(verb, "was|did")
	switch {
	case f.doer && oneOf(verb, "do|can|could|would") && p.sees("put|place|pick it|them|up") && !p.has(gridWords):
		f.acts = true // a habit, and not where the chip was put
	case f.doer && p.take("hide|hid|hidden|put|place|placed it|the_chip|your_chip|the_coin"):
		f.doer, f.chip, f.loose = false, true, !oneOf(verb, "did|have|hid|put|placed")
	case f.doer && p.take("pick|picked|choose|chose|chosen|thinking_of"):
		f.doer = false
	case f.doer && p.take("find|see it|the_chip"):
		f.loose = true
	case p.take("be|been_hidden|been_put|happen_to_be"):
		f.loose = verb == "can"
	case !f.doer && p.takeBefore("sit|sits|lie|lies|live|lives|fall|falls"), oneOf(verb, "sits|lies") && f.chip:
		f.loose, f.verb = !f.chip, p.peek(-1)
	case f.doer || !oneOf(verb, "is|are|was"):
		f.acts, f.owns = true, f.there || !f.doer && oneOf(verb, "has|have") && !p.sees("been|ever")
	}
	if p.takeBefore("found|kept|sitting|lying|living") && !f.chip {
		f.loose = true
	}
	if p.take("hidden|hiding") {
		f.chip = true
	}
	p.take("located|placed|positioned|situated?")
	p.takeAdverbs()
}

// takeBefore takes a verb that leads to a place. "Is it living?" has none.
func (p *parser) takeBefore(verbs pattern) bool {
	start := p.at
	const toPlace = prepositions + "|under|above|below|next|near|beside|by|between|somewhere|anywhere|up|down|left|right"
	taken := p.take(verbs)
	if taken && p.sees(toPlace) {
		return true
	}
	p.at = start
	return false
}

// takeAdverbs leaves the "really" of "really big", which is bigger than big.
func (p *parser) takeAdverbs() {
	if !p.sees("really* " + listed("sizes")) {
		p.take(listed("adverbs"))
	}
}
