package smallplot

import (
	"fmt"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/internal/judge"
)

// RankAce is the table's choice, at the scoring, of where an ace ranks (sp-switch).
type RankAce struct{ Ace Ace }

// Verb implements engine.Move.
func (RankAce) Verb() engine.Verb { return "ace" }

// AceChosen reports whether the ace's rank was given, in the options or by RankAce.
func (g *Game) AceChosen() bool { return g.aceChosen }

// IfAceLow is the switch with a low ace, and whether the table has that to decide:
// nobody has chosen, and the switch would be another.
func (g *Game) IfAceLow() (Switch, bool) {
	now, settled := g.Switch()
	if !settled || !g.Switches() || g.aceChosen || g.deal != nil {
		return now, false
	}
	low := settleSwitch([2]cards.Card{g.Shown(0), g.Shown(1)}, AceLow, g.opts.House.Switch == SwitchLower)
	return low, low != now
}

func (g *Game) rankAce(call *judge.Call, m RankAce) {
	switch {
	case !g.set.switches:
		call.Impossible(engine.Phase, fmt.Sprintf("Nobody compares cards in %s, so the ace has no rank.", g.opts.Rules))
	case g.deal != nil:
		call.Impossible(engine.Phase, "In a game dealt on screen, the ace's rank is set before play.")
	case g.status == engine.Playing:
		call.Impossible(engine.Phase, "The ace's rank is chosen before the game, or at the scoring.")
	case m.Ace != AceHigh && m.Ace != AceLow:
		call.Impossible(engine.SPSwitch, "An ace is high or low.")
	}
	if call.Refused() {
		return
	}
	chosen, set := *g, *g.setup // clones share a setup
	set.opts.Ace, set.aceChosen, chosen.setup = m.Ace, true, &set
	was, _ := g.Switch()
	now, settled := chosen.Switch()
	for seat := range engine.Seat(len(g.players)) {
		if now != was && !g.wholePile(seat) {
			call.Impossible(engine.SPSwitch, fmt.Sprintf("%v's pile was counted for the suits as they stood: undo the piles first.", seat))
			return
		}
	}
	g.setup = &set
	if settled {
		judge.Emit(call, SwitchSettled{because{engine.SPSwitch}, now})
	}
	if g.status == engine.Finished {
		g.finish(call)
	}
}

// wholePile is false for a pile that may not tell how many cards it has of every suit.
func (g *Game) wholePile(seat engine.Seat) bool {
	pile := g.players[seat].pile
	return pile == nil || len(pile.Counts) == 0 ||
		!g.untracked && !slices.ContainsFunc(pile.Counts, func(c Count) bool { return c.Suit == 0 && c.N > 0 })
}
