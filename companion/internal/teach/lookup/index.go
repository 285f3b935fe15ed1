package lookup

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// term is a meaning: the stem of a word, or the head of its group of synonyms.
type term string

// cue is terms that, all present, point to a rule.
type cue struct {
	terms  []term
	weight float64
}

// entry is what is known about one rule.
type entry struct {
	cues  []cue
	words map[term]int // how often each comes up in and around the rule
	see   []engine.RuleID
}

type ruleIndex struct {
	synonyms   map[string]term // by stems, with a space between those of a phrase
	entries    map[engine.RuleID]*entry
	rulesUsing map[term]int
	known      map[term]bool
	spellings  map[string]bool // every word known, for mending typos
}

var (
	//go:embed cues.txt
	cuesFile string
	//go:embed synonyms.txt
	synonymsFile string
	//go:embed vocabulary.txt
	vocabularyFile string
	//go:embed words.txt
	wordsFile string
)

var index = sync.OnceValue(func() *ruleIndex {
	x := &ruleIndex{
		synonyms: map[string]term{}, entries: map[engine.RuleID]*entry{},
		rulesUsing: map[term]int{}, known: map[term]bool{}, spellings: map[string]bool{},
	}
	for head, others := range text.Entries(synonymsFile) {
		x.known[term(stem(head))] = true
		for phrase := range phrasesIn(head + "," + others) {
			x.synonyms[stems(x.learn(phrase))] = term(stem(head))
		}
	}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		x.entries[rule.ID] = &entry{words: map[term]int{}}
		x.count(rule.ID, rule.Title)
		x.count(rule.ID, rule.Text)
		for _, ruling := range rule.Rulings {
			x.count(rule.ID, string(ruling))
		}
	}
	for rules, phrases := range text.Entries(vocabularyFile) {
		for id := range strings.FieldsSeq(rules) {
			for phrase := range phrasesIn(phrases) {
				x.count(engine.RuleID(id), phrase)
			}
		}
	}
	var rules []string
	for field, value := range text.Entries(cuesFile) {
		if field == "rules" {
			rules = strings.Fields(value)
			continue
		}
		for _, id := range rules {
			x.addCues(x.entries[engine.RuleID(id)], field, value)
		}
	}
	return x
})

func phrasesIn(list string) iter.Seq[string] {
	return strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' })
}

// learn splits a text and notes its words as rightly spelled.
func (x *ruleIndex) learn(s string) []string {
	words := split(s)
	for _, w := range words {
		x.spellings[w] = true
	}
	return words
}

func (x *ruleIndex) count(id engine.RuleID, s string) {
	e := x.entries[id]
	for _, t := range x.terms(x.learn(s)) {
		e.words[t]++
		if e.words[t] == 1 {
			x.rulesUsing[t]++
		}
		x.known[t] = true
	}
}

// cueWeights is what a cue adds to a rule's score, by its field in cues.txt.
var cueWeights = map[string]float64{"sure": 4, "likely": 2, "hints": 1}

func (x *ruleIndex) addCues(e *entry, field, value string) {
	for written := range strings.FieldsSeq(value) {
		if field == "see" {
			e.see = append(e.see, engine.RuleID(written))
			continue
		}
		c := cue{weight: cueWeights[field]}
		for _, w := range x.learn(written) {
			c.terms = append(c.terms, term(stem(w)))
			x.known[term(stem(w))] = true
		}
		e.cues = append(e.cues, c)
	}
}

// terms turns words into their meanings, each once. The longest phrase wins.
func (x *ruleIndex) terms(words []string) []term {
	const longestPhrase = 4
	var terms []term
	for len(words) > 0 {
		n := min(longestPhrase, len(words))
		for n > 1 && x.synonyms[stems(words[:n])] == "" {
			n--
		}
		t := x.synonyms[stems(words[:n])]
		if t == "" && !isStopWord(words[0]) {
			t = term(stem(words[0]))
		}
		if t != "" && !slices.Contains(terms, t) {
			terms = append(terms, t)
		}
		words = words[n:]
	}
	return terms
}
