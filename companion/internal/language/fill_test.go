package language_test

import (
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
)

func FuzzFillingsPutBackGiveTheTextAgain(f *testing.F) {
	f.Add("Is it in row %s?", "Is it in row 2?")
	f.Add("%s and %s have the same picture.", "a1 and b and c have the same picture.")
	f.Add("ab%sba", "aba")
	f.Fuzz(func(t *testing.T, format, text string) {
		fillings, fits := language.Filling(format, text)
		if !fits {
			return
		}
		var again strings.Builder
		for i, fixed := range strings.Split(format, "%s") {
			if i > 0 {
				again.WriteString(fillings[i-1])
			}
			again.WriteString(fixed)
		}
		if again.String() != text {
			t.Errorf("%q filled with %q is not %q", format, fillings, text)
		}
	})
}
