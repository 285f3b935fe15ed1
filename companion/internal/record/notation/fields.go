package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
)

// Key is the word that starts a header line.
type Key string

// The header keys.
const (
	KeyFormat  Key = "format"
	KeySaved   Key = "saved"
	KeyGame    Key = "game"
	KeyRules   Key = "rules"
	KeyPlayers Key = "players"
	KeyBoard   Key = "board"
	KeyHand    Key = "hand"
	KeyAce     Key = "ace"
	KeyColors  Key = "colors"
	KeyRounds  Key = "rounds"
	KeyChips   Key = "chips"
	KeyTrack   Key = "track"
	KeyPartner Key = "partner"
	KeyDeck    Key = "deck"
)

// keys is in the order that fields are judged: a newer format explains
// everything else, and the game decides which of the rest apply.
var keys = []Key{KeyFormat, KeySaved, KeyGame, KeyRules, KeyPlayers, KeyBoard, KeyHand,
	KeyAce, KeyColors, KeyRounds, KeyChips, KeyTrack, KeyPartner, KeyDeck}

func isKey(name string) bool { return slices.Contains(keys, Key(text.Fold(name))) }

// Field is one header line, or the flag that stands for it.
type Field struct {
	Key   Key
	Line  int // zero for a flag
	value words
}

// Flag is a field given on the command line.
func Flag(key Key, value string) Field {
	return Field{Key: key, value: lex(text.Clean(value), false)}
}

// Known reports whether the field's key is a header key.
func (f Field) Known() bool { return slices.Contains(keys, f.Key) }

// NearKey reports whether the field's key looks like a slip for a header key.
func (f Field) NearKey() bool {
	_, near := text.Closest(string(f.Key), keyNames())
	return near
}

func keyNames() []string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = string(k)
	}
	return names
}

// ParseField reads a clean line of the form "word: value", whatever the word.
func ParseField(line string, number int) (Field, bool) {
	w := lex(line, true)
	w.skipNumbering()
	if w.at(0).kind != word || w.at(1).kind != colon {
		return Field{}, false
	}
	// Not the word's narrow form: a player's name in wide letters is no header key.
	key := Key(strings.ToLower(strings.TrimRight(line[w.at(0).from:w.at(0).to], ".!")))
	w.skip(2)
	return Field{key, number, w}, true
}

// Names reads the field's value as a list of names.
func (f Field) Names() []string { return splitNames(f.value) }

// FieldError is a header that can't be used.
type FieldError struct {
	Line int // zero when no one line is at fault
	Err  error
}

func (e *FieldError) Error() string { return e.Err.Error() }
func (e *FieldError) Unwrap() error { return e.Err }

// ErrNewerFormat refuses a record written by a later release.
var ErrNewerFormat = errors.New("a newer tableside wrote this game: upgrade to open it")

// ParseHeader makes a header from its fields, in any order. It does not judge
// whether the game can be played; NewGame does.
func ParseHeader(fields []Field) (Header, error) {
	var h Header
	for _, key := range keys {
		seen := false
		for _, f := range fields {
			var err error
			switch {
			case f.Key == key && seen && slices.Index(keys, key) <= slices.Index(keys, KeyGame):
				err = fmt.Errorf("%s is given twice: keep one or, if these are two games, put each in a file of its own", key)
			case f.Key == key && seen:
				err = fmt.Errorf("%s is given twice: keep one", key)
			case f.Key == key:
				seen, err = true, h.set(key, f.value)
			case key == KeySaved && !f.Known():
				err = unknownKey(f.Key)
			}
			if err != nil {
				return h, &FieldError{f.Line, err}
			}
		}
		switch {
		case key == KeyGame && !seen:
			return h, &FieldError{Err: errors.New(`no game is named: start with "game: small-plot" or "game: secret-square"`)}
		case key == KeyPlayers && !seen:
			return h, &FieldError{Err: errors.New(`no players are named: add a line such as "players: Ana, Ben" before the moves`)}
		case key == KeyRules && !seen && h.Game == SmallPlot:
			h.Plot.Rules = smallplot.Standard
		}
	}
	if h.Practice() && (len(h.Players) != 2 || h.Game == SmallPlot && h.Plot.Deck == nil) {
		return h, &FieldError{Err: errors.New("partner belongs to a practice game, which has two players and a deck: leave it out")}
	}
	return h, nil
}

func unknownKey(key Key) error {
	names := keyNames()
	return fmt.Errorf("%q is not a header key or a player.%s The keys are %s",
		text.Clip(string(key), 30), text.DidYouMean(string(key), names), strings.Join(names, ", "))
}
