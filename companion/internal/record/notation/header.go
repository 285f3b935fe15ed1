package notation

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// Format is the newest version of the record that this program reads and writes.
const Format = 1

// GameName is one of the two games, as a record names it.
type GameName string

// The games.
const (
	SecretSquare GameName = "secret-square"
	SmallPlot    GameName = "small-plot"
)

// Title is the game's name in a sentence.
func (g GameName) Title() string {
	if g == SecretSquare {
		return "Secret Square"
	}
	return "The Small Plot"
}

// slug makes "The Small Plot", "small_plot" and "small-plot" the same.
func slug(s string) string {
	s = strings.TrimPrefix(text.Fold(s), "the ")
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_‐‑–", r) {
			return -1
		}
		return r
	}, s)
}

// Choose finds the value that a word stands for.
func Choose[T ~string](what, typed string, choices ...T) (T, error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if names[i] = string(choice); slug(names[i]) == slug(typed) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%s must be %s, not %q.%s", what, text.Or(names), text.Clip(typed, 30), text.DidYouMean(typed, names))
}

// ParseGame reads a game's name.
func ParseGame(name string) (GameName, error) {
	return Choose("the game", name, SecretSquare, SmallPlot)
}

// ParseRuleSet reads the name of a rule set.
func ParseRuleSet(name string) (smallplot.RuleSet, error) {
	return Choose("rules", name, smallplot.RuleSets()...)
}

// Header is how a game was set up.
type Header struct {
	Game    GameName
	Players []string
	Saved   time.Time // zero outside the store
	Plot    smallplot.Options
	Square  secretsquare.Options
	// Partner makes it a practice game of The Small Plot.
	Partner partner.Style
	// Role makes it a practice game of Secret Square, whose pictures Seed deals.
	Role Role
	Seed uint64
}

// Role is what the program does in the first round of practice at Secret Square.
type Role string

// The two roles.
const (
	Hider  Role = "hider"
	Seeker Role = "seeker"
)

// Practice reports whether the program is one of the players.
func (h Header) Practice() bool { return h.Partner != "" || h.Role != "" }

// NewGame sets the game up, or says why it can't be played.
func (h Header) NewGame() (engine.Game, error) {
	if h.Game == SecretSquare {
		h.Square.Players = len(h.Players)
		return secretsquare.New(h.Square)
	}
	if len(h.Players) != 2 {
		return nil, fmt.Errorf("it takes 2 players to play The Small Plot, not %d: give two names with a comma between", len(h.Players))
	}
	return smallplot.New(h.Plot)
}

// String is the header's lines, and the blank line after them.
func (h Header) String() string {
	var b strings.Builder
	put := func(key Key, value string, given bool) {
		if given {
			b.WriteString(string(key) + ": " + value + "\n")
		}
	}
	plot, square := h.Plot, h.Square
	put(KeyFormat, strconv.Itoa(Format), !h.Saved.IsZero())
	put(KeySaved, h.Saved.Format(time.RFC3339), !h.Saved.IsZero())
	put(KeyGame, string(h.Game), true)
	put(KeyRules, string(plot.Rules), plot.Rules != "")
	put(KeyPlayers, Names(h.Players), true)
	put(KeyBoard, strconv.Itoa(plot.Board+square.Board), plot.Board+square.Board != 0)
	put(KeyHand, strconv.Itoa(plot.Hand), plot.Hand != 0)
	put(KeyAce, string(plot.Ace), plot.Ace != "")
	put(KeyColors, plot.Colors[0].String()+", "+plot.Colors[1].String(), plot.Colors[0] != 0)
	put(KeyRounds, strconv.Itoa(square.Rounds), square.Rounds != 0)
	put(KeyChips, "off", square.Chips.Off)
	put(KeyChips, fmt.Sprintf("%d, %d", square.Chips.Hider, square.Chips.Seeker), square.Chips.Hider != 0)
	put(KeyTrack, string(square.Track), square.Track != "")
	put(KeyPartner, string(h.Partner)+string(h.Role), h.Practice())
	put(KeyDeck, formatCards(plot.Deck), plot.Deck != nil)
	put(KeyDeck, strconv.FormatUint(h.Seed, 10), h.Role != "")
	return b.String() + "\n"
}
