package lookup

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Book is the rules as one game is played, with that game's own numbers.
type Book struct {
	Language language.Language
	Scope    engine.Scope
	Rules    []engine.Rule // those in force, in the order of play
	// Summary is the game on one screen: at most 21 lines of 78 columns.
	Summary []Section
	// Tables has what is shown under a rule's text. The header row comes first.
	Tables map[engine.RuleID][][]string
	// Tips is how to play well, and House how to change the rules.
	Tips, House []Tip
}

// Rule finds a rule by its id. One that is not in force comes from the general table.
func (b Book) Rule(id engine.RuleID) (engine.Rule, bool) {
	i := slices.IndexFunc(b.Rules, func(r engine.Rule) bool { return r.ID == id })
	if i >= 0 {
		return b.Rules[i], true
	}
	return engine.Lookup(id)
}

// Section is one paragraph of a summary, to be shown as "Heading: Text".
type Section struct {
	Heading string
	Text    string
	Rules   []engine.RuleID // where the text comes from
}

// Summarize makes sections out of the rules' own words, skipping any rule not in
// force. Each entry of the outline is a heading and the sentences to quote under
// it, counted from 1: "Ask: ss-yes-no 1-2, ss-pay 1-1".
func (b Book) Summarize(outline string) []Section {
	var sections []Section
	for heading, excerpts := range text.Entries(outline) {
		section := Section{Heading: b.Language.Text(heading)}
		for excerpt := range phrasesIn(excerpts) {
			var id engine.RuleID
			var first, last int
			_, _ = fmt.Sscanf(excerpt, "%s %d-%d", &id, &first, &last) // outlines are built in, and tests check their form
			rule, _ := b.Rule(id)
			if rule.Scope&b.Scope != 0 {
				sentences := strings.SplitAfter(rule.Text, ". ")
				last = min(last, len(sentences))
				section.Text = strings.TrimSpace(section.Text + " " + strings.Join(sentences[min(first-1, last):last], ""))
				section.Rules = append(section.Rules, rule.ID)
			}
		}
		sections = append(sections, section)
	}
	return sections
}
