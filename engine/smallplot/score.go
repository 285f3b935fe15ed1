package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
)

// Score is one player's result.
type Score struct {
	Suit, Partner cards.Suit // after any switch
	Own, Against  int        // how many cards of each the pile has
	Penalty       int        // what a card of the partner suit costs
	Points        int
	Target        int // the least score that wins, if a house rule sets one, and otherwise zero
}

// Wins reports whether the score is a win (sp-win).
func (s Score) Wins() bool { return s.Points >= max(1, s.Target) }

// Shown is a player's secret card once it has been shown, and the zero Card before.
func (g *Game) Shown(seat engine.Seat) cards.Card { return g.players[seat].secret }

// Switch is the outcome of sp-switch, once both cards are shown in standard.
func (g *Game) Switch() (Switch, bool) {
	secrets := [2]cards.Card{g.Shown(0), g.Shown(1)}
	if !g.set.switches || secrets[0].Suit == 0 || secrets[1].Suit == 0 {
		return Switch{Seat: engine.Anyone}, false
	}
	return g.SwitchFor(secrets), true
}

// Switches reports whether a player may have to switch suit in this game.
func (g *Game) Switches() bool { return g.set.switches && g.opts.House.Switch != SwitchOff }

// SwitchFor is what two secret cards, given in seating order, would lead to in this game.
func (g *Game) SwitchFor(secrets [2]cards.Card) Switch {
	if !g.Switches() {
		return noSwitch(secrets)
	}
	return settleSwitch(secrets, g.opts.Ace, g.opts.House.Switch == SwitchLower)
}

// Suit is the suit that a player scores, or zero while the table does not know.
func (g *Game) Suit(seat engine.Seat) cards.Suit {
	switch {
	case g.set.switches:
		s, _ := g.Switch()
		return s.Suits[seat]
	case g.set.secrets:
		return g.Shown(seat).Suit
	case g.opts.Colors[seat] == cards.Red:
		return cards.Hearts
	}
	return cards.Spades
}

// Score is a player's score from what has been shown. It is final, and the
// second result true, once the game is finished and was not lost on the grid.
func (g *Game) Score(seat engine.Seat) (Score, bool) {
	return g.scoreAs(seat, g.Suit(seat)), g.status == engine.Finished && !g.lost
}

func (g *Game) scoreAs(seat engine.Seat, suit cards.Suit) Score {
	p := g.players[seat]
	s := Score{Suit: suit, Partner: g.opts.Rules.Partner(suit), Penalty: g.penalty, Target: g.target}
	if p.pile != nil && suit != 0 {
		s.Own, s.Against = p.pile.Of(s.Suit), p.pile.Of(s.Partner)
	} else {
		s.Own, s.Against = int(p.kept[s.Suit]), int(p.kept[s.Partner])
	}
	s.Points = s.Own - s.Penalty*s.Against
	return s
}

// Winners implements engine.Game.
func (g *Game) Winners() []engine.Seat {
	var winners []engine.Seat
	for seat := range engine.Seat(len(g.players)) {
		s, final := g.Score(seat)
		if final && s.Wins() {
			winners = append(winners, seat)
		}
	}
	return winners
}

// Rulings implements engine.Game.
func (g *Game) Rulings() []engine.Ruling {
	switch {
	case g.status != engine.Finished:
		return nil
	case g.lost && !g.set.secrets:
		return []engine.Ruling{engine.FirstDayFullIsLoss}
	case g.lost || !g.set.secrets:
		return nil
	}
	var rulings []engine.Ruling
	secrets := [2]cards.Card{g.Shown(0), g.Shown(1)}
	s, settled := g.Switch()
	if settled && g.Switches() {
		lower := g.opts.House.Switch == SwitchLower
		if !g.aceChosen && s != settleSwitch(secrets, AceLow, lower) {
			rulings = append(rulings, engine.AcesAreHigh)
		}
		// That ruling speaks of the higher card, and the house rule takes its place.
		if secrets[0].Suit == cards.Spades && secrets[1].Suit == cards.Spades && !lower {
			rulings = append(rulings, engine.TwoSpadesSwitch)
		}
	}
	for seat, secret := range secrets {
		s, _ := g.Score(engine.Seat(seat))
		counted := Score{Points: s.Points + g.Worth(s.Suit, secret.Suit), Target: s.Target}
		if counted.Wins() != s.Wins() {
			return append(rulings, engine.SecretScoresNil)
		}
	}
	return rulings
}

// Switch is the outcome of comparing the secret cards in standard (sp-switch).
type Switch struct {
	Seat  engine.Seat   // who switches, or Anyone when nobody does
	Tied  bool          // the ranks were equal, so the red card switched
	Suits [2]cards.Suit // what each player scores, after any switch
}

// SettleSwitch compares two secret cards, given in seating order, with no house rules.
func SettleSwitch(secrets [2]cards.Card, ace Ace) Switch { return settleSwitch(secrets, ace, false) }

func noSwitch(secrets [2]cards.Card) Switch {
	return Switch{Seat: engine.Anyone, Suits: [2]cards.Suit{secrets[0].Suit, secrets[1].Suit}}
}

func settleSwitch(secrets [2]cards.Card, ace Ace, lower bool) Switch {
	a, b, s := secrets[0], secrets[1], noSwitch(secrets)
	if a.Suit != b.Suit && standardTraits.partner(a.Suit) != b.Suit {
		return s
	}
	s.Seat, s.Tied = 1, a.Rank == b.Rank
	if !s.Tied && height(a.Rank, ace) > height(b.Rank, ace) != lower || s.Tied && a.Suit.Color() == cards.Red {
		s.Seat = 0
	}
	s.Suits[s.Seat] = s.Suits[s.Seat].Twin()
	return s
}

func height(rank cards.Rank, ace Ace) cards.Rank {
	if rank == cards.Ace && ace != AceLow {
		return cards.King + 1
	}
	return rank
}
