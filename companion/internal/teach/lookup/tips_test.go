package lookup

import "testing"

func TestOnlyWordsAboutSkillFindTheTips(t *testing.T) {
	for words, want := range map[string]bool{
		"Strategy": true, "any tips?": true, "how do I play well": true, "why do we keep losing": true, "should I lie": true,
		"can I lie": false, "who wins": false, "multiple hints": false,
	} {
		if (Book{Tips: []Tip{{}}}).AsksForTips(words) != want || (Book{}).AsksForTips(words) {
			t.Errorf("%q: want %v, and false with no tips", words, want)
		}
	}
}
