package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// emojiStyle follows a suit's symbol when a phone types it.
const emojiStyle = "\uFE0F\uFE0E"

func suitOf(s string) cards.Suit {
	switch strings.TrimRight(s, emojiStyle) {
	case "c", "club", "clubs", "♣", "♧":
		return cards.Clubs
	case "d", "diamond", "diamonds", "♦", "♢":
		return cards.Diamonds
	case "h", "heart", "hearts", "♥", "♡", "❤":
		return cards.Hearts
	case "s", "spade", "spades", "♠", "♤":
		return cards.Spades
	}
	return 0
}

func colorOf(s string) cards.Color {
	switch s {
	case "r", "red":
		return cards.Red
	case "b", "black":
		return cards.Black
	}
	return 0
}

var numberWords = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen"}

// amount reads a number in digits or as a word.
func amount(s string) (int, bool) {
	i := slices.Index(numberWords, s)
	if i >= 0 {
		return i, true
	}
	return notation.Number(s)
}

func rankOf(s string) cards.Rank {
	switch s {
	case "a", "ace":
		return cards.Ace
	case "t":
		return 10
	case "j", "jack":
		return cards.Jack
	case "q", "queen":
		return cards.Queen
	case "k", "king":
		return cards.King
	}
	n, ok := amount(s)
	if ok && n >= 2 && n <= 10 {
		return cards.Rank(n)
	}
	return 0
}

// shortCard reads a card written as one word: "7c", "A♠" or "♠A".
func shortCard(s string) (cards.Card, bool) {
	s = strings.TrimRight(s, emojiStyle)
	_, last := utf8.DecodeLastRuneInString(s)
	card := cards.Card{Rank: rankOf(s[:len(s)-last]), Suit: suitOf(s[len(s)-last:])}
	_, first := utf8.DecodeRuneInString(s)
	if card.Suit == 0 && first > 1 {
		card = cards.Card{Rank: rankOf(strings.TrimLeft(s[first:], emojiStyle)), Suit: suitOf(s[:first])}
	}
	return card, card.Rank != 0 && card.Suit != 0
}

// takeCard reads "7c", "7 of clubs" or "7 clubs".
func takeCard(w *notation.Words) (cards.Card, bool) {
	if card, ok := shortCard(w.Word(0)); ok {
		w.Skip(1)
		return card, true
	}
	size := 2
	if w.Word(1) == "of" {
		size++
	}
	card := cards.Card{Rank: rankOf(w.Word(0)), Suit: suitOf(w.Word(size - 1))}
	if card.Rank == 0 || card.Suit == 0 {
		return cards.Card{}, false
	}
	w.Skip(size)
	return card, true
}

// ParseSecret reads a secret card. A bare suit will do where the rules need no rank.
func ParseSecret(s string, rules smallplot.RuleSet) (cards.Card, error) {
	return parseSecret(notation.Lex(s), rules)
}

func parseSecret(w notation.Words, rules smallplot.RuleSet) (cards.Card, error) {
	w.Take("the")
	card, whole := takeCard(&w)
	if !whole {
		card.Suit = suitOf(w.Word(0))
		switch {
		case card.Suit == 0:
			shown, meant := stray(w)
			return card, fmt.Errorf("expected a card such as 7c, 10h, Kd or queen of hearts, and found %s.%s", shown, meant)
		case rules.Switches():
			return card, fmt.Errorf("the secret card needs its rank too, such as 7%v, because the higher card may switch suit",
				card)
		}
		w.Skip(1)
	}
	return card, w.Finished("the secret card")
}

// countedSuit reads what a number counts: a suit, or other cards.
func countedSuit(s string) (cards.Suit, bool) {
	suit := suitOf(s)
	return suit, suit != 0 || s == "other" || s == "others"
}

// takeCount reads "3 clubs", "3clubs", "9 other", "clubs: 3" or a bare suit.
func takeCount(w *notation.Words) (smallplot.Count, bool) {
	first := w.Word(0)
	n, counted := amount(first)
	if first == "a" && len(w.Word(1)) > len("♥") {
		n, counted = 1, true
	}
	if suit, ok := countedSuit(w.Word(1)); ok && counted {
		w.Skip(2)
		w.Take("card", "cards")
		return smallplot.Count{N: n, Suit: suit}, true
	}
	name := strings.TrimLeft(first, "0123456789")
	suit, ok := countedSuit(name)
	n, counted = notation.Number(strings.TrimSuffix(first, name))
	spelledOut := len(name) > len("♥") && name[0] < utf8.RuneSelf
	if ok && counted && spelledOut {
		w.Skip(1)
		return smallplot.Count{N: n, Suit: suit}, true
	}
	if !ok || name != first {
		return smallplot.Count{}, false
	}
	w.Skip(1)
	at := 0
	if w.At(0).Kind == notation.Colon {
		at++
	}
	if n, counted := notation.Number(w.Word(at)); counted && (at > 0 || w.At(at+1).Kind != notation.Word) {
		w.Skip(at + 1)
		return smallplot.Count{N: n, Suit: suit}, true
	}
	return smallplot.Count{N: 1, Suit: suit}, true
}

// cardWords are the long words of cards and piles, for spotting a slip in one.
var cardWords = []string{"clubs", "diamonds", "hearts", "spades", "other", "ace", "jack", "queen", "king"}

// stray is the word to blame where no card or count can be read, and what it may
// have been meant as: in "2 dimonds", not the 2.
func stray(w notation.Words) (shown, meant string) {
	rest := w
	takeNumbers(&rest)
	rest.Take("of")
	_, known := countedSuit(rest.Word(0))
	if rest.Done() || known {
		rest = w
	}
	return rest.Shown(), text.DidYouMean(strings.TrimLeft(rest.Word(0), "0123456789"), cardWords)
}

// Slip is a "Did you mean" for the first misspelt word of a pile, or "".
func Slip(typed string) string {
	for w := notation.Lex(typed); !w.Done(); w.Skip(1) {
		t := w.At(0)
		_, known := countedSuit(t.Text)
		if !known && rankOf(t.Text) == 0 {
			meant := text.DidYouMean(t.Text, cardWords)
			if meant != "" {
				return ` "` + t.Text + `" is no suit or rank.` + meant
			}
		}
	}
	return ""
}

// MayBeCounts reports whether a pile of cards, such as "5c 2d", could have been
// meant as counts: it has only number cards, no two of one suit.
func MayBeCounts(p smallplot.Pile) bool {
	return len(p.Cards) > 0 && len(p.Counts) == 0 && !slices.ContainsFunc(p.Cards, func(c cards.Card) bool {
		return c.Rank < 2 || c.Rank > 10 || p.Of(c.Suit) > 1
	})
}

// CountOf writes a count: "1 club", "3 clubs", "9 other".
func CountOf(n int, suit cards.Suit) string {
	if suit == 0 {
		return strconv.Itoa(n) + " other"
	}
	return text.Count(n, strings.TrimSuffix(suit.String(), "s"))
}

func formatCards(list []cards.Card) string {
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}

func formatPile(p smallplot.Pile) string {
	var parts []string
	if len(p.Cards) > 0 {
		parts = append(parts, formatCards(p.Cards))
	}
	for _, count := range p.Counts {
		parts = append(parts, CountOf(count.N, count.Suit))
	}
	if parts == nil {
		return "none"
	}
	return strings.Join(parts, ", ")
}
