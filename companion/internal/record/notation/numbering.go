package notation

import "strings"

// Blank reports whether a clean line holds nothing but a comment or separators.
func Blank(line string) bool {
	w := lex(line, true)
	w.skipNumbering()
	return !w.more()
}

// skipNumbering passes over "12.", "12)", "12:" or a bullet at the start of a line.
func (w *words) skipNumbering() {
	first := w.word(0)
	if first == "" || isLetter(first[0]) {
		return
	}
	digits := strings.Trim(first, "()")
	_, numbered := number(digits)
	switch {
	case numbered && w.at(1).kind == colon:
		w.skip(2)
	case numbered && w.at(0).to-w.at(0).from == len(digits) && (w.word(1) == "of" || len(w.word(1)) > 1 && suitOf(w.word(1)) != 0):
		// "7 of hearts" is a card, not line 7.
	case numbered && (len(w.tokens) > 1 || w.raw() != digits), first == "-", first == "*", first == "•":
		w.skip(1)
	default:
		// "12.card c3", with no space after the number.
		if n, rest, cut := strings.Cut(first, "."); cut && rest != "" {
			if _, numbered := number(n); numbered {
				w.tokens[0].text, w.tokens[0].from = rest, w.tokens[0].from+len(n)+1
			}
		}
	}
}
