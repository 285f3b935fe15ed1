package scene

import "example.com/tableside.git/companion/internal/language"

// Viewer is someone at a screen: how they want things shown, and how they answer.
type Viewer struct {
	// Screen tells this screen from the others, so that what it is in the middle of stays its own.
	Screen ScreenID
	// Remote is a screen on another device, which may not touch files or end the program.
	Remote bool
	// IsPerson is false for a script, which is never asked for what a line leaves out.
	IsPerson bool
	// WantsChoices is a screen that shows what can be clicked or tapped.
	WantsChoices bool

	// Language is the table's. The session sets it, so that every screen has the same.
	Language language.Language

	Flipped bool // from the far side
	Words   bool // the grid in words
	Hints   bool // hints stay on the grid and in the log
	// Unmarked leaves the legal cells unmarked, where that would give an answer away.
	Unmarked bool
	// Spoken puts words in place of symbols, as the text may be read aloud.
	Spoken bool

	// MoreLinesWait means that other lines were typed or pasted behind the one being submitted.
	MoreLinesWait bool
	// TypedTooSoon means that the line came before its writer could have read the scene.
	TypedTooSoon bool
}

// ScreenID names one of the screens that share a session.
type ScreenID string
