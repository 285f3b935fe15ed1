package question

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/pictures"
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
	if last := p.peek(1); len(first) == 1 && len(last) == 1 && first < last && last <= "z" && p.take("to|through") {
		p.at++
		return letterTest{sure: each(alphabet[first[0]-'a' : last[0]-'a'+1]), gloss: strings.ToUpper(first) + " to " + strings.ToUpper(last)}, true
	}
	choices := []string{first}
	for {
		start := p.at
		if p.take(",|or|nor|,_or with?") {
			if next, ok := p.letter(affix); ok && (p.atBreak() || p.sees(inName)) {
				choices = append(choices, next)
				continue
			}
		}
		p.at = start
		break
	}
	if len(choices) == 1 && p.sees("as_in|like|for") && strings.HasPrefix(p.peek(1+strings.Count(p.peek(0), "as")), first) {
		p.take("as_in|like|for")
		p.at++
	}
	return letterTest{sure: choices, gloss: strings.ReplaceAll(strings.ToUpper(text.Or(choices)), " OR ", " or ")}, true
}

// letter reads one letter or one run of them. A run that could be a word needs
// quotes, for a car does start with a key.
func (p *parser) letter(affix bool) (string, bool) {
	const pairs pattern = "ch|sh|th|ph|wh|ck|ng|qu|ee|oo|ea|ai|ou|ll|ss|tt|rr|pp|ing"
	const endings pattern = "er|le|ar|or|ow|et|en|on|an|at|ey|ay|es|ed|el|al"
	start := p.at
	named := p.take("the|a? letter|letters")
	isRun := func(i int) bool {
		s := p.peek(i)
		switch {
		case s == "" || strings.ContainsFunc(s, func(r rune) bool { return !isLetter(string(r)) }):
			return false
		case isLetter(s), p.words[p.at+i].quoted, oneOf(s, pairs):
			return true
		}
		short := len(s) <= 3 && !oneOf(s, "in|on|or|and|of|it|to|at|for")
		last := p.peek(i+1) == ""
		return named && short || affix && (len(s) <= 3 && !strings.ContainsAny(s, vowels+"y") || len(s) == 2 && short && last || last && oneOf(s, endings))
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

// amount is a test of a count.
type amount struct {
	holds func(n int) bool
	gloss string
}

func (p *parser) amount() (amount, bool) {
	if odd := p.sees("odd"); p.take("odd|even number of") {
		return amount{func(n int) bool { return n%2 == 1 == odd }, "an " + p.peek(-3) + " number of"}, true
	}
	for _, bound := range [...]struct {
		words     pattern
		gloss     string
		low, high int // from the number said; the other side is unbounded
	}{
		{"more_than|longer_than|over|greater_than|bigger_than", "more than", 1, unbounded},
		{"fewer_than|less_than|shorter_than|under|smaller_than", "fewer than", -unbounded, -1},
		{"at_least|no_fewer_than|no_less_than", "at least", 0, unbounded},
		{"at_most|up_to|no_more_than", "at most", -unbounded, 0},
	} {
		if p.take(bound.words) {
			said := p.number(cardinal)
			return between(said+bound.low, said+bound.high, fmt.Sprint(bound.gloss, " ", said)), said > 0
		}
	}
	ranged := p.take("between|from")
	p.take("exactly|just|only?")
	counts := []int{p.number(cardinal)}
	if counts[0] == 0 && p.take("single") {
		counts[0] = 1
	}
	if to := cardinal(p.peek(1)); to > 0 && (p.take("to") || ranged && p.take("and")) {
		p.at++
		return between(counts[0], to, fmt.Sprint(counts[0], " to ", to)), counts[0] > 0
	}
	for cardinal(p.peek(1)) > 0 && p.take(",|or") {
		counts = append(counts, p.number(cardinal))
	}
	gloss := text.Or(strings.Fields(strings.Trim(fmt.Sprint(counts), "[]")))
	return p.orMore(amount{func(n int) bool { return slices.Contains(counts, n) }, gloss}, counts[len(counts)-1]), counts[0] > 0 && !ranged
}

// unbounded is further than any name is long.
const unbounded = 1 << 16

func between(low, high int, gloss string) amount {
	return amount{func(n int) bool { return low <= n && n <= high }, gloss}
}

func (p *parser) orMore(a amount, said int) amount {
	switch {
	case p.take("or more|longer|over"):
		return amount{func(n int) bool { return a.holds(n) || n > said }, a.gloss + " or more"}
	case p.take("or fewer|less|shorter|under"):
		return amount{func(n int) bool { return a.holds(n) || n < said }, a.gloss + " or fewer"}
	}
	return a
}

// length reads a count of letters, words, vowels or one letter.
func (p *parser) length() (claim, bool) {
	p.take(having + "|made_of|made_up_of? a|an?")
	a, ok := p.amount()
	said, unit := cardinal(p.peek(-1)), p.peek(0)
	var count func(square) (low, high int)
	switch {
	case !ok:
		return claim{}, false
	case p.take("letter|letters"):
		unit, count = "letters", func(s square) (int, int) {
			n := utf8.RuneCountInString(s.letters())
			return n, n
		}
	case p.take("word|words"):
		unit, count = "words", func(s square) (int, int) {
			return len(strings.Fields(s.name)), len(strings.Fields(strings.ReplaceAll(s.name, "-", " ")))
		}
	case p.take("vowel|vowels"):
		unit, count = "vowels", func(s square) (int, int) { return s.count(vowels), s.count(vowels + "y") }
	case isLetter(unit) || len(unit) == 2 && unit[1] == 's' && isLetter(unit[:1]) && (!oneOf(unit, "is|us|as") || p.peek(1) != "it"):
		letter := string([]rune(unit)[:1])
		p.at++
		p.take("'s?")
		unit, count = "of "+strings.ToUpper(letter), func(s square) (int, int) { return s.count(letter), s.count(letter) }
	default:
		return claim{}, false
	}
	p.take("long? word|name?")
	if said > 0 {
		a = p.orMore(a, said)
	}
	if a.gloss == "1" || strings.HasSuffix(a.gloss, " 1") {
		unit = strings.TrimSuffix(unit, "s")
	}
	return p.judge(ofSpelling, "has "+a.gloss+" "+unit, func(s square) pictures.Truth {
		low, high := count(s)
		if a.holds(low) != a.holds(high) {
			return pictures.Depends
		}
		return truth(a.holds(low))
	}), true
}

// count is how many of the name's letters are among those given.
func (s square) count(among string) int {
	n := 0
	for _, r := range s.letters() {
		if strings.ContainsRune(among, r) {
			n++
		}
	}
	return n
}
