package companion

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/notation"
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
}

// topic is a game or rule set that the rules command is about.
type topic struct {
	title string
	scope engine.Scope
}

func (o RulesOptions) topic() (topic, []string, error) {
	words, rules := o.Words, smallplot.RuleSet("")
	var game notation.GameName
	for size := min(3, len(words)); size > 0 && game == ""; size-- {
		if game, _ = notation.ParseGame(strings.Join(words[:size], " ")); game != "" {
			words = words[size:]
		}
	}
	if len(words) > 0 && game != notation.SecretSquare {
		if rules, _ = notation.ParseRuleSet(words[0]); rules != "" {
			words = words[1:]
		}
	}
	var err error
	if o.Rules != "" {
		rules, err = notation.ParseRuleSet(o.Rules)
	}
	switch {
	case err != nil:
		return topic{}, nil, err
	case game == notation.SecretSquare && (rules != "" || o.Compare):
		return topic{}, nil, errors.New("only The Small Plot has rule sets to choose or compare: leave the flag out")
	case game == notation.SecretSquare:
		return topic{game.Title(), engine.InSecretSquare}, words, nil
	case rules != "":
		return topic{notation.SmallPlot.Title() + ", " + string(rules) + " rules", rules.Scope()}, words, nil
	case game != "" && o.Full:
		return topic{game.Title() + ", every rule set", engine.InSmallPlot}, words, nil
	case game != "":
		return topic{game.Title() + ", standard rules", engine.InStandard}, words, nil
	}
	return topic{"Both games", engine.InEveryGame}, words, nil
}

// Rules prints a summary, every rule, a comparison, or the rule that some words ask about.
func (c *Companion) Rules(o RulesOptions) error {
	about, words, err := o.topic()
	if err != nil {
		return err
	}
	switch book := narrate.UsualBook(about.scope); {
	case o.Compare:
		table := rulebook.Compare()
		c.out.Table(table[0], table[1:])
	case len(words) > 0:
		narrate.FindRule(c.out, book, strings.Join(words, " "))
	case o.Full:
		c.out.Say(prompts.Strong, about.title)
		for _, rule := range book.Rules {
			c.say("")
			narrate.Rule(c.out, book, rule)
		}
	case about.scope == engine.InEveryGame:
		c.say("Name a game for its rules on one screen, or ask in your own words:\n" +
			"  tableside rules secret-square\n  tableside rules small-plot\n  tableside rules small-plot can I go diagonally")
	default:
		c.out.Say(prompts.Strong, about.title)
		narrate.Summary(c.out, book)
	}
	return nil
}
