package text

import (
	"slices"
	"testing"
)

func TestEntriesSkipCommentsAndJoinIndentedLines(t *testing.T) {
	var got []string
	for key, value := range Entries("# note: none\n\nwords: a b\n  c\nchoices: x|\n  y\nempty:\nwords: d: e") {
		got = append(got, key+"="+value)
	}
	want := []string{"words=a b c", "choices=x|y", "empty=", "words=d: e"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
