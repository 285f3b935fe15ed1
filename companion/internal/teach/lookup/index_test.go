package lookup

import (
	"strings"
	"testing"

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
	for _, group := range synonyms {
		head, _, _ := strings.Cut(group, ",")
		for phrase := range strings.SplitSeq(group, ",") {
			if got := index().synonyms[stems(split(phrase))]; got != term(stem(head)) {
				t.Errorf("%q is listed under %q and under %q", phrase, head, got)
			}
		}
	}
}
