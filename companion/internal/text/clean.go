// Package text takes in words as people type and save them, and puts a few
// back together in English.
package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// MaxName is the most characters in the name of a player or a picture.
const MaxName = 40

// Clean makes a line safe to keep and show. Every kind of space becomes a plain
// one, control and direction characters go, and the ends are trimmed.
func Clean(s string) string {
	if !printableASCII(s) {
		s = norm.NFC.String(strings.Map(cleanRune, withoutColourCodes(s)))
	}
	return strings.TrimSpace(s)
}

func printableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// withoutColourCodes drops the whole of each code in text copied from a terminal.
func withoutColourCodes(s string) string {
	parts := strings.Split(s, "\x1b[")
	for i := 1; i < len(parts); i++ {
		rest := strings.TrimLeft(parts[i], "0123456789;?")
		if rest != "" && rest[0] >= '@' && rest[0] <= '~' {
			parts[i] = rest[1:]
		}
	}
	return strings.Join(parts, "")
}

func cleanRune(r rune) rune {
	const zeroWidthSpace, byteOrderMark = 0x200B, 0xFEFF
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == zeroWidthSpace, r == byteOrderMark:
		return -1
	}
	return r
}

// Squeeze trims a text and leaves single spaces inside it.
func Squeeze(s string) string {
	if !strings.Contains(s, "  ") {
		return strings.TrimSpace(s)
	}
	return strings.Join(strings.Fields(s), " ")
}

// Fold is the form in which two names are compared: letter case, extra spaces
// and the style of apostrophe do not matter.
func Fold(s string) string {
	return strings.ToLower(strings.ReplaceAll(Squeeze(s), "’", "'"))
}

// Same reports whether two spellings are one name.
func Same(a, b string) bool { return Caseless(a) == Caseless(b) }

// Among reports whether a name is one of some names, in any letter case.
func Among(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return Same(other, name) })
}

// Caseless is Fold in every script, for telling that two spellings are one name:
// Işık and IŞIK, or Νίκος and ΝΙΚΟΣ, since Greek capitals drop their accent.
func Caseless(s string) string {
	s = Fold(s)
	if printableASCII(s) {
		return s
	}
	var b strings.Builder
	var last rune
	for _, r := range norm.NFD.String(cases.Fold().String(strings.ToUpper(Narrow(s)))) {
		if !unicode.Is(unicode.Mn, r) || !unicode.Is(unicode.Greek, last) {
			last = r
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Narrow turns the wide letters, digits and stops of an East Asian keyboard into ASCII.
func Narrow(s string) string {
	if printableASCII(s) {
		return s
	}
	return strings.ReplaceAll(strings.ReplaceAll(width.Fold.String(s), "。", "."), "、", ",")
}

// Clip shortens a text to at most limit characters, for quoting in a message.
func Clip(s string, limit int) string {
	if utf8.RuneCountInString(s) <= limit {
		return s
	}
	return string([]rune(s)[:limit-3]) + "..."
}
