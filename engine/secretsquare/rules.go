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
		if o.Hosted {
			rewordHosted(rule, !o.Chips.Off)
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
	case engine.SSSkip:
		rule.Rulings = []engine.Ruling{"They may skip their turn, and the next Seeker asks."}
	case engine.SSSeats:
		rule.Rulings = []engine.Ruling{"A newcomer is a Seeker, and the turn stays where it is.",
			"A player may leave if two remain. If it was their turn, the next Seeker asks.",
			"If the Hider leaves, the round starts afresh and the next player clockwise hides."}
	case engine.SSEnd:
		rule.Rulings = nil
	case engine.SSWinner:
		rule.Text, rule.Rulings = "Find the secret square in every round, and everyone wins.", []engine.Ruling{engine.NoChipsAllWin}
	}
}

// rewordHosted is for a game in which one player hides in every round.
func rewordHosted(rule *engine.Rule, chips bool) {
	switch {
	case rule.ID == engine.SSRound && chips:
		rule.Text = "The finder gets as many chips as were paid in the round. The same Hider hides again."
	case rule.ID == engine.SSRound:
		rule.Text = "A find ends the round. The same Hider hides again."
	case rule.ID == engine.SSWinner && chips:
		rule.Text = "The Seeker with the most chips at the end wins."
	}
}
