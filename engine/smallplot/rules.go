package smallplot

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/internal/wording"
)

// Rules lists the rules in force, in the order of play, worded for this game's options
// and for no other rule set.
func (g *Game) Rules() []engine.Rule {
	rules, hand, last := engine.Rules(g.Scope()), g.opts.Hand, g.HandSize(g.Rounds())
	for i := range rules {
		rule := &rules[i]
		switch {
		case rule.ID == engine.SPSetup:
			before := "picks red or black"
			if g.set.secrets {
				before = "draws a secret card"
			}
			rule.Text = wording.PlotSetup(before, fmt.Sprintf("%[1]d×%[1]d", g.opts.Board))
		case rule.ID == engine.SPSecrecy && g.Scope() != engine.InFamily:
			rule.Rulings = []engine.Ruling{rule.Rulings[0], "Hints are the only talk about cards. The companion can't check this."}
		case rule.ID == engine.SPNoRoom && g.Scope() != engine.InFirstDay:
			rule.Rulings = nil
		case rule.ID == engine.SPDraw && g.set.secrets:
			rule.Text = wording.PlotDraw(hand, last)
		case rule.ID == engine.SPDraw: // the short round has a rule of its own
			rule.Text = wording.PlotDraw(hand, hand)
		case rule.ID == engine.SPTook && g.EndsLevel():
			rule.Text = wording.PlotTook(string(g.opts.Rules), "")
		case rule.ID == engine.SPTook && !g.set.secrets:
			rule.Text = wording.PlotTook("", string(g.opts.Rules))
		case rule.ID == engine.SPTook:
			rule.Text = wording.PlotTook("", "")
		case rule.ID == engine.FDLastRound:
			rule.Text = wording.PlotLastRound(hand, last)
		case rule.ID == engine.SPSwitch && g.opts.Ace == AceLow:
			rule.Rulings = []engine.Ruling{"An ace is the lowest card, as this game is set to ace: low.", engine.TwoSpadesSwitch}
		}
		g.houseWording(&rules[i])
	}
	return rules
}

// houseWording rewrites a rule that a house rule changes.
func (g *Game) houseWording(rule *engine.Rule) {
	h := g.opts.House
	switch {
	case rule.ID == g.set.scoreRule && h.Penalty != nil:
		word := map[RuleSet]func(string) string{
			Standard: wording.StandardScore, FirstDay: wording.FirstDayScore, Family: wording.FamilyScore,
		}
		rule.Text = word[g.opts.Rules](strconv.Itoa(-g.penalty) + wording.House)
	case rule.ID == engine.SPWin && h.Target != nil:
		rule.Text = wording.PlotWin(g.target, wording.House)
	case rule.ID == engine.SPSwitch && h.Switch == SwitchOff:
		rule.Text, rule.Rulings = "After the last round, show both secret cards. Nobody switches suit"+wording.House+".", nil
	case rule.ID == engine.SPSwitch && h.Switch != "":
		rule.Text = wording.PlotSwitch(string(h.Switch) + " card" + wording.House)
		twoSpades := strings.Replace(string(engine.TwoSpadesSwitch), "higher", string(h.Switch), 1)
		rule.Rulings = []engine.Ruling{rule.Rulings[0], engine.Ruling(twoSpades)}
	case rule.ID == engine.SPHint && g.hints == 0:
		rule.Text, rule.Rulings = "Nobody may give a hint"+wording.House+".", nil
	case rule.ID == engine.SPHint:
		rule.Text = wording.PlotHint(h.Hint == HintColor, g.hints)
		if h.Hint == HintColor {
			rule.Rulings = rule.Rulings[1:] // the first lets a hint name the suit
		}
	}
}
