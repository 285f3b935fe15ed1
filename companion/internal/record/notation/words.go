package notation

import (
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/text"
)

// words is a line, or a part of one, being read from left to right.
type words struct {
	line   string
	tokens []token
}

func (w *words) done() bool { return len(w.tokens) == 0 }

// at is the token i places ahead, or the end of the line.
func (w *words) at(i int) token {
	if i < 0 || i >= len(w.tokens) {
		return token{}
	}
	return w.tokens[i]
}

// word is the unquoted word i places ahead, or "".
func (w *words) word(i int) string {
	if i >= 0 && i < len(w.tokens) && w.tokens[i].kind == word {
		return w.tokens[i].text
	}
	return ""
}

func (w *words) skip(n int) { w.tokens = w.tokens[min(n, len(w.tokens)):] }

// take passes over the next word if it is one of those given.
func (w *words) take(choices ...string) bool {
	for _, choice := range choices {
		if w.word(0) == choice {
			w.skip(1)
			return true
		}
	}
	return false
}

// more passes over separators and reports whether anything is left.
func (w *words) more() bool {
	for w.at(0).kind == comma || w.at(0).kind == semicolon {
		w.skip(1)
	}
	return !w.done()
}

// cut takes the next n tokens off as a part of their own.
func (w *words) cut(n int) words {
	part := words{w.line, w.tokens[:n]}
	w.skip(n)
	return part
}

// raw is what is left, as it was typed.
func (w *words) raw() string {
	if w.done() {
		return ""
	}
	return w.line[w.tokens[0].from:w.tokens[len(w.tokens)-1].to]
}

// text is what is left as one name or question, without any quotes around it.
func (w *words) text() string {
	if len(w.tokens) == 1 && w.tokens[0].kind == quoted {
		return text.Squeeze(w.tokens[0].text)
	}
	return text.Squeeze(w.raw())
}

// split cuts what is left at each comma and semicolon.
func (w *words) split() []words {
	var parts []words
	for i := 0; !w.done(); i++ {
		if kind := w.at(i).kind; kind == comma || kind == semicolon || kind == endOfLine {
			parts = append(parts, w.cut(i))
			w.skip(1)
			i = -1
		}
	}
	return parts
}

// shown is the next token as it should appear in a message.
func (w *words) shown() string {
	if w.done() {
		return "the end of the line"
	}
	return `"` + text.Clip(w.line[w.at(0).from:w.at(0).to], 30) + `"`
}

// finished refuses anything left over after a whole move.
func (w *words) finished(after string) error {
	if w.more() {
		return fmt.Errorf("%s does not belong after %s", w.shown(), after)
	}
	return nil
}

// number reads a word of up to nine digits.
func number(s string) (int, bool) {
	if s == "" || len(s) > 9 || !isDigit(s[0]) {
		return 0, false
	}
	n, err := strconv.Atoi(s)
	return n, err == nil
}
