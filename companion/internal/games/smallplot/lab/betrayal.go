package lab

import "example.com/tableside.git/companion/internal/games/smallplot/partner"

// Betrayal is what the first player gains by lying. The row's Result is the games in
// which it lies, and each deck is played again with the same player hinting the truth.
type Betrayal struct {
	HonestWins Share `json:"honest_wins"` // FirstWins, in those games
	// LieGain and LieOther are the change in each player's share of wins.
	LieGain  Estimate `json:"lie_gain"`
	LieOther Estimate `json:"lie_other"`
	// LiePoints is the change in the liar's score, on decks that were scored both times.
	LiePoints *Estimate `json:"lie_points"`
}

// firstPlaying is a set-up whose first player has another style, and the same memory.
func (s Setup) firstPlaying(style partner.Style) Setup {
	s.Partners[0] = style.With(s.Partners[0].Recall())
	return s
}

// pairs is the running count of decks that were played both ways.
type pairs struct {
	games, honestWins     int
	onlyLying, onlyHonest [2]int // the decks that a seat won one way and not the other
	points                histogram
}

func (p *pairs) add(lying, honest outcome) {
	p.games++
	if honest.wins(0) {
		p.honestWins++
	}
	for seat := range lying.scores {
		switch {
		case lying.wins(seat) && !honest.wins(seat):
			p.onlyLying[seat]++
		case honest.wins(seat) && !lying.wins(seat):
			p.onlyHonest[seat]++
		}
	}
	if !lying.lost && !honest.lost {
		p.points.add(lying.scores[0].Points - honest.scores[0].Points)
	}
}

// result is nil if no deck was played both ways.
func (p *pairs) result() *Betrayal {
	if p.games == 0 {
		return nil
	}
	return &Betrayal{
		HonestWins: wilson(p.honestWins, p.games),
		LieGain:    pairedDifference(p.onlyLying[0], p.onlyHonest[0], p.games),
		LieOther:   pairedDifference(p.onlyLying[1], p.onlyHonest[1], p.games),
		LiePoints:  p.points.mean(),
	}
}

// measures lists the figures in the order of the CSV's columns.
func (b *Betrayal) measures() []measure {
	return []measure{
		{"honest_wins", "Honest", ofGames, b.HonestWins.Count, &b.HonestWins.Estimate},
		{"lie_gain", "Gain", gapOfTwo, 0, &b.LieGain},
		{"lie_other", "Other", gapOfTwo, 0, &b.LieOther},
		{"lie_points", "Score", scorePoints, 0, b.LiePoints},
	}
}
