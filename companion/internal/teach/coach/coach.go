// Package coach brings up each rule once, at the moment that it first matters.
package coach

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// screenful is about how many characters of advice fit beside a grid. Rules past
// it wait for the next move.
const screenful = 340

// Coach remembers what it has said.
type Coach struct {
	met     []engine.RuleID
	waiting []engine.RuleID
}

// Joining is a coach for a game, new or under way. It stays quiet about the rules
// that the table has already played by.
func Joining(m *match.Match) *Coach {
	// The instructions for setting out have covered these.
	c, game := &Coach{met: []engine.RuleID{engine.SSSetup, engine.SSHide}}, m.Start()
	before := relevant(game)
	for _, events := range m.Replay(game) {
		c.meet(before...)
		c.Saw(events)
		before = relevant(game)
	}
	c.waiting = nil
	return c
}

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

// Advice is what to say before the next move, in the book's words: often nothing.
func (c *Coach) Advice(game engine.Game, book lookup.Book) []string {
	// What the next move needs goes ahead of anything still waiting.
	earlier := c.waiting
	c.waiting = nil
	c.meet(relevant(game)...)
	c.waiting = append(c.waiting, earlier...)

	var advice []string
	for room := screenful; len(c.waiting) > 0; c.waiting = c.waiting[1:] {
		rule, _ := book.Rule(c.waiting[0])
		said := words(rule)
		if room -= len(said); room < 0 && advice != nil {
			break
		}
		advice = append(advice, said)
	}
	return advice
}

// words is a rule with as many of its rulings as keep it short.
func words(rule engine.Rule) string {
	said := rule.Text
	for i, ruling := range rule.Rulings {
		if i > 0 && len(said)+len(ruling) > screenful/2 && rule.ID != engine.SPBlocked {
			break
		}
		if i == 0 {
			said += " Our ruling:"
		}
		said += " " + string(ruling)
	}
	return said + " [" + string(rule.ID) + "]"
}

// cues collects the rules that bear on a state, the most pressing first.
type cues []engine.RuleID

func (c *cues) when(now bool, ids ...engine.RuleID) {
	if now {
		*c = append(*c, ids...)
	}
}

func relevant(game engine.Game) []engine.RuleID {
	var ids cues
	switch g := game.(type) {
	case *smallplot.Game:
		ids = plotCues(g)
	case *secretsquare.Game:
		ids = squareCues(g)
	}
	return slices.DeleteFunc(ids, func(id engine.RuleID) bool {
		rule, _ := engine.Lookup(id)
		return rule.Scope&game.Scope() == 0
	})
}

func plotCues(g *smallplot.Game) cues {
	var c cues
	cardsNow, tokensNow := g.Phase() == smallplot.CardPhase, g.Phase() == smallplot.TokenPhase
	played := 2*g.HandSize(g.Round()) - g.InHand(0) - g.InHand(1)
	dropped := tokensNow && !g.Tokens(0).Empty() && !g.Tokens(1).Empty()
	due, _ := g.Due()
	c.when(cardsNow, engine.SPAirdrop)
	c.when(cardsNow && played >= 2, engine.SPCardAdjacent, engine.SPCardEmpty)
	c.when(cardsNow && played >= 1, engine.SPHint)
	c.when(cardsNow && played >= 3, engine.SPSecrecy)
	c.when(tokensNow, engine.SPTokenAirdrop)
	c.when(tokensNow && !g.Tokens(g.Starter()).Empty(), engine.SPTokenCard, engine.SPTokenAdjacent)
	c.when(dropped, engine.SPEndRound, engine.FDStop, engine.FMStop, engine.SPCollect)
	c.when(g.Blocked(0) || g.Blocked(1), engine.SPBlocked, engine.FMBlocked)
	c.when(dropped, engine.FMBlocked, engine.FMRequest)
	c.when(g.Shortfall() > 0 || g.Round() > 1, engine.SPNoRoom)
	c.when(g.Phase() == smallplot.FlipPhase, engine.FDFlip, engine.FDScore)
	c.when(g.Round() > 1, engine.SPSetup)
	c.when(g.Status() == engine.Scoring, engine.SPSwitch)
	c.when(due != nil && due.Verb() == smallplot.Pile{}.Verb(), engine.SPPile)
	c.when(cardsNow && played >= 4, engine.SPWin, engine.SPScore, engine.FDScore, engine.FMScore)
	return c
}

func squareCues(g *secretsquare.Game) cues {
	var c cues
	playing, chips := g.Status() == engine.Playing, !g.Options().Chips.Off
	c.when(playing, engine.SSYesNo)
	c.when(playing && chips, engine.SSPay)
	c.when(g.Squares().Len() <= 6 || g.Round() > 1 || g.Asked() && g.Options().Track == secretsquare.TrackCounts, engine.SSGuess)
	c.when(playing && chips && g.Chips(g.Turn()) <= 2, engine.SSEnd)
	c.when(playing && g.Round() > 1 && g.Asked(), engine.SSRehide, engine.SSRestart)
	c.when(chips && g.Round() == g.Options().Rounds, engine.SSWinner)
	return c
}
