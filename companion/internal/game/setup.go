package game

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

// Answers is a header's values as typed. A missing or empty one takes its default.
type Answers map[notation.Key]string

// placeholders stands in for players who have not been named.
const placeholders = "Player 1, Player 2"

// Unnamed reports whether some players are those who stand in when none is named.
func Unnamed(players []string) bool {
	return slices.Contains(notation.SplitNames(placeholders), players[0])
}

// Header reads the answers, and refuses a game that can't be played.
func (a Answers) Header(games notation.Games) (notation.Header, error) {
	all := a.With(notation.KeyGame, a.Game(games))
	if all[notation.KeyGame] == "" {
		return notation.Header{}, errors.New("name the game: " + text.Or(games.Names()))
	}
	if all[notation.KeyPlayers] == "" {
		all[notation.KeyPlayers] = placeholders
	}
	var fields []notation.Field
	for key, value := range all {
		if value != "" {
			fields = append(fields, notation.Flag(key, value))
		}
	}
	header, err := games.ParseHeader(fields)
	if err == nil {
		_, err = header.NewGame()
	}
	return header, err
}

// Game is the game that was named, or else one that another answer belongs to.
func (a Answers) Game(games notation.Games) string {
	for _, key := range slices.Sorted(maps.Keys(a)) {
		if owner := games.Owner(key); a[notation.KeyGame] == "" && a[key] != "" && owner != nil {
			return string(owner.Name())
		}
	}
	return a[notation.KeyGame]
}

// With is a copy with one more answer.
func (a Answers) With(key notation.Key, value string) Answers {
	next := maps.Clone(a)
	next[key] = value
	return next
}

// Step is the question that comes next in set-up, or nil if it does not apply.
type Step func(Answers) *Question

// Question is a menu, if it has options, and otherwise takes a line of text.
type Question struct {
	Text, Help string
	Options    []Option
	// Read makes the answers from a line. A menu that has it takes a line too.
	Read func(typed string) Answers
}

// Option is one line of a menu, and the answers once it is chosen.
type Option struct {
	Label   string
	Answers Answers
	// Then, if not nil, does whatever the option asks that is no part of a header.
	Then func()
}

// AskPlayers asks for the players' names.
func AskPlayers(question string) Step {
	return func(a Answers) *Question {
		if a[notation.KeyPlayers] != "" {
			return nil
		}
		return &Question{Text: question, Help: "For example: Ana, Ben. Enter alone gives " + placeholders + ".", Read: func(typed string) Answers {
			names := notation.SplitNames(typed)
			if len(names) == 1 {
				// Without commas, "Ana Ben" and "Ana and Ben" can only be two players.
				if names = strings.Split(names[0], " and "); len(names) == 1 {
					names = strings.Fields(names[0])
				}
			}
			if names == nil {
				return a.With(notation.KeyPlayers, placeholders)
			}
			return a.With(notation.KeyPlayers, notation.Names(names))
		}}
	}
}

// AskFirst turns the seating so that it starts from the player chosen.
func AskFirst(question, help string) Step {
	return func(a Answers) *Question {
		q, names := &Question{Text: question, Help: help}, notation.SplitNames(a[notation.KeyPlayers])
		for i, name := range names {
			q.Options = append(q.Options, Option{Label: name, Answers: a.With(notation.KeyPlayers, notation.Names(slices.Concat(names[i:], names[:i])))})
		}
		return q
	}
}
