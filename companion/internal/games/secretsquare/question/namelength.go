package question

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
)

// amount is a test of a count.
type amount struct {
	holds func(n int) bool
	gloss string
}

func (p *parser) amount() (amount, bool) {
	odd := p.sees("odd")
	if p.take("odd|even number of") {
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
	to := cardinal(p.peek(1))
	if to > 0 && (p.take("to") || ranged && p.take("and")) {
		p.at++
		return between(counts[0], to, fmt.Sprint(counts[0], " to ", to)), counts[0] > 0
	}
	for cardinal(p.peek(1)) > 0 && p.take(",|or") {
		counts = append(counts, p.number(cardinal))
	}
	gloss := text.Or(strings.Fields(strings.Trim(fmt.Sprint(counts), "[]")))
	anyOf := amount{func(n int) bool { return slices.Contains(counts, n) }, gloss}
	return p.orMore(anyOf, counts[len(counts)-1]), counts[0] > 0 && !ranged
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
	p.take(listed("having") + "|made_of|made_up_of? a|an?")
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
		// "Two Es", but not an "is" or "as" that leads on to "it".
	case isLetter(unit), isPluralLetter(unit) && (!oneOf(unit, "is|us|as") || p.peek(1) != "it"):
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

// isPluralLetter reports whether a word could be the "Ns" of "two Ns".
func isPluralLetter(s string) bool { return len(s) == 2 && s[1] == 's' && isLetter(s[:1]) }
