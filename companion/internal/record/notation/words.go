package notation

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// Words is a line, or a part of one, being read from left to right.
type Words struct {
	line   string
	tokens []Token
}

// Lex splits a text typed outside a record, where # starts no comment.
func Lex(s string) Words { return lex(text.Clean(s), false) }

// Len is how many tokens are left.
func (w *Words) Len() int { return len(w.tokens) }

// After is what is left after n more tokens.
func (w *Words) After(n int) Words { return Words{w.line, w.tokens[min(n, len(w.tokens)):]} }

// Done reports whether nothing is left.
func (w *Words) Done() bool { return len(w.tokens) == 0 }

// At is the token i places ahead, or the end of the line.
func (w *Words) At(i int) Token {
	if i < 0 || i >= len(w.tokens) {
		return Token{}
	}
	return w.tokens[i]
}

// Word is the unquoted word i places ahead, or "".
func (w *Words) Word(i int) string {
	if i >= 0 && i < len(w.tokens) && w.tokens[i].Kind == Word {
		return w.tokens[i].Text
	}
	return ""
}

// Skip passes over n tokens.
func (w *Words) Skip(n int) { *w = w.After(n) }

// Take passes over the next word if it is one of those given.
func (w *Words) Take(choices ...string) bool {
	for _, choice := range choices {
		if w.Word(0) == choice {
			w.Skip(1)
			return true
		}
	}
	return false
}

// More passes over separators and reports whether anything is left.
func (w *Words) More() bool {
	for w.At(0).Kind == Comma || w.At(0).Kind == Semicolon {
		w.Skip(1)
	}
	return !w.Done()
}

// Cut takes the next n tokens off as a part of their own.
func (w *Words) Cut(n int) Words {
	part := Words{w.line, w.tokens[:n]}
	w.Skip(n)
	return part
}

// Raw is what is left, as it was typed.
func (w *Words) Raw() string {
	if w.Done() {
		return ""
	}
	return w.line[w.tokens[0].from:w.tokens[len(w.tokens)-1].to]
}

// WholeLine is the line that the words came from, with any comment.
func (w *Words) WholeLine() string { return w.line }

// Text is what is left as one name or question, without any quotes around it.
func (w *Words) Text() string {
	if len(w.tokens) == 1 && w.tokens[0].Kind == Quoted {
		return text.Squeeze(w.tokens[0].Text)
	}
	return text.Squeeze(w.Raw())
}

// Value is Text without a full stop.
func (w *Words) Value() string { return strings.TrimRight(w.Text(), ".") }

// Numbers reads what is left as a list of numbers.
func (w *Words) Numbers() ([]int, bool) {
	var list []int
	for ; w.More(); w.Skip(1) {
		n, ok := Number(w.Word(0))
		if !ok {
			return nil, false
		}
		list = append(list, n)
	}
	return list, true
}

// Split cuts what is left at each comma and semicolon.
func (w *Words) Split() []Words {
	var parts []Words
	for i := 0; !w.Done(); i++ {
		kind := w.At(i).Kind
		if kind == Comma || kind == Semicolon || kind == EndOfLine {
			parts = append(parts, w.Cut(i))
			w.Skip(1)
			i = -1
		}
	}
	return parts
}

// Shown is the next token as it should appear in a message.
func (w *Words) Shown() string {
	if w.Done() {
		return "the end of the line"
	}
	return `"` + text.Clip(w.line[w.At(0).from:w.At(0).to], 30) + `"`
}

// Finished refuses anything left over after a whole move.
func (w *Words) Finished(after string) error {
	if w.More() {
		return fmt.Errorf("%s does not belong after %s", w.Shown(), after)
	}
	return nil
}

// Number reads a word of up to nine digits.
func Number(s string) (int, bool) {
	if s == "" || len(s) > 9 || !isDigit(s[0]) {
		return 0, false
	}
	n, err := strconv.Atoi(s)
	return n, err == nil
}
