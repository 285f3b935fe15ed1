package companion

import (
	"strings"

	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
)

// Setup is a new game's header, each value as it would be written in a record.
// An empty one is asked for, or takes its default.
type Setup struct {
	Game, Players, Board     string
	Rules, Hand, Ace, Colors string // The Small Plot
	Rounds, Chips, Track     string // Secret Square
	House                    string // The Small Plot's house rules
}

func (s Setup) answers() game.Answers {
	return game.Answers{
		notation.KeyGame: s.Game, notation.KeyPlayers: s.Players, notation.KeyBoard: s.Board,
		notation.KeyRules: s.Rules, notation.KeyHand: s.Hand, notation.KeyAce: s.Ace, notation.KeyColors: s.Colors, notation.KeyHouse: s.House,
		notation.KeyRounds: s.Rounds, notation.KeyChips: s.Chips, notation.KeyTrack: s.Track,
	}
}

// Sitting is how a game is shown and helped along. None of it is saved.
type Sitting struct {
	Coach    bool
	Hints    string // "forget", the default, or "remember"
	View     string // "grid", the default, "flip" or "words"
	Pictures string // a file, a folder, a kept set's name or "catalogue"
	Column   string // the heading or number of the file's column of names, or "all"
	Encoding string // the file's code page
	Seed     Seed
	Share    string // where to serve the page from the start: ShareNetwork, "local" or HOST:PORT
}

// oneOf reads a flag whose default is its first choice.
func oneOf[T ~string](flag, value string, choices ...T) (T, error) {
	if value == "" {
		return choices[0], nil
	}
	return notation.Choose(flag, value, choices...)
}

// sitting is a Sitting that has been checked and loaded.
type sitting struct {
	referee.Sitting
	pictures *pictures.Set
	opening  *notation.Draft // of a rematch, unless there are pictures to lay out
	share    string
}

// prepare checks a sitting, and gives the terminal its view.
func (c *Companion) prepare(s Sitting) (sitting, error) {
	ready := sitting{Sitting: referee.Sitting{Store: *c.store, Coach: s.Coach, Seed: seedOr(s.Seed)}, share: s.Share}
	if _, err := web.ParseAddress(s.Share); err != nil {
		return ready, err
	}
	hints, err := oneOf("--hints", s.Hints, "forget", "remember")
	if err != nil {
		return ready, err
	}
	view, err := oneOf("--view", s.View, "grid", "flip", "words")
	c.out.Viewer.Hints, c.out.Viewer.Flipped, c.out.Viewer.Words = hints == "remember", view == "flip", view == "words"
	if err == nil {
		ready.pictures, err = c.openPictures(s.Pictures, s.Column, s.Encoding)
	}
	return ready, err
}

// GameNames lists the games, for shell completion.
func GameNames() []string { return games.Names() }

// RuleSetNames lists The Small Plot's rule sets, for shell completion.
func RuleSetNames() []string { return text.Strings(smallplot.RuleSets()) }

// commaList splits a flag's value, such as "4,5".
func commaList(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
}
