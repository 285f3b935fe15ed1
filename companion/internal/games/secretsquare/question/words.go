package question

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/tableside.git/engine/grid"
)

// word is a word in lower case without accents, a comma for any pause, or a
// sign that the grammar does not know and so can't skip.
type word struct {
	text   string
	quoted bool

	// In a gist only:
	said   string // as it was typed
	linked bool   // it follows "that" or "which"
}

// plain is a text in lower case and without accents.
func plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
		case r == '’' || r == '‘':
			return '\''
		case r == '“' || r == '”':
			return '"'
		case r == '–' || r == '—':
			return '-'
		case unicode.Is(unicode.Mn, r):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// split cuts a text into words, with contractions written out.
func split(s string) []word {
	s = plain(s)
	var words []word
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		if inWord(r) {
			size = wordLength(s[at:])
			end := at + size
			quoted := at > 0 && end < len(s) && isQuote(s[at-1]) && isQuote(s[end])
			words = appendWord(words, word{text: s[at:end], quoted: quoted})
		} else if sign := signAt(s, at, r); sign != "" {
			words = append(words, word{text: sign})
		}
		at += size
	}
	return settleDashes(words)
}

func wordLength(s string) int {
	for i, r := range s {
		if inWord(r) {
			continue
		}
		next, _ := utf8.DecodeRuneInString(s[min(i+1, len(s)):])
		if r != '\'' || !inWord(next) {
			return i
		}
	}
	return len(s)
}

func signAt(s string, at int, r rune) string {
	switch r {
	case '"', '\'', '¿':
		return ""
	case '&':
		return "and"
	case '/':
		return "or"
	case '.':
		if at+1 < len(s) && isDigit(s[at+1]) {
			return "."
		}
		return ","
	case ',', '?', '!', ';', ':', '…':
		return ","
	}
	if unicode.IsSpace(r) {
		return ""
	}
	return string(r)
}

func appendWord(words []word, w word) []word {
	first, second := uncontract(w.text)
	if second == "" {
		return append(words, w)
	}
	return append(words, word{text: first}, word{text: second})
}

func uncontract(s string) (first, second string) {
	if full, found := basics().contractions[s]; found {
		return full[0], full[1]
	}
	verb, ok := strings.CutSuffix(s, "n't")
	if ok {
		return verb, "not"
	}
	at := strings.IndexByte(s, '\'')
	if at > 0 {
		return s[:at], s[at:]
	}
	noun := strings.TrimRight(s, "0123456789")
	if noun == "row" || noun == "col" || noun == "column" {
		return noun, s[len(noun):]
	}
	return s, ""
}

// settleDashes reads "1-3" and "a-c" as ranges and any other dash as a space,
// and leaves single commas, none of them at either end.
func settleDashes(words []word) []word {
	kept := words[:0]
	for i, w := range words {
		switch {
		case w.text == "-":
			if len(kept) > 0 && i+1 < len(words) && alike(kept[len(kept)-1].text, words[i+1].text) {
				kept = append(kept, word{text: "to"})
			}
		case w.text != "," || len(kept) > 0 && kept[len(kept)-1].text != ",":
			kept = append(kept, w)
		}
	}
	if len(kept) > 0 && kept[len(kept)-1].text == "," {
		return kept[:len(kept)-1]
	}
	return kept
}

func alike(a, b string) bool {
	_, aCell := grid.ParseCell(a)
	_, bCell := grid.ParseCell(b)
	return aCell && bCell || cardinal(a) > 0 && cardinal(b) > 0 || isLetter(a) && isLetter(b)
}

func isLetter(s string) bool {
	r, size := utf8.DecodeRuneInString(s)
	return size == len(s) && unicode.IsLetter(r)
}

// cardinal is the value of "3" or "three", and 0 for any other word.
func cardinal(s string) int {
	if len(s) > 0 && len(s) <= 2 && isDigit(s[0]) {
		n, _ := strconv.Atoi(s) // not a number is 0, which is the answer
		return n
	}
	return 1 + slices.Index([]string{"one", "two", "three", "four", "five", "six", "seven", "eight",
		"nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"}, s)
}

// ordinal is the value of "3rd" or "third", and 0 for any other word.
func ordinal(s string) int {
	if len(s) == 3 && isDigit(s[0]) && oneOf(s[1:], "st|nd|rd|th") {
		return int(s[0] - '0')
	}
	return 1 + slices.Index([]string{"first", "second", "third", "fourth", "fifth",
		"sixth", "seventh", "eighth", "ninth"}, s)
}
