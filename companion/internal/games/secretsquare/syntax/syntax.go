// Package syntax is Secret Square's part of the notation: its header and its moves.
package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// Syntax implements notation.Syntax.
type Syntax struct {
	// First leaves out the words that came after format 1, any of which may be a picture's name.
	First bool
}

// Name implements notation.Syntax.
func (Syntax) Name() notation.GameName { return "secret-square" }

// Title implements notation.Syntax.
func (Syntax) Title() string { return "Secret Square" }

// Translated implements notation.Syntax.
func (Syntax) Translated() bool { return true }

// Keys implements notation.Syntax.
func (Syntax) Keys() []notation.Key {
	return []notation.Key{
		notation.KeyBoard, notation.KeyRounds, notation.KeyChips, notation.KeyTrack, notation.KeyPartner,
		notation.KeyDeck, notation.KeySet,
	}
}

// Verbs implements notation.Syntax.
func (s Syntax) Verbs() []string {
	verbs := []string{"score", "yes", "no", "found", "guess", "ask", "squares", "hide", "rehide", "restart"}
	if s.First {
		return verbs
	}
	return append(verbs, "skip", "join", "leave", "moved")
}

// MoveFormat implements match.Rules.
func (Syntax) MoveFormat(_ engine.Game, kept notation.Draft) int {
	switch kept.Move.(type) {
	case secretsquare.Skip, secretsquare.Join, secretsquare.Leave, secretsquare.Moved:
		return notation.Format2
	}
	if kept.Member != "" {
		return notation.Format2
	}
	return notation.Format1
}

// Wording implements notation.Syntax.
func (Syntax) Wording(move engine.Move) string {
	ask, _ := move.(secretsquare.Ask)
	return ask.Text
}

// NewOptions implements notation.Syntax.
func (Syntax) NewOptions() notation.Options { return &Options{} }

// Role is what the program does in the first round of practice.
type Role string

// The roles. A Host hides in every round, for any number of Seekers.
const (
	Hider  Role = "hider"
	Seeker Role = "seeker"
	Host   Role = "host"
)

// Options implements notation.Options.
type Options struct {
	secretsquare.Options
	// Role makes it a practice game, whose pictures Seed deals.
	Role Role
	Seed uint64
	// SetID names the snapshot of the table's own pictures, if it has any.
	SetID string
	// AsListed lays pictures in full rows, as a short list is. It is not saved.
	AsListed bool
	// Reader reads this game's questions. It is not saved.
	Reader question.Reader
}

// OptionsOf is the options in a header of this game.
func OptionsOf(h notation.Header) *Options { return h.Options.(*Options) }

// ReaderFor is the game's reader, ready for a state of it.
func (o *Options) ReaderFor(g *secretsquare.Game) *question.Reader {
	o.Reader.Placeless = g.Placeless()
	return &o.Reader
}

// Format implements notation.Options.
func (o *Options) Format() int {
	if o.Track == secretsquare.TrackNames || o.Role == Host || o.SetID != "" {
		return notation.Format2
	}
	return notation.Format1
}

// Set implements notation.Options.
func (o *Options) Set(key notation.Key, w notation.Words) (err error) {
	switch key {
	case notation.KeyBoard:
		o.Board, err = notation.ParseSide(w.Value())
	case notation.KeyRounds:
		o.Rounds, err = notation.InRange(key, w.Value(), 1, secretsquare.MaxRounds)
	case notation.KeyChips:
		o.Chips, err = parseChips(w)
	case notation.KeyTrack:
		o.Track, err = notation.Choose("track", w.Value(), secretsquare.TrackSquares, secretsquare.TrackNames, secretsquare.TrackCounts)
	case notation.KeyPartner:
		o.Role, err = notation.Choose("partner", w.Value(), Hider, Seeker, Host)
	case notation.KeySet:
		const idLength = 12
		o.SetID = strings.ToLower(w.Value())
		if len(o.SetID) != idLength || strings.Trim(o.SetID, "0123456789abcdef") != "" {
			err = errors.New("set is the id under which a saved game's pictures are kept: leave it out, and name a set with --pictures")
		}
	case notation.KeyDeck:
		o.Seed, err = strconv.ParseUint(w.Text(), 10, 64)
		if err != nil || o.Role == "" {
			err = errors.New("in Secret Square, deck is the number that deals a practice game: leave it out")
		}
	}
	return err
}

func parseChips(w notation.Words) (secretsquare.Chips, error) {
	if w.Take("off", "none") && !w.More() {
		return secretsquare.Chips{Off: true}, nil
	}
	counts, ok := w.Numbers()
	if !ok || len(counts) != 2 || min(counts[0], counts[1]) < 1 {
		return secretsquare.Chips{}, errors.New("chips must be the Hider's and each Seeker's, at least 1 each, such as 3, 7; or off")
	}
	return secretsquare.Chips{Hider: counts[0], Seeker: counts[1]}, nil
}

// Value implements notation.Options.
func (o *Options) Value(key notation.Key) string {
	switch {
	case key == notation.KeyBoard:
		return notation.NumberValue(o.Board)
	case key == notation.KeyRounds:
		return notation.NumberValue(o.Rounds)
	case key == notation.KeyChips && o.Chips.Off:
		return "off"
	case key == notation.KeyChips && o.Chips.Hider != 0:
		return fmt.Sprintf("%d, %d", o.Chips.Hider, o.Chips.Seeker)
	case key == notation.KeyTrack:
		return string(o.Track)
	case key == notation.KeySet:
		return o.SetID
	case key == notation.KeyPartner:
		return string(o.Role)
	case key == notation.KeyDeck && o.Role != "":
		return strconv.FormatUint(o.Seed, 10)
	}
	return ""
}

// NewGame implements notation.Options.
func (o *Options) NewGame(players int) (engine.Game, error) {
	if o.Role != "" && o.Role != Host && players != 2 {
		return nil, errors.New("partner belongs to a practice game, which has two players and a deck: leave it out")
	}
	options := o.Options
	options.Players, options.Hosted = players, o.Role == Host
	return secretsquare.New(options)
}

// FormatMove implements notation.Syntax.
func (Syntax) FormatMove(move engine.Move) string {
	parts := []string{string(move.Verb())}
	add := func(when bool, more ...string) {
		if when {
			parts = append(parts, more...)
		}
	}
	answers := map[bool]string{true: "yes", false: "no"}
	switch m := move.(type) {
	case secretsquare.Squares:
		add(true, notation.Names(m.Names))
	case secretsquare.Hide:
		add(true, m.Cell.String())
	case secretsquare.Rehide:
		add(m.Told, m.Cell.String())
	case secretsquare.Ask:
		if m.Text == "" {
			parts = nil
		}
		add(m.Text != "", notation.Quote(m.Text))
		add(true, answers[m.Yes])
		add(m.List.Mode != "", string(m.List.Mode), notation.FormatCells(m.List.Cells))
	case secretsquare.Guess:
		add(true, m.Cell.String(), answers[m.Yes])
	case secretsquare.Join:
		add(true, m.Seat.String())
		add(m.After != engine.Anyone, "after", m.After.String())
	case secretsquare.Leave:
		add(true, m.Seat.String())
	case secretsquare.ScoreNow:
		for _, chips := range m.Chips {
			add(true, strconv.Itoa(chips))
		}
	}
	return strings.Join(parts, " ")
}
