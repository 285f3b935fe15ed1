package companion

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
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

// topic is a game or rule set that the rules command is about.
type topic struct {
	title string
	book  lookup.Book
	house smallplot.House
}

func (o RulesOptions) topic(games notation.Games) (topic, []string, error) {
	words, rules := o.Words, smallplot.RuleSet("")
	var named notation.Syntax
	for size := min(3, len(words)); size > 0 && named == nil; size-- {
		if named, _ = games.Find(strings.Join(words[:size], " ")); named != nil {
			words = words[size:]
		}
	}
	_, hasRuleSets := named.(plot.Definition)
	if hasRuleSets = hasRuleSets || named == nil; len(words) > 0 && hasRuleSets {
		if rules, _ = syntax.ParseRuleSet(words[0]); rules != "" {
			words = words[1:]
		}
	}
	var err error
	if o.Rules != "" {
		rules, err = syntax.ParseRuleSet(o.Rules)
	}
	switch {
	case err != nil:
		return topic{}, nil, err
	case !hasRuleSets && (rules != "" || o.Compare || o.House != ""):
		return topic{}, nil, errors.New("only The Small Plot has rule sets and house rules: leave the flag out")
	case o.House != "":
		about, err := houseTopic(cmp.Or(rules, smallplot.Standard), o.House)
		return about, words, err
	case !hasRuleSets:
		m, err := match.New(notation.Header{Game: named, Players: []string{"", ""}, Options: named.NewOptions()})
		if err != nil {
			return topic{}, nil, err
		}
		return topic{title: named.Title(), book: narrate.New(m, scene.Viewer{}).Voice.Book()}, words, nil
	case named != nil && rules == "" && o.Full:
		return topic{title: named.Title() + ", every rule set", book: rulebook.Usual(engine.InSmallPlot)}, words, nil
	case named != nil || rules != "":
		rules = cmp.Or(rules, smallplot.Standard)
		return topic{title: plot.Definition{}.Title() + ", " + string(rules) + " rules", book: rulebook.Usual(rules.Scope())}, words, nil
	}
	return topic{title: "Both games", book: rulebook.Usual(engine.InEveryGame)}, words, nil
}

func houseTopic(rules smallplot.RuleSet, list string) (topic, error) {
	house, err := syntax.ParseHouse(list)
	if err != nil {
		return topic{}, err
	}
	g, err := smallplot.New(smallplot.Options{Rules: rules, House: house})
	if err != nil {
		return topic{}, err
	}
	title := fmt.Sprintf("%s, %s rules (house: %s)", plot.Definition{}.Title(), rules, cmp.Or(syntax.FormatHouse(house), syntax.NoHouse))
	return topic{title, rulebook.For(g), house}, nil
}

// Rules prints a summary, every rule, a comparison, or the rule that some words ask about.
func (c *Companion) Rules(o RulesOptions) error {
	about, words, err := o.topic(c.store.Games)
	if err != nil {
		return err
	}
	switch book := about.book; {
	case o.Compare:
		table := rulebook.Compare(about.house)
		c.out.Table(table[0], table[1:])
	case len(words) > 0:
		c.out.Print(narrate.Rules(book, strings.Join(words, " ")))
	case o.Full:
		c.out.Say(prompts.Strong, about.title)
		for _, rule := range book.Rules {
			c.say("")
			c.out.Print(narrate.Rule(book, rule))
		}
	case book.Scope == engine.InEveryGame:
		c.say("Name a game for its rules on one screen, or ask in your own words:\n" +
			"  tableside rules secret-square\n  tableside rules small-plot\n  tableside rules small-plot can I go diagonally")
	default:
		c.out.Say(prompts.Strong, about.title)
		c.out.Print(narrate.Rules(book, ""))
	}
	return nil
}
