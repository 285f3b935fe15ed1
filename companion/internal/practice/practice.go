// Package practice is the program as a player, in either game. Its choices depend
// only on the record so far, so undo and resume need nothing more.
package practice

import (
	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/table"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// The names that a practice game starts with.
const (
	HumanName   = "Player"
	ProgramName = "Robot"
)

// ProgramSeat is where the program sits in a practice game.
func ProgramSeat(h notation.Header) engine.Seat {
	if h.Role == notation.Hider {
		return 0
	}
	return 1
}

// Opponent is the program's side of the practice game that a narrator tells of.
func Opponent(n *narrate.Narrator) table.Opponent {
	program := ProgramSeat(n.Match.Header)
	s := seats{n, program, 1 - program}
	if n.Match.Header.Game == notation.SecretSquare {
		return squareOpponent{s}
	}
	return plotOpponent{s}
}

// seats is what both opponents need.
type seats struct {
	*narrate.Narrator
	program, human engine.Seat
}

func (s seats) name(seat engine.Seat) string { return s.Match.Players()[seat] }

func (s seats) say(words string) { s.Out.Say(prompts.Normal, words) }
