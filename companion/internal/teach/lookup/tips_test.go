package lookup

import "testing"

func TestOnlyWordsAboutSkillOrHouseRulesFindTheirPages(t *testing.T) {
	book := Book{Tips: []Tip{{Heading: "skill"}}, House: []Tip{{Heading: "house"}}}
	for words, want := range map[string]string{
		"Strategy": "skill", "any tips?": "skill", "how do I play well": "skill", "why do we keep losing": "skill", "should I lie": "skill",
		"House rules": "house", "can we change the penalty": "house", "our own rules": "house",
		"can I lie": "", "who wins": "", "multiple hints": "", "can I change my suit": "",
	} {
		got := ""
		page := book.Page(words)
		if page != nil {
			got = page[0].Heading
		}
		if got != want || (Book{}).Page(words) != nil {
			t.Errorf("%q finds %q: want %q, and nothing in a book with no tips", words, got, want)
		}
	}
}
