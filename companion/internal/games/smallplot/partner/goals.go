package partner

import (
	"math"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// These weights were tuned by simulation.
const (
	// preferenceWeight is how strongly a card that the other chose points to their suit.
	preferenceWeight = 0.4
	// gainPerCard is the points that a player can expect for each card still to be drawn.
	gainPerCard = 0.05
	// comfort is the margin at which one more point is worth half as much.
	comfort = 2.5
)

// weighGoals is the chance of each suit being the one that each seat scores.
func (v *View) weighGoals() (goals [2]perSuit) {
	me, prospects := v.memory.seat, &v.memory.prospects
	if !v.game.Options().Rules.HasSecrets() {
		return [2]perSuit{only(v.game.Suit(0)), only(v.game.Suit(1))}
	}
	seen := (v.memory.played | v.hand).With(v.secret)
	for _, suit := range cards.Suits() {
		count := func(switcher engine.Seat) float64 { return float64((prospects[suit][switcher+1] &^ seen).Len()) }
		neither, mine, theirs := count(engine.Anyone), count(0), count(1)
		odds := v.secretOdds(suit, neither+mine+theirs)
		add := func(seat engine.Seat, own cards.Suit, stays, switches float64) {
			goals[seat] = goals[seat].plus(only(own).times(odds * stays)).plus(only(own.Twin()).times(odds * switches))
		}
		add(me, v.secret.Suit, neither+theirs, mine)
		add(other(me), suit, neither+mine, theirs)
	}
	return [2]perSuit{goals[0].shares(), goals[1].shares()}
}

// secretOdds weighs each unseen card of a suit as the other's secret card, by
// how many their hints leave unaccounted for and by what they have gone after.
func (v *View) secretOdds(suit cards.Suit, unseen float64) float64 {
	// Hints may be false, so they never rule a suit out altogether.
	left := max(1-v.memory.settled.heard.of(suit)/max(1, unseen), 1.0/cards.SuitSize)
	return left * math.Exp(preferenceWeight*v.memory.settled.preference.dot(v.memory.points[suit]))
}

// weighWants is what one more card of each suit is worth to a seat. Points count for
// most in whichever of its possible suits is nearest to the edge of winning.
func (v *View) weighWants(seat engine.Seat, goal perSuit) perSuit {
	g := &v.game
	pile := v.memory.piles[seat]
	toDraw := 0
	for round := g.Round(); round <= g.Rounds(); round++ {
		toDraw += g.HandSize(round)
	}
	// A higher target is to be reached by an equal part in each round.
	due := float64((g.Target()-1)*(g.Round()-1)) / float64(g.Rounds())
	var wants perSuit
	for _, suit := range cards.Suits() {
		chance := goal.of(suit)
		if chance > 0 {
			points := v.memory.points[suit]
			margin := (pile.dot(points) + gainPerCard*float64(toDraw) - due) / comfort
			wants = wants.plus(points.times(chance / (1 + margin*margin)))
		}
	}
	return wants
}

// terms is the engine's answers that hold for a whole game, kept from the first move.
type terms struct {
	known bool
	// points is what each suit gives a player of one suit.
	points [cards.Spades + 1]perSuit
	// prospects sorts the cards that the other's secret might be, by suit and by who
	// would then switch: nobody, this seat, or the other.
	prospects [cards.Spades + 1][3]cards.Set
}

func (t *terms) learn(g *smallplot.Game, own cards.Card) {
	t.known = true
	for _, suit := range cards.Suits() {
		t.points[suit] = forEachSuit(func(card cards.Suit) float64 { return float64(g.Worth(suit, card)) })
		for rank := cards.Ace; rank <= cards.King; rank++ {
			card := cards.Card{Rank: rank, Suit: suit}
			group := &t.prospects[suit][g.SwitchFor([2]cards.Card{own, card}).Seat+1]
			*group = group.With(card)
		}
	}
}
