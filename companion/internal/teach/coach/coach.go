// Package coach brings up each rule once, at the moment that it first matters.
package coach

import (
	"slices"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/engine"
)

// screenful is about how many characters of advice fit beside a grid. Rules past
// it wait for the next move.
const screenful = 340

// Coach remembers what it has said.
type Coach struct {
	voice   narrate.Voice
	met     []engine.RuleID
	waiting []engine.RuleID
}

// Joining is a coach for a game, new or under way. It stays quiet about the rules
// that the table has already played by.
func Joining(n *narrate.Narrator) *Coach {
	// The instructions for setting out have covered these.
	c, game := &Coach{voice: n.Voice, met: []engine.RuleID{engine.SSSetup, engine.SSHide}}, n.Match.Start()
	before := c.relevant(game)
	for _, events := range n.Match.Replay(game) {
		c.meet(before...)
		c.Saw(events)
		before = c.relevant(game)
	}
	c.waiting = nil
	return c
}

// Follow moves the coach on to a rematch, in which it does not repeat itself.
func (c *Coach) Follow(n *narrate.Narrator) { c.voice = n.Voice }

// Saw notes the rules behind what a move caused.
func (c *Coach) Saw(events []engine.Event) {
	for _, event := range events {
		if _, override := event.(engine.Overridden); !override {
			c.meet(event.Rule())
		}
	}
}

func (c *Coach) meet(ids ...engine.RuleID) {
	for _, id := range ids {
		if !slices.Contains(c.met, id) {
			c.met, c.waiting = append(c.met, id), append(c.waiting, id)
		}
	}
}

// Advice is what to say before the next move: often nothing.
func (c *Coach) Advice(game engine.Game) (advice scene.Script) {
	// What the next move needs goes ahead of anything still waiting.
	earlier := c.waiting
	c.waiting = nil
	c.meet(c.relevant(game)...)
	c.waiting = append(c.waiting, earlier...)

	for room := screenful; len(c.waiting) > 0; c.waiting = c.waiting[1:] {
		book := c.voice.Book()
		rule, _ := book.Rule(c.waiting[0])
		said := words(rule, book.Language)
		room -= len(said) + len(" []") + len(rule.ID)
		if room < 0 && advice != nil {
			break
		}
		advice.Cite(scene.Coaching, said, rule.ID)
	}
	return advice
}

// words is a rule with as many of its rulings as keep it short.
func words(rule engine.Rule, l language.Language) string {
	said := rule.Text
	for i, ruling := range rule.Rulings {
		if i > 0 && len(said)+len(ruling) > screenful/2 && rule.ID != engine.SPBlocked {
			break
		}
		if i == 0 {
			said += " " + l.T("Our ruling: %s", string(ruling))
			continue
		}
		said += " " + string(ruling)
	}
	return said
}

// relevant is the rules in force that bear on a state, the most pressing first.
func (c *Coach) relevant(game engine.Game) []engine.RuleID {
	book := c.voice.Book()
	return slices.DeleteFunc(c.voice.Cues(game), func(id engine.RuleID) bool {
		rule, _ := book.Rule(id)
		return rule.Scope&game.Scope() == 0
	})
}
