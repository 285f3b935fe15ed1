package partner

import "example.com/tableside.git/engine/cards"

// perSuit is an amount for each suit: a number of cards, a chance or a worth.
type perSuit struct{ clubs, diamonds, hearts, spades float64 }

// forEachSuit is the perSuit that a function gives.
func forEachSuit(amount func(cards.Suit) float64) perSuit {
	return perSuit{amount(cards.Clubs), amount(cards.Diamonds), amount(cards.Hearts), amount(cards.Spades)}
}

// only is one card of a suit.
func only(suit cards.Suit) perSuit { return single[suit] }

// A table is faster than a switch here, as no processor can foresee a shuffled deck.
var single = [...]perSuit{
	cards.Clubs:    {clubs: 1},
	cards.Diamonds: {diamonds: 1},
	cards.Hearts:   {hearts: 1},
	cards.Spades:   {spades: 1},
}

// evenly is one card that could be of any suit.
func evenly() perSuit { return perSuit{0.25, 0.25, 0.25, 0.25} }

func (m perSuit) of(suit cards.Suit) float64 {
	return [...]float64{0, m.clubs, m.diamonds, m.hearts, m.spades}[suit]
}

func (m perSuit) plus(n perSuit) perSuit {
	return perSuit{m.clubs + n.clubs, m.diamonds + n.diamonds, m.hearts + n.hearts, m.spades + n.spades}
}

func (m perSuit) minus(n perSuit) perSuit { return m.plus(n.times(-1)) }

func (m perSuit) times(k float64) perSuit {
	return perSuit{k * m.clubs, k * m.diamonds, k * m.hearts, k * m.spades}
}

func (m perSuit) dot(n perSuit) float64 {
	return m.clubs*n.clubs + m.diamonds*n.diamonds + m.hearts*n.hearts + m.spades*n.spades
}

func (m perSuit) total() float64 { return m.clubs + m.diamonds + m.hearts + m.spades }

// shares scales the amounts to add up to 1.
func (m perSuit) shares() perSuit { return m.times(1 / m.total()) }

// shareOfLargest scales the amounts to lie between -1 and 1.
func (m perSuit) shareOfLargest() perSuit {
	largest := max(m.clubs, m.diamonds, m.hearts, m.spades, -min(m.clubs, m.diamonds, m.hearts, m.spades))
	if largest == 0 {
		return m
	}
	return m.times(1 / largest)
}
