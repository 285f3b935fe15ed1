package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/text"
)

// Key is the word that starts a header line.
type Key string

// The header keys of format 1.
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

// KeySet names a set of pictures in the store, so only a saved game is written with it.
const KeySet Key = "set"

// KeyHouse came with format 2, so a player may be named like it.
const KeyHouse Key = "house"

// reserved is the keys that no player can be named after. The list is frozen: a word
// added to it would lock out saved games and scripts that use it as a name. It is in
// the order that fields are judged: a newer format explains everything else, and the
// game decides which of the rest apply.
var reserved = []Key{KeyFormat, KeySaved, KeyGame, KeyRules, KeyPlayers, KeyBoard, KeyHand,
	KeyAce, KeyColors, KeyRounds, KeyChips, KeyTrack, KeyPartner, KeyDeck}

// Reserved reports whether a word always starts a header line, and so is no name.
func Reserved(word string) bool { return slices.Contains(reserved, Key(text.Fold(word))) }

// keys is the reserved keys, and then any others that the games have.
func (games Games) keys() []Key {
	all := slices.Clone(reserved)
	for _, game := range games {
		all = append(all, slices.DeleteFunc(game.Keys(), func(key Key) bool { return slices.Contains(all, key) })...)
	}
	return all
}

// NearKey reports whether a word is a header key, or looks like a slip for one.
func (games Games) NearKey(word Key) bool {
	_, near := text.Closest(string(word), text.Strings(games.keys()))
	return near
}

// Field is one header line, or the flag that stands for it.
type Field struct {
	Key   Key
	Line  int // zero for a flag
	Value Words
}

// Flag is a field given on the command line.
func Flag(key Key, value string) Field { return Field{Key: key, Value: Lex(value)} }

// ParseField reads a clean line of the form "word: value", whatever the word.
func ParseField(line string, number int) (Field, bool) {
	w := lex(line, true)
	w.skipNumbering()
	if w.At(0).Kind != Word || w.At(1).Kind != Colon {
		return Field{}, false
	}
	// Not the word's narrow form: a player's name in wide letters is no header key.
	key := Key(strings.ToLower(strings.TrimRight(line[w.At(0).from:w.At(0).to], ".!")))
	return Field{key, number, w.After(2)}, true
}

// FieldError is a header that can't be used.
type FieldError struct {
	Line int // zero when no one line is at fault
	Err  error
}

func (e *FieldError) Error() string { return e.Err.Error() }

func (e *FieldError) Unwrap() error { return e.Err }

// ErrNewerFormat refuses a record written by a later release.
var ErrNewerFormat = errors.New("a newer tableside wrote this game: upgrade to open it")

// Start is the ways to begin a record, for a message.
func (games Games) Start() string {
	return `"game: ` + strings.Join(games.Names(), `" or "game: `) + `"`
}

// ParseHeader makes a header from its fields, in any order. It does not judge
// whether the game can be played; NewGame does.
func (games Games) ParseHeader(fields []Field) (h Header, err error) {
	keys := games.keys()
	for _, key := range keys {
		seen := false
		for _, f := range fields {
			switch {
			case f.Key == key && seen && slices.Index(keys, key) <= slices.Index(keys, KeyGame):
				err = fmt.Errorf("%s is given twice: keep one or, if these are two games, put each in a file of its own",
					key)
			case f.Key == key && seen:
				err = fmt.Errorf("%s is given twice: keep one", key)
			case f.Key == key:
				seen, err = true, games.set(&h, key, f.Value)
			case key == KeySaved && !slices.Contains(keys, f.Key):
				err = fmt.Errorf("%q is not a header key or a player.%s The keys are %s", text.Clip(string(f.Key), 30),
					text.DidYouMean(string(f.Key), text.Strings(keys)), strings.Join(text.Strings(keys), ", "))
			}
			if err != nil {
				return h, &FieldError{f.Line, err}
			}
		}
		switch {
		case key == KeyGame && !seen:
			return h, &FieldError{Err: errors.New("no game is named: start with " + games.Start())}
		case key == KeyPlayers && !seen:
			return h, &FieldError{Err: errors.New(`no players are named: add a line such as "players: Ana, Ben" before the moves`)}
		}
	}
	return h, nil
}

// set reads one field's value into a header.
func (games Games) set(h *Header, key Key, w Words) (err error) {
	for last := w.Len() - 1; w.At(last).Kind == Comma || w.At(last).Kind == Semicolon; last-- {
		w.tokens = w.tokens[:last]
	}
	value := w.Value()
	switch {
	case key == KeyFormat:
		err = checkFormat(value)
	case key == KeySaved:
		h.Saved, err = parseTime(value)
	case key == KeyGame:
		h.Game, err = games.Find(value)
		if err == nil {
			h.Options = h.Game.NewOptions()
		}
	case key == KeyPlayers:
		h.Players, err = parsePlayers(w)
	case slices.Contains(h.Game.Keys(), key):
		err = h.Options.Set(key, w)
	case games.Owner(key) != nil:
		err = fmt.Errorf("%s belongs to %s, not to %s: leave it out", key, games.Owner(key).Title(), h.Game.Title())
	default:
		err = fmt.Errorf("%s has no %s: leave it out", h.Game.Title(), key)
	}
	return err
}

func parseTime(value string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05", time.DateTime,
		"2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		t, err := time.ParseInLocation(layout, strings.ToUpper(value), time.UTC)
		if err == nil && !t.IsZero() {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("saved must be a time such as 2026-12-25T18:30:00Z, not %q: in a record written by hand, leave it out",
		text.Clip(value, 30))
}

func parsePlayers(w Words) ([]string, error) {
	const mostPlayers = 8
	names := w.Names()
	if len(names) > mostPlayers {
		return nil, fmt.Errorf("%d players are named, and the most is %d", len(names), mostPlayers)
	}
	if len(names) < 2 {
		return nil, errors.New("it takes at least two players, with commas between their names: Ana, Ben")
	}
	for i, name := range names {
		err := CheckName(name, names[:i])
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}
