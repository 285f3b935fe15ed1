package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// GameName is a game as a record names it.
type GameName string

// Syntax is one game's part of the notation.
type Syntax interface {
	Name() GameName
	// Title is the game's name in a sentence.
	Title() string
	// Translated reports whether it can be played in other languages. Its records are in English all the same.
	Translated() bool
	// Keys lists the header keys that its Options take.
	Keys() []Key
	// NewOptions is a set-up in which nothing has been chosen yet.
	NewOptions() Options
	// Verbs lists the words that start its moves.
	Verbs() []string
	// ParseMove reads one move, after any name. first is true at the start of a line.
	ParseMove(p Parser, w *Words, by engine.Seat, first bool) (Draft, error)
	// FormatMove writes a move in full, so that it reads back the same.
	FormatMove(engine.Move) string
	// Wording is the players' own words in a move, such as a question's, or "" if it has none.
	Wording(engine.Move) string
}

// Options is the values in a header that belong to its game.
type Options interface {
	Set(key Key, value Words) error
	// Value is a key's value as it is written, or "" if none was set.
	Value(Key) string
	// Format is the lowest format that has every value that is set.
	Format() int
	// NewGame sets the game up, or says why it can't be played.
	NewGame(players int) (engine.Game, error)
}

// Games is the games that a record may name.
type Games []Syntax

// Names lists the games as a record names them.
func (games Games) Names() []string {
	names := make([]string, len(games))
	for i, game := range games {
		names[i] = string(game.Name())
	}
	return names
}

// Find reads a game's name.
func (games Games) Find(typed string) (Syntax, error) {
	name, err := Choose("the game", typed, games.Names()...)
	if err != nil {
		return nil, err
	}
	return games[slices.Index(games.Names(), name)], nil
}

// Owner is the one game that a key belongs to, or nil if there is not just one.
func (games Games) Owner(key Key) Syntax {
	owners := slices.DeleteFunc(slices.Clone(games), func(game Syntax) bool { return !slices.Contains(game.Keys(), key) })
	if len(owners) != 1 {
		return nil
	}
	return owners[0]
}

// Taking is the first game that takes a value for a key. Failing that it is the first that
// has the key, which can then say what is wrong with the value. It is nil if none has.
func (games Games) Taking(f Field) Syntax {
	var first Syntax
	for _, game := range games {
		if !slices.Contains(game.Keys(), f.Key) {
			continue
		}
		err := game.NewOptions().Set(f.Key, f.Value)
		if err == nil {
			return game
		}
		if first == nil {
			first = game
		}
	}
	return first
}

// slug makes "The Small Plot", "small_plot" and "small-plot" the same.
func slug(s string) string {
	s = strings.TrimPrefix(text.Fold(text.Narrow(s)), "the ")
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_‐‑–", r) {
			return -1
		}
		return r
	}, s)
}

// Choose finds the value that a word stands for.
func Choose[T ~string](what, typed string, choices ...T) (T, error) {
	names := text.Strings(choices)
	i := slices.IndexFunc(names, func(name string) bool { return slug(name) == slug(typed) })
	if i >= 0 {
		return choices[i], nil
	}
	return "", fmt.Errorf("%s must be %s, not %q.%s",
		what, text.Or(names), text.Clip(typed, 30), text.DidYouMean(typed, names))
}

// InRange reads a key's value as a number.
func InRange(key Key, value string, least, most int) (int, error) {
	n, ok := Number(text.Narrow(value))
	if !ok || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %q", key, least, most, text.Clip(value, 30))
	}
	return n, nil
}

// ParseSide reads a board's side, as "5" or "5x5".
func ParseSide(value string) (int, error) {
	square := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(value), "×", "x"), " ", "")
	across, down, both := strings.Cut(square, "x")
	if both && across == down {
		value = across
	}
	return InRange(KeyBoard, value, grid.MinSide, grid.MaxSide)
}

// NumberValue writes an option that is a number, where zero means that none was set.
func NumberValue(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }

// Header is how a game was set up.
type Header struct {
	Game    Syntax
	Players []string
	Saved   time.Time // zero outside the store
	Options Options
}

// Practice reports whether the program is one of the players.
func (h Header) Practice() bool { return h.Options.Value(KeyPartner) != "" }

// NewGame sets the game up, or says why it can't be played.
func (h Header) NewGame() (engine.Game, error) { return h.Options.NewGame(len(h.Players)) }

// String is the header's lines, and the blank line after them.
func (h Header) String() string {
	shared := map[Key]string{KeyGame: string(h.Game.Name()), KeyPlayers: Names(h.Players)}
	if !h.Saved.IsZero() {
		shared[KeyFormat], shared[KeySaved] = strconv.Itoa(h.Format()), h.Saved.Format(time.RFC3339)
	}
	var b strings.Builder
	for _, key := range (Games{h.Game}).keys() {
		value := shared[key] + h.Options.Value(key)
		if value != "" && (key != KeySet || !h.Saved.IsZero()) {
			b.WriteString(string(key) + ": " + value + "\n")
		}
	}
	return b.String() + "\n"
}
