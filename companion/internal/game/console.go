package game

import (
	"io"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// Console is the command line, as a game's own commands see it.
type Console interface {
	// Writer takes data for the output, such as JSON.
	io.Writer
	// Input is what is piped in.
	Input() io.Reader
	// Home is the data folder.
	Home() string

	Print(scene.Script)
	// Notice prints something that must be seen, even if a game's screen follows.
	Notice(scene.Message)
	// Progress keeps one line up to date. An empty text clears it.
	Progress(string)
	Width() int
	// ASCII reports whether emoji and symbols are to be avoided.
	ASCII() bool

	// Attended reports whether a person is typing, and OnScreen whether they see the output.
	Attended() bool
	OnScreen() bool
	// Run shows an activity until it is over. If it is left before that, the error ends the command quietly.
	Run(session.Activity) error
}
