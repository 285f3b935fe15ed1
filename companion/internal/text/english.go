package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Count is a number with its noun: "1 chip", "2 chips".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// And joins items as "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or joins items as "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Closest is the candidate that a typo most likely meant, if any is near.
func Closest(typo string, candidates []string) (string, bool) {
	const longestTypo = 60
	typo = Fold(typo)
	if len(typo) > longestTypo {
		return "", false
	}
	best, within := "", min(2, (len(typo)+1)/3)
	for _, candidate := range candidates {
		distance := levenshtein.ComputeDistance(typo, Fold(candidate))
		if distance == 2 && sameLetters(typo, Fold(candidate)) {
			distance = 1 // two letters swapped
		}
		if distance <= within {
			best, within = candidate, distance-1
		}
	}
	return best, best != ""
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// DidYouMean is a sentence to add to an error, with its leading space, or nothing.
func DidYouMean(typo string, candidates []string) string {
	meant, near := Closest(typo, candidates)
	if near {
		return ` Did you mean "` + meant + `"?`
	}
	return ""
}

// Sentence gives a message a capital letter and a full stop.
func Sentence(s string) string {
	if s == "" {
		return s
	}
	if s[0] >= 'a' && s[0] <= 'z' && !startsWithKeyword(s) {
		s = strings.ToUpper(s[:1]) + s[1:]
	}
	if !strings.ContainsRune(".?!", rune(s[len(s)-1])) {
		s += "."
	}
	return s
}

// startsWithKeyword tells "flip needs..." and "c3 touches..." from a sentence
// that starts with an ordinary word: what is typed keeps its lower case.
func startsWithKeyword(s string) bool {
	first, rest, _ := strings.Cut(s, " ")
	second, _, _ := strings.Cut(rest, " ")
	return strings.ContainsAny(first, "0123456789") || slices.Contains([]string{"needs", "takes", "stands", "must"}, second)
}

// Strings is a list of named values as plain text.
func Strings[T ~string](values []T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}
