package companion

import (
	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Setup is a new game's header, each value as it would be written in a record.
// An empty one is asked for, or takes its default.
type Setup struct {
	Game, Players, Board     string
	Rules, Hand, Ace, Colors string // The Small Plot
	Rounds, Chips, Track     string // Secret Square, though both games have a Track
	House                    string // The Small Plot's house rules
}

func (s Setup) answers() game.Answers {
	answers := game.Answers{Values: map[notation.Key]string{
		notation.KeyGame: s.Game, notation.KeyPlayers: s.Players, notation.KeyBoard: s.Board,
		notation.KeyRules: s.Rules, notation.KeyHand: s.Hand, notation.KeyAce: s.Ace, notation.KeyColors: s.Colors,
		notation.KeyHouse:  s.House,
		notation.KeyRounds: s.Rounds, notation.KeyChips: s.Chips, notation.KeyTrack: s.Track,
	}}
	// Both games have the key, so its value tells which is meant.
	if s.Track != "" && answers.Game(games) == "" {
		meant := games.Taking(notation.Flag(notation.KeyTrack, s.Track))
		return answers.With(notation.KeyGame, string(meant.Name()))
	}
	return answers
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

// look gives the terminal the view that flags ask for.
func (c *Companion) look(hints, view string) error {
	hints, err := oneOf("--hints", hints, "forget", "remember")
	if err != nil {
		return err
	}
	view, err = oneOf("--view", view, "grid", "flip", "words")
	c.out.Viewer.Hints = hints == "remember"
	c.out.Viewer.Flipped = view == "flip"
	c.out.Viewer.Words = view == "words"
	return err
}

// opening is how this run opens things: with questions, if a person is there to answer them.
func (c *Companion) opening(seed Seed) lobby.Options {
	return lobby.Options{Ask: c.out.Attended(), Seed: seedOr(seed), Language: c.language}
}

// prepare checks a game's flags, reads any pictures that they name, and gives the terminal its view.
func (c *Companion) prepare(setup Setup, s Sitting) (game.Answers, lobby.Options, error) {
	answers := setup.answers()
	answers.Coach = s.Coach
	answers.Share = s.Share != ""
	_, err := web.ParseAddress(s.Share)
	if err == nil {
		err = c.look(s.Hints, s.View)
	}
	if err == nil {
		answers.Pictures, err = pictures().Open(c.console(), game.PictureSource{
			Set: s.Pictures, Column: s.Column, Encoding: s.Encoding,
		})
	}
	return answers, c.opening(s.Seed), err
}

// GameNames lists the games, for shell completion.
func GameNames() []string { return games.Names() }

// RuleSetNames lists The Small Plot's rule sets, for shell completion.
func RuleSetNames() []string { return ruleSets().Names() }

func ruleSets() game.RuleSets { return able(game.HasRuleSets).Abilities().RuleSets }
