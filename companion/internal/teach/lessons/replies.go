package lessons

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// WordsOf splits a reply into lower-case words, keeping signs and suit symbols.
func WordsOf(reply string) []string {
	reply = strings.NewReplacer("−", "-", "–", "-", "'s", "").Replace(text.Fold(text.Narrow(reply)))
	return strings.FieldsFunc(reply, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '-' })
}

func readYes(reply string) (yes, ok bool) {
	words := WordsOf(reply)
	if len(words) > 0 {
		switch words[0] {
		case "y", "yes", "yeah", "yep", "allowed":
			return true, true
		case "n", "no", "nope", "not":
			return false, true
		}
	}
	return false, false
}

// readNumber finds the one number in a reply: "+3", "three chips", "minus 2".
// In a sum that is written out, it is the one after the equals sign.
func readNumber(reply string) (n int, ok bool) {
	spelled := []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	sign, found := 1, 0
	for _, word := range WordsOf(reply[strings.LastIndexByte(reply, '=')+1:]) {
		value, err := strconv.Atoi(word)
		switch {
		case err == nil:
			n, found = value, found+1
		case slices.Contains(spelled, word):
			n, found = slices.Index(spelled, word), found+1
		case word == "none" || word == "nothing":
			n, found = 0, found+1
		case word == "-" || word == "minus" || word == "negative":
			sign = -1
		}
	}
	return sign * n, found == 1
}

// ReadPlayers finds who a reply names, in seating order. An initial will do when
// it comes first.
func ReadPlayers(reply string, players []string) (seats []engine.Seat, ok bool) {
	words := WordsOf(reply)
	said := func(options ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(options, word) })
	}
	for seat, name := range players {
		name = text.Fold(name)
		if said(name, "both", "everyone", "all") || len(words) > 0 && words[0] == name[:1] {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats, seats != nil || said("nobody", "none", "neither", "no", "noone", "no-one", "n")
}

func writePlayers(seats []engine.Seat, players []string) string {
	if len(seats) == 0 {
		return "nobody"
	}
	var names []string
	for _, seat := range seats {
		names = append(names, players[seat])
	}
	return text.And(names)
}
