package companion

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// RulesOptions is which rules to show.
type RulesOptions struct {
	// Words is an optional game or rule set, then an optional question or rule id.
	Words         []string
	Rules         string
	Full, Compare bool
	House         string
}

// topic is the game or rule set that the rules command is about.
type topic struct {
	// game and ruleSet are empty where none was named.
	game    notation.Syntax
	ruleSet string
	// question is the words that are left.
	question []string
}

// topic reads the game and the rule set off the front of the words.
func (o RulesOptions) topic(games notation.Games) (about topic, err error) {
	const longestName = 3 // words
	about.question = o.Words
	for size := min(longestName, len(o.Words)); size > 0 && about.game == nil; size-- {
		about.game, _ = games.Find(strings.Join(o.Words[:size], " "))
		if about.game != nil {
			about.question = o.Words[size:]
		}
	}
	if about.hasRuleSets() && len(about.question) > 0 {
		about.ruleSet, _ = ruleSets().Parse(about.question[0])
	}
	if about.ruleSet != "" {
		about.question = about.question[1:]
	}
	if o.Rules != "" {
		about.ruleSet, err = ruleSets().Parse(o.Rules)
	}
	if err == nil && !about.hasRuleSets() && (about.ruleSet != "" || o.Compare || o.House != "") {
		err = fmt.Errorf("only %s has rule sets and house rules: leave the flag out", able(game.HasRuleSets).Title())
	}
	return about, err
}

func (about topic) hasRuleSets() bool {
	return about.game == nil || game.HasRuleSets(game.Of(about.game).Abilities())
}

// book is the rules of a topic, and their title.
func (o RulesOptions) book(about topic, in language.Language) (title string, book lookup.Book, err error) {
	sets := ruleSets()
	asWritten := about.ruleSet == "" && o.House == ""
	switch {
	case !about.hasRuleSets():
		book, err = game.BookIn(in, game.Usual(about.game))
		return about.game.Title(), book, err
	case asWritten && about.game == nil:
		return "Both games", sets.Usual(engine.InEveryGame), nil
	case asWritten && o.Full:
		return about.game.Title() + ", every rule set", sets.Usual(sets.Scope()), nil
	}
	return sets.Book(cmp.Or(about.ruleSet, sets.Names()[0]), o.House)
}

// Rules prints a summary, every rule, a comparison, or the rule that some words ask about.
func (c *Companion) Rules(o RulesOptions) error {
	about, err := o.topic(c.store.Games)
	if err != nil {
		return err
	}
	title, book, err := o.book(about, c.language)
	if err != nil {
		return err
	}
	switch {
	case o.Compare:
		table, err := ruleSets().Compare(o.House)
		if err != nil {
			return err
		}
		c.out.Table(table[0], table[1:])
	case len(about.question) > 0:
		c.out.Print(narrate.Rules(book, strings.Join(about.question, " ")))
	case o.Full:
		c.out.Say(prompts.Strong, title)
		for _, rule := range book.Rules {
			c.say("")
			c.out.Print(narrate.Rule(book, rule))
		}
	case book.Scope == engine.InEveryGame:
		c.say("Name a game for its rules on one screen, or ask in your own words:\n" +
			"  tableside rules secret-square\n  tableside rules small-plot\n  tableside rules small-plot can I go diagonally")
	default:
		c.out.Say(prompts.Strong, title)
		c.out.Print(narrate.Rules(book, ""))
	}
	return nil
}
