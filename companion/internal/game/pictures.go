package game

import (
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Pictures is the sets of pictures that a game is played with. home is the data folder.
type Pictures interface {
	// Open reads the set that flags name. It is nil if they name none.
	Open(Console, PictureSource) (PictureSet, error)
	// Used reports whether a game with these answers has any use for a set.
	Used(Answers) bool
	// Kept lists the sets that have been kept under a name, and that can be read.
	Kept(home string) []KeptSet
	// Recall gives a saved game the set that it remembers, if it has one.
	Recall(home string, m *match.Match) error
	// Art is a PNG of a picture, by its emoji or else its entry in the catalogue. Credit is owed for it.
	Art(entry, emoji string) (png []byte, found bool)
	Credit() string

	PictureCommands
}

// PictureCommands is "tableside pictures".
type PictureCommands interface {
	// Names lists the sets for shell completion: those in use, or those that can be restored.
	Names(home string, removed bool) []string
	List(c Console, asJSON bool) error
	Add(c Console, name string, from PictureSource) error
	Remove(c Console, name string) error
	Restore(c Console, name string) error
	Show(c Console, from PictureSource, asJSON bool) error
	Ask(c Console, question string, from PictureSource, asJSON bool) error
	ListLearned(c Console, asJSON bool) error
	ForgetLearned(c Console, which string) error
}

// PictureSource is where a set comes from, and how to read it.
type PictureSource struct {
	Set      string // a file, a folder, a kept set's name or "catalogue"
	Column   string // the heading or number of the file's column of names, or "all"
	Encoding string // the file's code page
	Photos   string // for Add, a folder of photos to join to the set's words
}

// PictureSet is a set that has been read.
type PictureSet interface {
	// Remember keeps a copy that a new game's header can name, so that the game resumes with it.
	Remember(home string, h notation.Header) error
	// Use gives it to a match.
	Use(*match.Match)
	// Opening is the move that lays it out for a game that uses it.
	Opening(*Referee) notation.Draft
}

// KeptSet is a set with its name.
type KeptSet struct {
	PictureSet
	Name  string
	Count int
}
