package question

import (
	"slices"
	"strings"
)

// pattern is a run of slots with spaces between them. A slot lists its choices
// with "|", and "_" joins the words of one choice. A slot that ends in "?" is
// optional, and one that ends in "*" may also repeat. A slot takes its longest
// choice and never gives it back.
type pattern string

// parser walks through one question. A method that fails leaves it where it was.
type parser struct {
	*board
	words []word
	at    int
	frame
	tagged bool // a tag such as "isn't it" was trimmed

	// In a gist only:
	someone  bool // "you" stands for one person, such as Mummy
	asksMore bool // a word was set aside that asks for more than the rest does, such as "my"
}

func oneOf(s string, choices pattern) bool {
	for choice := range strings.SplitSeq(string(choices), "|") {
		if s == choice {
			return true
		}
	}
	return false
}

func (p *parser) done() bool { return p.at >= len(p.words) }

// peek is the word so many ahead, or "" outside the question.
func (p *parser) peek(ahead int) string {
	i := p.at + ahead
	if i >= 0 && i < len(p.words) {
		return p.words[i].text
	}
	return ""
}

// take moves past the pattern if it comes next.
func (p *parser) take(pat pattern) bool {
	start := p.at
	for slot := range strings.SplitSeq(string(pat), " ") {
		last := len(slot) - 1
		switch slot[last] {
		case '?':
			p.takeSlot(slot[:last])
		case '*':
			for more := true; more; {
				more = p.takeSlot(slot[:last])
			}
		default:
			if !p.takeSlot(slot) {
				p.at = start
				return false
			}
		}
	}
	return true
}

func (p *parser) takeSlot(slot string) bool {
	next, longest := p.peek(0), 0
	if next == "" || !strings.Contains(slot, next) {
		return false
	}
	for choice := range strings.SplitSeq(slot, "|") {
		if strings.HasPrefix(choice, next) {
			longest = max(longest, p.lengthOf(choice))
		}
	}
	p.at += longest
	return longest > 0
}

// lengthOf is the number of words in a choice if they come next, and otherwise 0.
func (p *parser) lengthOf(choice string) int {
	n := 0
	for part := range strings.SplitSeq(choice, "_") {
		if part != p.peek(n) {
			return 0
		}
		n++
	}
	return n
}

// sees reports whether the pattern comes next.
func (p *parser) sees(pat pattern) bool {
	start := p.at
	seen := p.take(pat)
	p.at = start
	return seen
}

// mentions reports whether the pattern comes anywhere from here on.
func (p *parser) mentions(pat pattern) bool {
	ahead := *p
	for ; !ahead.done(); ahead.at++ {
		if ahead.take(pat) {
			return true
		}
	}
	return false
}

// has reports whether any word of the question is one of the choices.
func (p *parser) has(choices pattern) bool {
	return slices.ContainsFunc(p.words, func(w word) bool { return oneOf(w.text, choices) })
}

// number takes a word that value knows, and is 0 if none comes next.
func (p *parser) number(value func(string) int) int {
	n := value(p.peek(0))
	if n > 0 {
		p.at++
	}
	return n
}

// atBreak reports whether a clause could end here.
func (p *parser) atBreak() bool { return p.done() || p.sees(joiners) }

// said is the words taken since start.
func (p *parser) said(start int) string {
	parts := make([]string, 0, p.at-start)
	for _, w := range p.words[start:p.at] {
		parts = append(parts, w.text)
	}
	return strings.ReplaceAll(strings.Join(parts, " "), " '", "'")
}

// rule is one production of the grammar. It may fail anywhere: longest puts the
// parser back.
type rule func(*parser) (claim, bool)

// after is the rule that reads a pattern and then applies r.
func after(pat pattern, r rule) rule {
	return func(p *parser) (claim, bool) {
		if !p.take(pat) {
			return claim{}, false
		}
		return r(p)
	}
}

// longest applies the rule that accounts for the most words, the earliest on a tie.
func (p *parser) longest(rules ...rule) (claim, bool) {
	start, end := p.at, p.at
	var best claim
	for _, r := range rules {
		c, ok := r(p)
		if ok && p.at > end {
			best, end = c, p.at
		}
		p.at = start
	}
	p.at = end
	return best, end > start
}
