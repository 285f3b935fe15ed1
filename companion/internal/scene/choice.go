package scene

import (
	"strconv"
	"strings"

	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

// Choice is something to click or tap. It carries the action that it stands for, so
// a screen only has to name it, and nothing is read.
type Choice struct {
	// ID tells it from the scene's other choices.
	ID   ChoiceID
	Kind ChoiceKind
	// Label is its name in words, which is all that a screen reader gets.
	Label string
	// Keyword marks a Label that is still the English word of its ID. The session translates it.
	Keyword bool
	// Icon and Emoji picture it, for someone who can't read.
	Icon  Icon
	Emoji string
	// Card is the playing card that it stands for or, with no rank, the suit.
	Card cards.Card
	// Chips is how many to draw on it, where a number stands for chips.
	Chips int
	// Place is where it lies, if it is a cell.
	Place grid.Cell
	// Key is the least that can be typed for it. A keyboard has no use for a choice without one.
	Key Key

	// Chosen marks one that has been picked already, as a part of a move.
	Chosen bool
	// Rare marks one that is seldom wanted, and can wait in a menu.
	Rare bool
	// Illegal marks one that the rules will refuse. It can be tapped all the same, to
	// learn why, or to let it stand.
	Illegal bool
	// ShowsOnly marks one that changes nothing, and so can't come too late.
	ShowsOnly bool
	// Removes is the squares that would go, or be proposed to, if that can be told.
	Removes grid.Set

	// Do is the action. Only the session calls it.
	Do func() error
	// Fill takes the place of Do in a choice that needs some text, which Prompt asks for.
	Fill   func(text string) error
	Prompt string
}

// ChoiceID names a choice. It means nothing to a screen.
type ChoiceID string

// Undo is the id of the choice that takes back the last thing done, wherever there is one.
const Undo ChoiceID = "undo"

// ID makes a choice's id from whatever tells it from the others.
func ID(parts ...string) ChoiceID { return ChoiceID(strings.Join(parts, "-")) }

// Key is what is typed for a choice, or one of the keys that type nothing.
type Key string

// The keys that type nothing.
const (
	EnterKey Key = "Enter"
	TabKey   Key = "Tab"
)

// ChoiceKind is what a choice is for. A scene lists those of one kind together.
type ChoiceKind string

// The kinds of choice. Any game can be played to its end without a Tool.
const (
	Place    ChoiceKind = "cell"     // a place in the grid
	Answer   ChoiceKind = "answer"   // yes, no, found, end, done: what the moment calls for
	Hand     ChoiceKind = "hand"     // a card to play
	Suit     ChoiceKind = "suit"     // of a secret card, or of one turned up
	Rank     ChoiceKind = "rank"     // of a secret card
	Number   ChoiceKind = "number"   // a count, from the lowest up
	Hint     ChoiceKind = "hint"     // a hint or a request that goes with a move
	Question ChoiceKind = "question" // a question to ask
	Tool     ChoiceKind = "tool"     // goes back, skips, mends, overrides, starts anew or only shows something
)

// Icon is what a choice's picture means. Each screen draws it in its own way.
type Icon string

// The icons.
const (
	YesIcon      Icon = "yes"
	NoIcon       Icon = "no"
	FoundIcon    Icon = "star"
	NextIcon     Icon = "next"
	StopIcon     Icon = "stop"
	BackIcon     Icon = "undo"
	ForwardIcon  Icon = "redo"
	AgainIcon    Icon = "again"
	PicturesIcon Icon = "deal"
	LookIcon     Icon = "eye"
	IdeaIcon     Icon = "bulb"
	BookIcon     Icon = "book"
	ListIcon     Icon = "menu"
	AddIcon      Icon = "plus"
	RemoveIcon   Icon = "minus"
	SpeechIcon   Icon = "say"
	KeysIcon     Icon = "keys"
	EveryoneIcon Icon = "everyone"
)

// Word is a choice that is known by one word, whose first letter is its key.
func Word(kind ChoiceKind, word string, icon Icon, do func() error) Choice {
	return Choice{ID: ID(word), Kind: kind, Label: word, Keyword: true, Icon: icon, Key: Key(word[:1]), Do: do}
}

// NumberChoice is the choice of one number.
func NumberChoice(n int, do func() error) Choice {
	digits := strconv.Itoa(n)
	return Choice{ID: ID("number", digits), Kind: Number, Label: digits, Key: Key(digits), Do: do}
}

// CellChoice is the choice of one place in the grid.
func CellChoice(place grid.Cell, do func() error) Choice {
	return Choice{ID: ID("cell", place.String()), Kind: Place, Label: place.String(), Place: place, Do: do}
}

// Onward is the choice that goes on, and that Enter alone makes.
func Onward(label string, do func() error) Choice {
	return Choice{ID: ID(label), Kind: Answer, Label: label, Keyword: true, Icon: NextIcon, Key: EnterKey, Do: do}
}
