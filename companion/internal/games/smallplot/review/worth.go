package review

import (
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// worth is what one card of each suit scores for one player.
type worth [cards.Spades + 1]int

// worths has the engine score piles of one card for two secret cards, so that the
// switch and any house rules are its own.
func (h *history) worths(secrets [2]cards.Card) (w [2]worth) {
	g := h.Match.Start().(*smallplot.Game).Public()
	g.Try(smallplot.ScoreNow{})
	for seat, secret := range secrets {
		_, _ = g.Apply(engine.Action{By: engine.Seat(seat), Move: smallplot.Secret{Card: secret}}) // first-day has none, and needs none
	}
	for seat := range engine.Seat(2) {
		for _, suit := range cards.Suits() {
			scored := g
			_, _ = scored.Apply(engine.Action{By: seat, Move: smallplot.Pile{Counts: []smallplot.Count{{N: 1, Suit: suit}}}}) // one card always fits
			score, _ := scored.Score(seat)
			w[seat][suit] = score.Points
		}
	}
	return w
}

// secrets is the secret cards of a game that is over.
func (h *history) secrets() (secrets [2]cards.Card) {
	for seat := range engine.Seat(2) {
		if secrets[seat] = h.game.Shown(seat); h.game.Dealt() {
			_, secrets[seat] = h.game.Held(seat)
		}
	}
	return secrets
}

// pile is the one that a player reported, and the move that did.
func (h *history) pile(seat engine.Seat) (smallplot.Pile, int) {
	for _, t := range h.turns {
		if pile, ok := t.Action.Move.(smallplot.Pile); ok && t.Seat == seat {
			return pile, t.N
		}
	}
	return smallplot.Pile{}, 0
}

// scores is the score after each round, where the record has it: in a practice game that
// is over, and wherever cards are turned up.
func (h *history) scores(rounds []*round) story.Chapter {
	c := story.Chapter{ID: "scores", Title: "The score after each round", Table: &story.Table{Header: []string{"Round", h.Name(0), h.Name(1)}},
		Chart: &story.Chart{Title: "Score after each round", Series: []story.Series{{Name: h.Name(0)}, {Name: h.Name(1)}}}}
	secret := h.game.Options().Rules.HasSecrets()
	if secret && !open(h.Match) {
		return c
	}
	w := h.worths(h.secrets())
	c.Chart.Add("start", 0, 0)
	for i, r := range rounds {
		after := h.turns[r.through-1].State().(*smallplot.Game)
		if !r.closed || after.Phase() == smallplot.FlipPhase || r.n != i+1 {
			break // some cards were never turned up
		}
		var total [2]int
		for seat := range engine.Seat(2) {
			score, _ := after.Score(seat)
			total[seat] = score.Points
			for _, card := range h.laid {
				if secret && card.takenBy == seat && card.taken <= r.through {
					total[seat] += w[seat][card.Face.Suit]
				}
			}
		}
		c.Table.Add(r.n, total[0], total[1])
		c.Chart.Add(strconv.Itoa(r.n), total[0], total[1])
	}
	if secret {
		c.Method = "Each pile is counted in the suit that its owner had at the end."
	}
	return c
}

// theSwitch compares the score of whoever switched with what the same pile scores unswitched.
func (h *history) theSwitch() story.Chapter {
	c := story.Chapter{ID: "switch", Title: "The switch"}
	s, settled := h.game.Switch()
	if !settled {
		return c
	}
	if s.Seat == engine.Anyone {
		c.Claims = []story.Claim{{Kind: "no-switch", Text: fmt.Sprintf("Nobody switched: %s kept %v, and %s %v.", h.Name(0), s.Suits[0], h.Name(1), s.Suits[1])}}
		return c
	}
	name, secrets := h.Name(s.Seat), h.secrets()
	claim := story.Claim{Kind: "unknown", Player: name, Text: fmt.Sprintf("%s switched from %v to %v.", name, secrets[s.Seat].Suit, s.Suits[s.Seat])}
	switch pile, move := h.pile(s.Seat); {
	case move == 0:
		claim.Text += " What that gave or cost will show once the pile is counted."
	case pile.Of(0) > 0:
		claim.Text += fmt.Sprintf(" What that gave or cost is not known, as the pile has %s of no stated suit. To find out, give all four suits with fix %d.", text.Count(pile.Of(0), "card"), move)
	default:
		// Against a card of its twin suit, a secret card never switches.
		secrets[1-s.Seat] = cards.Card{Rank: cards.Ace, Suit: secrets[s.Seat].Suit.Twin()}
		w := h.worths(secrets)[s.Seat]
		with, _ := h.game.Score(s.Seat)
		without := with
		without.Points = 0
		for _, suit := range cards.Suits() {
			without.Points += w[suit] * pile.Of(suit)
		}
		claim.Kind, claim.Value, claim.Text = "switch", story.Value(with.Points-without.Points), claim.Text+" "+compared(with, without)
	}
	other := h.Name(1 - s.Seat)
	c.Claims = []story.Claim{claim, {Kind: "switch", Player: other, Value: story.Value(0),
		Text: fmt.Sprintf("%s kept %v, so the same pile scores the same either way.", other, s.Suits[1-s.Seat])}}
	return c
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
