package notation

import (
	"strings"

	"example.com/tableside.git/engine/cards"
)

// Blank reports whether a clean line holds nothing but a comment or separators.
func Blank(line string) bool {
	w := lex(line, true)
	w.skipNumbering()
	return !w.More()
}

// skipNumbering passes over "12.", "12)", "12:" or a bullet at the start of a line.
func (w *Words) skipNumbering() {
	first := w.Word(0)
	if first == "" || isLetter(first[0]) {
		return
	}
	digits := strings.Trim(first, "()")
	_, numbered := Number(digits)
	switch {
	case numbered && w.At(1).Kind == Colon:
		w.Skip(2)
	case numbered && w.At(0).to-w.At(0).from == len(digits) && (w.Word(1) == "of" || isSuit(w.Word(1))):
		// "7 of hearts" is a card, not line 7.
	case numbered && (len(w.tokens) > 1 || w.Raw() != digits), first == "-", first == "*", first == "•":
		w.Skip(1)
	default:
		// "12.card c3", with no space after the number.
		n, rest, cut := strings.Cut(first, ".")
		if cut && rest != "" {
			_, numbered := Number(n)
			if numbered {
				w.tokens[0].Text, w.tokens[0].from = rest, w.tokens[0].from+len(n)+1
			}
		}
	}
}

func isSuit(word string) bool {
	for _, suit := range cards.Suits() {
		if word+"s" == suit.String() || word == suit.String() || strings.HasPrefix(word, suit.Symbol()) {
			return true
		}
	}
	return false
}
