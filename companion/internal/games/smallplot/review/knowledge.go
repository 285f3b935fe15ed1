package review

import (
	"math"
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// byCell is what the card on each cell is expected to score for someone.
type byCell [grid.MaxSide][grid.MaxSide]float64

func (b *byCell) at(c grid.Cell) float64 { return b[c.Row][c.Col] }

// outlook is one way that the suits may turn out, and its chance.
type outlook struct {
	worths [2]worth
	chance float64
	cells  [2]byCell
}

// knowledge is all that the person could have known before a move. It is built from their
// own cards and the hints alone, so no hidden card can sway a verdict.
type knowledge struct {
	outlooks []*outlook
	mean     byCell // over the outlooks, for the person
	cards    map[grid.Cell]*laid
}

// knowledgeBefore takes the worths that each card would lead to as the other's secret card.
func (h *history) knowledgeBefore(move int, ifSecret map[cards.Card][2]worth) *knowledge {
	k := &knowledge{cards: map[grid.Cell]*laid{}}
	seen := cards.Set(0).With(h.secrets()[person])
	for _, card := range h.laid {
		if card.by == person && card.move < move {
			seen = seen.With(card.Face)
		}
		if card.liesAfter(move - 1) {
			k.cards[card.Cell] = card
		}
	}
	unseen := slices.DeleteFunc(cards.Deck(), seen.Has)
	for _, card := range unseen {
		i := slices.IndexFunc(k.outlooks, func(o *outlook) bool { return o.worths == ifSecret[card] })
		if i < 0 {
			i, k.outlooks = len(k.outlooks), append(k.outlooks, &outlook{worths: ifSecret[card]})
		}
		k.outlooks[i].chance += 1 / float64(len(unseen))
	}
	for cell, card := range k.cards {
		could := []cards.Card{card.Face}
		if card.by != person {
			// A hint that no unseen card fits is known to be false.
			if could = slices.DeleteFunc(slices.Clone(unseen), func(c cards.Card) bool { return belies(card.Hint, c.Suit) }); len(could) == 0 {
				could = unseen
			}
		}
		for _, o := range k.outlooks {
			sum := 0
			for _, face := range could {
				sum += o.worths[person][face.Suit]
			}
			o.cells[person][cell.Row][cell.Col] = float64(sum) / float64(len(could))
			o.cells[1-person][cell.Row][cell.Col] = o.worths[1-person].promised(card.Hint)
			k.mean[cell.Row][cell.Col] += o.chance * o.cells[person].at(cell)
		}
	}
	return k
}

// expect is the points that the person can expect from the rest of the round after a move,
// if they go on for as many tokens as is best, and whether the game then surely goes on.
func (k *knowledge) expect(from *smallplot.Game, first engine.Move) (best float64, safe bool) {
	best = math.Inf(-1)
	for wanted, more := 0, true; more; wanted++ {
		points, survived := 0.0, true
		more = false
		for _, o := range k.outlooks {
			for _, eager := range [...]bool{true, false} {
				p := playout{*from, k, o, wanted, eager}
				gain, taken := p.from(first)
				points += gain * o.chance / 2
				survived, more = survived && !p.Lost() && p.Shortfall() == 0, more || taken >= wanted
			}
		}
		if survived && !safe || survived == safe && points > best {
			best, safe = points, survived
		}
	}
	return best, safe
}

// playout is one way for the rest of a round to go. Both take the best card in reach, as
// they see it, and neither closes a round that leaves the next too little room.
type playout struct {
	smallplot.Game
	known   *knowledge
	outlook *outlook
	// wanted is how many tokens the person places before they stop.
	wanted int
	// eager is whether the other goes on for a card that scores, or stops when they may.
	eager bool
}

func (p *playout) from(move engine.Move) (points float64, taken int) {
	for {
		if token, ok := move.(smallplot.Token); ok && p.Turn() == person {
			points, taken = points+p.outlook.cells[person].at(token.Cell), taken+1
		}
		if !p.Try(move) || p.Phase() != smallplot.TokenPhase {
			return points, taken
		}
		move = p.next(taken)
	}
}

func (p *playout) next(taken int) engine.Move {
	worths, mine := &p.outlook.cells[1-person], p.Turn() == person
	if mine {
		worths = &p.known.mean
	}
	c, top := p.Choices(), math.Inf(-1)
	var best grid.Cell
	for cell := range c.Cells.All() {
		w := worths.at(cell)
		if mine {
			w += p.beyond(cell) / 2
		}
		// Ties go both ways, so that no verdict rests on reading order.
		if w > top || w == top && !p.eager {
			best, top = cell, w
		}
	}
	done := c.Cells.Empty() || mine && taken >= p.wanted || !mine && (top <= 0 || !p.eager)
	switch {
	case done && p.Shortfall() == 0 && (c.End || c.Stop):
		return smallplot.Stop{}
	case c.Cells.Empty():
		return smallplot.Pass{}
	}
	return smallplot.Token{Cell: best}
}

// beyond is the worth to the person of the best card beside a cell.
func (p *playout) beyond(cell grid.Cell) (best float64) {
	free := p.Cards().Minus(p.Tokens(0)).Minus(p.Tokens(1))
	for next := range grid.Of(cell).Touching(free).All() {
		best = max(best, p.known.mean.at(next))
	}
	return best
}

// about says what the person knew of the card that a move takes, if it takes one.
func (k *knowledge) about(move engine.Move) string {
	token, ok := move.(smallplot.Token)
	if !ok {
		return ""
	}
	switch card := k.cards[token.Cell]; {
	case card.by == person:
		return " (your own " + named(card.Face) + ")"
	case checkable(card.Hint):
		return " (hinted " + card.Hint.String() + ")"
	}
	return " (no suit hinted)"
}
