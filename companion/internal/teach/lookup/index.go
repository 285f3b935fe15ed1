package lookup

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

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

//go:embed vocabulary.txt
var vocabulary string

var index = sync.OnceValue(func() *ruleIndex {
	x := &ruleIndex{
		synonyms: map[string]term{}, entries: map[engine.RuleID]*entry{},
		rulesUsing: map[term]int{}, known: map[term]bool{}, spellings: map[string]bool{},
	}
	for _, group := range synonyms {
		head, _, _ := strings.Cut(group, ",")
		x.known[term(stem(head))] = true
		for phrase := range strings.SplitSeq(group, ",") {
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
	for line := range strings.Lines(vocabulary) {
		if rules, phrases, ok := strings.Cut(line, ":"); ok && line[0] != '#' {
			for id := range strings.FieldsSeq(rules) {
				for phrase := range strings.SplitSeq(phrases, ",") {
					x.count(engine.RuleID(id), phrase)
				}
			}
		}
	}
	for _, k := range slices.Concat(secretSquareKeys, smallPlotKeys, sharedKeys) {
		x.addKeys(k)
	}
	return x
})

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
		if e.words[t]++; e.words[t] == 1 {
			x.rulesUsing[t]++
		}
		x.known[t] = true
	}
}

func (x *ruleIndex) addKeys(k keys) {
	e := x.entries[k.rule]
	e.see = k.see
	for weight, cues := range [...]string{1: k.hints, 2: k.likely, 4: k.sure} {
		for written := range strings.FieldsSeq(cues) {
			c := cue{weight: float64(weight)}
			for _, w := range x.learn(written) {
				c.terms = append(c.terms, term(stem(w)))
				x.known[term(stem(w))] = true
			}
			e.cues = append(e.cues, c)
		}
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

// keys is how players refer to a rule. Each field lists cues with spaces between.
// A cue is one term or several joined by "+", each the head of a group of
// synonyms or a word in no group.
type keys struct {
	rule                engine.RuleID
	sure, likely, hints string
	see                 []engine.RuleID
}
