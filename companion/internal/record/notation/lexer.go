package notation

import (
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

// TokenKind is a sort of Token.
type TokenKind uint8

// The sorts of token.
const (
	EndOfLine TokenKind = iota
	Word
	Quoted
	Comma
	Semicolon
	Colon
)

// Token is a piece of a line. A word is in lower case without its full stop; a
// quoted text is as written, without its quotes.
type Token struct {
	Kind     TokenKind
	Text     string
	from, to int
}

// lex splits a clean line. A flag's value has no comments.
func lex(line string, comments bool) Words {
	tokens := make([]Token, 0, 6) // enough for a signed card with its hint
	var unclosed string           // quote marks that are known to have no partner further on
	for at := 0; at < len(line); {
		kind, size := separatorAt(line[at:])
		t := Token{Kind: kind, from: at, to: at + size}
		switch {
		case line[at] == ' ':
			at++
			continue
		case comments && line[at] == '#':
			return Words{line, tokens}
		case size == 0:
			t = lexQuoted(line, at, &unclosed)
			if t.Kind != Quoted {
				t = lexWord(line, at, comments)
			}
		}
		at = t.to
		if t.Kind != Word || t.Text != "" {
			tokens = append(tokens, t)
		}
	}
	return Words{line, tokens}
}

func lexQuoted(line string, at int, unclosed *string) Token {
	open, _ := utf8.DecodeRuneInString(line[at:])
	if isLetter(line[at]) || strings.ContainsRune(*unclosed, open) {
		return Token{}
	}
	inside, size, closed := unquote(line[at:])
	if closed {
		return Token{Quoted, inside, at, at + size}
	}
	if size > 0 {
		*unclosed += string(open)
	}
	return Token{}
}

func lexWord(line string, at int, comments bool) Token {
	to := at + 1
	for to < len(line) && !endsWord(line[to:]) && (!comments || line[to] != '#') {
		to++
	}
	return Token{Word, strings.ToLower(strings.TrimRight(text.Narrow(line[at:to]), ".!")), at, to}
}

// separatorAt is the comma, semicolon or colon that s starts with, on any keyboard,
// and its size, which is zero if there is none.
func separatorAt(s string) (TokenKind, int) {
	r, size := utf8.DecodeRuneInString(s)
	switch r {
	case ',', '，', '、', '､', '،':
		return Comma, size
	case ';', '；', '؛':
		return Semicolon, size
	case ':', '：':
		return Colon, size
	}
	return Word, 0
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
		inside, size, closed = upTo(s[at:], closer)
		if closed {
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
