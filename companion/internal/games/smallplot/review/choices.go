package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// person is the seat whose choices are judged.
const person engine.Seat = 0

const choicesMethod = "Tokens, ends, passes and stops are measured against the advice that you could have had. " +
	"It goes by what you could have known: your own cards, the hints taken as true, " +
	"and any unseen card as the other secret card. " +
	"Each is played out to the end of its round, with both taking the best card in reach, so the costs are estimates."

// regret is a choice, and a better one.
type regret struct {
	turn
	better engine.Move
	// made is what the choice could be expected to bring, and cost how much less that is
	// than the better one. It is infinite for the move that lost the game.
	made, cost float64
}

// choices is the person's three costliest.
func (h *history) choices(lost *chance) story.Chapter {
	c := story.Chapter{ID: "choices", Title: "Your costliest choices", Method: choicesMethod}
	regrets := h.regrets(lost)
	slices.SortStableFunc(regrets, func(a, b regret) int { return cmp.Compare(b.cost, a.cost) })
	for _, r := range regrets[:min(3, len(regrets))] {
		c.Claims = append(c.Claims, h.regretted(r))
		c.Pictures = append(c.Pictures, h.asKnown(r))
	}
	if regrets == nil {
		c.Claims = []story.Claim{{Kind: "no-costly-choice", Text: "No choice of yours cost as much as half a point."}}
	}
	return c
}

// regrets plays the game again as the person saw it, so that no hidden card can sway a verdict.
func (h *history) regrets(lost *chance) (regrets []regret) {
	memory := partner.NewMemory(person)
	for _, t := range h.turns {
		if t.Seat == person && t.before.Phase() == smallplot.TokenPhase {
			then := memory // a memory keeps its conclusions, and advice starts without any
			appraisal := partner.Appraise(partner.Look(t.Before().State().(*smallplot.Game), &then))
			made := t.Action.Move
			r := regret{turn: t, better: appraisal.Advised, made: appraisal.Points(made), cost: appraisal.Cost(made)}
			if lost != nil && lost.line != nil && !lost.unsure && lost.N == t.N {
				r.cost = math.Inf(1)
			}
			if r.cost > 0 && h.written(r.better) == h.written(made) {
				r.better = lost.line[0] // advice had too many sequels to see the loss
			}
			if r.cost > 0 {
				regrets = append(regrets, r)
			}
		}
		memory.Observe(t.Signed(), t.events)
	}
	return regrets
}

func (h *history) regretted(r regret) story.Claim {
	claim := story.Claim{Player: h.Name(person), Round: r.before.Round(), Move: r.N}
	claim.Instead = []string{h.written(r.better)}
	when := fmt.Sprintf("Move %d, in round %d", r.N, claim.Round)
	chosen, better := h.described(r.Action.Move, r.N), h.described(r.better, r.N)
	if math.IsInf(r.cost, 1) {
		claim.Kind = "fatal-choice"
		claim.Text = fmt.Sprintf("%s: %s lost the game on the grid. Better: %s.", when, chosen, better)
		return claim
	}
	claim.Kind, claim.Value = "costly-choice", story.Value(r.cost)
	claim.Text = fmt.Sprintf("%s, cost about %s. With %s you could expect %s from the rest of the round. Better: %s, for %s.",
		when, points(r.cost), chosen, signed(r.made), better, signed(r.made+r.cost))
	return claim
}

// described is a choice for move n, with what the person knew of the card that it takes.
func (h *history) described(move engine.Move, n int) string {
	written := h.inWords(move)
	token, places := move.(smallplot.Token)
	if !places {
		return written
	}
	i := slices.IndexFunc(h.laid, func(c *laid) bool { return c.Cell == token.Cell && c.liesAfter(n-1) })
	card := h.laid[i]
	switch {
	case card.by == person:
		return written + " (your own " + named(card.Face) + ")"
	case checkable(card.Hint):
		return written + " (hinted " + card.Hint.String() + ")"
	}
	return written + " (no suit hinted)"
}

// asKnown draws the grid before a choice, with the other's cards face down and their hints on them.
func (h *history) asKnown(r regret) story.Picture {
	var marked grid.Set
	token, places := r.better.(smallplot.Token)
	if places {
		marked = grid.Of(token.Cell)
	}
	caption := fmt.Sprintf("Before move %d: %s was better than %s.", r.N, h.inWords(r.better), h.inWords(r.Action.Move))
	p := h.picture(&r.before, r.N-1, marked, caption)
	p.Extra = true
	for _, card := range h.laid {
		if card.by == person || !card.liesAfter(r.N-1) {
			continue
		}
		cell := p.Grid.At(card.Cell)
		cell.Face, cell.Lie, cell.Hint = cards.Card{}, "", ""
		if checkable(card.Hint) {
			cell.Hint = sign(card.Hint) + h.Token(card.by).Sign()
		}
	}
	return p
}
