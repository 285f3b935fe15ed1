// Package layout fits text to the columns of a terminal.
package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width is the number of columns that a text takes.
func Width(s string) int {
	for i := range len(s) {
		if s[i] > unicode.MaxASCII {
			return uniseg.StringWidth(s)
		}
	}
	return len(s)
}

// Pad fills a text out to a width with spaces.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// Split cuts a text after as many whole characters as fit in a width.
func Split(s string, width int) (head, tail string) {
	tail = s
	for state := -1; tail != ""; {
		_, rest, w, next := uniseg.FirstGraphemeClusterInString(tail, state)
		width -= w
		if width < 0 {
			break
		}
		tail, state = rest, next
	}
	return s[:len(s)-len(tail)], tail
}

// DropLast is a text without its last code point, as after a backspace.
func DropLast(s string) string {
	_, size := utf8.DecodeLastRuneInString(s)
	return s[:len(s)-size]
}

// Fit shortens a text to a width, ending it with a one-column mark if it does.
func Fit(s string, width int, mark string) string {
	if Width(s) <= width {
		return s
	}
	head, _ := Split(s, width-1)
	return head + mark
}

// Wrap breaks a line between words. Lines after the first start with indent. A
// word too long for any line, such as a path, is left whole.
func Wrap(s string, width int, indent string) []string {
	if Width(s) <= width {
		return []string{s}
	}
	var lines []string
	body := strings.TrimLeft(s, " ")
	line, used, fresh := s[:len(s)-len(body)], len(s)-len(body), true
	for word := range strings.SplitSeq(body, " ") {
		w := Width(word)
		switch {
		case fresh:
		case used+1+w > width:
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = indent, len(indent)
		default:
			line, used = line+" ", used+1
		}
		line, used, fresh = line+word, used+w, line == indent && word == ""
	}
	return append(lines, line)
}

// Safe drops the characters that could steer a terminal.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, s)
}

// ASCII replaces the program's own symbols. Other characters belong to the user.
func ASCII(s string) string {
	if Width(s) == len(s) {
		return s
	}
	return strings.NewReplacer("♣", "C", "♦", "D", "♥", "H", "♠", "S", "−", "-", "–", "-", "×", "x", "·", "-",
		"…", "~", "●", "O", "▲", "X", "✗", "x", "✓", "*", "→", "->", "±", "+/-").Replace(s)
}
