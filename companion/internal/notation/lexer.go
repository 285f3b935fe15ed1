package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

type tokenKind uint8

const (
	endOfLine tokenKind = iota
	word
	quoted
	comma
	semicolon
	colon
)

// token is a piece of a line. A word is in lower case without its full stop; a
// quoted text is as written, without its quotes.
type token struct {
	kind     tokenKind
	text     string
	from, to int
}

// words is a line, or a part of one, being read from left to right.
type words struct {
	line   string
	tokens []token
}

// lex splits a clean line. A flag's value has no comments.
func lex(line string, comments bool) words { return lexInto(make([]token, 0, 4), line, comments) }

func lexInto(tokens []token, line string, comments bool) words {
	var unclosed string // quote marks that are known to have no partner further on
	for at := 0; at < len(line); {
		t := token{from: at, to: at + 1}
		switch line[at] {
		case ' ':
			at++
			continue
		case ',':
			t.kind = comma
		case ';':
			t.kind = semicolon
		case ':':
			t.kind = colon
		default:
			if comments && line[at] == '#' {
				return words{line, tokens}
			}
			if t = lexQuoted(line, at, &unclosed); t.kind != quoted {
				t = lexWord(line, at, comments)
			}
		}
		if at = t.to; t.kind != word || t.text != "" {
			tokens = append(tokens, t)
		}
	}
	return words{line, tokens}
}

func lexQuoted(line string, at int, unclosed *string) token {
	open, _ := utf8.DecodeRuneInString(line[at:])
	if isLetter(line[at]) || strings.ContainsRune(*unclosed, open) {
		return token{}
	}
	inside, size, closed := unquote(line[at:])
	if closed {
		return token{quoted, inside, at, at + size}
	}
	if size > 0 {
		*unclosed += string(open)
	}
	return token{}
}

func lexWord(line string, at int, comments bool) token {
	to := at + 1
	for to < len(line) && !endsWord(line[to]) && (!comments || line[to] != '#') {
		to++
	}
	end := to
	for end > at && (line[end-1] == '.' || line[end-1] == '!') {
		end--
	}
	return token{word, strings.ToLower(line[at:end]), at, to}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func endsWord(c byte) bool { return c == ' ' || c == ',' || c == ';' || c == ':' }

// unquote reads the quoted text that s starts with, if it starts with one. For
// a quote that is never closed, size is the length of s.
func unquote(s string) (inside string, size int, closed bool) {
	open, at := utf8.DecodeRuneInString(s)
	var closers []string
	switch open {
	case '"':
		closers = []string{`"`, "”"}
	case '“', '”', '„':
		closers = []string{"”", "“", `"`}
	case '«':
		closers = []string{"»"}
	case '\'', '‘':
		closers = []string{"'", "’"}
	}
	for _, closer := range closers {
		if inside, size, closed = upTo(s[at:], closer); closed {
			return inside, at + size, true
		}
		size = len(s)
	}
	return "", size, false
}

func upTo(s, closer string) (inside string, size int, closed bool) {
	apostrophe := closer == "'" || closer == "’"
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		rest, closes := strings.CutPrefix(s[i:], closer)
		switch {
		case closes && (!apostrophe || rest == "" || endsWord(rest[0])):
			return b.String(), i + len(closer), true
		case strings.HasPrefix(s[i:], `\"`), strings.HasPrefix(s[i:], `\\`):
			i++
		}
		b.WriteByte(s[i])
	}
	return "", 0, false
}

// Quote writes a text so that it reads back exactly.
func Quote(s string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(s, `\`, `\\`), `"`, `\"`) + `"`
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
