package lessons

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// wordsOf splits a reply into lower-case words, keeping signs and suit symbols.
func wordsOf(reply string) []string {
	reply = strings.NewReplacer("−", "-", "–", "-", "'s", "").Replace(text.Fold(text.Narrow(reply)))
	return strings.FieldsFunc(reply, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '-' })
}

func readYes(reply string) (yes, ok bool) {
	if words := wordsOf(reply); len(words) > 0 {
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
	for _, word := range wordsOf(reply[strings.LastIndexByte(reply, '=')+1:]) {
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

// readPlayers finds who a reply names, in seating order. An initial will do when
// it comes first.
func readPlayers(reply string, players []string) (seats []engine.Seat, ok bool) {
	words := wordsOf(reply)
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

// readSuit is the last suit in a reply, so that "clubs to spades" means spades.
func readSuit(reply string) cards.Suit {
	for _, word := range slices.Backward(wordsOf(reply)) {
		// Family is the rule set whose secret cards may be a bare suit.
		if card, err := notation.ParseSecret(word, smallplot.Family); err == nil && card.Rank == 0 {
			return card.Suit
		}
	}
	return 0
}

// readSquares reads the squares to take away, and has the referee check that
// they are on the table and are not all that is left.
func readSquares(reply string, g *secretsquare.Game) (grid.Set, error) {
	first, rest, _ := strings.Cut(text.Fold(reply), " ")
	mode := notation.ListModeOf(first)
	if mode == "" {
		mode, rest = secretsquare.Remove, reply
	}
	cells, err := notation.ParseCells(rest, notation.LayoutOf(g))
	if err != nil {
		return grid.Set{}, err
	}
	after := g.Clone().(*secretsquare.Game)
	_, err = after.Apply(engine.Action{By: engine.Anyone, Move: secretsquare.Ask{List: secretsquare.List{Mode: mode, Cells: cells}}})
	return g.Squares().Minus(after.Squares()), err
}

func pictureNames(g *secretsquare.Game, cells grid.Set) []string {
	var names []string
	for cell := range cells.All() {
		names = append(names, g.Picture(cell))
	}
	return names
}
