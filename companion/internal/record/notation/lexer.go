package notation

import (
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

// lex splits a clean line. A flag's value has no comments.
func lex(line string, comments bool) words { return lexInto(make([]token, 0, 4), line, comments) }

func lexInto(tokens []token, line string, comments bool) words {
	var unclosed string // quote marks that are known to have no partner further on
	for at := 0; at < len(line); {
		kind, size := separatorAt(line[at:])
		t := token{kind: kind, from: at, to: at + size}
		switch {
		case line[at] == ' ':
			at++
			continue
		case comments && line[at] == '#':
			return words{line, tokens}
		case size == 0:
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
	for to < len(line) && !endsWord(line[to:]) && (!comments || line[to] != '#') {
		to++
	}
	return token{word, strings.ToLower(strings.TrimRight(text.Narrow(line[at:to]), ".!")), at, to}
}

// separatorAt is the comma, semicolon or colon that s starts with, on any keyboard,
// and its size, which is zero if there is none.
func separatorAt(s string) (tokenKind, int) {
	switch r, size := utf8.DecodeRuneInString(s); r {
	case ',', '，', '、', '､', '،':
		return comma, size
	case ';', '；', '؛':
		return semicolon, size
	case ':', '：':
		return colon, size
	}
	return word, 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func endsWord(rest string) bool {
	_, size := separatorAt(rest)
	return size > 0 || rest[0] == ' '
}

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
	case '「':
		closers = []string{"」"}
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
		case closes && (!apostrophe || rest == "" || endsWord(rest)):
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
