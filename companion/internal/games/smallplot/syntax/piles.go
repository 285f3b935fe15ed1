package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// ParsePile reads a score pile, as counts or as cards.
func ParsePile(s string) (smallplot.Pile, error) {
	if len(s) > notation.MaxLine {
		return smallplot.Pile{}, notation.ErrLongLine
	}
	return parsePile(notation.Lex(s))
}

func parsePile(w notation.Words) (smallplot.Pile, error) {
	var pile smallplot.Pile
	whole := w
	if !w.More() {
		return pile, errors.New(`a pile needs its cards, such as "3 clubs, 1 diamond, 9 other" or "3c Kd 10h"; an empty one is "none"`)
	}
	if w.Take("none", "nothing", "empty") {
		return pile, w.Finished("an empty pile")
	}
	for moreItems(&w) {
		item, isItem := takePileItem(&w)
		if isItem {
			pile.Cards = append(pile.Cards, item.Cards...)
			pile.Counts = append(pile.Counts, item.Counts...)
			continue
		}
		bySuit, suitsFirst := parseSuitsFirst(whole)
		if suitsFirst {
			return bySuit, nil
		}
		const advice = `Write cards as "Ac 3c 10h" and counts as "1 club, 11 hearts, 9 other"`
		shown, meant := stray(w)
		return pile, fmt.Errorf("%s is not a card or a count.%s %s", shown, meant, advice)
	}
	return pile, nil
}

// takePileItem reads a card, a count or a run of cards. Counts come before cards in words, so
// that "3 clubs" is three of them.
func takePileItem(w *notation.Words) (smallplot.Pile, bool) {
	card, ok := shortCard(w.Word(0))
	if ok {
		w.Skip(1)
		return smallplot.Pile{Cards: []cards.Card{card}}, true
	}
	count, ok := takeCount(w)
	if ok {
		return smallplot.Pile{Counts: []smallplot.Count{count}}, true
	}
	card, ok = takeCard(w)
	if ok {
		return smallplot.Pile{Cards: []cards.Card{card}}, true
	}
	run, ok := takeRun(w)
	return smallplot.Pile{Cards: run}, ok
}

// ParseReveal reads a pile in the order collected: "h d s", "hds" or whole cards. It takes
// no counts, as those say nothing of the order.
func ParseReveal(w notation.Words) (smallplot.Pile, error) {
	const wanted = `reveal takes each card's suit in the order collected, such as "reveal h d s c"`
	pile := smallplot.Pile{InOrder: true}
	if !w.More() {
		return pile, errors.New(wanted)
	}
	if w.Take("none", "nothing", "empty") {
		return pile, w.Finished("an empty pile")
	}
	for moreItems(&w) {
		suits := takeBareSuits(&w)
		for _, suit := range suits {
			pile.Cards = append(pile.Cards, cards.Card{Suit: suit})
		}
		if suits != nil {
			continue
		}
		ahead := w
		_, isShort := shortCard(w.Word(0))
		_, isCount := takeCount(&ahead)
		if isCount && !isShort {
			return pile, errors.New(wanted + ". Counts go in a pile")
		}
		card, isCard := takeCard(&w)
		if !isCard {
			shown, meant := stray(w)
			return pile, fmt.Errorf("%s, and %s is no suit.%s", wanted, shown, meant)
		}
		pile.Cards = append(pile.Cards, card)
	}
	return pile, nil
}

// takeBareSuits reads a suit's name, or letters such as "hds", if that comes next.
func takeBareSuits(w *notation.Words) []cards.Suit {
	suit := suitOf(w.Word(0))
	if suit == 0 {
		return takeSuitLetters(w)
	}
	w.Skip(1)
	return []cards.Suit{suit}
}

// takeSuitLetters reads a word such as "hds", if one comes next.
func takeSuitLetters(w *notation.Words) (suits []cards.Suit) {
	letters := w.Word(0)
	if letters == "" || strings.Trim(letters, "cdhs♣♦♥♠") != "" {
		return nil
	}
	for _, letter := range letters {
		suits = append(suits, suitOf(string(letter)))
	}
	w.Skip(1)
	return suits
}

// moreItems is Words.More for a list that may say "and" between its items.
func moreItems(w *notation.Words) bool {
	for w.More() && w.Take("and", "&", "+") {
		continue
	}
	return !w.Done()
}

// takeNumbers takes the ranks and amounts that come next.
func takeNumbers(w *notation.Words) (typed []string) {
	for moreItems(w) {
		_, counted := amount(w.Word(0))
		if !counted && rankOf(w.Word(0)) == 0 {
			break
		}
		typed = append(typed, w.Word(0))
		w.Skip(1)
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
func takeRun(w *notation.Words) ([]cards.Card, bool) {
	rest := *w
	ranks := takeNumbers(&rest)
	saidOf := rest.Take("of")
	sure := saidOf || slices.ContainsFunc(ranks, func(rank string) bool {
		_, counted := amount(rank)
		return !counted
	})
	run, ok := ofSuit(ranks, suitOf(rest.Word(0)))
	rest.Skip(1)
	if ok && sure {
		*w = rest
	}
	return run, ok && sure
}

// parseSuitsFirst reads "clubs 5 diamonds 2" or "clubs: A 3 9, hearts: 4 K". In a
// pile that has both forms a lone number could be either, so that is not read.
func parseSuitsFirst(w notation.Words) (pile smallplot.Pile, ok bool) {
	for moreItems(&w) {
		suit, known := countedSuit(w.Word(0))
		w.Skip(1)
		if w.At(0).Kind == notation.Colon {
			w.Skip(1)
		}
		w.Take("x", "×", "=", "-")
		typed := takeNumbers(&w)
		n, counted := amount(strings.Join(typed, " "))
		if known && counted {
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
	for w := notation.Lex(s); moreItems(&w); w.Skip(1) {
		name := strings.TrimLeft(w.Word(0), "0123456789")
		n, counted := notation.Number(strings.TrimSuffix(w.Word(0), name))
		suit := suitOf(name)
		if !counted || suit == 0 || pile.Of(suit) > 0 {
			return ParsePile(s)
		}
		pile.Counts = append(pile.Counts, smallplot.Count{N: n, Suit: suit})
	}
	if pile.Counts == nil {
		return ParsePile(s)
	}
	return pile, nil
}

// WithOthers fills counts out to the size that was tracked, with cards worth nothing.
func WithOthers(g *smallplot.Game, seat engine.Seat, pile smallplot.Pile) smallplot.Pile {
	rest := g.Collected(seat) - pile.Size()
	onlyCounts := len(pile.Cards) == 0 && len(pile.Counts) <= 2 && pile.Of(0) == 0
	if g.Tracked() && rest > 0 && onlyCounts {
		pile.Counts = append(pile.Counts, smallplot.Count{N: rest})
	}
	return pile
}

// Amended reads a fix that gives only what a round's counts, a secret card or a pile should have
// been, as it would be typed when asked for.
func Amended(g *smallplot.Game, w notation.Words, old engine.Action) (move engine.Move, err error) {
	w.Take(string(old.Move.Verb()))
	switch was := old.Move.(type) {
	case smallplot.Took:
		return ParseTook(w, nil)
	case smallplot.Secret:
		card, err := parseSecret(w, SecretsAs(g.Options()))
		return smallplot.Secret{Card: card}, err
	case smallplot.Pile:
		revealed, notSuits := ParseReveal(w)
		if was.InOrder && notSuits == nil {
			return revealed, nil
		}
		pile, err := ParseCounts(w.Raw())
		counts, ok := w.Numbers()
		if ok && len(counts) == 2 {
			return Counted(g, old.By, counts...), nil
		}
		return WithOthers(g, old.By, pile), err
	}
	return nil, errors.ErrUnsupported
}

// Counted is a pile of which only the cards that score were counted: a player's
// own suit, and then perhaps its partner.
func Counted(g *smallplot.Game, seat engine.Seat, counts ...int) smallplot.Pile {
	var pile smallplot.Pile
	for i, suit := range []cards.Suit{g.Suit(seat), g.Options().Rules.Partner(g.Suit(seat))}[:len(counts)] {
		pile.Counts = append(pile.Counts, smallplot.Count{N: counts[i], Suit: suit})
	}
	return WithOthers(g, seat, pile)
}
