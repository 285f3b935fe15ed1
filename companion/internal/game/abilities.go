package game

import (
	"context"
	"time"

	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

// Abilities is what a game can do besides being refereed. Any of them may be nil.
type Abilities struct {
	// Courses is its lessons. They are made on demand, as most commands have no use for them.
	Courses  func() []*lessons.Course
	Practice Practice
	Scoring  Scoring
	RuleSets RuleSets
	Pictures Pictures
	// Print makes a PDF of all that the game needs.
	Print func(Console, Printing) error
	// UsualKit is what Print makes with no option set, for a screen that can take a PDF. It keeps nothing.
	UsualKit func(notation.Header, kit.Paper, language.Language) (pdf []byte, err error)
	// Simulate plays many games between the program's own partners, and reports on them.
	Simulate func(context.Context, Console, Simulation) error
	// CheckedHints is, by seat, the hints that a match has shown to be true or false, or nil.
	CheckedHints func(*match.Match) []record.Hints
	Reports      Reporting
}

// Practises reports whether the program can be one of the players.
func Practises(a Abilities) bool { return a.Practice != nil }

// HidesForSeekers reports whether the program can play against several people at once.
func HidesForSeekers(a Abilities) bool { return a.Practice != nil && a.Practice.TakesSeekers() }

// Scores reports whether a game that nobody tracked can be scored.
func Scores(a Abilities) bool { return a.Scoring != nil }

// HasRuleSets reports whether there are several ways to play.
func HasRuleSets(a Abilities) bool { return a.RuleSets != nil }

// HasPictures reports whether it is played with a set of pictures.
func HasPictures(a Abilities) bool { return a.Pictures != nil }

// Prints reports whether it has a paper kit.
func Prints(a Abilities) bool { return a.Print != nil }

// Simulates reports whether it can be simulated.
func Simulates(a Abilities) bool { return a.Simulate != nil }

// Reports reports whether it makes the players' reports.
func Reports(a Abilities) bool { return a.Reports != nil }

// Practice is playing against the program.
type Practice interface {
	// Setup is the questions before such a game, once it is known who plays.
	Setup() []Step
	// TakesSeekers reports whether Answers.Seekers means anything to it.
	TakesSeekers() bool
	// Header is that of a game against the program, or says why there can be none.
	Header(a Answers, seed uint64) (notation.Header, error)
	// Opponent is the program's side of such a game.
	Opponent(*Referee) Opponent
}

// Scoring is working out the result of a game that nobody tracked.
type Scoring interface {
	// Setup is the questions before that, once it is known who played.
	Setup() []Step
	// Implied adds to the answers whatever follows from them, when no secret card is given.
	Implied(Answers) Answers
	// Opening is the move that goes straight to the scoring.
	Opening() notation.Draft
	// Enter takes each player's secret card and pile, as they were given in flags, and
	// tells the console of anything doubtful in them.
	Enter(c Console, m *match.Match, secrets, piles []string) ([]engine.Event, error)
	// ToKeep is a scored game in the form in which it is saved.
	ToKeep(*match.Match) (notation.Header, []*match.Step)
}

// RuleSets is the ways to play a game that has several, and its house rules.
type RuleSets interface {
	// Names lists them, the usual one first.
	Names() []string
	// Parse reads the name of one.
	Parse(typed string) (string, error)
	// Book is the rules of one, with any house rules, and its title.
	Book(ruleSet, house string) (title string, book lookup.Book, err error)
	// Usual is the rules in force anywhere in a scope, with no house rules.
	Usual(engine.Scope) lookup.Book
	// Scope takes in all of them.
	Scope() engine.Scope
	// Compare is a table of how they differ, with its header first.
	Compare(house string) ([][]string, error)
}

// Printing is which kit to make.
type Printing struct {
	Header   notation.Header
	Paper    kit.Paper
	Seed     uint64
	Language language.Language
	// Pictures, Count and Keep are for a game that has pictures: which, how many of them,
	// and the name to keep them under.
	Pictures PictureSource
	Count    int
	Keep     string
	// Write puts the PDF where it was asked for, with notes on whatever was left out.
	Write func(pdf []byte, notes []string) error
	// ToOutput means that the PDF takes up the output, so nothing else may be printed there.
	ToOutput bool
}

// Simulation is what to simulate, each value as it was typed.
type Simulation struct {
	Games, Workers       int
	Seed                 uint64
	Rules, Boards, Hands string
	Aces, Memories       string
	Partners, Houses     []string
	Betrayal             bool
	JSON, CSV            bool
}

// Reporting is what the saved games since a day tell of each player.
type Reporting interface {
	// On is one player's report.
	On(saved store.Store, player string, since time.Time) (PlayerReport, error)
	// OnAll is the report of everyone who played then and is wanted, in the order of their names.
	OnAll(saved store.Store, wanted func(name string) bool, since time.Time) ([]PlayerReport, error)
	// Pages is a PDF with a page for each of those reports, and notes on what had to be left out.
	Pages(reports []PlayerReport, paper kit.Paper) (pdf []byte, notes []string, err error)
	// Asked has a person's name for each question that they asked in one of its games.
	Asked(*match.Match) []string
}

// PlayerReport is what the saved games tell of one player. Its JSON is a contract.
type PlayerReport interface {
	// Whose is the player's name.
	Whose() string
	// HasQuestions reports whether they have asked any, which is what a printed page is about.
	HasQuestions() bool
	Script() scene.Script
	Sheet() history.Sheet
	// Uncounted names the saved games that could not be read.
	Uncounted() []string
}
