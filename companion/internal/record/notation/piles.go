package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// ParsePile reads a score pile, as counts or as cards.
func ParsePile(s string) (smallplot.Pile, error) {
	if len(s) > MaxLine {
		return smallplot.Pile{}, ErrLongLine
	}
	return parsePile(lex(text.Clean(s), false))
}

func parsePile(w words) (smallplot.Pile, error) {
	var pile smallplot.Pile
	whole := w
	if !w.more() {
		return pile, errors.New(`a pile needs its cards, such as "3 clubs, 1 diamond, 9 other" or "3c Kd 10h"; an empty one is "none"`)
	}
	if w.take("none", "nothing", "empty") {
		return pile, w.finished("an empty pile")
	}
	for w.moreItems() {
		if card, ok := shortCard(w.word(0)); ok {
			pile.Cards = append(pile.Cards, card)
			w.skip(1)
		} else if count, ok := w.takeCount(); ok {
			pile.Counts = append(pile.Counts, count)
		} else if card, ok := w.takeCard(); ok {
			pile.Cards = append(pile.Cards, card)
		} else if run, ok := w.takeRun(); ok {
			pile.Cards = append(pile.Cards, run...)
		} else if bySuit, ok := parseSuitsFirst(whole); ok {
			return bySuit, nil
		} else {
			shown, meant := w.stray()
			return pile, fmt.Errorf(`%s is not a card or a count.%s Write cards as "Ac 3c 10h" and counts as "1 club, 11 hearts, 9 other"`, shown, meant)
		}
	}
	return pile, nil
}

// moreItems is more, for a list that may say "and".
func (w *words) moreItems() bool {
	for w.more() && w.take("and", "&", "+") {
		continue
	}
	return !w.done()
}

// takeNumbers takes the ranks and amounts that come next.
func (w *words) takeNumbers() (typed []string) {
	for w.moreItems() {
		if _, counted := amount(w.word(0)); !counted && rankOf(w.word(0)) == 0 {
			break
		}
		typed = append(typed, w.word(0))
		w.skip(1)
	}
	return typed
}

// ofSuit makes cards of some ranks. It fails if one is no rank.
func ofSuit(ranks []string, suit cards.Suit) (run []cards.Card, ok bool) {
	for _, rank := range ranks {
		run = append(run, cards.Card{Rank: rankOf(rank), Suit: suit})
	}
	return run, suit != 0 && run != nil && !slices.Contains(run, cards.Card{Suit: suit})
}

// takeRun reads "A 3 9 J K of clubs". Without "of", only a court card or an ace
// shows that the numbers are not counts.
func (w *words) takeRun() ([]cards.Card, bool) {
	rest := *w
	ranks := rest.takeNumbers()
	sure := rest.take("of") || slices.ContainsFunc(ranks, func(rank string) bool { _, counted := amount(rank); return !counted })
	run, ok := ofSuit(ranks, suitOf(rest.word(0)))
	if rest.skip(1); ok && sure {
		*w = rest
	}
	return run, ok && sure
}

// parseSuitsFirst reads "clubs 5 diamonds 2" or "clubs: A 3 9, hearts: 4 K". In a
// pile that has both forms a lone number could be either, so that is not read.
func parseSuitsFirst(w words) (pile smallplot.Pile, ok bool) {
	for w.moreItems() {
		suit, known := countedSuit(w.word(0))
		if w.skip(1); w.at(0).kind == colon {
			w.skip(1)
		}
		w.take("x", "×", "=", "-")
		typed := w.takeNumbers()
		if n, counted := amount(strings.Join(typed, " ")); known && counted {
			pile.Counts = append(pile.Counts, smallplot.Count{N: n, Suit: suit})
		} else if run, ok := ofSuit(typed, suit); ok {
			pile.Cards = append(pile.Cards, run...)
		} else {
			return pile, false
		}
	}
	return pile, pile.Cards == nil || pile.Counts == nil
}

// ParseCounts reads the answer to "how many?", where "5c 2d" is five and two.
func ParseCounts(s string) (smallplot.Pile, error) {
	var pile smallplot.Pile
	for w := lex(text.Clean(s), false); w.moreItems(); w.skip(1) {
		name := strings.TrimLeft(w.word(0), "0123456789")
		n, counted := number(strings.TrimSuffix(w.word(0), name))
		if suit := suitOf(name); !counted || suit == 0 || pile.Of(suit) > 0 {
			return ParsePile(s)
		}
		pile.Counts = append(pile.Counts, smallplot.Count{N: n, Suit: suitOf(name)})
	}
	if pile.Counts == nil {
		return ParsePile(s)
	}
	return pile, nil
}

// WithOthers fills counts out to the size that was tracked, with cards worth nothing.
func WithOthers(g *smallplot.Game, seat engine.Seat, pile smallplot.Pile) smallplot.Pile {
	if rest := g.Collected(seat) - pile.Size(); g.Tracked() && rest > 0 && len(pile.Cards) == 0 && len(pile.Counts) <= 2 && pile.Of(0) == 0 {
		pile.Counts = append(pile.Counts, smallplot.Count{N: rest})
	}
	return pile
}

// Amended reads a fix that gives only what a secret card or a pile should have
// been, as it would be typed when asked for.
func (e Edit) Amended(g *smallplot.Game, old engine.Action) (Draft, bool) {
	w, draft := e.typed, Draft{By: old.By}
	w.take(string(old.Move.Verb()))
	var err error
	switch old.Move.(type) {
	case smallplot.Secret:
		var card cards.Card
		card, err = parseSecret(w, g.Options().Rules)
		draft.Move = smallplot.Secret{Card: card}
	case smallplot.Pile:
		var pile smallplot.Pile
		pile, err = ParseCounts(w.raw())
		if counts, ok := numbers(&w); ok && len(counts) == 2 {
			own := g.Suit(old.By)
			pile, err = smallplot.Pile{Counts: []smallplot.Count{{N: counts[0], Suit: own}, {N: counts[1], Suit: g.Options().Rules.Partner(own)}}}, nil
		}
		draft.Move = WithOthers(g, old.By, pile)
	}
	return draft, draft.Move != nil && err == nil
}
