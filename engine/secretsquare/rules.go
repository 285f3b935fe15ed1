package secretsquare

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/internal/wording"
)

// Rules lists the rules in force, in the order of play, worded for this game's options.
func (g *Game) Rules() []engine.Rule {
	rules, o := engine.Rules(g.Scope()), g.opts
	for i := range rules {
		rule := &rules[i]
		switch rule.ID {
		case engine.SSSetup:
			rule.Text = wording.SquareSetup(o.Board, o.Chips.Hider, o.Chips.Seeker)
		case engine.SSEnd:
			rule.Text = wording.SquareEnd(o.Rounds, !o.Chips.Off)
		}
		if o.Chips.Off {
			rewordWithoutChips(rule)
		}
	}
	return rules
}

// rewordWithoutChips takes out paying and earning. One chip is still hidden.
func rewordWithoutChips(rule *engine.Rule) {
	switch rule.ID {
	case engine.SSHide:
		rule.Rulings = rule.Rulings[1:] // the first says whose chip it is
	case engine.SSPay:
		rule.Text = "Questions are free, as this game is played without chips."
	case engine.SSGuess:
		rule.Rulings = slices.Concat([]engine.Ruling{"Asking about one picture or one cell is a guess."}, rule.Rulings[1:])
	case engine.SSRound:
		rule.Text = "The finder hides next. Put one square aside, face down, to count the round."
	case engine.SSEnd:
		rule.Rulings = nil
	case engine.SSWinner:
		rule.Text, rule.Rulings = "Find the secret square in every round, and everyone wins.", []engine.Ruling{engine.NoChipsAllWin}
	}
}
