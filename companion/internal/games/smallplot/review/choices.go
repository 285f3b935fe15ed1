package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const (
	// person is the seat whose choices are judged.
	person engine.Seat = 0
	// leastCost is the smallest difference that is more than the roughness of the estimate.
	leastCost = 0.5
)

// regret is a choice, and a better one.
type regret struct {
	turn
	*knowledge
	better engine.Move
	// made is what the choice could be expected to bring, and cost how much less that is
	// than the better one. It is infinite for the move that lost the game.
	made, cost float64
}

// choices is the person's three costliest.
func (h *history) choices(lost *chance) story.Chapter {
	c := story.Chapter{ID: "choices", Title: "Your costliest choices",
		Method: "Tokens, ends, passes and stops are judged by what you could have known: your own cards, the hints taken as true, and any unseen card as the other secret card. " +
			"Each is played out to the end of its round, with both taking the best card in reach, so the costs are estimates."}
	ifSecret := map[cards.Card][2]worth{}
	for _, card := range cards.Deck() {
		ifSecret[card] = h.worths([2]cards.Card{person: h.secrets()[person], 1 - person: card})
	}
	var regrets []regret
	for _, t := range h.turns {
		if t.Seat != person || t.before.Phase() != smallplot.TokenPhase {
			continue
		}
		r := regret{turn: t, knowledge: h.knowledgeBefore(t.N, ifSecret)}
		made, _ := r.expect(&t.before, t.Action.Move)
		r.made = tenths(made)
		for _, move := range t.before.Legal() {
			if points, safe := r.expect(&t.before, move); safe && tenths(tenths(points)-r.made) > r.cost {
				r.better, r.cost = move, tenths(tenths(points)-r.made)
			}
		}
		if lost != nil && lost.line != nil && !lost.unsure && lost.N == t.N {
			r.better, r.cost = lost.line[0], math.Inf(1)
		}
		if r.cost >= leastCost {
			regrets = append(regrets, r)
		}
	}
	slices.SortStableFunc(regrets, func(a, b regret) int { return cmp.Compare(b.cost, a.cost) })
	for _, r := range regrets[:min(3, len(regrets))] {
		claim := story.Claim{Kind: "fatal-choice", Player: h.Name(person), Round: r.before.Round(), Move: r.N, Instead: []string{h.written(r.better)}}
		chosen, better := h.written(r.Action.Move)+r.about(r.Action.Move), claim.Instead[0]+r.about(r.better)
		claim.Text = fmt.Sprintf("Move %d, in round %d: %s lost the game on the grid. Better: %s.", r.N, claim.Round, chosen, better)
		if !math.IsInf(r.cost, 1) {
			claim.Kind, claim.Value = "costly-choice", story.Value(r.cost)
			claim.Text = fmt.Sprintf("Move %d, in round %d, cost about %s. With %s you could expect %s from the rest of the round. Better: %s, for %s.",
				r.N, claim.Round, points(r.cost), chosen, signed(r.made), better, signed(r.made+r.cost))
		}
		var marked grid.Set
		if token, ok := r.better.(smallplot.Token); ok {
			marked = grid.Of(token.Cell)
		}
		p := h.picture(&r.before, r.N-1, marked, fmt.Sprintf("Before move %d: %s was better than %s.", r.N, claim.Instead[0], h.written(r.Action.Move)))
		p.Extra = true
		c.Claims, c.Pictures = append(c.Claims, claim), append(c.Pictures, r.asKnown(p))
	}
	if regrets == nil {
		c.Claims = []story.Claim{{Kind: "no-costly-choice", Text: "No choice of yours cost as much as half a point."}}
	}
	return c
}

// asKnown turns the other's cards face down again, and leaves their hints.
func (k *knowledge) asKnown(p story.Picture) story.Picture {
	for place, card := range k.cards {
		if cell := p.Grid.At(place); card.by != person {
			if cell.Face, cell.Lie, cell.Hint = (cards.Card{}), "", ""; checkable(card.Hint) {
				cell.Hint = sign(card.Hint) + scene.TokenSign(card.by)
			}
		}
	}
	return p
}
