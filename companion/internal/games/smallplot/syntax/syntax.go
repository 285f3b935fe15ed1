// Package syntax is The Small Plot's part of the notation: its header and its moves.
package syntax

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Syntax implements notation.Syntax.
type Syntax struct{}

// Name implements notation.Syntax.
func (Syntax) Name() notation.GameName { return "small-plot" }

// Title implements notation.Syntax.
func (Syntax) Title() string { return "The Small Plot" }

// Translated implements notation.Syntax.
func (Syntax) Translated() bool { return false }

// Keys implements notation.Syntax.
func (Syntax) Keys() []notation.Key {
	return []notation.Key{
		notation.KeyRules, notation.KeyBoard, notation.KeyHand, notation.KeyAce,
		notation.KeyColors, notation.KeyTrack, notation.KeyPartner, notation.KeyDeck, notation.KeyHouse,
	}
}

// Verbs implements notation.Syntax.
func (Syntax) Verbs() []string {
	return []string{
		"score", "card", "token", "end", "pass", "stop", "flip", "secret", "pile", "table",
		"track", "took", "lost", "reveal",
	}
}

// MoveFormat implements match.Rules: format 1 states the table only between rounds,
// and the ace's rank only in the header. Format 3 brought tracking by rounds, and the reveal.
func (Syntax) MoveFormat(_ engine.Game, kept notation.Draft) int {
	switch move := kept.Move.(type) {
	case smallplot.TrackRounds, smallplot.Took, smallplot.Lost:
		return notation.Format3
	case smallplot.Pile:
		if move.InOrder {
			return notation.Format3
		}
	case smallplot.RankAce:
		return notation.Format2
	case smallplot.Table:
		if move.Tokens != nil {
			return notation.Format2
		}
	}
	return notation.Format1
}

// Wording implements notation.Syntax.
func (Syntax) Wording(move engine.Move) string {
	card, _ := move.(smallplot.Card)
	return card.Hint.String()
}

// NewOptions implements notation.Syntax.
func (Syntax) NewOptions() notation.Options {
	return &Options{Options: smallplot.Options{Rules: smallplot.Standard}}
}

// Options implements notation.Options.
type Options struct {
	smallplot.Options
	// Partner makes it a practice game.
	Partner partner.Style
}

// OptionsOf is the options in a header of this game.
func OptionsOf(h notation.Header) *Options { return h.Options.(*Options) }

// ParseRuleSet reads the name of a rule set.
func ParseRuleSet(name string) (smallplot.RuleSet, error) {
	return notation.Choose("rules", name, smallplot.RuleSets()...)
}

// Set implements notation.Options.
func (o *Options) Set(key notation.Key, w notation.Words) (err error) {
	switch key {
	case notation.KeyRules:
		o.Rules, err = ParseRuleSet(w.Value())
	case notation.KeyBoard:
		o.Board, err = notation.ParseSide(w.Value())
	case notation.KeyHand:
		o.Hand, err = notation.InRange(key, w.Value(), 1, smallplot.MaxHand)
	case notation.KeyAce:
		o.Ace, err = notation.Choose("ace", w.Value(), smallplot.AceHigh, smallplot.AceLow)
	case notation.KeyColors:
		for i := range o.Colors {
			w.More()
			o.Colors[i] = colorOf(w.Word(0))
			w.Skip(1)
		}
		if w.More() || o.Colors[0] == 0 || o.Colors[1] == 0 {
			err = errors.New("colors must give each player's colour: red, black or black, red")
		}
	case notation.KeyTrack:
		var track string
		track, err = notation.Choose("track", w.Value(), trackMoves, trackRounds)
		o.ByRounds = track == trackRounds
	case notation.KeyPartner:
		o.Partner, err = partner.ParseStyle(w.Value())
	case notation.KeyHouse:
		o.House, err = ParseHouse(w.Value())
	case notation.KeyDeck:
		pile, unread := parsePile(w)
		o.Deck = pile.Cards
		if unread != nil || len(pile.Counts) > 0 {
			err = errors.New("deck must list each of the 52 cards once")
		}
	}
	return err
}

// Value implements notation.Options.
func (o *Options) Value(key notation.Key) string {
	switch key {
	case notation.KeyRules:
		return string(o.Rules)
	case notation.KeyBoard:
		return notation.NumberValue(o.Board)
	case notation.KeyHand:
		return notation.NumberValue(o.Hand)
	case notation.KeyAce:
		return string(o.Ace)
	case notation.KeyColors:
		if o.Colors[0] != 0 {
			return o.Colors[0].String() + ", " + o.Colors[1].String()
		}
	case notation.KeyTrack:
		if o.ByRounds { // the default is never written, so that earlier releases can open the game
			return trackRounds
		}
	case notation.KeyPartner:
		return string(o.Partner)
	case notation.KeyHouse:
		return FormatHouse(o.House)
	case notation.KeyDeck:
		return formatCards(o.Deck)
	}
	return ""
}

// Format implements notation.Options.
func (o *Options) Format() int {
	if o.ByRounds {
		return notation.Format3
	}
	inFormat1 := []partner.Style{"", partner.Friendly, partner.Sly, partner.Random}
	if o.House != (smallplot.House{}) || !slices.Contains(inFormat1, o.Partner) {
		return notation.Format2
	}
	return notation.Format1
}

// NewGame implements notation.Options.
func (o *Options) NewGame(players int) (engine.Game, error) {
	switch {
	case o.Partner != "" && (players != 2 || o.Deck == nil):
		return nil, errors.New("partner belongs to a practice game, which has two players and a deck: leave it out")
	case players != 2:
		return nil, fmt.Errorf("it takes 2 players to play The Small Plot, not %d: give two names with a comma between",
			players)
	}
	return smallplot.New(o.Options)
}

// FormatMove implements notation.Syntax.
func (Syntax) FormatMove(move engine.Move) string {
	parts := []string{string(move.Verb())}
	add := func(when bool, more ...string) {
		if when {
			parts = append(parts, more...)
		}
	}
	switch m := move.(type) {
	case smallplot.Card:
		add(true, m.Cell.String())
		add(m.Face.Suit != 0, "with", m.Face.String())
		add(m.Hint.Text != "", "hint", notation.Quote(m.Hint.Text))
		add(m.Hint.Text == "" && m.Hint != smallplot.Hint{}, "hint", m.Hint.String())
	case smallplot.Token:
		add(true, m.Cell.String())
		add(m.Request != "", "ask", string(m.Request))
	case smallplot.Flip:
		add(len(m.Suits) == 0, "none")
		for _, suit := range m.Suits {
			add(true, cards.Card{Suit: suit}.String())
		}
	case smallplot.ScoreNow:
		if m.Untracked {
			return untracked
		}
	case smallplot.RankAce:
		add(true, string(m.Ace))
	case smallplot.Secret:
		add(true, m.Card.String())
	case smallplot.Pile:
		add(!m.InOrder, formatPile(m))
		add(m.InOrder, cmp.Or(formatCards(m.Cards), "none"))
	case smallplot.TrackRounds:
		add(true, trackRounds)
	case smallplot.Took:
		add(true, strconv.Itoa(m.Tokens[0]), strconv.Itoa(m.Tokens[1]))
	case smallplot.Table:
		add(true, notation.FormatCells(m.Cells))
		for seat := 0; m.Tokens != nil && seat < len(Owners); seat++ {
			add(true, Owners[seat], notation.FormatCells(m.Tokens[seat]))
		}
	}
	return strings.Join(parts, " ")
}
