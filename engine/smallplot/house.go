package smallplot

import (
	"errors"
	"fmt"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/internal/judge"
)

// House is a table's own changes to a rule set. A zero field changes nothing.
type House struct {
	Penalty *int // what a card of the partner suit costs, 0 to MaxPenalty
	Target  *int // the least score that wins, 1 to cards.SuitSize
	Switch  Switcher
	Hints   *int // how many each player may give in a round, 0 to MaxHand
	Hint    HintKind
}

// MaxPenalty is the most that a card of the partner suit may be set to cost.
const MaxPenalty = 5

// Switcher is which of two clashing secret cards switches suit; standard only.
type Switcher string

// The values of House.Switch.
const (
	SwitchHigher Switcher = "higher"
	SwitchLower  Switcher = "lower"
	SwitchOff    Switcher = "off"
)

// HintKind is what a hint may name.
type HintKind string

// The values of House.Hint.
const (
	HintAny   HintKind = "any"
	HintColor HintKind = "color" // never a suit; free text is not judged
)

func (h House) check(rules RuleSet) error {
	within := func(name string, n *int, least, most int) error {
		if n != nil && (*n < least || *n > most) {
			return fmt.Errorf("the house rule %s must be from %d to %d, not %d", name, least, most, *n)
		}
		return nil
	}
	switch {
	case h.Switch != "" && !rules.Switches():
		return fmt.Errorf("the house rule switch applies only to the standard rules, as nobody switches suit in %s: leave it out", rules)
	case h.Switch != "" && h.Switch != SwitchHigher && h.Switch != SwitchLower && h.Switch != SwitchOff:
		return fmt.Errorf("the house rule switch must be higher, lower or off, not %q", h.Switch)
	case h.Hint != "" && h.Hint != HintAny && h.Hint != HintColor:
		return fmt.Errorf("the house rule hint must be any or color, not %q", h.Hint)
	}
	return errors.Join(
		within("penalty", h.Penalty, 0, MaxPenalty),
		within("target", h.Target, 1, cards.SuitSize),
		within("hints", h.Hints, 0, MaxHand),
	)
}

// terms is the numbers that a game is played by. They are copied out of the House,
// so that whoever holds its pointers can't change a game in progress.
type terms struct {
	penalty int
	target  int // as in Score
	hints   int // or noLimit
}

const noLimit = -1

func (h House) terms(set *traits) terms {
	or := func(n *int, usual int) int {
		if n == nil {
			return usual
		}
		return *n
	}
	return terms{or(h.Penalty, set.penalty), or(h.Target, 0), or(h.Hints, noLimit)}
}

// Worth is what one card scores in this game for a player of the given suit.
func (g *Game) Worth(own, card cards.Suit) int { return g.set.worth(own, card, g.penalty) }

// Target is the least score that wins this game (sp-win).
func (g *Game) Target() int { return max(1, g.target) }

// HintsLeft is how many more hints a player may give in this round, if there is a limit.
func (g *Game) HintsLeft(seat engine.Seat) (left int, limited bool) {
	return max(0, g.hints-int(g.players[seat].hinted)), g.hints != noLimit
}

// MayHint reports whether a player's next card may come with this hint (sp-hint).
func (g *Game) MayHint(seat engine.Seat, hint Hint) bool {
	return !g.outOfHints(seat, hint) && !g.namesTooMuch(hint)
}

func (g *Game) outOfHints(seat engine.Seat, hint Hint) bool {
	left, limited := g.HintsLeft(seat)
	return limited && left == 0 && hint != Hint{}
}

func (g *Game) namesTooMuch(hint Hint) bool { return hint.Suit != 0 && g.opts.House.Hint == HintColor }

func (g *Game) checkHint(call *judge.Call, hint Hint) {
	spent := g.outOfHints(call.Seat, hint)
	switch {
	case spent && g.hints == 0:
		call.Breaks(engine.SPHint, "By a house rule there are no hints. Play the card without one.")
	case spent:
		call.Breaks(engine.SPHint, fmt.Sprintf("%v has no hint left: a house rule allows %d a round. Play the card without one.", call.Seat, g.hints))
	case g.namesTooMuch(hint):
		call.Breaks(engine.SPHint, "By a house rule a hint can't name a suit. Hint red or black, or nothing.")
	}
}
