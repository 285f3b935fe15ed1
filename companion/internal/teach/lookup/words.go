package lookup

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// query is what a player's words come to.
type query struct {
	terms     []term
	strangers int          // terms that no rule knows
	scope     engine.Scope // the rule sets named, if any
}

func parse(typed string) query {
	const mostWords = 60
	x, words := index(), split(strings.TrimPrefix(text.Fold(typed), "tell me "))
	words = words[:min(len(words), mostWords)]
	mended := make([]string, len(words))
	for i, w := range words {
		mended[i] = x.mend(w)
	}
	q := x.query(mended)
	if q.strangers < max(1, len(q.terms)) {
		return q
	}
	// Among unknown words, "monkey" is more likely itself than a slip for "money".
	return x.query(words)
}

func (x *ruleIndex) query(words []string) query {
	var q query
	for _, t := range x.terms(words) {
		switch {
		case t == "firstday":
			q.scope |= engine.InFirstDay
		case t == "standard":
			q.scope |= engine.InStandard
		case t == term(stem("family")):
			q.scope |= engine.InFamily
		case x.known[t]:
			q.terms = append(q.terms, t)
		case !t.isAmong("people"):
			q.strangers++
		}
	}
	return q
}

// rename reads the other game's name for a piece as this game's.
func (q query) rename(from, to string) {
	i := slices.Index(q.terms, term(stem(from)))
	if i >= 0 && !slices.Contains(q.terms, term(stem(to))) {
		q.terms[i] = term(stem(to))
	}
}

// namesAPiece reports whether the words mention a part of either game, and so
// are surely about it.
func (q query) namesAPiece() bool {
	return slices.ContainsFunc(q.terms, func(t term) bool { return t.isAmong("pieces") })
}

// mend corrects a typo. Most short words are one letter from another, so a
// short word is mended only when two letters are swapped or one is left out.
func (x *ruleIndex) mend(word string) string {
	const shortest, long, veryLong = 4, 7, 9
	if len(word) < shortest || isStopWord(word) || x.known[term(stem(word))] || x.spellings[word] {
		return word
	}
	candidates := slices.DeleteFunc(slices.Collect(maps.Keys(x.spellings)), func(known string) bool {
		switch {
		case known[0] != word[0] || isStopWord(known):
			return true
		case len(word) >= veryLong:
			return false
		case len(word) >= long && len(known) == len(word):
			return differences(word, known) > 1 && !swapped(word, known)
		}
		return !swapped(word, known) && !lacksOne(word, known) && (len(word) < long-1 || !lacksOne(known, word))
	})
	slices.Sort(candidates)
	meant, near := text.Closest(word, candidates)
	if near {
		return meant
	}
	return word
}

func differences(a, b string) int {
	n := 0
	for i := range len(a) {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

func swapped(a, b string) bool {
	for i := 1; len(a) == len(b) && i < len(a); i++ {
		if a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return true
		}
	}
	return false
}

func lacksOne(short, long string) bool {
	for i := 0; len(long) == len(short)+1 && i < len(long); i++ {
		if long[:i]+long[i+1:] == short {
			return true
		}
	}
	return false
}

// split cuts a text into words in lower case, without apostrophes.
func split(s string) []string {
	s = strings.ReplaceAll(text.Fold(s), "'s", "")
	s = strings.ReplaceAll(s, "'", "")
	for _, suit := range [...]string{"♣", "♦", "♥", "♠"} {
		s = strings.ReplaceAll(s, suit, " spades ") // which suit never decides which rule
	}
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// stem drops an inflection, so that "hides", "hiding" and "hide" are one.
func stem(word string) string {
	const shortest = 3
	for _, endings := range [...][]string{{"ies", "ied", "ing", "ed", "ly", "s"}, {"e", "y"}} {
		for _, ending := range endings {
			base, ok := strings.CutSuffix(word, ending)
			if ok && len(base) >= shortest {
				word = base
				break
			}
		}
	}
	last := len(word) - 1
	if last >= shortest && word[last] == word[last-1] {
		return word[:last]
	}
	return word
}

func stems(words []string) string {
	parts := make([]string, len(words))
	for i, w := range words {
		parts[i] = stem(w)
	}
	return strings.Join(parts, " ")
}

var wordLists = sync.OnceValue(func() map[string][]string { return text.Lists[string](wordsFile) })

// isAmong reports whether a term stands for a word on one of the lists in words.txt.
func (t term) isAmong(list string) bool {
	return slices.ContainsFunc(wordLists()[list], func(word string) bool { return term(stem(word)) == t })
}

func isStopWord(word string) bool { return slices.Contains(wordLists()["stop"], word) }
