package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// game is the one game that a key belongs to, or "" for both.
func (k Key) game() GameName {
	switch k {
	case KeyRules, KeyHand, KeyAce, KeyColors:
		return SmallPlot
	case KeyRounds, KeyChips, KeyTrack:
		return SecretSquare
	}
	return ""
}

// set reads one field's value into the header.
func (h *Header) set(key Key, w words) (err error) {
	if only := key.game(); only != "" && only != h.Game {
		return fmt.Errorf("%s belongs to %s, not to %s: leave it out", key, only.Title(), h.Game.Title())
	}
	for last := len(w.tokens) - 1; w.at(last).kind == comma || w.at(last).kind == semicolon; last-- {
		w.tokens = w.tokens[:last]
	}
	value := strings.TrimRight(w.text(), ".")
	switch key {
	case KeyFormat:
		if n, _ := number(value); n > Format {
			return fmt.Errorf("format is %d and this program reads format %d, so %w", n, Format, ErrNewerFormat)
		}
		_, err = Choose("format", value, strconv.Itoa(Format))
	case KeySaved:
		h.Saved, err = parseTime(value)
	case KeyGame:
		h.Game, err = ParseGame(value)
	case KeyRules:
		h.Plot.Rules, err = ParseRuleSet(value)
	case KeyPlayers:
		h.Players, err = parsePlayers(w)
	case KeyBoard:
		err = h.setBoard(value)
	case KeyHand:
		h.Plot.Hand, err = inRange(key, value, 1, smallplot.MaxHand)
	case KeyAce:
		h.Plot.Ace, err = Choose("ace", value, smallplot.AceHigh, smallplot.AceLow)
	case KeyColors:
		h.Plot.Colors, err = parseColors(w)
	case KeyRounds:
		h.Square.Rounds, err = inRange(key, value, 1, secretsquare.MaxRounds)
	case KeyChips:
		h.Square.Chips, err = parseChips(w)
	case KeyTrack:
		h.Square.Track, err = Choose("track", value, secretsquare.TrackSquares, secretsquare.TrackCounts)
	case KeyPartner:
		if h.Game == SecretSquare {
			h.Role, err = Choose("partner", value, Hider, Seeker)
		} else {
			h.Partner, err = Choose("partner", value, partner.Styles()...)
		}
	case KeyDeck:
		err = h.setDeck(w)
	}
	return err
}

func inRange(key Key, value string, least, most int) (int, error) {
	n, ok := number(value)
	if !ok || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %q", key, least, most, text.Clip(value, 30))
	}
	return n, nil
}

func (h *Header) setBoard(value string) (err error) {
	square := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(value), "×", "x"), " ", "")
	if across, down, both := strings.Cut(square, "x"); both && across == down {
		value = across
	}
	side := &h.Plot.Board
	if h.Game == SecretSquare {
		side = &h.Square.Board
	}
	*side, err = inRange(KeyBoard, value, grid.MinSide, grid.MaxSide)
	return err
}

func parseTime(value string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05", time.DateTime,
		"2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		if t, err := time.ParseInLocation(layout, strings.ToUpper(value), time.UTC); err == nil && !t.IsZero() {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("saved must be a time such as 2026-12-25T18:30:00Z, not %q: in a record written by hand, leave it out", text.Clip(value, 30))
}

func parsePlayers(w words) ([]string, error) {
	names := splitNames(w)
	if len(names) > secretsquare.MaxPlayers {
		return nil, fmt.Errorf("%d players are named, and the most is %d", len(names), secretsquare.MaxPlayers)
	}
	if len(names) < 2 {
		return nil, errors.New("it takes at least two players, with commas between their names: Ana, Ben")
	}
	for i, name := range names {
		if err := CheckName(name, names[:i]); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func parseColors(w words) (colors [2]cards.Color, err error) {
	for i := range colors {
		w.more()
		colors[i] = colorOf(w.word(0))
		w.skip(1)
	}
	if w.more() || colors[0] == 0 || colors[1] == 0 {
		err = errors.New("colors must give each player's colour: red, black or black, red")
	}
	return colors, err
}

func parseChips(w words) (secretsquare.Chips, error) {
	if w.take("off", "none") && !w.more() {
		return secretsquare.Chips{Off: true}, nil
	}
	counts, ok := numbers(&w)
	if !ok || len(counts) != 2 || min(counts[0], counts[1]) < 1 {
		return secretsquare.Chips{}, errors.New("chips must be the Hider's and each Seeker's, at least 1 each, such as 3, 7; or off")
	}
	return secretsquare.Chips{Hider: counts[0], Seeker: counts[1]}, nil
}

// numbers reads what is left of a line as a list of numbers.
func numbers(w *words) ([]int, bool) {
	var list []int
	for ; w.more(); w.skip(1) {
		n, ok := number(w.word(0))
		if !ok {
			return nil, false
		}
		list = append(list, n)
	}
	return list, true
}

func (h *Header) setDeck(w words) (err error) {
	if h.Game == SecretSquare {
		if h.Seed, err = strconv.ParseUint(w.text(), 10, 64); err != nil || h.Role == "" {
			return errors.New("in Secret Square, deck is the number that deals a practice game: leave it out")
		}
		return nil
	}
	pile, err := parsePile(w)
	if err != nil || len(pile.Counts) > 0 {
		return errors.New("deck must list each of the 52 cards once")
	}
	h.Plot.Deck = pile.Cards
	return nil
}
