package question

import (
	"strings"
	"unicode"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

const inName pattern = "anywhere|somewhere? in|of it|its_name|the_name|the_word|its_spelling|the_spelling|there anywhere|somewhere?"

// spelling reads a clause about the letters of the picture's name.
func (p *parser) spelling() (claim, bool) {
	if len(p.squares) == 0 || p.loose {
		return claim{}, false
	}
	p.take("a|an|the? word|name|something|one|thing that|which?")
	c, ok := p.longest((*parser).affix, (*parser).letterAt, (*parser).contains, (*parser).length)
	p.take(inName)
	return c, ok && (!p.doer || p.has("spell"))
}

// letters is a name in lower case without accents, spaces or signs.
func (s square) letters() string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, plain(s.name))
}

func truth(holds bool) pictures.Truth {
	if holds {
		return pictures.Yes
	}
	return pictures.No
}

// letterTest is the letters that a question asks about.
type letterTest struct {
	sure, doubtful []string
	gloss          string
}

func (t letterTest) of(name string, has func(name, letters string) bool) pictures.Truth {
	for _, letters := range t.sure {
		if has(name, letters) {
			return pictures.Yes
		}
	}
	for _, letters := range t.doubtful {
		if has(name, letters) {
			return pictures.Depends
		}
	}
	return pictures.No
}

func (p *parser) spelt(verb string, t letterTest, has func(name, letters string) bool) claim {
	return p.judge(ofSpelling, verb+" "+t.gloss, func(s square) pictures.Truth { return t.of(s.letters(), has) })
}

// affix reads "starts with B" and "ends in a vowel".
func (p *parser) affix() (claim, bool) {
	const starts, ends pattern = "start|starts|starting|begin|begins|beginning", "end|ends|ending|finish|finishes|finishing"
	if p.take(starts + " and " + ends + " with the same letter") {
		return p.judge(ofSpelling, "starts and ends with the same letter", func(s square) pictures.Truth {
			letters := []rune(s.letters())
			return truth(len(letters) > 0 && letters[0] == letters[len(letters)-1])
		}), true
	}
	verb, has := "starts with", strings.HasPrefix
	if p.take(starts + " or " + ends + " with|in") {
		verb, has = "starts or ends with", func(name, letters string) bool {
			return strings.HasPrefix(name, letters) || strings.HasSuffix(name, letters)
		}
	} else if p.take(ends + " with|in|on") {
		verb, has = "ends with", strings.HasSuffix
	} else if !p.take(starts + " off|out? with") {
		return claim{}, false
	}
	t, ok := p.letterChoice(true)
	return p.spelt(verb, t, has), ok
}

// letterAt reads "the first letter is B", "is B the first letter" and "a B word".
func (p *parser) letterAt() (claim, bool) {
	var n int
	var fromEnd bool
	position := func() bool {
		p.take("the|its?")
		n, fromEnd = p.position()
		return n > 0 && p.take("letter")
	}
	start := p.at
	var t letterTest
	var ok bool
	if position() {
		p.take(inName)
		p.take("is?")
		t, ok = p.letterChoice(false)
	} else {
		p.at = start
		p.take("have|has|got*")
		t, ok = p.letterChoice(false)
		switch {
		case p.take("word"), p.take("at the start|beginning|front"):
			n, fromEnd = 1, false
		case p.take("at|on the end"):
			n, fromEnd = 1, true
		default:
			ok = ok && p.take("as|for?") && position()
		}
	}
	switch {
	case !ok:
		return claim{}, false
	case n == 1 && fromEnd:
		return p.spelt("ends with", t, strings.HasSuffix), true
	case n == 1:
		return p.spelt("starts with", t, strings.HasPrefix), true
	}
	c := p.spelt("has", t, func(name, letter string) bool {
		letters, i := []rune(name), n-1
		if fromEnd {
			i = len(letters) - n
		}
		return n <= len(letters) && string(letters[i]) == letter
	})
	c.gloss += " as letter " + lineName(rows, n-1)
	if fromEnd {
		c.gloss += " from the end"
	}
	return c, true
}

// contains reads "has an E" and "has a double letter".
func (p *parser) contains() (claim, bool) {
	verb := p.take(listed("having")) || p.there || p.states && oneOf(p.peek(-1), listed("having"))
	lacks := p.take("no|without|spelled_without|spelt_without")
	letter := func(p *parser) (claim, bool) {
		t, ok := p.letterChoice(false)
		return p.spelt("has", t, strings.Contains), ok
	}
	c, ok := p.longest((*parser).double, func(p *parser) (claim, bool) {
		c, ok := letter(p)
		for ok {
			next, more := p.longest(after("and", letter))
			if !more {
				break
			}
			c = c.and(next)
		}
		// "Is it a B?" may be about a picture of one, or about column b.
		return c, ok && (verb || lacks || p.sees(inName))
	})
	if ok && lacks {
		c = p.not(c)
	}
	return c, ok
}

func (p *parser) double() (claim, bool) {
	only := ""
	switch {
	case p.take("a|any? double|doubled letter|letters"),
		p.take("two of_the? same letters|letter in_a_row|together|next_to_each_other"):
	case p.take("a|any? repeated|repeating letter|letters"),
		p.take("the_same_letter|a_letter|any_letter twice|more_than_once"):
		return p.judge(ofSpelling, "has a letter more than once", func(s square) pictures.Truth {
			letters := s.letters()
			return truth(strings.ContainsFunc(letters, func(r rune) bool { return strings.Count(letters, string(r)) > 1 }))
		}), true
	case p.take("a? double") && isLetter(p.peek(0)):
		only = p.peek(0)
		p.at++
	default:
		return claim{}, false
	}
	doubled := func(name string) bool {
		return strings.ContainsFunc(name, func(r rune) bool {
			letter := string(r)
			return unicode.IsLetter(r) && (only == "" || only == letter) && strings.Contains(name, letter+letter)
		})
	}
	gloss := "has a double letter"
	if only != "" {
		gloss = "has a double " + strings.ToUpper(only)
	}
	return p.judge(ofSpelling, gloss, func(s square) pictures.Truth {
		if !doubled(plain(s.name)) && doubled(s.letters()) {
			return pictures.Depends // "fire engine"
		}
		return truth(doubled(s.letters()))
	}), true
}
