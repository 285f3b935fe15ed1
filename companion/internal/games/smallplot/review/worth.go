package review

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// worth is what one card of each suit scores for one player.
type worth [cards.Spades + 1]int

// worths is by seat, for two secret cards. The switch is as the game would settle it, with
// its house rules and with the ace as it was ranked in the end.
func (h *history) worths(secrets [2]cards.Card) (w [2]worth) {
	suits := h.game.SwitchFor(secrets).Suits
	for seat := range engine.Seat(2) {
		if !h.game.Options().Rules.HasSecrets() {
			suits[seat] = h.game.Suit(seat)
		}
		for _, suit := range cards.Suits() {
			w[seat][suit] = h.game.Worth(suits[seat], suit)
		}
	}
	return w
}

// secrets is the secret cards of a game that is over.
func (h *history) secrets() (secrets [2]cards.Card) {
	for seat := range engine.Seat(2) {
		secrets[seat] = h.game.Shown(seat)
		if h.game.Dealt() {
			_, secrets[seat] = h.game.Held(seat)
		}
	}
	return secrets
}

// standing is both players' scores after a round.
type standing struct {
	round  int
	points [2]int
}

// facesKnown reports whether the record has the suit of every card that was collected: in a practice
// game that is over, once both piles are revealed, and wherever cards are turned up.
func (h *history) facesKnown() bool {
	bothRevealed := h.revealed == [2]bool{true, true} && h.game.Status() == engine.Finished
	return !h.game.Options().Rules.HasSecrets() || open(h.Match) || bothRevealed
}

// runningScores is nil unless the record has the score after each round.
func (h *history) runningScores(rounds []*round) (scores []standing) {
	if !h.facesKnown() || slices.ContainsFunc(h.turns, contradictsRecord) {
		return nil
	}
	secret := h.game.Options().Rules.HasSecrets()
	w := h.worths(h.secrets())
	for _, r := range rounds {
		after := h.turns[r.through-1].State().(*smallplot.Game)
		if !r.closed || after.Phase() == smallplot.FlipPhase {
			break // the round is still being played
		}
		total := standing{round: r.n}
		for seat := range engine.Seat(2) {
			score, _ := after.Score(seat)
			total.points[seat] = score.Points
			for _, card := range h.piles[seat] {
				if secret && card.taken <= r.through {
					total.points[seat] += w[seat][card.Face.Suit]
				}
			}
		}
		scores = append(scores, total)
	}
	return scores
}

// scores is the score after each round, where the record has it.
func (h *history) scores(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "scores", Title: "The score after each round"}
	if !h.facesKnown() || rounds == nil {
		return c
	}
	if slices.ContainsFunc(h.turns, contradictsRecord) {
		const why = "The score after each round is not known, as cards may have been collected without being reported."
		c.Claims = []story.Claim{{Kind: "unknown", Text: why}}
		return c
	}
	c.Table = &story.Table{Header: []string{"Round", h.Name(0), h.Name(1)}}
	c.Chart = &story.Chart{Title: "Score after each round", Series: []story.Series{{Name: h.Name(0)}, {Name: h.Name(1)}}}
	c.Chart.Add("start", 0, 0)
	for _, total := range h.runningScores(rounds) {
		c.Table.Add(total.round, total.points[0], total.points[1])
		c.Chart.Add(strconv.Itoa(total.round), total.points[0], total.points[1])
	}
	if h.game.Options().Rules.HasSecrets() {
		c.Method = "Each pile is counted in the suit that its owner had at the end."
	}
	return c
}

// theSwitch compares the score of whoever switched with what the same pile scores unswitched.
func (h *history) theSwitch(decided story.Chapter) story.Chapter {
	c := story.Chapter{ID: "switch", Title: "The switch"}
	s, settled := h.game.Switch()
	if !settled {
		return c
	}
	if s.Seat == engine.Anyone {
		kept := fmt.Sprintf("Nobody switched: %s kept %v, and %s %v.", h.Name(0), s.Suits[0], h.Name(1), s.Suits[1])
		c.Claims = []story.Claim{{Kind: "no-switch", Text: kept}}
		c.DataOnly = true
		return c
	}
	other := h.Name(1 - s.Seat)
	kept := fmt.Sprintf("%s kept %v, so the same pile scores the same either way.", other, s.Suits[1-s.Seat])
	effect := h.switchEffect(s.Seat)
	c.Claims = []story.Claim{effect, {Kind: "switch", Player: other, Value: story.Value(0), Text: kept, DataOnly: true}}
	saidAlready := slices.ContainsFunc(decided.Claims, func(lead story.Claim) bool { return lead.Text == effect.Text })
	c.DataOnly = saidAlready || effect.Value != nil && *effect.Value == 0
	return c
}

func (h *history) switchEffect(seat engine.Seat) story.Claim {
	name, first := h.Name(seat), h.game.Shown(seat).Suit
	claim := story.Claim{Kind: "unknown", Player: name}
	claim.Text = fmt.Sprintf("%s switched from %v to %v. ", name, first, h.game.Suit(seat))
	counted, isCounted := reportedPile(h.Match, seat)
	gap := SwitchGap(h.Match)
	switch {
	case !isCounted:
		claim.Text += "What that gave or cost will show once the pile is counted."
	case gap != nil:
		missing := text.And(suitNames(gap.Suits))
		claim.Text += fmt.Sprintf("What that gave or cost is not known, as the %s in that pile were not counted.", missing)
		claim.Offer = "To give them, type count after the game's result. If you have left the game, resume it first."
	default:
		with, _ := h.game.Score(seat)
		without := smallplot.Score{Target: with.Target}
		for _, suit := range cards.Suits() {
			without.Points += h.game.Worth(first, suit) * counted.Pile.Of(suit)
		}
		claim.Kind, claim.Value = "switch", story.Value(with.Points-without.Points)
		claim.Text += compared(with, without)
	}
	return claim
}

func suitNames(suits []cards.Suit) (names []string) {
	for _, suit := range suits {
		names = append(names, suit.String())
	}
	return names
}

func compared(with, without smallplot.Score) string {
	gain := with.Points - without.Points
	if gain == 0 {
		return fmt.Sprintf("It made no difference: the pile scores %d either way.", with.Points)
	}
	effect := "gave " + points(gain)
	if gain < 0 {
		effect = "cost " + points(-gain)
	}
	if with.Wins() != without.Wins() {
		effect += ", and the win"
	}
	return fmt.Sprintf("It %s: the pile scores %d, and would have scored %d.", effect, with.Points, without.Points)
}
