package partner

import "example.com/tableside.git/engine/cards"

// mix is an amount for each suit: a number of cards, a chance or a worth.
type mix struct{ clubs, diamonds, hearts, spades float64 }

// bySuit is the mix that a function gives.
func bySuit(amount func(cards.Suit) float64) mix {
	return mix{amount(cards.Clubs), amount(cards.Diamonds), amount(cards.Hearts), amount(cards.Spades)}
}

// only is one card of a suit.
func only(suit cards.Suit) mix {
	switch suit {
	case cards.Clubs:
		return mix{clubs: 1}
	case cards.Diamonds:
		return mix{diamonds: 1}
	case cards.Hearts:
		return mix{hearts: 1}
	case cards.Spades:
		return mix{spades: 1}
	}
	return mix{}
}

// evenly is one card that could be of any suit.
func evenly() mix { return mix{0.25, 0.25, 0.25, 0.25} }

func (m mix) of(suit cards.Suit) float64 { return m.dot(only(suit)) }

func (m mix) plus(n mix) mix {
	return mix{m.clubs + n.clubs, m.diamonds + n.diamonds, m.hearts + n.hearts, m.spades + n.spades}
}

func (m mix) minus(n mix) mix { return m.plus(n.times(-1)) }

func (m mix) times(k float64) mix {
	return mix{k * m.clubs, k * m.diamonds, k * m.hearts, k * m.spades}
}

func (m mix) dot(n mix) float64 {
	return m.clubs*n.clubs + m.diamonds*n.diamonds + m.hearts*n.hearts + m.spades*n.spades
}

func (m mix) total() float64 { return m.clubs + m.diamonds + m.hearts + m.spades }

// shares scales the amounts to add up to 1.
func (m mix) shares() mix { return m.times(1 / m.total()) }

// shareOfLargest scales the amounts to lie between -1 and 1.
func (m mix) shareOfLargest() mix {
	largest := max(m.clubs, m.diamonds, m.hearts, m.spades, -min(m.clubs, m.diamonds, m.hearts, m.spades))
	if largest == 0 {
		return m
	}
	return m.times(1 / largest)
}
