package lookup

import (
	"testing"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

func TestEveryRuleHasCuesThatCanMatch(t *testing.T) {
	x := index()
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if len(x.entries[rule.ID].cues) == 0 {
			t.Errorf("%s has no cues", rule.ID)
		}
		for _, c := range x.entries[rule.ID].cues {
			for _, word := range c.terms {
				if head, grouped := x.synonyms[string(word)]; grouped && head != word || !grouped && isStopWord(string(word)) {
					t.Errorf("%s has the cue %q, but a player's %q is read as %q", rule.ID, c.terms, word, head)
				}
			}
		}
	}
}

func TestNoWordIsInTwoGroupsOfSynonyms(t *testing.T) {
	for head, others := range text.Entries(synonymsFile) {
		for phrase := range phrasesIn(head + "," + others) {
			got := index().synonyms[stems(split(phrase))]
			if got != term(stem(head)) {
				t.Errorf("%q is listed under %q and under %q", phrase, head, got)
			}
		}
	}
}

func TestCuesUseOnlyKnownFieldsAndRules(t *testing.T) {
	for id, e := range index().entries {
		for _, c := range e.cues {
			if c.weight == 0 {
				t.Errorf("%s has the cue %q under an unknown field", id, c.terms)
			}
		}
		for _, other := range e.see {
			_, found := engine.Lookup(other)
			if !found {
				t.Errorf("%s points to %s, which is no rule", id, other)
			}
		}
	}
}
