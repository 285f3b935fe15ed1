package text

import (
	"iter"
	"strings"
)

// Entries reads one of the program's own data files, in order. An entry is
// "key: value", and goes on over any lines that are indented by two spaces. A
// line that starts with # is a comment.
func Entries(data string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		// A long list of choices is broken after a bar, where no space belongs.
		for line := range strings.Lines(strings.NewReplacer("|\n  ", "|", "\n  ", " ").Replace(data)) {
			key, value, found := strings.Cut(line, ":")
			if found && line[0] != '#' && !yield(key, strings.TrimSpace(value)) {
				return
			}
		}
	}
}

// Lists reads a data file in which each entry is a list of words.
func Lists[Word ~string](data string) map[string][]Word {
	lists := map[string][]Word{}
	for name, words := range Entries(data) {
		for word := range strings.FieldsSeq(words) {
			lists[name] = append(lists[name], Word(word))
		}
	}
	return lists
}
