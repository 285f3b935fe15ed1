package question

import (
	"slices"
	"strings"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

const askingWords pattern = "what|which|where|whereabouts|who|whom|whose|how|why|when"

// Spoken reports whether a line typed with no "ask" and no quotes reads as a
// question: it starts like one, or has a question mark after a word.
func Spoken(line string) bool {
	before, _, marked := strings.Cut(line, "?")
	if marked && strings.ContainsFunc(before, inWord) {
		return true
	}
	p := parser{words: split(line)}
	p.take(listed("openers"))
	if p.take(listed("asks_whether")) || p.take("it is|has|can|starts|begins|ends") {
		return true
	}
	if !p.take("in|on? "+askingWords) && !p.take(auxiliaries) {
		return false
	}
	// "why" alone is a command, and "can c3" a slip for one.
	_, isCell := grid.ParseCell(p.peek(0))
	return !p.done() && !isCell && cardinal(p.peek(0)) == 0
}

// asOpen is the reading of a question that Yes or No can't answer, and the zero
// Reading for any other.
func (p parser) asOpen() Reading {
	suggestion := p.firstChoice()
	if suggestion == "" && p.asksOpenly() {
		suggestion = p.suggestion()
	}
	if suggestion == "" {
		return Reading{}
	}
	return Reading{Meaning: secretsquare.Meaning{Kind: secretsquare.Open}, Suggestion: suggestion}
}

func (p parser) asksOpenly() bool {
	const inverted = auxiliaries + " not? it|there|the_chip|" + people
	told := p.take(listed("asks_whether"))
	switch {
	case told && p.sees("how to"), p.sees("which means"), p.sees("can_you|could_you describe it as"):
		return false
	case p.take("can_you|could_you|can_i|may_i? please? give_me|give_us|have|get a|another clue|hint"),
		p.take("can_you|could_you? please? describe|explain|show_me|point_to"), p.take("name|spell it|the|its"):
		return true
	case p.take("in|on|at|under|with|from|for|to|of? " + askingWords):
		if p.mentions(", " + inverted) {
			return false // "When it rains, do you use it?"
		}
		if p.peek(-1) == "when" && !told {
			return p.sees(auxiliaries)
		}
		return !p.sees(people+"|it|they") || !p.mentions(inverted)
	case told:
		return p.sees("the|its|about|a_clue|a_hint|something|more|your")
	case p.sees("it|the_chip|you"):
		// "It's in which row?", but not "It's what you eat soup with?"
		return p.mentions("which|what row|column|letter|colour|color|square|one|picture") || p.mentions("how many") ||
			oneOf(p.words[len(p.words)-1].text, "what|where")
	}
	return false
}

// suggestion is a yes/no question on the same subject as an open one.
func (p parser) suggestion() string {
	for _, s := range basics().suggestions {
		if p.mentions(s.about) {
			return s.question
		}
	}
	return "Is it alive?"
}

// firstChoice is the yes/no question about the first half of an either-or
// question, and "" for any other. Only choices that exclude each other count:
// "a bird or a fish" may well want a Yes.
func (p parser) firstChoice() string {
	const lead pattern = "in|on|at|to|near|a|an|the|very|something*"
	if !p.mentions("or") || p.mentions("either") {
		return ""
	}
	opening := p.at
	p.takeFrame()
	// "Can it be white or grey?" asks whether either is possible.
	if p.denies || p.doer || p.loose && p.has("be") || oneOf(p.words[opening].text, "could|might") {
		return ""
	}
	framed, start := p.framed, p.at
	if p.take("an? animal ,? a? vegetable|plant ,? or a? mineral") {
		return "Is it an animal?"
	}
	for _, pair := range exclusive(framed) {
		for _, order := range [2][2]pattern{pair, {pair[1], pair[0]}} {
			p.at = start
			if !p.take(lead + " " + order[0] + " half|side|one|thing?") {
				continue
			}
			end := p.at
			for more := true; more; {
				more = p.take(", " + order[1])
			}
			if p.take(",? or is_it? "+lead+" "+order[1]+" half|side|one|thing|animal?") && p.done() {
				p.at = end
				return yesNo(framed, p.said(opening))
			}
		}
	}
	return ""
}

// exclusive is the pairs of choices that exclude each other. Kinds of thing do
// so only in a bare fragment, such as "animal or plant?".
func exclusive(framed bool) [][2]pattern {
	if framed {
		return basics().opposites
	}
	return slices.Concat(basics().opposites, [][2]pattern{{listed("kinds"), listed("kinds")}})
}

func yesNo(framed bool, words string) string {
	if !framed {
		first, _, _ := strings.Cut(words, " ")
		switch {
		case oneOf(first, "top|bottom|left|right|upper|lower"):
			words = "in the " + first + " half"
		case oneOf(first, "animal|object"):
			words = "an " + words
		case oneOf(first, "plant|fruit|vegetable|toy|tool|vehicle|thing|person|boy|girl|pet"):
			words = "a " + words
		}
		words = "is it " + words
	}
	return strings.ToUpper(words[:1]) + words[1:] + "?"
}
