package question

import "strings"

// Key is a question without its filler and grammar, so that "Um, does it got
// spots?" and "Has it got any spots" share one. It is "" if nothing is left.
// Store the wording and not the key, which follows the vocabulary.
func Key(question string) string {
	p := parser{words: split(question)}
	p.trim()
	var key []string
	p.takeFrame()
	switch {
	case p.leads:
		key = append(key, "isn't")
	case p.denies:
		key = append(key, "not")
	}
	if p.framed && !p.acts && !p.sees("something|a_thing|one that|which|with|"+people) {
		key = append(key, "is") // "is it a fly" is not "does it fly"
	}
	for !p.done() {
		for _, w := range p.gist().words {
			switch {
			case w.text == "you" && oneOf(w.said, listed("someone")):
				key = append(key, w.said) // what Mummy drives is not what Daddy drives
			case w.text != "thing":
				key = append(key, stem(w.text))
			}
		}
		if !p.done() && !p.take(",") {
			key = append(key, p.peek(0))
			p.at++
		}
		p.doer, p.owns = false, false
	}
	if len(key) == 1 && key[0] == "is" {
		return ""
	}
	return strings.Join(key, " ")
}
