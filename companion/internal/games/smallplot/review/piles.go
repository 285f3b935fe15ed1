package review

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// reported is a pile as far as the table told of it.
type reported struct {
	step *match.Step
	syntax.ToldPile
}

// reportedPile is a player's pile, if they have reported it.
func reportedPile(m *match.Match, seat engine.Seat) (reported, bool) {
	for _, step := range slices.Backward(m.Steps()) {
		_, isPile := step.Action.Move.(smallplot.Pile)
		if !isPile || step.Seat != seat {
			continue
		}
		return reported{step, syntax.Told(m.Game().(*smallplot.Game), step.Signed())}, true
	}
	return reported{}, false
}

// Gap is the counts that the review lacks to tell what the switch gave or cost.
type Gap struct {
	Seat  engine.Seat
	Suits []cards.Suit
	pile  reported
}

// SwitchGap is nil unless someone switched, and their pile was counted without the suits
// that they would otherwise have scored.
func SwitchGap(m *match.Match) *Gap {
	g := m.Game().(*smallplot.Game)
	switched, _ := g.Switch()
	if switched.Seat == engine.Anyone {
		return nil
	}
	pile, counted := reportedPile(m, switched.Seat)
	if !counted {
		return nil
	}
	gap := &Gap{Seat: switched.Seat, pile: pile}
	first := g.Shown(switched.Seat).Suit
	for _, suit := range []cards.Suit{first, g.Options().Rules.Partner(first)} {
		_, known := pile.Count(suit)
		if !known {
			gap.Suits = append(gap.Suits, suit)
		}
	}
	if gap.Suits == nil {
		return nil
	}
	return gap
}

// Filled is the correction that adds a count for each of the gap's suits to the pile.
func (gap *Gap) Filled(counts []int) notation.Correction {
	var pile smallplot.Pile
	for _, suit := range cards.Suits() {
		n, _ := gap.pile.Count(suit)
		missing := slices.Index(gap.Suits, suit)
		if missing >= 0 {
			n = counts[missing]
		}
		pile.Counts = append(pile.Counts, smallplot.Count{N: n, Suit: suit})
	}
	draft := gap.pile.step.Draft()
	draft.Move = pile
	return notation.Correction{{Op: notation.Fix, N: gap.pile.step.N, Draft: draft}}
}
