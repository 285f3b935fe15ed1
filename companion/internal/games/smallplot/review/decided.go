package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

const (
	mostReasons = 3
	// leastSwing is the fewest points that are worth a place among the reasons, unless they made the result.
	leastSwing = 2
	// decisive is added to the weight of whatever was worth the difference between winning and losing.
	decisive = 100
)

// reason is something that bore on the result. Its weight is about the points at stake.
type reason struct {
	story.Claim
	weight float64
}

// decided leads the review of a game that was scored with what mattered most in it.
func (h *history) decided(rounds []*round, choices story.Chapter) story.Chapter {
	c := story.Chapter{ID: "decided", Title: "What decided it"}
	_, final := h.game.Score(0)
	if !final {
		return c
	}
	reasons := slices.Concat(h.switchReason(), h.lieReasons(), h.roundReason(rounds), h.blockReason(rounds))
	reasons = append(reasons, choiceReason(choices)...)
	for seat := range engine.Seat(2) {
		// A comfortable win only fills out a review that has little else.
		if len(reasons) < 2 || h.margin(seat) <= 0 {
			reasons = append(reasons, h.marginReason(seat))
		}
	}
	slices.SortStableFunc(reasons, func(a, b reason) int { return cmp.Compare(b.weight, a.weight) })
	for _, r := range reasons[:min(mostReasons, len(reasons))] {
		c.Claims = append(c.Claims, r.Claim)
	}
	return c
}

// margin is how far a player's score is above the least that wins.
func (h *history) margin(seat engine.Seat) int {
	score, _ := h.game.Score(seat)
	return score.Points - h.game.Target()
}

// tipped reports whether a player's result would be another without so many of their points.
func (h *history) tipped(seat engine.Seat, gain float64) bool {
	margin := float64(h.margin(seat))
	return (margin >= 0) != (margin-gain >= 0)
}

func (h *history) marginReason(seat engine.Seat) reason {
	margin, name := h.margin(seat), h.Name(seat)
	score, _ := h.game.Score(seat)
	claim := story.Claim{Kind: "decided-margin", Player: name, Value: story.Value(margin)}
	switch {
	case margin < 0 && score.Own >= h.game.Target():
		const dragged = "%s had the %v to win, but the %v cost %s and left the score %d short."
		claim.Text = fmt.Sprintf(dragged, name, score.Suit, score.Partner, points(score.Penalty*score.Against), -margin)
	case margin < 0:
		const lacking = "%s collected too few %v to win, and ended %s short."
		claim.Text = fmt.Sprintf(lacking, name, score.Suit, points(-margin))
	case margin == 0:
		claim.Text = name + " won with no point to spare."
	default:
		claim.Text = fmt.Sprintf("%s won with %s to spare.", name, points(margin))
		return reason{claim, 0}
	}
	return reason{claim, leastSwing}
}

func (h *history) switchReason() []reason {
	s, _ := h.game.Switch()
	if s.Seat == engine.Anyone {
		return nil
	}
	claim := h.switchEffect(s.Seat)
	if claim.Value == nil {
		return nil
	}
	claim.Kind = "decided-switch"
	size := math.Abs(*claim.Value)
	switch {
	case h.tipped(s.Seat, *claim.Value):
		return []reason{{claim, size + decisive}}
	case size >= leastSwing:
		return []reason{{claim, size}}
	}
	return nil
}

func (h *history) lieReasons() (reasons []reason) {
	lies := h.liesTold()
	noun := "known false hint" // a reveal does not reach the cards left on the grid, or in a counted pile
	if h.game.Dealt() {
		noun = "lie"
	}
	for liar := range engine.Seat(2) {
		told, cost := totalOf(lies, liar)
		hearer := 1 - liar
		claim := story.Claim{Kind: "decided-lies", Player: h.Name(liar), Value: story.Value(cost)}
		sentence, weight := "%s's %s cost %s %s.", max(1, cost)
		if h.tipped(hearer, -cost) {
			sentence, weight = "%s's %s cost %s %s, which would have been enough to win.", cost+decisive
		}
		claim.Text = fmt.Sprintf(sentence, h.Name(liar), text.Count(told, noun), h.Name(hearer), price(cost))
		if told > 0 {
			reasons = append(reasons, reason{claim, weight})
		}
	}
	return reasons
}

// roundReason is the round that did most towards a player's result: a winner's best, or a loser's worst.
func (h *history) roundReason(rounds []*round) []reason {
	var reasons []reason
	var before [2]int
	for _, after := range h.runningScores(rounds) {
		for seat := range engine.Seat(2) {
			gain, name := after.points[seat]-before[seat], h.Name(seat)
			claim := story.Claim{Kind: "decided-round", Player: name, Round: after.round, Value: story.Value(gain)}
			claim.Text = fmt.Sprintf("Round %d brought %s %s.", after.round, name, points(gain))
			if gain < 0 {
				claim.Text = fmt.Sprintf("Round %d cost %s %s.", after.round, name, points(-gain))
			}
			won := h.margin(seat) >= 0
			if won && gain >= leastSwing || !won && gain <= -leastSwing {
				reasons = append(reasons, reason{claim, float64(max(gain, -gain))})
			}
		}
		before = after.points
	}
	return weightiest(reasons)
}

// blockReason is the longest run of cards that a loser had to take while the other was blocked.
func (h *history) blockReason(rounds []*round) []reason {
	const leastRun = 3
	var reasons []reason
	for _, r := range rounds {
		for seat := range engine.Seat(2) {
			if r.sure && r.cornered[seat].Len() >= leastRun && h.margin(seat) < 0 {
				claim := h.block(r, seat)
				claim.Kind = "decided-block"
				reasons = append(reasons, reason{claim, *claim.Value / 2})
			}
		}
	}
	return weightiest(reasons)
}

// choiceReason is the person's costliest choice in practice.
func choiceReason(choices story.Chapter) []reason {
	if choices.Claims == nil || choices.Claims[0].Value == nil || *choices.Claims[0].Value < 1 {
		return nil
	}
	worst := choices.Claims[0]
	claim := worst
	claim.Kind = "decided-choice"
	claim.Text = fmt.Sprintf("Your move %d, in round %d, cost about %s.", worst.Move, worst.Round, points(*worst.Value))
	return []reason{{claim, *worst.Value}}
}

func weightiest(reasons []reason) []reason {
	if reasons == nil {
		return nil
	}
	return []reason{slices.MaxFunc(reasons, func(a, b reason) int { return cmp.Compare(a.weight, b.weight) })}
}
