package question

import (
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

const (
	alphabet = "abcdefghijklmnopqrstuvwxyz"
	vowels   = "aeiou"
)

// letterChoice reads "B", "the letter B", "a B or a C", "a vowel" or "A to M".
// An affix may also be a short run of letters without quotes.
func (p *parser) letterChoice(affix bool) (letterTest, bool) {
	each := func(letters string) []string { return strings.Split(letters, "") }
	switch {
	case p.take("a|any? vowel|vowels"):
		return letterTest{each(vowels), []string{"y"}, "a vowel"}, true
	case p.take("a|any? consonant|consonants"):
		return letterTest{each("bcdfghjklmnpqrstvwxz"), []string{"y"}, "a consonant"}, true
	case p.take("a_letter? in|from the first half of the alphabet"):
		return letterTest{sure: each(alphabet[:13]), gloss: "A to M"}, true
	case p.take("a_letter? in|from the second|last half of the alphabet"):
		return letterTest{sure: each(alphabet[13:]), gloss: "N to Z"}, true
	}
	p.take("either|one_of?")
	p.take("a_letter_from|any_letter_from|from?")
	first, ok := p.letter(affix)
	if !ok {
		return letterTest{}, false
	}
	last := p.peek(1)
	if len(first) == 1 && len(last) == 1 && first < last && last <= "z" && p.take("to|through") {
		p.at++
		letters := alphabet[first[0]-'a' : last[0]-'a'+1]
		return letterTest{sure: each(letters), gloss: strings.ToUpper(first) + " to " + strings.ToUpper(last)}, true
	}
	choices := []string{first}
	for {
		start := p.at
		if p.take(",|or|nor|,_or with?") {
			next, ok := p.letter(affix)
			if ok && (p.atBreak() || p.sees(inName)) {
				choices = append(choices, next)
				continue
			}
		}
		p.at = start
		break
	}
	start := p.at
	if p.take(",? as_in|like|for") && len(choices) == 1 && strings.HasPrefix(p.peek(0), first) {
		p.at++ // "B, as in ball"
	} else {
		p.at = start
	}
	return letterTest{sure: choices, gloss: strings.ReplaceAll(strings.ToUpper(text.Or(choices)), " OR ", " or ")}, true
}

// letter reads one letter or one run of them. A run that could be a word needs
// quotes, for a car does start with a key.
func (p *parser) letter(affix bool) (string, bool) {
	start := p.at
	named := p.take("the|a? letter|letters")
	isRun := func(i int) bool {
		s := p.peek(i)
		switch {
		case s == "" || strings.ContainsFunc(s, func(r rune) bool { return !isLetter(string(r)) }):
			return false
		case isLetter(s), oneOf(s, listed("letter_runs")):
			return true
		case p.words[p.at+i].quoted:
			// A lion has a "mane", though its name does not.
			return affix || named || len(s) <= 2 || p.has("name|word|spell|spelled|spelt|spelling")
		}
		// Unquoted, a run counts after "the letters" or, at the start or end of a name, if
		// it is unlike a word: it has no vowel, or closes the question as a pair.
		short := len(s) <= 3 && !oneOf(s, "in|on|or|and|of|it|to|at|for")
		last := p.peek(i+1) == ""
		noWord := len(s) <= 3 && !strings.ContainsAny(s, vowels+"y")
		ending := last && (len(s) == 2 && short || oneOf(s, listed("letter_endings")))
		return named && short || affix && (noWord || ending)
	}
	if !named && oneOf(p.peek(0), "a|an|any|the") && !p.words[p.at].quoted && isRun(1) {
		p.at++
	}
	if !isRun(0) {
		p.at = start
		return "", false
	}
	p.at++
	letters := p.peek(-1)
	p.take("'s?")
	return letters, true
}
