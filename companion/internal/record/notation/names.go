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

// CheckName refuses a name that a player can't have beside the others.
func CheckName(name string, others []string) error {
	switch {
	case name == "":
		return errors.New("a player needs a name")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("the name %q is longer than the limit of %d characters: use a shorter one",
			text.Clip(name, 20), MaxName)
	case Reserved(name):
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

// SplitNames reads a list of names typed outside a record.
func SplitNames(list string) []string { return Lex(list).Names() }

// Names reads what is left as a list of names.
func (w Words) Names() []string {
	var names []string
	for _, part := range w.Split() {
		name := part.Text()
		if name != "" {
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

// Gap stands for a cell with no square in a list of pictures.
const Gap = "-"

// Names writes a list of names. An empty one is a gap in the grid.
func Names(names []string) string {
	written := make([]string, len(names))
	for i, name := range names {
		written[i] = Gap
		if name != "" {
			written[i] = Name(name)
		}
	}
	return strings.Join(written, ", ")
}
