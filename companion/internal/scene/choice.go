package scene

import (
	"strconv"

	"example.com/tableside.git/engine/grid"
)

// Choice is something to click or tap. It carries the line that makes it.
type Choice struct {
	Kind  ChoiceKind
	Label string
	// Emoji is a picture of it, for someone who can't read.
	Emoji string
	Line  string
	// Key is the least that can be typed for it.
	Key string
	// Chosen marks one that has been picked already, and is part of what is pending.
	Chosen bool
	// Removes is the squares that would go, or be proposed to, if that can be told.
	Removes grid.Set
}

// ChoiceKind is what a choice is for. A scene lists those of one kind together.
type ChoiceKind string

// The kinds of choice.
const (
	Answer   ChoiceKind = "answer"   // yes, no, found, end, done: what the moment calls for
	Hand     ChoiceKind = "hand"     // a card to play
	Suit     ChoiceKind = "suit"     // of a secret card, or of one turned up
	Rank     ChoiceKind = "rank"     // of a secret card
	Number   ChoiceKind = "number"   // a count, from the lowest up
	Hint     ChoiceKind = "hint"     // a hint or a request that goes with a move
	Question ChoiceKind = "question" // a question to ask
	Tool     ChoiceKind = "tool"     // undo and the like, which are seldom wanted
)

// Word is a choice that is labelled by its line, and whose key is its first letter.
func Word(kind ChoiceKind, word string) Choice {
	return Choice{Kind: kind, Label: word, Line: word, Key: word[:1]}
}

// Numbers is a choice for each number in a range.
func Numbers(least, most int) (choices []Choice) {
	for n := least; n <= most; n++ {
		digits := strconv.Itoa(n)
		choices = append(choices, Choice{Kind: Number, Label: digits, Line: digits, Key: digits})
	}
	return choices
}

// Player is someone at the table.
type Player struct {
	Name string
	// Token is the shape of their tokens, in a game that has them.
	Token string
	// Role is what they are just now, such as "Hider" or "blocked".
	Role string
	// Chips is nil in a game without them.
	Chips *int
	// Facts is what else they hold, such as "5 in hand".
	Facts        []string
	Turn, Winner bool
}

// Moment is something worth stopping for. It lasts until the next change.
type Moment struct {
	Kind  MomentKind
	Title string
	// Picture and Emoji are the picture that was found.
	Picture, Emoji string
	Steps          []string
	// Grid is the grid that the steps speak of, if any.
	Grid *Grid
}

// MomentKind is a sort of Moment.
type MomentKind string

// The moments. The steps of a Switch and of a Result are revealed one at a time.
const (
	Find     MomentKind = "find"
	RoundEnd MomentKind = "round-end"
	Switch   MomentKind = "switch"
	Result   MomentKind = "result"
)

// Staged reports whether the moment's steps are revealed one at a time.
func (m *Moment) Staged() bool { return m.Kind == Switch || m.Kind == Result }
