package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// The limits of a record.
const (
	MaxRecord = 8 << 20 // bytes
	MaxLine   = 4 << 10 // bytes
	MaxName   = text.MaxName
)

// ErrLongLine refuses a line past MaxLine.
var ErrLongLine = errors.New("the line is longer than the limit of 4 KiB: shorten it, or split it into several")

// reservedNames are the names that no player can have. The list is frozen: a word
// added to it would lock out saved games and scripts that use it as a name.
var reservedNames = []string{"format", "saved", "game", "rules", "players", "board", "hand",
	"ace", "colors", "rounds", "chips", "track", "partner", "deck"}

// CheckName refuses a name that a player can't have beside the others.
func CheckName(name string, others []string) error {
	switch {
	case name == "":
		return errors.New("a player needs a name")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("the name %q is longer than the limit of %d characters: use a shorter one", text.Clip(name, 20), MaxName)
	case slices.Contains(reservedNames, text.Fold(name)):
		return fmt.Errorf("a player can't be called %q, because that word starts a header line: add an initial", name)
	case slices.ContainsFunc(others, func(other string) bool { return text.Fold(other) == text.Fold(name) }):
		return fmt.Errorf("two players are called %q: add an initial to tell them apart", name)
	}
	return nil
}

// seatOf finds a player by the strictest comparison that fits one, since two of
// them may differ by no more than the loosest ignores.
func seatOf(name string, players []string) engine.Seat {
	seat := slices.Index(players, name)
	for _, fold := range [...]func(string) string{text.Fold, text.Caseless} {
		if seat < 0 {
			folded := fold(name)
			seat = slices.IndexFunc(players, func(p string) bool { return fold(p) == folded })
		}
	}
	return engine.Seat(seat)
}

// SplitNames reads a list of names typed outside a record, where # is no comment.
func SplitNames(list string) []string {
	w := lex(text.Clean(list), false)
	return splitNames(w)
}

func splitNames(w words) []string {
	var names []string
	for _, part := range w.split() {
		if name := part.text(); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Name writes a player's or picture's name, in quotes if it could be misread.
func Name(name string) string {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	initial, _ := utf8.DecodeRuneInString(name)
	odd := strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ' ' && r != '-'
	})
	if odd || !unicode.IsLetter(initial) || first == "allow" || isEdit(first) {
		return Quote(name)
	}
	return name
}

// Names writes a list of names. An empty one is a gap in the grid.
func Names(names []string) string {
	written := make([]string, len(names))
	for i, name := range names {
		if written[i] = gap; name != "" {
			written[i] = Name(name)
		}
	}
	return strings.Join(written, ", ")
}
