package syntax_test

import (
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// asRead is a move in its full form, or "" if it was not understood.
func asRead(move engine.Move, err error) string {
	if err != nil {
		return ""
	}
	return syntax.Syntax{}.FormatMove(move)
}

func TestARoundsCountsAreTwoNumbers(t *testing.T) {
	for typed, want := range map[string]string{
		"3 4": "took 3 4", "3, 4": "took 3 4", "three and four": "took 3 4", "3 each": "took 3 3", "0 12": "took 0 12",
		"3": "", "3 4 5": "", "3 4 each": "", "-1 4": "", "a1 b1": "", "": "",
	} {
		got := asRead(syntax.ParseTook(notation.Lex(typed), nil))
		if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}

func TestARevealKeepsItsOrderAndTakesNoCounts(t *testing.T) {
	for typed, want := range map[string]string{
		"s h s": "reveal s h s", "shs": "reveal s h s", "Spades, heart and ♠️": "reveal s h s",
		"3c queen of hearts d": "reveal 3c Qh d", "none": "reveal none",
		"3 hearts": "", "hearts 3": "", "clubs: 3": "", "h 2 other": "", "h x": "", "": "",
	} {
		got := asRead(syntax.ParseReveal(notation.Lex(typed)))
		if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}
