package lookup

import (
	"slices"
	"strings"

	"example.com/tableside.git/engine"
)

// Book is the rules as one game is played, with that game's own numbers.
type Book struct {
	Scope engine.Scope
	Rules []engine.Rule // those in force, in the order of play
	// Summary is the game on one screen: at most 21 lines of 78 columns.
	Summary []Section
	// Tables has what is shown under a rule's text. The header row comes first.
	Tables map[engine.RuleID][][]string
}

// Rule finds a rule by its id. One that is not in force comes from the general table.
func (b Book) Rule(id engine.RuleID) (engine.Rule, bool) {
	if i := slices.IndexFunc(b.Rules, func(r engine.Rule) bool { return r.ID == id }); i >= 0 {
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

// Excerpt is some sentences of a rule's text.
type Excerpt struct {
	rule        engine.RuleID
	first, last int
}

// Sentences picks from a rule's text, counting from 1.
func Sentences(rule engine.RuleID, first, last int) Excerpt { return Excerpt{rule, first, last} }

// Quote makes a section out of the rules' own words, skipping any rule not in force.
func (b Book) Quote(heading string, excerpts ...Excerpt) Section {
	section := Section{Heading: heading}
	for _, e := range excerpts {
		if rule, _ := b.Rule(e.rule); rule.Scope&b.Scope != 0 {
			sentences := strings.SplitAfter(rule.Text, ". ")
			last := min(e.last, len(sentences))
			section.Text = strings.TrimSpace(section.Text + " " + strings.Join(sentences[min(e.first-1, last):last], ""))
			section.Rules = append(section.Rules, rule.ID)
		}
	}
	return section
}
