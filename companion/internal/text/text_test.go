package text

import "testing"

func TestCleanKeepsTextAndDropsWhatSteersATerminal(t *testing.T) {
	for raw, want := range map[string]string{
		"\ta\u00a0b\u2028c ": "a b c", "a\x1b\x07\u009bb": "ab", "\x1b[1;32ma\x1b[0m": "a", "a\u202eb\u200b": "ab", "👩‍🚀 Zoe\u0308": "👩‍🚀 Zoë",
	} {
		got := Clean(raw)
		if got != want {
			t.Errorf("%q became %q, want %q", raw, got, want)
		}
	}
}

func TestOnlyANearTypoGetsASuggestion(t *testing.T) {
	for typo, want := range map[string]string{"udno": "undo", "BORD": "board", "banana": "", "x": ""} {
		got, _ := Closest(typo, []string{"undo", "board", "end"})
		if got != want {
			t.Errorf("%q suggests %q, want %q", typo, got, want)
		}
	}
}
